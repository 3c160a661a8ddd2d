//! A pack's pictures. They are not part of its text, so they never affect a game.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::builtin;

pub const LARGEST_PICTURE: usize = 1 << 20;
const LARGEST_GALLERY: usize = 32 << 20;
/// Limits memory use, since a small PNG file can declare a huge image.
const LONGEST_SIDE: u32 = 2048;

/// Identifies the picture that an `icon` names. A [`Gallery`] may have its bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Art([u8; 32]);

#[derive(Clone, Debug)]
pub struct Icon {
    pub(crate) file: String,
    pub(crate) art: Art,
}

/// A pack's own pictures. Lookups fall back to the built-in ones.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Gallery(Arc<BTreeMap<Art, (String, Vec<u8>)>>);

impl Art {
    pub(super) fn named(file: &str) -> Self {
        Self(blake3::hash(file.as_bytes()).into())
    }
}

impl Icon {
    pub(crate) fn new(file: String) -> Self {
        Self {
            art: Art::named(&file),
            file,
        }
    }
}

impl Gallery {
    /// The contents of the SVG or PNG file, if available.
    pub fn picture(&self, art: Art) -> Option<&[u8]> {
        let own = self.0.get(&art).map(|(_, bytes)| bytes.as_slice());
        own.or_else(|| builtin::picture(art))
    }

    /// Keeps the valid pictures, up to the gallery's size limit.
    #[doc(hidden)]
    pub fn of(files: impl Iterator<Item = (String, Vec<u8>)>) -> Self {
        let mut size = 0;
        let fitting = files.take_while(|(file, bytes)| {
            size += file.len() + bytes.len();
            size <= LARGEST_GALLERY
        });
        let sound = fitting.filter(|(_, bytes)| check(bytes).is_ok());
        Self(Arc::new(
            sound
                .map(|picture| (Art::named(&picture.0), picture))
                .collect(),
        ))
    }

    #[doc(hidden)]
    pub fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.0
            .values()
            .map(|(file, bytes)| (file.as_str(), bytes.as_slice()))
    }
}

pub(crate) fn check(bytes: &[u8]) -> Result<(), String> {
    if bytes.len() > LARGEST_PICTURE {
        return Err(format!("is larger than {} KiB", LARGEST_PICTURE / 1024));
    }
    if let Some(header) = bytes.strip_prefix(b"\x89PNG\r\n\x1a\n") {
        let (sides, _) = header.get(8..16).unwrap_or_default().as_chunks();
        return match sides.iter().copied().map(u32::from_be_bytes).max() {
            Some(..=LONGEST_SIDE) => Ok(()),
            _ => Err(format!("has a side of over {LONGEST_SIDE} pixels")),
        };
    }
    // XML names its own encoding, so the bytes are left for the renderer to decode.
    let start = bytes
        .strip_prefix("\u{feff}".as_bytes())
        .unwrap_or(bytes)
        .trim_ascii_start();
    let is_svg = start.starts_with(b"<") && start.array_windows().any(|it| it == b"<svg");
    is_svg
        .then_some(())
        .ok_or_else(|| "is neither SVG nor PNG".to_owned())
}

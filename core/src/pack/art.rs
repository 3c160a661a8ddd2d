//! A pack's pictures. They are no part of its text, so they never affect a game.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Component, Path};
use std::sync::Arc;

use super::{Pack, builtin};

pub(crate) const LARGEST_PICTURE: usize = 1 << 20;
const LARGEST_GALLERY: usize = 32 << 20;
/// A small PNG can claim a size that no memory holds.
const LONGEST_SIDE: u32 = 2048;

/// Stands for the picture that an `icon` names. A [`Gallery`] may have its bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Art([u8; 32]);

#[derive(Debug)]
pub(crate) struct Icon {
    pub(crate) file: String,
    pub(crate) art: Art,
}

/// A pack's own pictures, in front of the built-in ones.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Gallery(Arc<BTreeMap<Art, (String, Vec<u8>)>>);

impl Art {
    pub(super) fn named(file: &str) -> Self {
        Self(blake3::hash(file.as_bytes()).into())
    }
}

impl Icon {
    pub(super) fn new(file: String) -> Self {
        Self {
            art: Art::named(&file),
            file,
        }
    }
}

impl Gallery {
    /// The contents of the SVG or PNG file, if it is at hand.
    pub fn picture(&self, art: Art) -> Option<&[u8]> {
        let own = self.0.get(&art).map(|(_, bytes)| bytes.as_slice());
        own.or_else(|| builtin::picture(art))
    }

    /// The pictures in the folder that `pack` was read from.
    pub(crate) fn beside(pack: &Pack) -> Self {
        let mut files: Vec<_> = pack
            .labels()
            .filter_map(|(_, label)| Some(&label.icon.as_ref()?.file))
            .collect();
        files.sort();
        files.dedup();
        Self::of(
            files
                .into_iter()
                .filter_map(|file| Some((file.clone(), read(pack.folder.as_ref()?, file).ok()?))),
        )
    }

    /// Keeps those that are sound, as far as there is room.
    pub(crate) fn of(files: impl Iterator<Item = (String, Vec<u8>)>) -> Self {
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

    pub(crate) fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.0
            .values()
            .map(|(file, bytes)| (file.as_str(), bytes.as_slice()))
    }
}

/// An error completes "the picture …".
pub(super) fn read(folder: &Path, file: &str) -> Result<Vec<u8>, String> {
    let outside = || "is outside the pack's folder".to_owned();
    let is_inward = |part| matches!(part, Component::Normal(_) | Component::CurDir);
    if !Path::new(file).components().all(is_inward) {
        return Err(outside());
    }
    let unreadable = |error: io::Error| match error.kind() {
        io::ErrorKind::NotFound => "is not in the pack's folder".to_owned(),
        _ => format!("cannot be read: {error}"),
    };
    let path = folder.join(file).canonicalize().map_err(unreadable)?;
    if !path.starts_with(folder.canonicalize().map_err(unreadable)?) {
        return Err(outside());
    } else if !path.is_file() {
        return Err("is not a file".to_owned());
    }

    let mut bytes = Vec::new();
    let source = File::open(path).map_err(unreadable)?;
    source
        .take(LARGEST_PICTURE as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(unreadable)?;
    check(&bytes).map(|()| bytes)
}

fn check(bytes: &[u8]) -> Result<(), String> {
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

//! A pack's pictures, sounds and translations. They are not part of its text, so they never affect a game.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{builtin, translation};

const LARGEST_PICTURE: usize = 1 << 20;
pub const LARGEST_SOUND: usize = 4 << 20;
const LARGEST_GALLERY: usize = 32 << 20;
/// Limits memory use, since a small PNG file can declare a huge image.
pub(super) const LONGEST_SIDE: usize = 2048;

/// Identifies the picture that an `icon` names. A [`Gallery`] may have its bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Art([u8; 32]);

#[derive(Clone, Debug)]
pub struct Icon {
    pub file: String,
    pub art: Art,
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

    /// Whether the file came with the pack, and is not built in.
    #[doc(hidden)]
    pub fn is_own(&self, art: Art) -> bool {
        self.0.contains_key(&art)
    }

    /// Keeps the valid files, up to the gallery's size limit.
    #[doc(hidden)]
    pub fn of(files: impl Iterator<Item = (String, Vec<u8>)>) -> Self {
        let mut size = 0;
        let fitting = files.take_while(|(file, bytes)| {
            size += file.len() + bytes.len();
            size <= LARGEST_GALLERY
        });
        let valid = fitting.filter(|(file, bytes)| {
            translation::is_one(file)
                || check_sound(bytes).or_else(|_| check_picture(bytes)).is_ok()
        });
        Self(Arc::new(
            valid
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

/// The error completes the sentence "the picture …".
pub(super) fn check_picture(bytes: &[u8]) -> Result<(), String> {
    if bytes.len() > LARGEST_PICTURE {
        Err(format!("is larger than {} KiB", LARGEST_PICTURE / 1024))
    } else if bytes.starts_with(b"\x89PNG") {
        check_bitmap(bytes)
    } else {
        super::svg::check(bytes)
    }
}

pub(super) fn check_bitmap(bytes: &[u8]) -> Result<(), String> {
    match imagesize::blob_size(bytes) {
        Ok(size) if size.width.max(size.height) <= LONGEST_SIDE => Ok(()),
        Ok(_) => Err(format!("has a side of over {LONGEST_SIDE} pixels")),
        Err(_) => Err("is not a readable PNG or JPEG".to_owned()),
    }
}

/// It looks only at the start. A file that breaks off later is silent, with a notice.
pub(super) fn check_sound(bytes: &[u8]) -> Result<(), String> {
    match bytes {
        _ if bytes.len() > LARGEST_SOUND => {
            Err(format!("is larger than {} MiB", LARGEST_SOUND >> 20))
        }
        [b'R', b'I', b'F', b'F', ..]
        | [b'O', b'g', b'g', b'S', ..]
        | [b'I', b'D', b'3', ..]
        | [0xff, 0xe0..=0xfb, ..] => Ok(()),
        _ => Err("is not WAV, Ogg or MP3".to_owned()),
    }
}

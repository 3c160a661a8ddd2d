//! Reading a pack and its pictures from files. Nothing else in this crate touches the disk.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::io::{self, Read as _};
use std::path::{Component, Path, PathBuf};

use super::art::{check_picture, check_sound};
use super::{Gallery, LARGEST_SOUND, Pack, PackError, PackFile, builtin, translation};
use crate::document::LARGEST_FILE;
use crate::text;
use crate::words::Language;

impl Pack {
    /// The built-in pack of that name, or else the pack in the file or folder at that path.
    pub fn find(name_or_path: &Path) -> Result<Self, PackError> {
        PackFile::read(name_or_path)?.load()
    }
}

impl PackFile {
    /// The name of the pack's file inside a pack folder.
    #[doc(hidden)]
    pub const NAME: &str = "pack.toml";

    /// The built-in pack of that name, or else the file at that path, or the `pack.toml` in it.
    pub fn read(name_or_path: &Path) -> Result<Self, PackError> {
        let name = name_or_path.to_string_lossy().into_owned();
        if let Some(source) = builtin::source(&name) {
            return Ok(Self {
                origin: name,
                source: source.to_owned(),
                folder: None,
            });
        }
        let path = Self::path_in(name_or_path);
        let origin = path.to_string_lossy().into_owned();
        let source = File::open(&path)
            .and_then(|file| text::read(file, LARGEST_FILE))
            .map_err(|cause| PackError::unreadable(&origin, &cause))?;
        let folder = Path::new(".").join(path).parent().map(Path::to_owned);
        Ok(Self {
            origin,
            source,
            folder,
        })
    }

    #[doc(hidden)]
    pub fn path_in(file_or_folder: &Path) -> PathBuf {
        match file_or_folder.is_dir() {
            true => file_or_folder.join(Self::NAME),
            false => file_or_folder.to_owned(),
        }
    }
}

impl Gallery {
    /// The pictures, sounds and translations in the folder that `pack` was read from.
    #[doc(hidden)]
    pub fn beside(pack: &Pack) -> Self {
        let pictures = pack.pictures().map(|(_, it)| (&it.file, picture as Read));
        let files: BTreeMap<_, _> = pictures
            .chain(pack.sound_files().map(|(_, it)| (&it.file, sound as Read)))
            .collect();
        let translations = Language::ALL.map(translation::file_of);
        let files = files
            .into_iter()
            .chain(translations.iter().map(|it| (it, read_inside as Read)));
        Self::of(files.filter_map(|(file, read)| {
            Some((file.clone(), read(pack.folder.as_ref()?, file).ok()?))
        }))
    }
}

/// Reads a file in a pack's folder. The error completes the sentence "the file …".
pub(super) type Read = fn(&Path, &str) -> Result<Vec<u8>, String>;

pub(super) fn picture(folder: &Path, file: &str) -> Result<Vec<u8>, String> {
    let bytes = read_inside(folder, file)?;
    check_picture(&bytes).map(|()| bytes)
}

pub(super) fn sound(folder: &Path, file: &str) -> Result<Vec<u8>, String> {
    let bytes = read_inside(folder, file)?;
    check_sound(&bytes).map(|()| bytes)
}

/// The TOML files in a subfolder, as paths from the pack's folder.
pub(super) fn toml_files(folder: &Path, subfolder: &str) -> BTreeSet<String> {
    let entries = folder.join(subfolder).read_dir().into_iter().flatten();
    entries
        .flatten()
        .map(|it| format!("{subfolder}/{}", it.file_name().display()))
        .filter(|it| it.ends_with(".toml"))
        .collect()
}

pub(super) fn read_inside(folder: &Path, file: &str) -> Result<Vec<u8>, String> {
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
        .take(LARGEST_SOUND as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(unreadable)?;
    Ok(bytes)
}

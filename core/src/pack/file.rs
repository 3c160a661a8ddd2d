//! A pack's text and where it came from, before it is known to be valid.

use std::path::{Path, PathBuf};

use super::{Pack, PackError, Problem, builtin, check};
use crate::document::LARGEST_FILE;
use crate::text;

/// The text of a pack, to load or to check.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackFile {
    origin: String,
    source: String,
    folder: Option<PathBuf>,
}

impl PackFile {
    /// What a pack's file is called in a folder of its own.
    pub(crate) const NAME: &str = "pack.toml";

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
        let source = text::read_file(&path, LARGEST_FILE)
            .map_err(|cause| PackError::unreadable(&origin, &cause))?;
        let folder = Path::new(".").join(path).parent().map(Path::to_owned);
        Ok(Self {
            origin,
            source,
            folder,
        })
    }

    pub(crate) fn path_in(file_or_folder: &Path) -> PathBuf {
        match file_or_folder.is_dir() {
            true => file_or_folder.join(Self::NAME),
            false => file_or_folder.to_owned(),
        }
    }

    /// The pack, unless it has a syntax, key, id or range error.
    pub fn load(&self) -> Result<Pack, PackError> {
        Ok(Pack {
            folder: self.folder.clone(),
            ..Pack::parse(&self.source, &self.origin)?
        })
    }

    /// Those errors, and everything else that looks like a mistake, in the order of the file.
    pub fn check(&self) -> Vec<Problem> {
        check::problems(&self.source, &self.origin, self.folder.as_deref())
    }
}

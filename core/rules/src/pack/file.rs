//! A pack's text and where it came from, before it is known to be valid.

use std::path::PathBuf;

use super::{Pack, PackError, Problem, check};

/// The text of a pack, to load or to check.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackFile {
    pub(crate) origin: String,
    pub(crate) source: String,
    pub(crate) folder: Option<PathBuf>,
}

impl PackFile {
    /// The pack, unless it has a syntax, key, id or range error.
    pub fn load(&self) -> Result<Pack, PackError> {
        Ok(Pack {
            folder: self.folder.clone(),
            ..Pack::parse(&self.source, &self.origin)?
        })
    }

    /// The errors that `load` finds, and warnings about likely mistakes, in file order.
    pub fn check(&self) -> Vec<Problem> {
        check::problems(&self.source, &self.origin, self.folder.as_deref())
    }
}

//! Watching a pack's file while its author edits it.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::pack::{Pack, PackError, PackFile};

type Stamp = Option<(SystemTime, u64)>;

pub(super) struct Follower {
    path: PathBuf,
    /// The file when it was last looked at, and when it was last read.
    seen: Option<Stamp>,
    read: Option<Stamp>,
}

impl Follower {
    pub(super) fn new(path: &Path) -> Self {
        Self {
            path: PackFile::path_in(path),
            seen: None,
            read: None,
        }
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    /// The pack, once after each edit. Editors save in several steps, so a file has to look the
    /// same twice in a row before it is read.
    pub(super) fn edited(&mut self) -> Option<Result<Pack, PackError>> {
        let file = self.path.metadata().ok();
        let stamp = Some(file.and_then(|file| Some((file.modified().ok()?, file.len()))));
        let is_settled = std::mem::replace(&mut self.seen, stamp) == stamp;
        (is_settled && self.read != stamp).then(|| {
            self.read = stamp;
            Pack::find(&self.path)
        })
    }

    /// Has the file read again, because what it said could not be saved.
    pub(super) fn retry(&mut self) {
        self.read = None;
    }
}

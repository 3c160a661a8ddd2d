//! The files that SQLite keeps beside a save during a commit, and leaves there after a crash.
//!
//! SQLite applies whatever journal it finds under a save's name. One that was left by another file
//! of that name would damage the save, so it is set aside, and never deleted.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{OpenFlags, ffi};
use tempfile::TempDir;

use super::{connection, schema};
use crate::error::LogErrorKind;

const ROLLBACK: &str = "-journal";
const WAL: &str = "-wal";
const ALL: [&str; 3] = [ROLLBACK, WAL, "-shm"];

/// A copy of a save as it was last committed, in a temporary folder. Applying a journal writes to the
/// file, which a reader must not do to the original.
pub(super) struct PrivateCopy {
    folder: TempDir,
    /// Whether the journal beside the original belongs to another file.
    has_stray_journal: bool,
}

/// The paths of the journals of the file at `path`. For a symbolic link, pass its target.
pub fn journals_of(path: &Path) -> [PathBuf; 3] {
    ALL.map(|ending| with_ending(path, ending))
}

/// Sets aside any leftover journals before a new save is created at `path`.
pub fn set_aside_journals(path: &Path) -> io::Result<()> {
    for journal in journals_of(path) {
        if exists(&journal) && !exists(path) {
            set_aside(&journal)?;
        }
    }
    Ok(())
}

/// Sets the journal aside if it belongs to another file. That happens when a save is replaced after a
/// crash.
pub(super) fn set_aside_if_stray(path: &Path, patience: Duration) -> Result<(), LogErrorKind> {
    let journal = with_ending(path, ROLLBACK);
    let changed = || [path, &journal].map(|it| it.metadata().and_then(|it| it.modified()).ok());
    let before = changed();
    let is_interrupted = || {
        connection::open(path, OpenFlags::SQLITE_OPEN_READ_ONLY, patience)
            .is_err_and(|error| is_interrupted_commit(&error))
    };
    // If the file or the journal has changed meanwhile, another process has already dealt with it.
    if exists(&journal)
        && is_interrupted()
        && PrivateCopy::of(path).is_ok_and(|copy| copy.has_stray_journal)
        && changed() == before
    {
        set_aside(&journal)?;
    }
    Ok(())
}

pub(super) fn is_interrupted_commit(error: &rusqlite::Error) -> bool {
    error
        .sqlite_error()
        .is_some_and(|error| error.extended_code.get() == ffi::SQLITE_READONLY_ROLLBACK)
}

impl PrivateCopy {
    pub(super) fn of(path: &Path) -> io::Result<Self> {
        let applied = Self::with(path, &[ROLLBACK, WAL])?;
        if !exists(&with_ending(&applied.path(), ROLLBACK)) {
            return Ok(applied);
        }
        // A file's own journal rolls back at most one commit, and leaves the file valid.
        let before = applied.commits();
        if applied.is_sound() && before.wrapping_sub(applied.commits()) <= 1 {
            return Ok(applied);
        }
        let alone = Self {
            has_stray_journal: true,
            ..Self::with(path, &[])?
        };
        Ok(if alone.is_sound() { alone } else { applied })
    }

    pub(super) fn path(&self) -> PathBuf {
        self.folder.path().join("copy")
    }

    fn with(path: &Path, endings: &[&str]) -> io::Result<Self> {
        let copy = Self {
            folder: tempfile::tempdir()?,
            has_stray_journal: false,
        };
        // Unlike `fs::copy`, this does not make the copy of a read-only file read-only.
        let duplicate = |ending| {
            let mut from = File::open(with_ending(path, ending))?;
            let mut to = File::create(with_ending(&copy.path(), ending))?;
            io::copy(&mut from, &mut to)
        };
        for ending in endings {
            match duplicate(ending) {
                Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
                _ => {}
            }
        }
        duplicate("")?;
        Ok(copy)
    }

    /// The count of commits in SQLite's header.
    fn commits(&self) -> u32 {
        let mut header = [0; 28];
        let _ = File::open(self.path()).and_then(|mut file| file.read_exact(&mut header));
        header.last_chunk().copied().map_or(0, u32::from_be_bytes)
    }

    fn is_sound(&self) -> bool {
        let check = || -> rusqlite::Result<bool> {
            let access = OpenFlags::SQLITE_OPEN_READ_WRITE;
            let copy = connection::open(&self.path(), access, Duration::ZERO)?;
            copy.pragma_update(None, "ignore_check_constraints", true)?;
            let verdict = |row: &rusqlite::Row<'_>| row.get::<_, String>(0);
            Ok(schema::is_safe_to_read(&copy)?
                && copy.query_row("PRAGMA quick_check(events)", [], verdict)? == "ok")
        };
        check().unwrap_or(false)
    }
}

fn set_aside(journal: &Path) -> io::Result<()> {
    let mut names = (1..).map(|number| with_ending(journal, &format!(".stray-{number}")));
    let free = names.find(|name| !exists(name)).unwrap_or_default();
    fs::rename(journal, free)
}

fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

fn with_ending(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

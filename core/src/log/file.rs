//! The SQLite file: opening, creating and copying it.
//!
//! Saves use a rollback journal and not WAL. Between commits a save is then one whole file, even
//! while it is played or after a crash, and it can be read where nothing may be written. The price
//! is that readers hold up writers, so nothing here keeps a read open for long.

use std::cell::RefCell;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use rusqlite::backup::{Backup, StepResult};
use rusqlite::config::DbConfig;
use rusqlite::limits::Limit;
use rusqlite::{Connection, OpenFlags, ffi};
use tempfile::TempDir;

use super::error::{LogError, LogErrorKind};
use super::head::Head;
use super::row::{Hash, Row};
use crate::game::{Actor, Created, Event};
use crate::pack::Pack;
use crate::units::{Seq, Timestamp};

/// "ATHN" in ASCII.
const APPLICATION_ID: i64 = 0x4154_484E;
const FORMAT: i64 = 1;
/// Room for the largest pack, with every character escaped.
const LONGEST_VALUE: i32 = 8 << 20;
const DEFAULT_PATIENCE: Duration = Duration::from_secs(15);

/// A game's history in SQLite.
pub struct Log {
    pub(super) connection: Connection,
    pub(super) path: PathBuf,
    /// The head after the first row, kept because reading a pack takes longer than a seek.
    pub(super) origin: RefCell<Option<Head>>,
    /// The later pack that was read last, for the same reason.
    pub(super) repacked: RefCell<Option<Arc<Pack>>>,
    _recovered_copy: Option<TempDir>,
}

impl Log {
    /// Opens a save for reading. Nothing done through it changes the file or its folder.
    pub fn read(path: &Path) -> Result<Self, LogError> {
        Self::connect(path, OpenFlags::SQLITE_OPEN_READ_ONLY)
            .map_err(|kind| LogError::new(path, kind))
    }

    pub(crate) fn write(path: &Path) -> Result<Self, LogError> {
        Self::connect(path, OpenFlags::SQLITE_OPEN_READ_WRITE)
            .map_err(|kind| LogError::new(path, kind))
    }

    /// A new log that has no file until [`Self::copy_to`] gives it one.
    pub(crate) fn draft(created: Created, at: Timestamp) -> Result<Self, LogError> {
        Self::draft_from(
            &Row::chained(
                Hash::START,
                Seq::FIRST,
                at,
                Actor::Player,
                Event::Created(created),
            ),
            Path::new("of the new game"),
        )
    }

    /// Errors name `path`, which is not touched.
    pub(super) fn draft_from(first: &Row, path: &Path) -> Result<Self, LogError> {
        let create = || -> rusqlite::Result<Self> {
            // With an empty name, SQLite spills into a temporary file instead of growing in memory.
            let connection = Connection::open("")?;
            connection.pragma_update(None, "application_id", APPLICATION_ID)?;
            connection.pragma_update(None, "user_version", FORMAT)?;
            connection.execute_batch(include_str!("schema.sql"))?;
            super::snapshot::create_table(&connection)?;
            super::append::insert(&connection, first)?;
            Ok(Self::on(connection, path, None))
        };
        create().map_err(|error| LogError::new(path, error))
    }

    /// Writes a whole copy to a new file. It appears complete or not at all, and replaces nothing.
    pub fn copy_to(&self, path: &Path) -> Result<(), LogError> {
        let copy = |target: &Path| -> Result<(), LogErrorKind> {
            let mut target = Connection::open(literal(target))?;
            target.pragma_update(None, "journal_mode", "OFF")?;
            match Backup::new(&self.connection, &mut target)?.step(-1)? {
                StepResult::Done => Ok(()),
                _ => Err(LogErrorKind::Locked),
            }
        };
        create_whole(path, copy).map_err(|kind| LogError::new(path, kind))
    }

    /// How long to wait for another process's lock.
    pub(crate) fn set_patience(&self, patience: Duration) -> Result<(), LogError> {
        self.connection
            .busy_timeout(patience)
            .map_err(|error| self.error(error))
    }

    /// Where SQLite keeps the journal of a commit that is under way or was interrupted.
    pub(crate) fn journal_of(path: &Path) -> PathBuf {
        let mut name = path.as_os_str().to_owned();
        name.push("-journal");
        name.into()
    }

    pub(super) fn error(&self, kind: impl Into<LogErrorKind>) -> LogError {
        LogError::new(&self.path, kind)
    }

    fn on(connection: Connection, path: &Path, recovered_copy: Option<TempDir>) -> Self {
        Self {
            connection,
            path: path.to_owned(),
            origin: RefCell::default(),
            repacked: RefCell::default(),
            _recovered_copy: recovered_copy,
        }
    }

    fn connect(path: &Path, access: OpenFlags) -> Result<Self, LogErrorKind> {
        let metadata = fs::metadata(path)?;
        if !metadata.is_file() {
            return Err(LogErrorKind::Foreign);
        } else if metadata.len() == 0 {
            return Err(LogErrorKind::Empty);
        }

        let (connection, copy) = match open_guarded(path, access) {
            Err(error)
                if is_interrupted_commit(&error) && access == OpenFlags::SQLITE_OPEN_READ_ONLY =>
            {
                // Rolling the commit back means writing, so a reader has that done to a copy.
                let folder = tempfile::tempdir()?;
                let copy = folder.path().join("copy");
                fs::copy(Self::journal_of(path), Self::journal_of(&copy))?;
                io::copy(&mut fs::File::open(path)?, &mut fs::File::create(&copy)?)?;
                (
                    open_guarded(&copy, OpenFlags::SQLITE_OPEN_READ_WRITE)?,
                    Some(folder),
                )
            }
            Err(_) if super::recording::looks_like_one(path) => {
                return Err(LogErrorKind::Recording);
            }
            opened => (opened?, None),
        };

        let pragma = |name| connection.pragma_query_value(None, name, |row| row.get::<_, i64>(0));
        match (pragma("application_id")?, pragma("user_version")?) {
            (APPLICATION_ID, FORMAT) => Ok(Self::on(connection, path, copy)),
            (APPLICATION_ID, newer) if newer > FORMAT => Err(LogErrorKind::NewerFormat(newer)),
            _ => Err(LogErrorKind::Foreign),
        }
    }
}

/// Any save may be someone else's, so nothing in its schema is trusted to run.
fn open_guarded(path: &Path, access: OpenFlags) -> rusqlite::Result<Connection> {
    let connection =
        Connection::open_with_flags(literal(path), access | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
    connection.busy_timeout(DEFAULT_PATIENCE)?;
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_DEFENSIVE, true)?;
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_TRUSTED_SCHEMA, false)?;
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_VIEW, false)?;
    connection.set_limit(Limit::SQLITE_LIMIT_LENGTH, LONGEST_VALUE)?;
    // A commit ends by deleting the journal, and only EXTRA makes that survive a power cut.
    connection.pragma_update(None, "synchronous", "EXTRA")?;
    connection.pragma_query_value(None, "schema_version", |_| Ok(()))?;
    Ok(connection)
}

/// Keeps SQLite from reading a name that starts with `file:` as a URI.
fn literal(path: &Path) -> PathBuf {
    Path::new(".").join(path)
}

fn is_interrupted_commit(error: &rusqlite::Error) -> bool {
    error
        .sqlite_error()
        .is_some_and(|error| error.extended_code.get() == ffi::SQLITE_READONLY_ROLLBACK)
}

/// Has `write` fill a hidden file beside `path`, and then gives it that name unless it is taken.
pub(super) fn create_whole<T, E: From<io::Error>>(
    path: &Path,
    write: impl FnOnce(&Path) -> Result<T, E>,
) -> Result<T, E> {
    if path.symlink_metadata().is_ok() {
        return Err(io::Error::from(io::ErrorKind::AlreadyExists).into());
    }
    let path = literal(path);
    let folder = path.parent().unwrap_or(&path);
    fs::create_dir_all(folder)?;

    let draft = tempfile::Builder::new()
        .prefix(".athanor-")
        .make_in(folder, |path| fs::File::create_new(path))?;
    let written = write(draft.path())?;
    draft.as_file().sync_all()?;
    draft
        .persist_noclobber(&path)
        .map_err(|error| error.error)?;
    // Not every system can sync a folder, and the file is whole either way.
    let _ = fs::File::open(folder).and_then(|folder| folder.sync_all());
    Ok(written)
}

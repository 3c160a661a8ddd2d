//! The SQLite file: opening, creating and copying it.
//!
//! Saves use a rollback journal and not WAL. Between commits a save is then one whole file, even
//! while it is played or after a crash, and it can be read where nothing may be written. The price
//! is that readers hold up writers, so nothing here keeps a read open for long.

use std::cell::RefCell;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use athanor_rules::game::{Actor, Created, Event};
use athanor_rules::pack::Pack;
use athanor_rules::pack::Translator;
use athanor_rules::units::{Seq, Timestamp};
use rusqlite::backup::{Backup, StepResult};
use rusqlite::{Connection, OpenFlags};

use super::journal::PrivateCopy;
use super::{connection, journal, schema};
use crate::atomic_file;
use crate::chain::head::Head;
use crate::chain::row::{Hash, Row};
use crate::error::{LogError, LogErrorKind};

/// "ATHN" in ASCII.
const APPLICATION_ID: i64 = 0x4154_484E;
const FORMAT: i64 = 1;

/// How long to wait for a lock. A single command waits long, while a window reports the lock soon and
/// retries.
pub(crate) const COMMAND_PATIENCE: Duration = Duration::from_secs(15);
pub const WINDOW_PATIENCE: Duration = Duration::from_secs(2);

/// A game's history in SQLite.
pub struct Log {
    pub(crate) connection: Connection,
    pub(crate) path: PathBuf,
    /// The head after the first row. It is cached because loading a pack takes longer than a seek.
    pub(super) origin: RefCell<Option<Head>>,
    /// The most recently loaded pack of a repack, cached for the same reason.
    pub(crate) repacked: RefCell<Option<Arc<Pack>>>,
    pub(crate) translator: Translator,
    /// Which file the path led to when it was opened.
    identity: Option<(u64, u64)>,
    patience: Duration,
    /// The copy that is read instead of the file, if the file has a journal that must be applied.
    private_copy: Option<PrivateCopy>,
}

impl Log {
    /// Opens a save for reading. Nothing done through it changes the file or its folder.
    pub fn read(path: &Path) -> Result<Self, LogError> {
        Self::read_within(path, COMMAND_PATIENCE)
    }

    /// `patience` is how long to wait for another process's lock.
    #[doc(hidden)]
    pub fn read_within(path: &Path, patience: Duration) -> Result<Self, LogError> {
        Self::connect(path, OpenFlags::SQLITE_OPEN_READ_ONLY, patience)
            .map_err(|kind| LogError::new(path, kind))
    }

    #[doc(hidden)]
    pub fn write(path: &Path, patience: Duration) -> Result<Self, LogError> {
        let log = Self::connect(path, OpenFlags::SQLITE_OPEN_READ_WRITE, patience)
            .map_err(|kind| LogError::new(path, kind))?;
        log.check_schema().map(|()| log)
    }

    /// Whether the path still leads to the open file. If not, the connection must not be used: SQLite
    /// would mistake the new file's journal for its own, and roll it back.
    pub(crate) fn is_in_place(&self) -> bool {
        self.identity.is_none()
            || self.identity
                == fs::metadata(&self.path)
                    .ok()
                    .and_then(|file| identity(&file))
    }

    /// Opens the file that is now at the path, if it contains the history up to `known`.
    pub(crate) fn successor(&self, known: &Head) -> Result<Self, LogError> {
        let successor = Self::write(&self.path, self.patience).ok();
        successor
            .filter(|log| log.holds(known) == Ok(true))
            .ok_or_else(|| self.error(LogErrorKind::Moved))
    }

    /// Another connection to the same file, for another thread.
    pub(super) fn second_connection(&self) -> Option<Self> {
        let is_plain = |log: &Self| log.identity.is_some() && log.private_copy.is_none();
        let second_connection =
            is_plain(self).then(|| Self::read_within(&self.path, self.patience).ok())??;
        (is_plain(&second_connection) && second_connection.identity == self.identity)
            .then_some(second_connection)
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

    /// A new log with no file, starting with the row `first`. `path` is used only in error messages.
    pub(crate) fn draft_from(first: &Row, path: &Path) -> Result<Self, LogError> {
        let create = || -> rusqlite::Result<Self> {
            // With an empty name, SQLite spills into a temporary file instead of growing in memory.
            let connection = Connection::open("")?;
            connection.pragma_update(None, "application_id", APPLICATION_ID)?;
            connection.pragma_update(None, "user_version", FORMAT)?;
            schema::create_events(&connection)?;
            schema::create_snapshots(&connection)?;
            super::append::insert(&connection, first)?;
            Ok(Self::on(connection, path, None))
        };
        create().map_err(|error| LogError::new(path, error))
    }

    /// Writes a whole copy to a new file. It appears complete or not at all, and replaces nothing.
    pub fn copy_to(&self, path: &Path) -> Result<(), LogError> {
        let copy = |draft: &Path| -> Result<(), LogErrorKind> {
            let mut target = Connection::open(Path::new(".").join(draft))?;
            target.pragma_update(None, "journal_mode", "OFF")?;
            match Backup::new(&self.connection, &mut target)?.step(-1)? {
                StepResult::Done => Ok(journal::set_aside_journals(path)?),
                _ => Err(LogErrorKind::Locked),
            }
        };
        atomic_file::create_with(path, copy).map_err(|kind| LogError::new(path, kind))
    }

    /// Fails if another program has changed the tables that would be written.
    pub(crate) fn check_schema(&self) -> Result<(), LogError> {
        match schema::is_safe_to_write(&self.connection) {
            Ok(true) => Ok(()),
            Ok(false) => Err(self.error(LogErrorKind::Altered)),
            Err(error) => Err(self.error(error)),
        }
    }

    pub(crate) fn error(&self, kind: impl Into<LogErrorKind>) -> LogError {
        LogError::new(&self.path, kind)
    }

    fn on(connection: Connection, path: &Path, private_copy: Option<PrivateCopy>) -> Self {
        Self {
            connection,
            path: path.to_owned(),
            origin: RefCell::default(),
            repacked: RefCell::default(),
            translator: Translator::default(),
            identity: None,
            patience: COMMAND_PATIENCE,
            private_copy,
        }
    }

    fn connect(path: &Path, access: OpenFlags, patience: Duration) -> Result<Self, LogErrorKind> {
        let metadata = fs::metadata(path)?;
        if !metadata.is_file() {
            return Err(LogErrorKind::Foreign);
        } else if metadata.len() == 0 {
            return Err(LogErrorKind::Empty);
        }

        let (connection, copy) = match open(&fs::canonicalize(path)?, access, patience) {
            Err(_) if crate::source::recording::looks_like_one(path) => {
                return Err(LogErrorKind::Recording);
            }
            opened => opened?,
        };

        let pragma = |name| connection.pragma_query_value(None, name, |row| row.get::<_, i64>(0));
        match (pragma("application_id")?, pragma("user_version")?) {
            (APPLICATION_ID, FORMAT) if !schema::is_safe_to_read(&connection)? => Err(
                LogErrorKind::Corrupt("its tables have been altered".to_owned()),
            ),
            (APPLICATION_ID, FORMAT) => Ok(Self {
                identity: identity(&metadata),
                patience,
                ..Self::on(connection, path, copy)
            }),
            (APPLICATION_ID, newer) if newer > FORMAT => Err(LogErrorKind::NewerFormat(newer)),
            _ => Err(LogErrorKind::Foreign),
        }
    }
}

/// `path` must have its symbolic links resolved, since a journal lies beside a link's target.
fn open(
    path: &Path,
    access: OpenFlags,
    patience: Duration,
) -> Result<(Connection, Option<PrivateCopy>), LogErrorKind> {
    if access == OpenFlags::SQLITE_OPEN_READ_WRITE {
        journal::set_aside_if_stray(path, patience)?;
        return Ok((connection::open(path, access, patience)?, None));
    }
    if !connection::uses_wal(path) {
        match connection::open(path, access, patience) {
            Err(error) if journal::is_interrupted_commit(&error) => {}
            opened => return Ok((opened?, None)),
        }
    }
    let copy = PrivateCopy::of(path)?;
    let connection = connection::open(&copy.path(), OpenFlags::SQLITE_OPEN_READ_WRITE, patience)?;
    connection::leave_wal(&connection);
    Ok((connection, Some(copy)))
}

#[cfg(unix)]
fn identity(file: &fs::Metadata) -> Option<(u64, u64)> {
    use std::os::unix::fs::MetadataExt;
    Some((file.dev(), file.ino()))
}

/// Windows does not let a file be moved while it is open.
#[cfg(not(unix))]
fn identity(_: &fs::Metadata) -> Option<(u64, u64)> {
    None
}

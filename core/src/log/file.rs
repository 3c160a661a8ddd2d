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
use super::whole::create_whole;
use crate::game::{Actor, Created, Event};
use crate::pack::Pack;
use crate::units::{Seq, Timestamp};

/// "ATHN" in ASCII.
const APPLICATION_ID: i64 = 0x4154_484E;
const FORMAT: i64 = 1;
/// Room for the largest pack, with every character escaped.
const LONGEST_VALUE: i32 = 8 << 20;
/// A single command waits a lock out, where a window reports it soon and tries again.
pub(crate) const COMMAND_PATIENCE: Duration = Duration::from_secs(15);
pub(crate) const WINDOW_PATIENCE: Duration = Duration::from_secs(2);

/// A game's history in SQLite.
pub struct Log {
    pub(super) connection: Connection,
    pub(super) path: PathBuf,
    /// The head after the first row, kept because reading a pack takes longer than a seek.
    pub(super) origin: RefCell<Option<Head>>,
    /// The later pack that was read last, for the same reason.
    pub(super) repacked: RefCell<Option<Arc<Pack>>>,
    /// Which file the path led to when it was opened.
    identity: Option<(u64, u64)>,
    patience: Duration,
    recovered_copy: Option<TempDir>,
}

impl Log {
    /// Opens a save for reading. Nothing done through it changes the file or its folder.
    pub fn read(path: &Path) -> Result<Self, LogError> {
        Self::read_within(path, COMMAND_PATIENCE)
    }

    /// `patience` is how long to wait for another process's lock.
    pub(crate) fn read_within(path: &Path, patience: Duration) -> Result<Self, LogError> {
        Self::connect(path, OpenFlags::SQLITE_OPEN_READ_ONLY, patience)
            .map_err(|kind| LogError::new(path, kind))
    }

    pub(crate) fn write(path: &Path, patience: Duration) -> Result<Self, LogError> {
        Self::connect(path, OpenFlags::SQLITE_OPEN_READ_WRITE, patience)
            .map_err(|kind| LogError::new(path, kind))
    }

    /// Whether its path still leads to its file. If not, it must be left alone: SQLite would take
    /// the journal of whatever is there now for its own, and roll it back.
    pub(crate) fn is_in_place(&self) -> bool {
        self.identity.is_none()
            || self.identity
                == fs::metadata(&self.path)
                    .ok()
                    .and_then(|file| identity(&file))
    }

    /// The file that is at its path now, if that has everything up to `known`.
    pub(crate) fn successor(&self, known: &Head) -> Result<Self, LogError> {
        let successor = Self::write(&self.path, self.patience).ok();
        successor
            .filter(|log| log.holds(known) == Ok(true))
            .ok_or_else(|| self.error(LogErrorKind::Moved))
    }

    /// Another connection to the same file, for another thread.
    pub(super) fn twin(&self) -> Option<Self> {
        let is_plain = |log: &Self| log.identity.is_some() && log.recovered_copy.is_none();
        let twin = is_plain(self).then(|| Self::read_within(&self.path, self.patience).ok())??;
        (is_plain(&twin) && twin.identity == self.identity).then_some(twin)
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
            identity: None,
            patience: COMMAND_PATIENCE,
            recovered_copy,
        }
    }

    fn connect(path: &Path, access: OpenFlags, patience: Duration) -> Result<Self, LogErrorKind> {
        let metadata = fs::metadata(path)?;
        if !metadata.is_file() {
            return Err(LogErrorKind::Foreign);
        } else if metadata.len() == 0 {
            return Err(LogErrorKind::Empty);
        }

        let (connection, copy) = match open_guarded(path, access, patience) {
            Err(error)
                if is_interrupted_commit(&error) && access == OpenFlags::SQLITE_OPEN_READ_ONLY =>
            {
                // Rolling the commit back means writing, so a reader has that done to a copy.
                let folder = tempfile::tempdir()?;
                let copy = folder.path().join("copy");
                fs::copy(Self::journal_of(path), Self::journal_of(&copy))?;
                io::copy(&mut fs::File::open(path)?, &mut fs::File::create(&copy)?)?;
                (
                    open_guarded(&copy, OpenFlags::SQLITE_OPEN_READ_WRITE, patience)?,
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
            (APPLICATION_ID, FORMAT) if !has_plain_tables(&connection)? => Err(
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

/// Any save may be someone else's, so nothing in its schema is trusted to run.
fn open_guarded(
    path: &Path,
    access: OpenFlags,
    patience: Duration,
) -> rusqlite::Result<Connection> {
    let connection =
        Connection::open_with_flags(literal(path), access | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
    connection.busy_timeout(patience)?;
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_DEFENSIVE, true)?;
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_TRUSTED_SCHEMA, false)?;
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_VIEW, false)?;
    // The triggers are there to stop other programs. This one only ever appends.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_TRIGGER, false)?;
    connection.set_limit(Limit::SQLITE_LIMIT_LENGTH, LONGEST_VALUE)?;
    // A commit ends by deleting the journal, and only EXTRA makes that survive a power cut.
    connection.pragma_update(None, "synchronous", "EXTRA")?;
    connection.pragma_query_value(None, "schema_version", |_| Ok(()))?;
    Ok(connection)
}

/// Without its key each read of `events` would scan all of it, and a computed column or a virtual
/// table could take any time at all.
fn has_plain_tables(connection: &Connection) -> rusqlite::Result<bool> {
    let sql = "SELECT (SELECT group_concat(name || ' ' || type) FROM pragma_table_info('events') WHERE pk) IS 'seq INTEGER'
        AND NOT EXISTS (
            SELECT 1 FROM sqlite_schema AS t
            WHERE type = 'table' AND lower(name) IN ('events', 'snapshots', 'art')
            AND (rootpage = 0 OR EXISTS (SELECT 1 FROM pragma_table_xinfo(t.name) WHERE hidden)))";
    connection.query_row(sql, [], |row| row.get(0))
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

/// Keeps SQLite from reading a name that starts with `file:` as a URI.
fn literal(path: &Path) -> PathBuf {
    Path::new(".").join(path)
}

fn is_interrupted_commit(error: &rusqlite::Error) -> bool {
    error
        .sqlite_error()
        .is_some_and(|error| error.extended_code.get() == ffi::SQLITE_READONLY_ROLLBACK)
}

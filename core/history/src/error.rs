//! What can go wrong with a log, each with its cause and its remedy.

use std::io;
use std::path::{Path, PathBuf};

use athanor_rules::game::{DecodeError, Refusal};
use athanor_rules::pack::PackError;
use athanor_rules::text::printable;
use athanor_rules::units::{Millis, Seq};
use rusqlite::{ErrorCode, ffi};

use crate::chain::moment::Moment;
use crate::chain::row::Hash;

/// A log that cannot be read or written. Its file is as it was before the attempt.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct LogError {
    path: PathBuf,
    kind: Box<LogErrorKind>,
}

impl LogError {
    #[doc(hidden)]
    pub fn new(path: &Path, kind: impl Into<LogErrorKind>) -> Self {
        Self {
            path: path.to_owned(),
            kind: Box::new(kind.into()),
        }
    }

    /// The file.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// What went wrong.
    pub fn kind(&self) -> &LogErrorKind {
        &self.kind
    }
}

/// The cause of a [`LogError`]. Its text continues a sentence that starts with the file's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LogErrorKind {
    /// There is no such file.
    Missing,
    /// The file to create already exists.
    Exists,
    /// The file has no bytes.
    Empty,
    /// The file is neither a save nor a recording.
    Foreign,
    /// The file is a recording, which cannot be played on.
    Recording,
    /// The file has this format version, which is newer than this program.
    NewerFormat(i64),
    /// The file's structure is broken. Holds SQLite's message.
    Corrupt(String),
    /// Not even the first event of a game can be found in the file.
    BeyondRepair,
    /// A line of a recording cannot be read.
    #[non_exhaustive]
    BadLine {
        /// The line's number, from 1.
        line: u64,
        /// What is wrong with it.
        problem: String,
    },
    /// One of the events is not valid.
    Damaged(#[from] Damage),
    /// Another process has held the lock for too long.
    Locked,
    /// The file or its folder may not be written.
    ReadOnly,
    /// The file is no longer at its path.
    Moved,
    /// The file now holds a different history from the one that was being played.
    Overwritten,
    /// Reading it would need far more of a resource than any real game does. Holds the resource, such
    /// as time.
    TooDemanding(&'static str),
    /// Another program has changed its tables, so what is written to them might not be kept.
    Altered,
    /// It has as much game time, or as many events, as a game can hold.
    EndOfTime,
    /// The file was replaced while it was open. The game as it was last shown has been saved at this
    /// path.
    KeptIn(PathBuf),
    /// There is no room on the disk.
    Full,
    /// The history ends before the moment that was asked for.
    #[non_exhaustive]
    TooShort {
        /// What was asked for.
        moment: Moment,
        /// The game time at the end.
        end: Millis,
        /// The last event.
        last: Seq,
    },

    /// The start of the history is lost, because its only copy was in a file that has been overwritten.
    BeginningGone,
    /// Anything else that the system reports.
    Other(String),
}

impl LogErrorKind {
    /// Whether the open game's file is damaged, moved or replaced, so that play can continue only in a
    /// new copy.
    #[doc(hidden)]
    pub fn calls_for_rescue(&self) -> bool {
        self.is_repairable() || matches!(self, Self::Moved | Self::Overwritten | Self::Empty)
    }

    /// Whether a [repair](crate::repair()) may recover something. A file from a newer version
    /// needs no repair.
    pub fn is_repairable(&self) -> bool {
        match self {
            Self::Damaged(damage) => !damage.fault.needs_newer_version(),
            _ => matches!(
                self,
                Self::Corrupt(_) | Self::BadLine { .. } | Self::Foreign | Self::Altered
            ),
        }
    }
}

impl From<rusqlite::Error> for LogErrorKind {
    fn from(error: rusqlite::Error) -> Self {
        let extended = error.sqlite_error().map(|error| error.extended_code.get());
        let message = printable(&error.to_string());
        match error.sqlite_error_code() {
            _ if extended == Some(ffi::SQLITE_READONLY_DBMOVED) => Self::Moved,
            // The file ends inside a page.
            _ if extended == Some(ffi::SQLITE_IOERR_SHORT_READ) => Self::Corrupt(message),
            Some(ErrorCode::NotADatabase) => Self::Foreign,
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Self::Locked,
            Some(ErrorCode::ReadOnly) => Self::ReadOnly,
            Some(ErrorCode::DiskFull) => Self::Full,
            Some(ErrorCode::SystemIoFailure | ErrorCode::CannotOpen) => Self::Other(format!(
                "{message}; check its permissions, its folder's, the free space and the drive"
            )),
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::Unknown | ErrorCode::TooBig) | None => {
                Self::Corrupt(message)
            }
            Some(_) => Self::Other(message),
        }
    }
}

impl From<io::Error> for LogErrorKind {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound => Self::Missing,
            io::ErrorKind::AlreadyExists => Self::Exists,
            io::ErrorKind::StorageFull => Self::Full,
            io::ErrorKind::ReadOnlyFilesystem => Self::ReadOnly,
            _ => Self::Other(printable(&error.to_string())),
        }
    }
}

/// The first event of a log that is not valid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct Damage {
    /// The number that the event should have.
    pub seq: Seq,
    /// What is wrong with it.
    pub fault: Fault,
}

/// What is wrong with an event.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// It cannot be read.
    Undecodable(#[from] DecodeError),
    /// Events are missing, repeated or out of order.
    #[non_exhaustive]
    Numbering {
        /// The number that the row has.
        found: Seq,
    },
    /// The row or its hash was changed.
    #[non_exhaustive]
    Chain {
        /// The hash that the row's contents give.
        expected: Hash,
        /// The hash that is recorded.
        found: Hash,
    },
    /// Its date is outside the years 1970 to 9999.
    Date,
    /// The log does not start with the creation of a game.
    NoBeginning,
    /// The game follows this rules version, which this program does not have.
    UnknownRules(u32),
    /// The pack that it carries is not valid.
    Pack(#[from] PackError),
    /// It breaks a rule of the game.
    Illegal(#[from] Refusal),
}

impl Fault {
    pub(crate) fn needs_newer_version(&self) -> bool {
        matches!(
            self,
            Self::Undecodable(DecodeError::UnknownKind(_)) | Self::UnknownRules(_)
        )
    }
}

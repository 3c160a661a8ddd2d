//! What can go wrong with a log, each with its cause and its remedy.

use std::io;
use std::path::{Path, PathBuf};

use rusqlite::{ErrorCode, ffi};

use super::moment::Moment;
use super::row::Hash;
use crate::game::{DecodeError, Refusal};
use crate::pack::PackError;
use crate::text::{printable, printable_path};
use crate::units::{Millis, Seq};

/// A log that cannot be read or written. Its file is as it was before the attempt.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the file {} {kind}", printable_path(path))]
pub struct LogError {
    path: PathBuf,
    kind: Box<LogErrorKind>,
}

impl LogError {
    pub(crate) fn new(path: &Path, kind: impl Into<LogErrorKind>) -> Self {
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
    #[error("does not exist; check the path")]
    Missing,
    /// A new file was to be made where one is.
    #[error("already exists, and is never overwritten; choose another name")]
    Exists,
    /// The file has no bytes.
    #[error("is an empty file; restore it from a copy, or start a new game under another name")]
    Empty,
    /// The file is something else.
    #[error("is not an Athanor save or recording; check that it is the file you meant")]
    Foreign,
    /// The file is a recording, which cannot be played on.
    #[error("is a recording; watch it, or import it to play on")]
    Recording,
    /// The file has this format version, which is newer than this program.
    #[error("has format {0}, which this version of Athanor cannot read; update Athanor")]
    NewerFormat(i64),
    /// The file's structure is broken, as SQLite words it.
    #[error("is damaged or cut off ({0}); repair copies what is sound into a new save")]
    Corrupt(String),
    /// Not even the first event of a game can be found in the file.
    #[error(
        "holds no beginning of a game, so nothing in it can be repaired; restore it from a copy"
    )]
    BeyondRepair,
    /// A line of a recording cannot be read.
    #[error("is not a whole recording: line {line} {problem}; export it again")]
    #[non_exhaustive]
    BadLine {
        /// The line's number, from 1.
        line: u64,
        /// What is wrong with it.
        problem: String,
    },
    /// One of the events is not valid.
    #[error("cannot be replayed: {damage}; {remedy}", damage = .0, remedy = .0.fault.remedy())]
    Damaged(#[from] Damage),
    /// Another process has held the lock for too long.
    #[error("is in use by a program that is stopped or very busy; resume or end that program")]
    Locked,
    /// The file or its folder may not be written.
    #[error("cannot be written; make it and its folder writable, or play a copy")]
    ReadOnly,
    /// The file is no longer at its path.
    #[error(
        "was moved, deleted or replaced while it was open; put it back, or go on in a new copy"
    )]
    Moved,
    /// The file now holds another history than the one that was being played.
    #[error(
        "was overwritten with another game or an older copy while it was open; put it back, or go on in a new copy"
    )]
    Overwritten,
    /// Reading it would take far more of this, such as time, than any real game does.
    #[error("would take more {0} to read than any real game does; ask for a shorter part of it")]
    TooDemanding(&'static str),
    /// Another program has changed its tables, so what is written to them might not be kept.
    #[error(
        "has a table or an index that another program has changed, so nothing is written to it; repair copies the game into a new save"
    )]
    Altered,
    /// It has as much game time, or as many events, as a game can hold.
    #[error("has reached the most time that a game can hold; fork it at an earlier moment")]
    EndOfTime,
    /// It was replaced while it was open, and the game as it was last shown is now in this file.
    #[error(
        "was replaced while it was open; the game as you last saw it is kept in {}",
        printable_path(.0)
    )]
    KeptIn(PathBuf),
    /// There is no room on the disk.
    #[error("cannot grow because the disk is full; free some space")]
    Full,
    /// The history ends before the moment that was asked for.
    #[error("ends at {end} (event {last}), before {moment}; choose an earlier moment")]
    #[non_exhaustive]
    TooShort {
        /// What was asked for.
        moment: Moment,
        /// The game time at the end.
        end: Millis,
        /// The last event.
        last: Seq,
    },
    /// Anything else that the system reports.
    #[error("cannot be used: {0}")]
    Other(String),
}

impl LogErrorKind {
    /// Whether an open game's file is no longer its own, so that it can go on only in a new copy.
    pub(crate) fn calls_for_rescue(&self) -> bool {
        self.is_repairable() || matches!(self, Self::Moved | Self::Overwritten | Self::Empty)
    }

    /// Whether a [repair](super::repair()) may save something. A file that is merely newer needs none.
    pub fn is_repairable(&self) -> bool {
        match self {
            Self::Damaged(damage) => !damage.fault.is_from_the_future(),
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
#[error("at event {seq}, {fault}")]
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
    #[error(transparent)]
    Undecodable(#[from] DecodeError),
    /// Events are missing, repeated or out of order.
    #[error("the next row is numbered {found}")]
    #[non_exhaustive]
    Numbering {
        /// The number that the row has.
        found: Seq,
    },
    /// The row or its hash was changed.
    #[error("the hash does not match the row")]
    #[non_exhaustive]
    Chain {
        /// The hash that the row's contents give.
        expected: Hash,
        /// The hash that is recorded.
        found: Hash,
    },
    /// Its date is outside the years 1970 to 9999.
    #[error("the date is outside the years 1970 to 9999")]
    Date,
    /// The log does not start with the creation of a game.
    #[error("the event that creates the game is missing")]
    NoBeginning,
    /// The game follows this rules version, which this program does not have.
    #[error("it asks for version {0} of the rules, which this version of Athanor does not have")]
    UnknownRules(u32),
    /// The pack that it carries is not valid.
    #[error(transparent)]
    Pack(#[from] PackError),
    /// It breaks a rule of the game.
    #[error("a rule is broken: {0}")]
    Illegal(#[from] Refusal),
}

impl Fault {
    fn is_from_the_future(&self) -> bool {
        matches!(
            self,
            Self::Undecodable(DecodeError::UnknownKind(_)) | Self::UnknownRules(_)
        )
    }

    fn remedy(&self) -> &'static str {
        if self.is_from_the_future() {
            "update Athanor"
        } else {
            "repair copies what comes before that into a new save"
        }
    }
}

//! How a subcommand fails: a message for stderr, and an exit status.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use athanor_client::LeagueError;
use athanor_core::game::{CommandError, Refusal};
use athanor_core::log::LogError;
use athanor_core::pack::PackError;
use athanor_core::session::{SaveError, SessionError};
use athanor_replays::Verdict;

pub(crate) enum Failure {
    /// The rules, an audit or a league said no.
    Refused(String),
    /// Wrong usage, or a file that cannot be used.
    Unusable(String),
    /// The reader closed the pipe, as `head` does.
    BrokenPipe,
}

impl Failure {
    pub(crate) fn unusable(cause: impl Display) -> Self {
        Self::Unusable(cause.to_string())
    }

    pub(crate) fn of_verdict(verdict: Verdict, message: String) -> Self {
        if verdict == Verdict::Invalid {
            Self::Refused(message)
        } else {
            Self::Unusable(message)
        }
    }

    pub(crate) fn report(self) -> ExitCode {
        let (status, message) = match self {
            Self::Refused(message) => (1, message),
            Self::Unusable(message) => (2, message),
            Self::BrokenPipe => return ExitCode::SUCCESS,
        };
        // `eprintln!` would panic on a terminal that has been closed.
        let _ = writeln!(io::stderr(), "athanor: {message}");
        ExitCode::from(status)
    }
}

/// An error in writing to the terminal or to standard output.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::BrokenPipe,
            _ => Self::Unusable(format!("cannot write the output: {error}")),
        }
    }
}

impl From<SessionError> for Failure {
    fn from(error: SessionError) -> Self {
        match error {
            SessionError::Refused(unreadable @ Refusal::BadStrategy(_)) => {
                Self::unusable(unreadable)
            }
            SessionError::Refused(refusal) => Self::Refused(refusal.to_string()),
            other => Self::unusable(other),
        }
    }
}

impl From<LeagueError> for Failure {
    fn from(error: LeagueError) -> Self {
        if error.is_refusal() {
            Self::Refused(error.to_string())
        } else {
            Self::unusable(error)
        }
    }
}

macro_rules! unusable_from {
    ($($error:ty),*) => {$(
        impl From<$error> for Failure {
            fn from(error: $error) -> Self {
                Self::unusable(error)
            }
        }
    )*};
}

unusable_from!(CommandError, LogError, PackError, SaveError);

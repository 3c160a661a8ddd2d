//! The first thing that is wrong with a source.

use std::fmt::{self, Display};

use athanor_core::game::DecodeError;
use athanor_core::log::{Damage, Fault, LogError, LogErrorKind};
use athanor_core::text::printable;
use athanor_core::units::Seq;
use serde::Serialize;

use super::Verdict;

const UNREADABLE: &str = "file";

#[derive(Debug, Serialize)]
pub(crate) struct Failure {
    /// Which check failed.
    pub(crate) check: &'static str,
    pub(crate) event: Option<Seq>,
    expected: String,
    found: String,
}

impl Failure {
    pub(super) fn at(
        event: Seq,
        check: &'static str,
        expected: impl Display,
        found: impl Display,
    ) -> Self {
        Self {
            event: Some(event),
            ..Self::new(check, expected, found)
        }
    }

    pub(crate) fn unreadable(cause: impl Display) -> Self {
        Self::new(UNREADABLE, "a save or a recording", cause)
    }

    fn new(check: &'static str, expected: impl Display, found: impl Display) -> Self {
        Self {
            check,
            event: None,
            expected: expected.to_string(),
            found: printable(&found.to_string()),
        }
    }

    pub(super) fn verdict(&self) -> Verdict {
        if self.check == UNREADABLE {
            Verdict::Unreadable
        } else {
            Verdict::Invalid
        }
    }

    fn of_damage(damage: &Damage, error: &LogError) -> Self {
        let seq = damage.seq;
        match &damage.fault {
            Fault::Numbering { found, .. } => {
                Self::at(seq, "numbering", format!("a row numbered {seq}"), found)
            }
            Fault::Chain {
                expected, found, ..
            } => Self::at(seq, "chain", format!("the hash {expected}"), found),
            Fault::Illegal(refusal) => Self::at(
                seq,
                "rules",
                "an event that the rules allow",
                format!("that {refusal}"),
            ),
            Fault::Undecodable(DecodeError::UnknownKind(_)) | Fault::UnknownRules(_) => Self {
                event: Some(seq),
                ..Self::unreadable(format!("it {}", error.kind()))
            },
            other => Self::at(
                seq,
                "format",
                "a well-formed event",
                format!("that {other}"),
            ),
        }
    }
}

impl From<LogError> for Box<Failure> {
    fn from(error: LogError) -> Self {
        Self::new(match error.kind() {
            LogErrorKind::Damaged(damage) => Failure::of_damage(damage, &error),
            LogErrorKind::BadLine { line, problem, .. } => Failure::new(
                "format",
                "a whole recording",
                format!("that line {line} {problem}"),
            ),
            other => Failure::unreadable(format!("it {other}")),
        })
    }
}

impl Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            check,
            expected,
            found,
            ..
        } = self;
        match self.event {
            _ if *check == UNREADABLE => f.write_str(found),
            Some(event) => write!(
                f,
                "the {check} check fails at event {event}: expected {expected}, found {found}"
            ),
            None => write!(
                f,
                "the {check} check fails: expected {expected}, found {found}"
            ),
        }
    }
}

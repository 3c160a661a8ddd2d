//! Why a line is not a command.

use crate::document::Report;
use crate::units::DurationError;

/// A line that is not a command. It says how to write one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct CommandError(pub(crate) Mistake);

/// Each holds what was typed, as far as the message repeats it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mistake {
    Empty,
    UnknownVerb {
        word: String,
        nearest: Option<&'static str>,
        verbs: Vec<&'static str>,
    },
    /// The wrong arguments for this verb.
    Usage(Verb),
    /// The verb, the item and the count, which came before the item.
    CountFirst([String; 3]),
    /// A verb that takes no arguments has some.
    NotAlone(String),
    ScriptOnly(String),
    Comma(String),
    Quantity(String),
    Id(String),
    Count(String),
    Time(DurationError),
    /// The file that it names does not load.
    File(Report),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Use,
    Buy,
    Speed,
    Grant,
    Queue,
    Unqueue,
    Bots,
    Repack,
    Autopilot,
    Wait,
}

impl From<Mistake> for CommandError {
    fn from(mistake: Mistake) -> Self {
        Self(mistake)
    }
}

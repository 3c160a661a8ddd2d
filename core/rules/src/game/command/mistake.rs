//! Errors from parsing a command.

use crate::document::Report;
use crate::units::DurationError;

/// A line that is not a command. The message says how to write one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct CommandError(pub(crate) Mistake);

/// Each variant holds the part of the input that its message quotes.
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
    /// The count came before the item. Holds the verb, the item and the count.
    CountFirst([String; 3]),
    /// Arguments were given to a verb that takes none.
    NotAlone(String),
    ScriptOnly(String),
    Comma(String),
    Quantity(String),
    Id(String),
    Count(String),
    Time(DurationError),
    /// The file that the command names does not load.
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
    Sell,
    Challenge,
    Keep,
    Repeat,
    Expect,
    Descend,
    Go,
    Deeper,
    Send,
    Cast,
    Satchel,
    Equip,
    Shop,
    Talk,
    GrantItem,
}

impl From<Mistake> for CommandError {
    fn from(mistake: Mistake) -> Self {
        Self(mistake)
    }
}

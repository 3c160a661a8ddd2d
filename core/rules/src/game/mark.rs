//! Marks: what is legal, but keeps a run out of the ranking.

use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};

use super::{Actor, Event};
use crate::text::printable;

/// Something in a history that keeps it out of a ranking unless it is allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Mark {
    /// A command was taken back.
    Undo,
    /// The game's speed was changed.
    Speed,
    /// Something was granted.
    Grant,
    /// The game was moved to another pack.
    Repack,
    /// The wall clock went back.
    ClockSetBack,
    /// The purchase queue or a standing order gave a command.
    Queue,
    /// A strategy gave a command.
    Autopilot,
    /// The game began on a simulated clock.
    Simulated,
    /// The game was continued from another one's history.
    Forked,
    /// There were over 20 uses and buys within a second.
    FastInput,
    /// The player had the adviser give a command.
    Adviser,
    /// The game made gains for over ten minutes before its first command.
    HeadStart,
    /// A descent was played at less than its full speed. This and the next two count against that descent alone.
    Slowed,
    /// A descent was paused in the middle of a floor.
    Paused,
    /// A descent was played turn by turn.
    TurnBased,
    /// Goods went to a league's vault, or came from it.
    Traded,
}

/// A word that is not the name of a [`Mark`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a mark; the marks are {names}", names = Mark::NAMES.map(|(_, name)| name).join(", "))]
pub struct UnknownMark(String);

impl Mark {
    #[doc(hidden)]
    pub const NAMES: [(Self, &str); 16] = [
        (Self::Undo, "undo"),
        (Self::Speed, "speed"),
        (Self::Grant, "grant"),
        (Self::Repack, "repack"),
        (Self::ClockSetBack, "clock-set-back"),
        (Self::Queue, "queue"),
        (Self::Autopilot, "autopilot"),
        (Self::Simulated, "simulated"),
        (Self::Forked, "forked"),
        (Self::FastInput, "fast-input"),
        (Self::Adviser, "adviser"),
        (Self::HeadStart, "head-start"),
        (Self::Slowed, "slowed"),
        (Self::Paused, "paused"),
        (Self::TurnBased, "turn-based"),
        (Self::Traded, "traded"),
    ];
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(Self::NAMES[*self as usize].1)
    }
}

impl FromStr for Mark {
    type Err = UnknownMark;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let wanted = text.trim().to_lowercase().replace([' ', '_'], "-");
        let found = Self::NAMES.into_iter().find(|(_, name)| *name == wanted);
        found
            .map(|(mark, _)| mark)
            .ok_or_else(|| UnknownMark(printable(text)))
    }
}

impl Serialize for Mark {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Event {
    /// The mark that this event always earns. The match has no wildcard, so that whoever adds a kind of
    /// event must decide whether it affects the ranking.
    #[doc(hidden)]
    pub fn mark(&self) -> Option<Mark> {
        match self {
            Self::Undo(_) => Some(Mark::Undo),
            Self::Speed(_) => Some(Mark::Speed),
            Self::Grant(_) => Some(Mark::Grant),
            Self::Town(it) => it.command.is_grant().then_some(Mark::Grant),
            Self::Repack(_) => Some(Mark::Repack),
            Self::Created(created) => created.simulated.then_some(Mark::Simulated),
            Self::Forked => Some(Mark::Forked),
            Self::Deposit(_) | Self::Withdraw(_) => Some(Mark::Traded),
            Self::Autopilot(orders) if orders.trial => Some(Mark::Grant),
            // Marks for these events depend on wall-clock time, which only the log knows.
            Self::Anchor | Self::Steps(_) | Self::Use(_) | Self::Buy(_) | Self::Restart(_) => None,
            Self::Tick(_)
            | Self::Away(_)
            | Self::Redo(_)
            | Self::Enqueue(_)
            | Self::Dequeue(_)
            | Self::Reorder(_)
            | Self::Autopilot(_)
            | Self::Memo(_)
            | Self::Pause(_)
            | Self::Resume
            | Self::Opened(_)
            | Self::Closed(_)
            | Self::Sell(_)
            | Self::Challenge(_)
            | Self::Keep(_)
            | Self::Descend(_)
            | Self::Deeper(_)
            | Self::Surface
            | Self::Send(_)
            | Self::Satchel(_)
            | Self::Talk(_)
            | Self::League(_)
            | Self::Settle(_)
            | Self::Padding => None,
        }
    }
}

impl Actor {
    /// The mark that every event from this actor earns.
    #[doc(hidden)]
    pub fn mark(self) -> Option<Mark> {
        match self {
            Self::Player => None,
            Self::Queue | Self::Orders => Some(Mark::Queue),
            Self::Autopilot | Self::Clicker => Some(Mark::Autopilot),
            Self::Adviser => Some(Mark::Adviser),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_mark_parses_from_its_own_name() {
        for (mark, _) in Mark::NAMES {
            assert_eq!(mark.to_string().parse(), Ok(mark));
        }
        assert_eq!("Clock set back".parse(), Ok(Mark::ClockSetBack));
    }
}

//! What is legal, but worth knowing before comparing runs.

use std::collections::{BTreeMap, VecDeque};
use std::fmt;
use std::str::FromStr;

use athanor_core::game::{Actor, Event};
use athanor_core::log::Row;
use athanor_core::text::printable;
use athanor_core::units::{Millis, Seq, Timestamp};
use serde::{Serialize, Serializer};

/// More uses and buys than this within a second are not a person's.
const MOST_IN_A_SECOND: usize = 20;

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
    /// The purchase queue gave a command.
    Queue,
    /// A strategy gave a command.
    Autopilot,
    /// The game began on a simulated clock.
    Simulated,
    /// The game was continued from another one's history.
    Forked,
    /// There were over 20 uses and buys within a second.
    FastInput,
}

/// A word that is not the name of a [`Mark`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a mark; the marks are {names}", names = Mark::NAMES.map(|(_, name)| name).join(", "))]
pub struct UnknownMark(String);

impl Mark {
    const NAMES: [(Self, &str); 10] = [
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

#[derive(Debug, Serialize)]
pub(crate) struct Marked {
    pub(crate) mark: Mark,
    pub(crate) first_event: Seq,
    /// How many rows earned it.
    pub(crate) count: u64,
}

#[derive(Default)]
pub(super) struct Marks {
    found: BTreeMap<Mark, Marked>,
    /// When the player's latest uses and buys were.
    inputs: VecDeque<Timestamp>,
}

impl Marks {
    pub(super) fn note(&mut self, row: &Row, was_adrift: bool) {
        let of_event = match &row.event {
            Event::Undo(_) => Some(Mark::Undo),
            Event::Speed(_) => Some(Mark::Speed),
            Event::Grant(_) => Some(Mark::Grant),
            Event::Repack(_) => Some(Mark::Repack),
            Event::Anchor => {
                self.inputs.clear();
                (!was_adrift).then_some(Mark::ClockSetBack)
            }
            Event::Created(created) => created.simulated.then_some(Mark::Simulated),
            Event::Forked => Some(Mark::Forked),
            Event::Use(event) => self
                .is_too_fast(row, event.count)
                .then_some(Mark::FastInput),
            Event::Buy(_) | Event::Restart(_) => {
                self.is_too_fast(row, 1).then_some(Mark::FastInput)
            }
            _ => None,
        };
        let of_actor = match row.actor {
            Actor::Queue => Some(Mark::Queue),
            Actor::Autopilot => Some(Mark::Autopilot),
            _ => None,
        };
        for mark in of_event.into_iter().chain(of_actor) {
            self.found
                .entry(mark)
                .or_insert(Marked {
                    mark,
                    first_event: row.seq,
                    count: 0,
                })
                .count += 1;
        }
    }

    pub(super) fn into_list(self) -> Vec<Marked> {
        self.found.into_values().collect()
    }

    fn is_too_fast(&mut self, row: &Row, presses: u64) -> bool {
        if row.actor != Actor::Player {
            return false;
        }
        self.inputs.extend((0..presses).map(|_| row.at));
        self.inputs
            .drain(..self.inputs.len().saturating_sub(MOST_IN_A_SECOND + 1));
        self.inputs.len() > MOST_IN_A_SECOND && row.at.since(self.inputs[0]) < Millis::seconds(1)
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

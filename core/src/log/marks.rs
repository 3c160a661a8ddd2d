//! What is legal, but keeps a run out of the ranking.

use std::collections::VecDeque;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize, Serializer};

use super::row::Row;
use crate::game::{Actor, Event, State};
use crate::text::printable;
use crate::units::{Millis, Timestamp};

/// More uses and buys than this within a second are not a person's.
pub(crate) const MOST_IN_A_SECOND: usize = 20;
/// Time enough to read the first screen. A shorter head start only counts toward the run's time.
const LONGEST_HEAD_START: Millis = Millis::seconds(600);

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
    /// The player had the adviser give a command.
    Adviser,
    /// The game gained for over ten minutes before its first command.
    HeadStart,
}

/// A word that is not the name of a [`Mark`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a mark; the marks are {names}", names = Mark::NAMES.map(|(_, name)| name).join(", "))]
pub struct UnknownMark(String);

impl Mark {
    const NAMES: [(Self, &str); 12] = [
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct MarkSet(u32);

impl MarkSet {
    fn add(&mut self, mark: Option<Mark>) {
        self.0 |= mark.map_or(0, |mark| 1 << mark as u32);
    }

    pub(super) fn iter(self) -> impl Iterator<Item = Mark> {
        let candidates = &Mark::NAMES[..if self.0 == 0 { 0 } else { Mark::NAMES.len() }];
        let marks = candidates.iter().map(|(mark, _)| *mark);
        marks.filter(move |mark| self.0 >> *mark as u32 & 1 == 1)
    }
}

/// What a row's marks depend on besides the row.
#[derive(Clone, Copy)]
pub(super) struct Before {
    is_adrift: bool,
    is_first_life: bool,
    head_start: Millis,
}

impl Before {
    pub(super) fn of(state: &State, is_adrift: bool) -> Self {
        Self {
            is_adrift,
            is_first_life: state.restarts() == 0,
            head_start: state.world().head_start(),
        }
    }
}

/// The marks of a history so far.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Marks {
    pub(super) of_row: MarkSet,
    /// Those of the first life, which is the one that is ranked.
    pub(super) of_run: MarkSet,
    /// When the player's latest uses and buys were.
    inputs: VecDeque<Timestamp>,
}

impl Marks {
    pub(super) fn note(&mut self, row: &Row, before: Before, after: &State) {
        let mut marks = MarkSet::default();
        marks.add(match &row.event {
            Event::Undo(_) => Some(Mark::Undo),
            Event::Speed(_) => Some(Mark::Speed),
            Event::Grant(_) => Some(Mark::Grant),
            Event::Repack(_) => Some(Mark::Repack),
            Event::Anchor => {
                self.inputs.clear();
                (!before.is_adrift).then_some(Mark::ClockSetBack)
            }
            Event::Created(created) => created.simulated.then_some(Mark::Simulated),
            Event::Forked => Some(Mark::Forked),
            Event::Use(event) => self.note_presses(row, event.count),
            Event::Buy(_) | Event::Restart(_) => self.note_presses(row, 1),
            Event::Tick(_)
            | Event::Away(_)
            | Event::Redo(_)
            | Event::Enqueue(_)
            | Event::Dequeue(_)
            | Event::Reorder(_)
            | Event::Autopilot(_)
            | Event::Memo(_)
            | Event::Pause(_)
            | Event::Resume
            | Event::Opened(_)
            | Event::Closed(_)
            | Event::Padding => None,
        });
        marks.add(match row.actor {
            Actor::Player => None,
            Actor::Queue => Some(Mark::Queue),
            Actor::Autopilot => Some(Mark::Autopilot),
            Actor::Adviser => Some(Mark::Adviser),
        });
        let has_head_start = before.is_first_life && before.head_start > LONGEST_HEAD_START;
        marks.add((has_head_start && row.event.is_command()).then_some(Mark::HeadStart));

        self.of_row = marks;
        // A fork of a won game is a copy of someone's run, whenever it was made.
        if before.is_first_life || after.restarts() == 0 || row.event == Event::Forked {
            self.of_run.0 |= marks.0;
        }
    }

    /// Whether one more use or buy at this instant would be one too many.
    pub(super) fn is_too_soon(&self, at: Timestamp) -> bool {
        self.inputs.len() >= MOST_IN_A_SECOND && at.since(self.inputs[0]) < Millis::seconds(1)
    }

    fn note_presses(&mut self, row: &Row, presses: u64) -> Option<Mark> {
        let mut is_too_fast = false;
        for _ in (0..presses).filter(|_| !row.actor.is_bot()) {
            is_too_fast = self.is_too_soon(row.at);
            if self.inputs.len() >= MOST_IN_A_SECOND {
                self.inputs.pop_front();
            }
            self.inputs.push_back(row.at);
        }
        is_too_fast.then_some(Mark::FastInput)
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

//! Whether a descent's steps keep to the wall clock.

use athanor_rules::game::{Event, State};
use athanor_rules::labyrinth::Phase;
use athanor_rules::units::{Millis, Timestamp};
use serde::{Deserialize, Serialize};

use super::head::LONGEST_DELAY;
use super::row::Row;

/// A step may come a little early, and a clock may be corrected by a second.
const SLACK: Millis = Millis::new(1500);

/// A row has the time of its commit, which a slow disk delays. So steps are not measured row by row, but
/// since the last moment at which the player had to wait for a commit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct StepClock {
    /// The earliest instant by which the steps so far could have been played.
    due: Option<Timestamp>,
    /// Whether the latest row came before that.
    pub(super) is_outrun: bool,
}

impl StepClock {
    pub(super) fn note(&mut self, row: &Row, after: &State) {
        self.is_outrun = false;
        match &row.event {
            Event::Descend(_) | Event::Deeper(_) => self.due = Some(row.at),
            // Steps that were played before the clock went back may still be on their way.
            Event::Anchor => self.due = self.due.map(|_| row.at.before(LONGEST_DELAY)),
            Event::Surface => self.due = None,
            Event::Steps(steps) => {
                let due = self.due.unwrap_or(row.at) + steps.pace().times(steps.count);
                self.is_outrun = due > row.at + SLACK;
                let is_break = after.descent().is_none_or(|it| it.phase != Phase::Running);
                self.due = Some(if is_break || self.is_outrun {
                    row.at
                } else {
                    due
                });
            }
            _ => {}
        }
    }
}

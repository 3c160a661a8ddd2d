//! Whether a descent's steps keep to the wall clock.

use athanor_rules::game::{Event, State, Steps};
use athanor_rules::labyrinth::Phase;
use athanor_rules::units::{Millis, Timestamp};
use serde::{Deserialize, Serialize};

use super::row::Row;

/// A step may come a little early, and a clock may be corrected by a second.
const SLACK: Millis = Millis::new(1500);

/// A window pauses before it has more than this to save.
const MOST_TO_MAKE_UP: Millis = Millis::seconds(35);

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
    /// `None` if the steps outrun the clock.
    pub(super) fn due_after(self, steps: &Steps, at: Timestamp) -> Option<Timestamp> {
        let due = self.due.unwrap_or(at).max(at.before(MOST_TO_MAKE_UP))
            + steps.pace().times(steps.count);
        (due <= at + SLACK).then_some(due)
    }

    pub(super) fn note(&mut self, row: &Row, after: &State) {
        self.is_outrun = false;
        match &row.event {
            Event::Descend(_) | Event::Deeper(_) => self.due = Some(row.at),
            // Steps that were played before the clock went back may still be on their way.
            Event::Anchor => self.due = self.due.map(|_| row.at.before(MOST_TO_MAKE_UP)),
            Event::Surface => self.due = None,
            Event::Steps(steps) => {
                let (due, is_running) = (
                    self.due_after(steps, row.at),
                    after.descent().is_some_and(|it| it.phase == Phase::Running),
                );
                (self.is_outrun, self.due) =
                    (due.is_none(), due.filter(|_| is_running).or(Some(row.at)));
            }
            _ => {}
        }
    }
}

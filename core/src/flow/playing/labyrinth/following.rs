//! Watching a descent that another window steers. Each row is played back as it arrives, so the board is a second late.

use std::collections::VecDeque;

use athanor_rules::game::{LONGEST_SILENCE, State, Steps};
use athanor_rules::labyrinth::{Descent, Labyrinth, STEP};
use athanor_rules::units::Millis;

/// With more rows than this waiting, it jumps to the present.
const MOST_WAITING: usize = 3;

#[derive(Default)]
pub(super) struct Following {
    /// `None` unless rows are being played back.
    shown: Option<Descent>,
    rows: VecDeque<Steps>,
    /// How many steps of the first row have been shown.
    played: u64,
    owed: Millis,
    silence: Millis,
}

impl Following {
    pub(super) fn note(&mut self, before: &State, after: &State) {
        if before.descent() == after.descent() {
            return;
        }
        let row = after
            .latest_steps()
            .filter(|_| self.rows.len() < MOST_WAITING);
        match (before.descent(), after.descent(), row) {
            (Some(old), Some(new), Some(row))
                if (old.number(), old.floor, old.step + row.count)
                    == (new.number(), new.floor, new.step)
                    && !row.turn =>
            {
                self.shown.get_or_insert_with(|| old.clone());
                self.rows.push_back(row);
                self.silence = Millis::ZERO;
            }
            _ => *self = Self::default(),
        }
    }

    /// Returns whether it took a step.
    pub(super) fn pump(&mut self, elapsed: Millis, labyrinth: &Labyrinth) -> bool {
        self.silence = self.silence + elapsed;
        let (Some(shown), Some(row)) = (&mut self.shown, self.rows.front()) else {
            self.shown = None;
            return false;
        };
        self.owed = (self.owed + elapsed).min(row.pace().times(2));
        if self.owed < row.pace() {
            return false;
        }
        shown.take_step(labyrinth, row.moves.at(self.played));
        (self.owed, self.played) = (self.owed - row.pace(), self.played + 1);
        if self.played == row.count {
            self.rows.pop_front();
            self.played = 0;
        }
        true
    }

    pub(super) fn shown(&self) -> Option<&Descent> {
        self.shown.as_ref()
    }

    pub(super) fn is_watching(&self, state: &State) -> bool {
        self.shown.is_some() || (state.is_steered() && self.silence < LONGEST_SILENCE)
    }

    pub(super) fn pace(&self) -> Millis {
        self.rows.front().map_or(STEP, Steps::pace)
    }

    pub(super) fn until_step(&self) -> Option<Millis> {
        self.shown
            .as_ref()
            .map(|_| (self.pace() - self.owed).max(Millis::new(2)))
    }
}

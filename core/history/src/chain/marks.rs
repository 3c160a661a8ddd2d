//! Which marks each row earns, and which count against the run.

use std::collections::VecDeque;

use athanor_rules::game::{Event, GivenCommand, Mark, State};
use athanor_rules::units::{Millis, Timestamp};
use serde::{Deserialize, Serialize};

use super::row::Row;
use super::step_clock::StepClock;

/// A person cannot make more uses and buys than this in a second.
pub const MOST_IN_A_SECOND: usize = 20;
/// Long enough to read the first screen. A shorter head start earns no mark, but counts toward the
/// run's time.
const LONGEST_HEAD_START: Millis = Millis::seconds(600);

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

/// The facts from before a row that its marks depend on.
#[derive(Clone, Copy)]
pub(super) struct Before {
    is_adrift: bool,
    has_won: bool,
    won_in: Option<Millis>,
    head_start: Millis,
}

impl Before {
    pub(super) fn of(state: &State, is_adrift: bool) -> Self {
        let is_challenged = state
            .undoable()
            .is_some_and(|it| matches!(it.command, GivenCommand::Challenge(_)));
        let is_first_life = state.restarts() == 0 && !is_challenged;
        Self {
            is_adrift,
            has_won: state.has_won(),
            won_in: state.world().won_in(),
            head_start: if is_first_life {
                state.world().head_start()
            } else {
                Millis::ZERO
            },
        }
    }
}

/// The marks of a history so far.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Marks {
    pub(super) of_row: MarkSet,
    /// The marks up to the first win, which is what is ranked.
    pub(super) of_run: MarkSet,
    /// When the player's latest uses and buys were.
    inputs: VecDeque<Timestamp>,
    pub(super) steps: StepClock,
}

impl Marks {
    pub(super) fn note(&mut self, row: &Row, before: Before, after: &State) {
        let mut marks = MarkSet::default();
        self.steps.note(row, after);
        // A maze of the player's own pays nothing, however fast it is run.
        let pays = after.descent().is_some_and(|it| !it.has_own_maze());
        marks.add((self.steps.is_outrun && pays).then_some(Mark::FastInput));
        marks.add(row.event.mark());
        marks.add(row.actor.mark());
        marks.add(match &row.event {
            Event::Anchor => {
                self.inputs.clear();
                (!before.is_adrift).then_some(Mark::ClockSetBack)
            }
            Event::Use(event) => self.note_presses(row, event.count),
            Event::Buy(_) | Event::Restart(_) | Event::Sell(_) | Event::Challenge(_) => {
                self.note_presses(row, 1)
            }
            _ => None,
        });
        let has_head_start = before.head_start > LONGEST_HEAD_START;
        marks.add((has_head_start && row.event.is_command()).then_some(Mark::HeadStart));

        self.of_row = marks;
        // An undo can move the moment at which a goal was reached, without taking the win away.
        let is_in_run = !before.has_won
            || !after.has_won()
            || (row.event.looks_back_to().is_some() && before.won_in != after.world().won_in());
        // A fork always marks the run. Even a fork made after the win is a copy of someone's run.
        if is_in_run || row.event == Event::Forked {
            self.of_run.0 |= marks.0;
        }
    }

    /// Whether a use or a buy at `at` would exceed [`MOST_IN_A_SECOND`].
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

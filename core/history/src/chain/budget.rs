//! Limits the work of reading a history. A file may be untrusted, and a few bytes can ask for a million
//! decays or a huge pack.
//!
//! Each row adds to a budget of work and may spend some, so reading takes time in proportion to the
//! file's size. A writer tracks the same budget, and adds padding rows before a row that would exceed
//! it.

use athanor_rules::game::{Event, State};
use athanor_rules::labyrinth::MOST_STEPS;
use athanor_rules::pack::Item;
use serde::{Deserialize, Serialize};

use crate::error::LogErrorKind;

/// The starting budget, in units of `World::step_cost`. It is about a second of work.
const WORK_AT_FIRST: u64 = 100_000_000;
/// Each row earns the work of this many boundaries, so that long games stay within the budget.
const BOUNDARIES_PER_ROW: u64 = 100;

/// The work that a reader may still do. It starts full wherever the reader starts.
pub(crate) struct Budget(u64);

/// The smallest budget that any reader has left after a row, wherever it started. If this is negative,
/// some reader would refuse the log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Reserve(i64);

impl Budget {
    pub(crate) const FULL: Self = Self(WORK_AT_FIRST);

    pub(crate) fn before(
        &mut self,
        event: &Event,
        state: &State,
        earlier: Option<&State>,
    ) -> Result<(), LogErrorKind> {
        self.0 = self.0.saturating_add(earned(state));
        self.spend(cost_before(event, state, earlier))
    }

    pub(super) fn after(&mut self, event: &Event, state: &State) -> Result<(), LogErrorKind> {
        self.spend(cost_of_pack(event, state))
    }

    fn spend(&mut self, work: u64) -> Result<(), LogErrorKind> {
        let left = self.0.checked_sub(work);
        self.0 = left.ok_or(LogErrorKind::TooDemanding("time"))?;
        Ok(())
    }
}

impl Reserve {
    pub(super) const FULL: Self = Self(WORK_AT_FIRST.cast_signed());

    pub(super) fn before(self, event: &Event, state: &State, earlier: Option<&State>) -> Self {
        let credited = self.0.max(0).saturating_add_unsigned(earned(state));
        Self(credited.saturating_sub_unsigned(cost_before(event, state, earlier)))
    }

    /// Only padding can raise the reserve above a full budget, because a reader may start from a
    /// snapshot after any other row.
    pub(super) fn after(self, event: &Event, state: &State) -> Self {
        match event {
            Event::Padding => self,
            _ => {
                Self((self.0.saturating_sub_unsigned(cost_of_pack(event, state))).min(Self::FULL.0))
            }
        }
    }

    /// How many rows of padding would have paid for the last row, which followed `state`.
    pub(crate) fn padding_needed(self, state: &State) -> u64 {
        self.0.min(0).unsigned_abs().div_ceil(earned(state))
    }
}

fn earned(state: &State) -> u64 {
    BOUNDARIES_PER_ROW * state.world().step_cost()
}

fn cost_before(event: &Event, state: &State, earlier: Option<&State>) -> u64 {
    let command = match event {
        Event::Buy(it) | Event::Sell(it)
            if let Some(Item::Factory(factory)) = state.pack().item(&it.id) =>
        {
            state.world().cost_of_trading(factory, it.count)
        }
        Event::Descend(_) | Event::Deeper(_) => cost_below(0, 1, state),
        Event::Steps(steps) => cost_below(steps.count.min(MOST_STEPS), 0, state),
        Event::Send(errand) => cost_below(
            errand.steps(),
            errand.descents.iter().map(Vec::len).sum::<usize>() as u64,
            state,
        ),
        _ => 0,
    };
    cost_of_time(event, state, earlier).saturating_add(command)
}

fn cost_below(steps: u64, floors: u64, state: &State) -> u64 {
    state
        .pack()
        .labyrinth
        .as_ref()
        .map_or(0, |it| it.cost(steps, floors, state.descent()))
}

/// The cost of advancing time from `state`, or from the earlier state that an undo restores.
fn cost_of_time(event: &Event, state: &State, earlier: Option<&State>) -> u64 {
    let start = earlier.unwrap_or(state);
    let boundaries = start
        .world()
        .boundaries_within(state.time() - start.time() + event.game_time());
    boundaries.saturating_mul(start.world().step_cost())
}

/// The cost of loading a new pack, which is known only afterwards. An allowance for the length of its
/// text is subtracted.
fn cost_of_pack(event: &Event, after: &State) -> u64 {
    match event {
        Event::Repack(repack) => {
            let text = 32 * repack.pack.len() as u64;
            after.pack().bytes().saturating_sub(text) / 4
        }
        _ => 0,
    }
}

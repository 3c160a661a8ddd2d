//! The limit on the work of reading a history. Any may be someone else's, and a few bytes can ask
//! for a million decays or a huge pack.
//!
//! Each row earns some work and may cost some, so reading takes time in proportion to the file. A
//! writer keeps the same account, and adds padding before a row that it could not pay for.

use athanor_rules::game::{Event, State};
use serde::{Deserialize, Serialize};

use crate::error::LogErrorKind;

/// In units of `World::breadth`: about a second.
const WORK_AT_FIRST: u64 = 100_000_000;
/// Each row earns the work of this many rule boundaries, so that long games pay their way.
const BOUNDARIES_PER_ROW: u64 = 100;

/// The work that a reader may still do. It starts full wherever the reader starts.
pub(crate) struct Budget(u64);

/// The least that any reader has left after a row, wherever it started. Below zero, it would refuse.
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
        self.spend(cost_of_time(event, state, earlier))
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
        Self(credited.saturating_sub_unsigned(cost_of_time(event, state, earlier)))
    }

    /// A reader may start at a snapshot after any row but padding, so only padding can save up.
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
    BOUNDARIES_PER_ROW * state.world().breadth()
}

/// For the time that passes from `state`, or from the earlier one that an undo returns to.
fn cost_of_time(event: &Event, state: &State, earlier: Option<&State>) -> u64 {
    let start = earlier.unwrap_or(state);
    let boundaries = start
        .world()
        .boundaries_within(state.time() - start.time() + event.game_time());
    boundaries.saturating_mul(start.world().breadth())
}

/// What a pack takes to load is known only afterwards. Its text pays for itself.
fn cost_of_pack(event: &Event, after: &State) -> u64 {
    match event {
        Event::Repack(repack) => {
            let text = 32 * repack.pack.len() as u64;
            after.pack().bytes().saturating_sub(text) / 4
        }
        _ => 0,
    }
}

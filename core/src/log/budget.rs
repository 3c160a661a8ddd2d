//! Limits on reading a history. Any may be someone else's, and a few bytes can ask for a million
//! decays, a huge pack, or a state to be kept for an undo.

use super::error::LogErrorKind;
use super::row::Row;
use crate::game::{Event, State};

/// In units of [`State::breadth`]: about half a second.
const WORK_AT_FIRST: u64 = 50_000_000;
/// Each row earns the work of this many rule boundaries, so that long games pay their way.
const BOUNDARIES_PER_ROW: u64 = 100;
const MOST_BYTES_KEPT: u64 = 256 << 20;

pub(super) struct Budget {
    work: u64,
    bytes_kept: u64,
}

impl Budget {
    pub(super) const FULL: Self = Self {
        work: WORK_AT_FIRST,
        bytes_kept: 0,
    };

    /// Pays for the time that `row` lets pass, from `state` or from the one that it returns to.
    pub(super) fn before(
        &mut self,
        row: &Row,
        state: &State,
        earlier: Option<&State>,
    ) -> Result<(), LogErrorKind> {
        let start = earlier.unwrap_or(state);
        let boundaries =
            start.boundaries_within(state.time() - start.time() + row.event.game_time());
        self.work = self
            .work
            .saturating_add(BOUNDARIES_PER_ROW * state.breadth());
        self.spend(boundaries.saturating_mul(start.breadth()))
    }

    /// What a pack takes to load is known only afterwards. Its text pays for itself.
    pub(super) fn after(&mut self, row: &Row, state: &State) -> Result<(), LogErrorKind> {
        match &row.event {
            Event::Repack(repack) => self.spend(
                state
                    .pack()
                    .bytes()
                    .saturating_sub(32 * repack.pack.len() as u64)
                    / 4,
            ),
            _ => Ok(()),
        }
    }

    pub(super) fn keep(&mut self, bytes: u64) -> Result<(), LogErrorKind> {
        self.bytes_kept += bytes;
        (self.bytes_kept <= MOST_BYTES_KEPT)
            .then_some(())
            .ok_or(LogErrorKind::TooDemanding("memory"))
    }

    pub(super) fn release(&mut self, bytes: u64) {
        self.bytes_kept -= bytes;
    }

    fn spend(&mut self, work: u64) -> Result<(), LogErrorKind> {
        self.work = self
            .work
            .checked_sub(work)
            .ok_or(LogErrorKind::TooDemanding("time"))?;
        Ok(())
    }
}

//! A history in a fixed number of samples, for charts.

use athanor_rules::game::State;
use athanor_rules::units::Millis;

use super::milestones::{Milestone, Milestones};
use crate::chain::moment::Moment;
use crate::error::LogError;
use crate::source::Source;

/// An overview of a history, whose size does not grow with the number of ticks.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Timeline {
    /// The states at even steps of game time, from the start to the end.
    pub samples: Vec<State>,
    /// The upgrades and restarts that were not undone.
    pub milestones: Vec<Milestone>,
}

impl Source {
    /// Walks the history up to `until`, and samples it in about `steps` steps of whole ticks.
    pub fn timeline(&self, until: Option<Moment>, steps: u64) -> Result<Timeline, LogError> {
        let mut walk = self.walk(until)?;
        let tick = walk.head().state.pack().tick;
        let step = Millis::new(self.claims()?.1.get() / steps.max(1))
            .round_up_to(tick)
            .max(tick);
        let (mut samples, mut milestones) = (Vec::new(), Milestones::default());

        let mut before = walk.head().state.clone();
        while let Some(row) = walk.next_row()? {
            // Take a sample only once time has moved past it, so that it includes every command given
            // at its time.
            let state = &walk.head().state;
            while step.times(samples.len() as u64) < state.time() {
                before = before.after(step.times(samples.len() as u64) - before.time());
                samples.push(before.clone());
            }
            milestones.note(&row, state);
            before.clone_from(state);
        }
        samples.push(before);
        Ok(Timeline {
            samples,
            milestones: milestones.into_standing(),
        })
    }
}

//! The periodic buyers `lazy` and `casual`. They follow the payback rule, but visit the game only at
//! intervals.

use super::advice::{Advice, Preferences};
use super::timing::{begins_period, until_next_period};
use super::{Move, Strategy};
use crate::game::{AutopilotState, State, World};
use crate::units::Millis;

pub(super) struct PeriodicBuyer {
    every: Millis,
    preferences: Preferences,
}

impl PeriodicBuyer {
    pub(super) const LAZY: Self = Self {
        every: Millis::seconds(1800),
        preferences: Preferences {
            patience: 20,
            final_patience: 10,
            batch: 50,
        },
    };
    pub(super) const CASUAL: Self = Self {
        every: Millis::seconds(180),
        preferences: Preferences::STEADY,
    };
}

impl Strategy for PeriodicBuyer {
    /// A visit continues, with one command each tick, while there is something to buy.
    fn look(&self, state: &State, autopilot: &AutopilotState, step: Millis) -> Move {
        let (world, next_visit) = (
            state.world(),
            state.time() + until_next_period(state, self.every),
        );
        if state.time() - autopilot.busy_at > step && !begins_period(state, step, self.every) {
            return Move::LookAt(next_visit);
        }
        let advice = Advice::new(world, self.preferences, self.every)
            .filter(|advice| advice.wait == Millis::ZERO);
        match advice.and_then(|advice| advice.step) {
            Some(step) if autopilot.orders.restarts || !step.is_restart(world) => {
                Move::Give(step.command(world))
            }
            Some(_) if world.next_boundary().is_none() => Move::Idle,
            None if is_at_rest(world) => Move::Idle,
            _ => Move::LookAt(next_visit),
        }
    }
}

/// Whether waiting longer would change nothing.
fn is_at_rest(world: &World) -> bool {
    let is_settled = |it| world.rate(it).is_zero() || world.stock(it) >= world.limit(it);
    world.next_boundary().is_none() && world.pack().resources.keys().all(is_settled)
}

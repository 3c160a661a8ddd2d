//! The periodic buyers `lazy` and `casual`. They follow the payback rule, but visit the game only at
//! intervals.

use super::advice::{Advice, Preferences};
use super::timing::{begins_period, slowing_period, until_next_period};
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
            ..Preferences::STEADY
        },
    };
    pub(super) const CASUAL: Self = Self {
        every: Millis::seconds(180),
        preferences: Preferences::STEADY,
    };
    /// What `best` falls back on.
    pub(super) const ATTENTIVE: Self = Self {
        every: Millis::seconds(5),
        preferences: Preferences::STEADY,
    };
}

impl Strategy for PeriodicBuyer {
    /// A visit continues, with one command each tick, while there is something to buy.
    fn look(&self, state: &State, autopilot: &AutopilotState, step: Millis) -> Move {
        let (world, idle) = (state.world(), state.time() - autopilot.busy_at);
        // Other rules may never come to rest, so there the visits thin out while nothing is bought.
        let can_rest = world.pack().rules.has_plain_rates();
        let every = if can_rest {
            self.every
        } else {
            slowing_period(idle, self.every)
        };
        let next_visit = state.time() + until_next_period(state, every);
        if idle > step && !begins_period(state, step, every) {
            return Move::LookAt(next_visit);
        }
        let preferences = Preferences {
            may_rearrange: idle > step || step >= every,
            ..self.preferences.under(&autopilot.orders)
        };
        let advice = Advice::new(world, preferences, self.every)
            .filter(|advice| advice.wait == Millis::ZERO);
        match advice.and_then(|advice| advice.step) {
            Some(step) if autopilot.orders.restarts || !step.is_restart(world) => {
                Move::Give(step.command(world))
            }
            Some(_) if can_rest && world.next_boundary().is_none() => Move::Idle,
            None if can_rest && is_at_rest(world) => Move::Idle,
            _ => Move::LookAt(next_visit),
        }
    }
}

/// Whether waiting longer would change nothing.
fn is_at_rest(world: &World) -> bool {
    let is_settled = |it| world.rate(it).is_zero() || world.stock(it) >= world.limit(it);
    world.next_boundary().is_none() && world.pack().resources.keys().all(is_settled)
}

//! The periodic buyers `lazy`, `casual` and `greedy`, which look at the game only at intervals.

use super::advice::{Advice, Preferences};
use super::timing::{begins_period, slowing_period, until_next_period};
use super::{Move, Step, Strategy, greedy};
use crate::game::{AutopilotState, State, World};
use crate::units::Millis;

#[derive(Clone, Copy)]
pub(super) struct PeriodicBuyer {
    pub(super) every: Millis,
    pub(super) preferences: Preferences,
    /// Whether it buys all that it can, in place of what pays back.
    is_greedy: bool,
    pub(super) visits: Option<Visits>,
}

/// It is there only for the first part of each period.
#[derive(Clone, Copy)]
pub(super) struct Visits {
    pub(super) every: Millis,
    pub(super) last: Millis,
}

impl PeriodicBuyer {
    const CASUAL: Self = Self {
        every: Millis::seconds(180),
        preferences: Preferences::STEADY,
        is_greedy: false,
        visits: None,
    };
    const LAZY: Self = Self {
        every: Millis::seconds(1800),
        preferences: Preferences {
            patience: 20,
            final_patience: 10,
            batch: 50,
            ..Preferences::STEADY
        },
        ..Self::CASUAL
    };
    const GREEDY: Self = Self {
        is_greedy: true,
        ..Self::CASUAL
    };
    /// What `best` falls back on.
    pub(super) const ATTENTIVE: Self = Self {
        every: Millis::seconds(5),
        ..Self::CASUAL
    };

    pub(super) const NAMES: [&str; 3] = ["lazy", "casual", "greedy"];
    pub(super) const ALL: [Self; 3] = [Self::LAZY, Self::CASUAL, Self::GREEDY];

    fn step(&self, state: &State, preferences: Preferences, is_new_look: bool) -> Option<Step> {
        let world = state.world();
        let advised = || {
            Advice::new(world, preferences, self.every)
                .filter(|it| it.wait == Millis::ZERO)?
                .step
        };
        match self.is_greedy {
            // It takes advice only on what money does not settle: actions, resets and challenges.
            true => {
                let unpriced = || Advice::apart_from_purchases(world, preferences, self.every);

                (!world.life_clock().is_running())
                    .then(unpriced)
                    .flatten()
                    .filter(|it| matches!(it, Step::Challenge(_)))
                    .or_else(|| greedy::purchase(state, preferences, is_new_look))
                    .or_else(unpriced)
            }
            false => advised(),
        }
    }
}

impl Strategy for PeriodicBuyer {
    /// A look continues, with one command each tick, while there is something to buy.
    fn look(&self, state: &State, autopilot: &AutopilotState, step: Millis) -> Move {
        let (world, idle) = (state.world(), state.time() - autopilot.busy_at);
        // Other rules may never come to rest, so there the looks thin out while nothing is bought.
        let can_rest = world.pack().rules.has_plain_rates();
        let every = if can_rest || self.visits.is_some() {
            self.every
        } else {
            slowing_period(idle, self.every)
        };
        let next_look = state.time() + until_next_period(state, every);
        let next_look = self.back_at(next_look).unwrap_or(next_look);
        if idle > step
            && (!begins_period(state, step, every) || self.back_at(state.time()).is_some())
        {
            return Move::LookAt(next_look);
        }
        let preferences = Preferences {
            may_rearrange: idle > step || step >= every,
            ..self.preferences.under(&autopilot.orders)
        };
        match self.step(state, preferences, preferences.may_rearrange) {
            Some(step) if autopilot.orders.restarts || !step.is_restart(world) => {
                Move::Give(step.command(world))
            }
            Some(_) if can_rest && world.next_boundary().is_none() => Move::Idle,
            None if can_rest && is_at_rest(world) => Move::Idle,
            _ => Move::LookAt(next_look),
        }
    }

    fn back_at(&self, time: Millis) -> Option<Millis> {
        let Visits { every, last } = self.visits?;
        let began = every.times(time.count_of(every));
        (time - began >= last).then(|| began + every)
    }
}

/// Whether waiting longer would change nothing.
fn is_at_rest(world: &World) -> bool {
    let is_settled = |it| world.rate(it).is_zero() || world.stock(it) >= world.limit(it);
    world.next_boundary().is_none() && world.pack().resources.keys().all(is_settled)
}

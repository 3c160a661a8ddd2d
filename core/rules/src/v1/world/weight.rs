//! Estimates the time and memory that a world costs, so that a reader can refuse a log that is too
//! expensive before it does the work.

use std::sync::Arc;

use super::World;
use crate::units::Millis;

impl World {
    /// Roughly how many values one step of time has to process.
    pub fn step_cost(&self) -> u64 {
        let pack = self.pack();
        let parts = pack.resources.len()
            + pack.factories.len()
            + pack.gates.len()
            + pack.achievements.len();
        (10 + parts + self.production.output_count()) as u64
    }

    /// An upper bound on the number of boundaries within `time`.
    pub fn boundaries_within(&self, time: Millis) -> u64 {
        let world = self;
        let decays = world.life.decays.keys().filter_map(|factory| {
            let decay = world.pack.factories[*factory].decay?;
            Some(
                world
                    .count(*factory)
                    .div_ceil(decay.amount)
                    .min(time.count_of(decay.every) + 1),
            )
        });
        decays.fold(world.life.expiries.len() as u64, u64::saturating_add)
    }

    /// Roughly how many bytes it holds that `other` does not share.
    pub fn unshared_bytes(&self, other: Option<&Self>) -> u64 {
        let (world, pack) = (self, self.pack());
        let own = 500
            + 64 * pack.resources.len()
            + 8 * pack.factories.len()
            + pack.upgrades.len()
            + 40 * (world.life.decays.len() + world.life.expiries.len());
        let has_own_outputs =
            other.is_none_or(|other| !world.production.shares_outputs_with(&other.production));
        let outputs = if has_own_outputs {
            80 * world.production.output_count() + 64 * pack.factories.len()
        } else {
            0
        };
        let has_own_pack = other.is_none_or(|other| !Arc::ptr_eq(&world.pack, &other.pack));
        (own + outputs) as u64 + if has_own_pack { pack.bytes() } else { 0 }
    }
}

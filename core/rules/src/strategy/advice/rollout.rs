//! Following the advice on a copy of the world, to see where it leads.

use super::{Advice, Preferences};
use crate::game::World;
use crate::units::Millis;

const SHORTEST_PATIENCE: Millis = Millis::seconds(5);

pub(in crate::strategy) struct Rollout {
    pub(in crate::strategy) preferences: Preferences,
    pub(in crate::strategy) every: Millis,
    pub(in crate::strategy) longest: Millis,
    /// The most decisions. Counting them, and not seconds, gives the same result on every machine.
    pub(in crate::strategy) effort: u64,
}

impl Rollout {
    /// For how long advice is trusted, since rates change and a reset may fall due.
    pub(in crate::strategy) fn trusted_for(world: &World) -> Millis {
        Millis::new(world.life_time().get() / 20).max(SHORTEST_PATIENCE)
    }

    /// How long it takes until `is_done`. If that is out of reach, the error holds where it got to.
    pub(in crate::strategy) fn play(
        &self,
        mut world: World,
        is_done: impl Fn(&World) -> bool,
    ) -> Result<Millis, Box<World>> {
        let (tick, mut time, mut idle) = (world.pack().tick, Millis::ZERO, Millis::ZERO);
        for _ in 0..self.effort {
            if is_done(&world) {
                return Ok(time);
            } else if time > self.longest {
                break;
            }
            let preferences = Preferences {
                may_rearrange: idle >= SHORTEST_PATIENCE,
                may_rehearse: false,
                may_invest: true,
                ..self.preferences
            };
            let (advice, trusted) = (
                Advice::new(&world, preferences, self.every),
                Self::trusted_for(&world).max(idle),
            );
            let wait = advice
                .map_or(trusted, |it| it.wait.min(trusted))
                .round_up_to(self.every);
            pass(&mut world, wait, preferences.clicks);
            let step = advice.filter(|it| it.wait <= wait).and_then(|it| it.step);
            let is_allowed =
                |step: &crate::strategy::Step| preferences.may_restart || !step.is_restart(&world);
            let is_taken = step
                .filter(is_allowed)
                .is_some_and(|it| it.take(&mut world));
            world.advance(tick);
            (time, idle) = (
                time + wait + tick,
                if is_taken {
                    Millis::ZERO
                } else {
                    idle + wait + tick
                },
            );
        }
        Err(world.into())
    }
}

/// Clicks are granted in one lump, which is near enough.
fn pass(world: &mut World, time: Millis, clicks: u64) {
    world.advance(time);
    let uses = time.times(clicks).count_of(Millis::seconds(1));
    for (resource, gift) in world
        .click_action()
        .filter(|_| uses > 0)
        .map(|it| world.expected_gifts(it))
        .unwrap_or_default()
    {
        world.grant(Some(resource), gift * uses.into());
    }
}

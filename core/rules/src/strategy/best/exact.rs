//! Timing a plan by the game's own rules, exactly as the autopilot would follow it.

use super::anneal::Model;
use crate::game::World;
use crate::strategy::Step;
use crate::units::Millis;

/// A step is skipped if it is more than this many boundaries away.
const MOST_BOUNDARIES: usize = 100;

pub(super) struct Exact {
    world: World,
    tick: Millis,
}

impl Exact {
    pub(super) fn new(world: &World, tick: Millis) -> Self {
        Self {
            world: world.clone(),
            tick,
        }
    }

    pub(super) fn after(world: &World, tick: Millis, steps: &[Step]) -> World {
        let mut model = Self::new(world, tick);
        let mut point = model.start();
        steps
            .iter()
            .for_each(|step| _ = model.take(&mut point, *step));
        point.0
    }

    /// Drops the steps that cannot be taken. Returns the time and the remaining steps, if they still
    /// win.
    pub(super) fn prune(world: &World, tick: Millis, plan: &[Step]) -> Option<(Millis, Vec<Step>)> {
        let mut model = Self::new(world, tick);
        let mut point = model.start();
        let taken = plan
            .iter()
            .copied()
            .filter(|step| model.take(&mut point, *step))
            .collect();
        (point.0.restarts() > world.restarts()).then_some((point.1, taken))
    }
}

impl Model for Exact {
    type Point = (World, Millis);

    fn effort(&self) -> u64 {
        let pack = self.world.pack();
        50_000_000 / (30 + pack.items().count() + pack.resources.len() + pack.gates.len()) as u64
    }

    fn start(&self) -> Self::Point {
        (self.world.clone(), Millis::ZERO)
    }

    fn take(&mut self, point: &mut Self::Point, step: Step) -> bool {
        let ((mut world, mut time), tick) = (point.clone(), self.tick);
        for _ in 0..MOST_BOUNDARIES {
            let wait = super::until_due(&world, step);
            if wait == Some(Millis::ZERO) {
                let is_taken = step.take(&mut world);
                if is_taken {
                    world.advance(tick);
                    *point = (world, time + tick);
                }
                return is_taken;
            }
            let Some(wait) = wait.into_iter().chain(world.next_boundary()).min() else {
                break;
            };
            world.advance(wait.round_up_to(tick));
            time = time + wait.round_up_to(tick);
        }
        false
    }

    fn elapsed_ms(point: &Self::Point) -> f64 {
        point.1.get() as f64
    }
}

//! After any change: steps, limits, jobs and conditions follow, until none of them changes again.

use std::sync::{Arc, OnceLock};

use super::Stretch;
use super::base::Base;
use super::flows::Flows;
use super::yields::Yields;
use crate::formula::{Evaluator, Reading, Readings};
use crate::pack::{
    AchievementIx, ChallengeIx, Condition, FactoryIx, GateIx, Pack, ResourceIx, StoryIx,
};
use crate::units::{Millis, Wide};

/// Conditions only ever open, and the loader refuses circles, so no real pack comes near this.
const MOST_ROUNDS: usize = 10_000;

impl Stretch {
    pub(super) fn new(pack: Arc<Pack>, base: Base) -> Self {
        let mut stretch = Self {
            yields: Yields::of(&pack, &base, None),
            flows: Flows::default(),
            length: OnceLock::new(),
            pack,
            base,
        };
        stretch.settle();
        stretch
    }

    pub(super) fn settle(&mut self) {
        let Self {
            pack,
            base,
            yields,
            flows,
            length,
        } = self;
        for round in 0.. {
            base.move_steps(pack, None);
            *yields = Yields::of(pack, base, Some(yields));
            *flows = Flows::new(pack, base, yields, Millis::new(1));
            // Each of these runs only on what those before it have left unchanged.
            let has_changed = round < MOST_ROUNDS
                && (base.move_steps(pack, Some(flows))
                    || base.keep_to_limits(pack, yields)
                    || base.check_conditions(pack));
            if !has_changed {
                break;
            }
        }
        base.set_paces(pack, yields);
        length.take();
    }
}

impl Base {
    /// Rates are read only if there are `flows`. Returns whether a step has moved.
    pub(super) fn move_steps(&mut self, pack: &Pack, flows: Option<&Flows>) -> bool {
        let mut has_moved = false;
        for (at, stepped) in pack.layout.steps.iter().enumerate() {
            let now = match (stepped.reading, flows) {
                (Reading::Rate(resource), Some(flows)) => flows.net(resource).rate.at_least_zero(),
                (Reading::Rate(_), None) | (_, Some(_)) => continue,
                (reading, None) => self.at(pack).read(reading),
            };
            let [low, high] = self.steps[at];
            if now < low || now >= high {
                self.steps[at] = now.between_powers(stepped.ratio);
                has_moved |= self.steps[at][0] != low;
            }
        }
        has_moved
    }

    pub(super) fn cut_to_limit(&mut self, resource: ResourceIx, limit: Wide) -> bool {
        let store = &mut self.stores[resource];
        let is_over = store.held > limit;
        if is_over {
            (store.lost, store.held) = (store.lost + (store.held - limit), limit);
        }
        is_over
    }

    /// Returns whether anything was lost.
    fn keep_to_limits(&mut self, pack: &Pack, yields: &Yields) -> bool {
        let mut has_lost = false;
        for (resource, limit) in yields.limits.iter_enumerated() {
            has_lost |= self.cut_to_limit(resource, *limit);
        }
        for (kind, owned) in pack
            .factories
            .iter()
            .zip(&mut self.factories)
            .filter(|(it, _)| it.decay.is_some())
        {
            let most = Wide::from(kind.most_kept());
            has_lost |= owned.count > most;
            (owned.count, owned.bought) = (owned.count.min(most), owned.bought.min(most));
        }
        pack.layout
            .workers
            .iter()
            .fold(has_lost, |has_lost, worker| {
                has_lost | self.give_up_a_job(pack, *worker)
            })
    }

    /// If workers have died or gone in a reset, the last job in the file that has any loses them.
    fn give_up_a_job(&mut self, pack: &Pack, worker: FactoryIx) -> bool {
        let missing = self.occupied(pack, worker) - self.factories[worker].count;
        let mut jobs = pack
            .factories
            .iter()
            .zip(&mut self.factories)
            .rev()
            .filter(|(_, it)| !it.count.is_zero());
        let last = jobs.find_map(|(kind, owned)| {
            Some((kind.occupies.iter().find(|(it, _)| *it == worker)?.1, owned))
        });
        last.filter(|_| missing > Wide::ZERO)
            .map(|(each, owned)| owned.lose((missing / each.wide()).ceil()))
            .is_some()
    }

    /// Whether all of a condition holds but its holdings, which alone can change before a boundary.
    pub(super) fn meets_the_steady_part(&self, pack: &Pack, condition: &Condition) -> bool {
        condition.upgrades.iter().all(|it| self.upgrades[*it])
            && self.legacy.restarts >= condition.restarts
            && condition.formula.is_none_or(|it| {
                Evaluator::new(pack, &self.at(pack)).holds(&pack.formulas[it].expr)
            })
    }

    fn meets(&self, pack: &Pack, condition: &Condition) -> bool {
        condition
            .resources
            .iter()
            .all(|(it, least)| self.stores[*it].held >= least.wide())
            && condition
                .factories
                .iter()
                .all(|(it, least)| self.factories[*it].count >= least.wide())
            && self.meets_the_steady_part(pack, condition)
    }

    /// Each condition that has yet to hold, with what it would bring.
    pub(super) fn awaited<'a>(
        &'a self,
        pack: &'a Pack,
    ) -> impl Iterator<Item = (&'a Condition, Reward)> {
        let gates = pack
            .gates
            .iter_enumerated()
            .filter(|(it, _)| !self.gates[*it]);
        let achievements = pack
            .achievements
            .iter_enumerated()
            .filter(|(it, _)| !self.achievements[*it]);
        let stories = pack
            .stories
            .iter_enumerated()
            .filter(|(it, _)| !self.journal.contains(it));
        let goal = pack.goal.as_ref().filter(|_| self.legacy.won_in.is_none());
        gates
            .map(|(index, it)| (&it.condition, Reward::Gate(index)))
            .chain(achievements.map(|(index, it)| (&it.when, Reward::Achievement(index))))
            .chain(stories.map(|(index, it)| (&it.when, Reward::Story(index))))
            .chain(
                self.challenge
                    .map(|it| (&pack.challenges[it].goal, Reward::Challenge(it))),
            )
            .chain(goal.map(|it| (it, Reward::Win)))
    }

    /// All are judged before any takes effect. Returns whether a formula could notice a change.
    fn check_conditions(&mut self, pack: &Pack) -> bool {
        let rewards: Vec<_> = self
            .awaited(pack)
            .filter(|(condition, _)| self.meets(pack, condition))
            .map(|(_, reward)| reward)
            .collect();
        for reward in &rewards {
            match *reward {
                Reward::Gate(gate) => self.gates[gate] = true,
                Reward::Achievement(achievement) => self.achievements[achievement] = true,
                Reward::Story(story) => self.journal.push(story),
                Reward::Challenge(challenge) => {
                    (self.challenge, self.done[challenge]) =
                        (None, self.done[challenge].saturating_add(1))
                }
                Reward::Win => self.legacy.won_in = Some(self.legacy.run.time(pack.tick)),
            }
        }
        rewards
            .iter()
            .any(|it| matches!(it, Reward::Achievement(_) | Reward::Challenge(_)))
    }

    /// A decay runs while there are any, and a growth while there is room.
    fn set_paces(&mut self, pack: &Pack, yields: &Yields) {
        for (factory, kind) in pack.factories.iter_enumerated() {
            let count = self.factories[factory].count;
            let decay = kind.decay.filter(|_| !count.is_zero());
            match decay.or(kind
                .growth
                .filter(|_| count < yields.factories[factory].limit))
            {
                Some(pace) => _ = self.timers.paces.entry(factory).or_insert(pace.every),
                None => _ = self.timers.paces.remove(&factory),
            }
        }
    }

    /// Carries out what is due at a boundary.
    pub(super) fn ring_timers(&mut self, pack: &Pack, yields: &Yields) {
        if self.next_timer() != Some(Millis::ZERO) {
            return;
        }
        // What holds in the last instant before a loss has held.
        self.check_conditions(pack);
        for (upgrade, _) in self
            .timers
            .expiries
            .extract_if(.., |_, left| *left == Millis::ZERO)
        {
            self.upgrades[upgrade] = false;
        }
        for (factory, _) in self
            .timers
            .paces
            .extract_if(.., |_, left| *left == Millis::ZERO)
        {
            let (kind, owned) = (&pack.factories[factory], &mut self.factories[factory]);
            owned.lose(kind.decay.map_or(0, |it| it.amount).into());
            if let Some(growth) = kind.growth {
                owned.count =
                    (owned.count + growth.amount.into()).min(yields.factories[factory].limit);
            }
        }
    }
}

pub(super) enum Reward {
    Gate(GateIx),
    Achievement(AchievementIx),
    Story(StoryIx),
    Challenge(ChallengeIx),
    Win,
}

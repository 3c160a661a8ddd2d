//! Strategy files: named states, each with rules that are tried in order.

mod load;

pub(super) use self::load::{KEYS, parse};
use super::timing::{begins_period, look_after, until_met, until_next_period, until_possible};
use super::{Move, Strategy};
use crate::formula::Reading;
use crate::game::{AutopilotState, Command, Purchase, Quantity, State, Stop, World};
use crate::pack::{Bundle, Condition, FactoryIx, Item, Price, UpgradeIx};
use crate::units::{Amount, Millis};

struct FileStrategy {
    every: Millis,
    /// The strategy starts in the first state.
    states: Vec<(String, Vec<Rule>)>,
}

struct Rule {
    when: When,
    chance: Option<Amount>,
    then: Then,
}

#[derive(Default)]
struct When {
    at_least: Condition,
    resources_below: Bundle,
    factories_below: crate::pack::Counts,
    without: Vec<UpgradeIx>,
    affordable: Vec<Item>,
}

enum Then {
    Give(Command, Item, Quantity),
    Sell(Command, FactoryIx),
    GoTo(usize),
    /// Skip the later rules, in order to save up.
    Wait,
}

impl Strategy for FileStrategy {
    fn look(&self, state: &State, autopilot: &AutopilotState, step: Millis) -> Move {
        let next_look = until_next_period(state, self.every);
        if !begins_period(state, step, self.every) {
            return Move::LookAt(state.time() + next_look);
        }
        let current = self
            .states
            .iter()
            .position(|(name, _)| autopilot.memo.as_deref() == Some(name))
            .unwrap_or(0);

        let (mut path, mut was_by_chance) = (vec![current], false);
        loop {
            let at = path[path.len() - 1];
            match self.first_to_fire(at, state, autopilot) {
                Ok(Rule {
                    then: Then::GoTo(next),
                    chance,
                    ..
                }) => {
                    was_by_chance |= chance.is_some();
                    match path.contains(next) {
                        false => path.push(*next),
                        true if was_by_chance => return Move::LookAt(state.time() + next_look),
                        true => return Move::Stop(self.circle(&path, *next)),
                    }
                }
                _ if at != current => return Move::Remember(self.states[at].0.clone()),
                Ok(Rule {
                    then: Then::Give(command, ..) | Then::Sell(command, _),
                    ..
                }) => return Move::Give(command.clone()),
                Ok(_) => return Move::LookAt(state.time() + next_look),
                Err(wait) => return look_after(state, wait.map(|wait| wait.max(next_look))),
            }
        }
    }
}

impl FileStrategy {
    /// The first rule that fires. If none does, or one says to wait, the error holds the time until
    /// that can change.
    fn first_to_fire(
        &self,
        at: usize,
        state: &State,
        autopilot: &AutopilotState,
    ) -> Result<&Rule, Option<Millis>> {
        let (world, (name, rules)) = (state.world(), &self.states[at]);
        let mut soonest = None;
        for (number, rule) in (1..).zip(rules) {
            let wait = rule.until_ready(world, autopilot);
            let is_lucky = || {
                rule.chance
                    .is_none_or(|chance| roll(state, name, number) < chance)
            };
            match &rule.then {
                _ if wait != Some(Millis::ZERO) || !is_lucky() => {}
                Then::Wait if rule.chance.is_none() => {
                    return Err(soonest
                        .into_iter()
                        .chain(rule.when.until_outgrown(world))
                        .min());
                }
                Then::Give(command, ..) | Then::Sell(command, _)
                    if state.decide(command).is_err() => {}
                _ => return Ok(rule),
            }
            soonest = soonest.into_iter().chain(wait).min();
        }
        Err(soonest)
    }

    fn circle(&self, path: &[usize], back_to: usize) -> Stop {
        let circle = path
            .iter()
            .skip_while(|at| **at != back_to)
            .chain([&back_to]);
        Stop::Loop(circle.map(|at| self.states[*at].0.clone()).collect())
    }
}

impl Rule {
    fn until_ready(&self, world: &World, autopilot: &AutopilotState) -> Option<Millis> {
        let until_doable = match self.then {
            Then::Give(_, item, _)
                if world.pack().resets(item).is_some() && !autopilot.orders.restarts =>
            {
                return None;
            }
            Then::Give(_, item, quantity) => until_possible(world, item, quantity)?,
            Then::Sell(_, factory) => world
                .steady_wait(&Price {
                    resources: Vec::new(),
                    factories: vec![(factory, Amount::ONE)],
                })
                .time()?,
            Then::GoTo(_) | Then::Wait => Millis::ZERO,
        };
        Some(self.when.until_true(world)?.max(until_doable))
    }
}

impl When {
    fn until_true(&self, world: &World) -> Option<Millis> {
        let until_below =
            self.resources_below
                .iter()
                .try_fold(Millis::ZERO, |longest, (it, amount)| {
                    match world.stock(*it) < *amount {
                        true => Some(longest),
                        false => Some(longest.max(world.time_to_fall_below(*it, *amount)?)),
                    }
                });
        let is_below = self
            .factories_below
            .iter()
            .all(|(it, count)| world.count(*it) < *count)
            && !self.without.iter().any(|it| world.owns(*it));
        let until_met = until_met(world, &self.at_least)
            .filter(|_| is_below)?
            .max(until_below?);
        self.affordable.iter().try_fold(until_met, |longest, item| {
            Some(longest.max(until_possible(world, *item, Quantity::Count(1))?))
        })
    }

    /// The time until a holding grows or falls so far that the condition no longer holds.
    fn until_outgrown(&self, world: &World) -> Option<Millis> {
        let resources = self
            .resources_below
            .iter()
            .map(|(it, amount)| world.steady_wait_for(*it, *amount).time());
        let factories = self
            .factories_below
            .iter()
            .map(|(it, count)| world.time_to_reach(Reading::Owned(*it), *count));
        let prices = self
            .affordable
            .iter()
            .map(|it| world.price(Purchase::of(*it, Amount::ONE)))
            .chain([world.holdings_for(&self.at_least)]);
        resources
            .chain(factories)
            .chain(prices.map(|it| world.time_affordable(&it)))
            .flatten()
            .min()
    }
}

/// A pseudo-random number from 0 up to 1, determined by the seed, the game time and the rule.
fn roll(state: &State, name: &str, number: u64) -> Amount {
    let hash = blake3::hash(
        format!("{}\n{}\n{name}\n{number}", state.seed(), state.time().get()).as_bytes(),
    );
    let bytes = hash.as_bytes().first_chunk().copied().unwrap_or_default();
    Amount::fraction(u64::from_le_bytes(bytes))
}

//! Comparing two worlds by what they would yield, whatever rules bring that about.

use super::Preferences;
use crate::game::{Purchase, World};
use crate::pack::{FactoryIx, Price, ResourceIx};
use crate::strategy::goal::Subgoal;
use crate::units::{Amount, Millis, Wide};

const SHORTEST_HORIZON: Millis = Millis::seconds(60);
const DEFAULT_FOCUS: f64 = 4.0;
/// A first income counts like a twentyfold one, and so does anything greater.
const MOST_GROWTH: f64 = 3.0;
/// How much a store that is going to be full, its limit, and room for workers count.
const FULL: f64 = 0.2;
const STORAGE: f64 = 0.2;
const WORKERS: f64 = 0.7;

/// Looks as far ahead as the life has lasted, which lets the slow links of a chain count in time.
pub(super) struct Appraiser<'a> {
    world: &'a World,
    clicks: u64,
    every: Millis,
    horizon: Millis,
    gains: Vec<Wide>,
    weights: Vec<f64>,
}

/// The logarithm of a ratio.
fn growth(before: Wide, after: Wide) -> f64 {
    match (before.at_least_zero(), after.at_least_zero()) {
        (before, after) if before == after => 0.0,
        (Wide::ZERO, _) => MOST_GROWTH,
        (before, after) => (after / before)
            .to_f64()
            .ln()
            .clamp(-MOST_GROWTH, MOST_GROWTH),
    }
}

impl<'a> Appraiser<'a> {
    pub(super) fn new(
        world: &'a World,
        preferences: Preferences,
        every: Millis,
        subgoal: Option<&Subgoal>,
    ) -> Self {
        let horizon = world.life_time().max(SHORTEST_HORIZON);
        let mut appraiser = Self {
            world,
            clicks: preferences.clicks,
            every,
            horizon,
            gains: Vec::new(),
            weights: Vec::new(),
        };
        appraiser.gains = appraiser.gains_of(world);
        let needs = subgoal.iter().flat_map(|it| &it.price.resources);
        let times: Vec<_> = needs
            .map(|(it, amount)| (*it, appraiser.seconds_for(*it, *amount)))
            .collect();
        let longest = times.iter().map(|(_, time)| *time).fold(0.0, f64::max);
        let least = 1.0 / preferences.focus.unwrap_or(DEFAULT_FOCUS);
        let weight = |resource: ResourceIx| match times.iter().find(|(it, _)| *it == resource) {
            _ if longest == 0.0 => 1.0,
            Some((_, time)) => (time / longest).max(least),
            None => least,
        };
        appraiser.weights = world.pack().resources.keys().map(weight).collect();
        appraiser
    }

    /// Over the horizon, with what clicks and cooldowns give.
    fn gains_of(&self, world: &World) -> Vec<Wide> {
        let (mut gains, seconds) = (
            world.lasting_gains(self.horizon),
            Wide::seconds(self.horizon),
        );
        let clicked = world
            .click_action()
            .filter(|_| self.clicks > 0)
            .map(|it| (it, seconds * self.clicks.into()));
        let chores = world.pack().actions.iter_enumerated().filter(|(it, kind)| {
            kind.resets.is_none() && kind.cooldown.is_some() && world.is_enabled(*it)
        });
        let chores = chores.filter_map(|(it, kind)| {
            Some((it, seconds / Wide::seconds(kind.cooldown?.max(self.every))))
        });
        for (action, uses) in chores.chain(clicked) {
            for (resource, gift) in world.expected_gifts(action) {
                let gain = &mut gains[usize::from(resource)];
                *gain = *gain + gift.wide() * uses;
            }
        }
        gains
    }

    /// How long an amount takes to make. What is not made is measured against the holding.
    fn seconds_for(&self, resource: ResourceIx, amount: Amount) -> f64 {
        let gain = self.gains[usize::from(resource)];
        let supply = if gain > Wide::ZERO {
            gain
        } else {
            self.world.stock(resource).wide().max(amount.wide())
        };
        (amount.wide() / supply * Wide::seconds(self.horizon)).to_f64()
    }

    /// In seconds.
    pub(super) fn cost(&self, price: &Price) -> f64 {
        price
            .resources
            .iter()
            .map(|(it, amount)| self.seconds_for(*it, *amount))
            .fold(0.0, f64::max)
    }

    /// About the logarithm of how much more `after` yields. What was paid for it is left aside.
    pub(super) fn benefit(&self, after: &World) -> f64 {
        let (world, gains) = (self.world, self.gains_of(after));
        let of_resource = |resource: ResourceIx| {
            let (at, held) = (usize::from(resource), world.stock(resource).wide());
            let (limit, expected) = (world.limit(resource).wide(), held + self.gains[at]);
            let weight = self.weights[at] * if held >= limit { FULL } else { 1.0 };
            let storage = if expected > limit {
                growth(limit, after.limit(resource).wide())
            } else {
                0.0
            };
            weight * growth(expected, held + gains[at]) + STORAGE * self.weights[at] * storage
        };
        let resources: f64 = world.pack().resources.keys().map(of_resource).sum();
        resources
            + WORKERS
                * world
                    .pack()
                    .factories
                    .keys()
                    .map(|it| self.of_workers(it, after))
                    .sum::<f64>()
    }

    /// Room to grow into, and idle workers, yield nothing yet. They count where there is none left.
    fn of_workers(&self, factory: FactoryIx, after: &World) -> f64 {
        let (world, kind) = (self.world, &self.world.pack().factories[factory]);
        let one_more = |count: Amount| count.wide() + Wide::ONE;
        if kind.growth.is_some() && world.count(factory) >= world.factory_limit(factory).percent(75)
        {
            growth(
                one_more(world.factory_limit(factory)),
                one_more(after.factory_limit(factory)),
            )
        } else if world.pack().is_worker(factory) && world.free(factory) < Amount::ONE {
            growth(
                one_more(world.count(factory)),
                one_more(after.count(factory)),
            )
        } else {
            0.0
        }
    }

    /// Whether a purchase that cannot be sold again would leave a converter's input without a surplus.
    pub(super) fn starves(purchase: Purchase, after: &World) -> bool {
        let Purchase::Factories(factory, _) = purchase else {
            return false;
        };
        let kind = &after.pack().factories[factory];
        !kind.can_be_sold()
            && kind
                .consumes
                .iter()
                .any(|(input, _)| after.rate(*input) <= Amount::ZERO)
    }
}

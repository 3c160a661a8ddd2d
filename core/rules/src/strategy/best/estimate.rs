//! Estimates a plan's time in floats, which is far faster than the exact rules. It works only for packs
//! in which no rate changes by itself.
//!
//! No rule is duplicated here: prices, outputs and limits come from a [`World`], and are cached. The
//! resulting plan is timed again exactly before it is used.

use std::collections::BTreeMap;

use super::anneal::Model;
use crate::game::{Purchase, World};
use crate::pack::{FactoryIx, Pack, ResourceIx, UpgradeIx};
use crate::strategy::Step;
use crate::units::{Amount, Millis};

/// With fixed sizes, a point is copied without allocating.
const MOST_RESOURCES: usize = 8;
const MOST_FACTORIES: usize = 32;
const MOST_UPGRADES: usize = 128;
const MOST_PRICED: u64 = 20_000;
const MOST_ECONOMIES: usize = 30_000;

type Amounts = [f64; MOST_RESOURCES];

pub(super) struct Estimate {
    tick: f64,
    /// For each factory, what buying 0, 1, 2… more than at the start costs.
    totals: Vec<Vec<Amounts>>,
    prices: Vec<Amounts>,
    economies: Vec<Economy>,
    by_upgrades: BTreeMap<u128, usize>,
}

/// The outputs and limits for one set of upgrades.
struct Economy {
    world: World,
    upgrades: u128,
    outputs: Vec<Amounts>,
    limits: Amounts,
}

#[derive(Clone)]
pub(super) struct Point {
    ms: f64,
    stock: Amounts,
    rates: Amounts,
    counts: [u64; MOST_FACTORIES],
    economy: usize,
}

fn amounts(parts: impl IntoIterator<Item = (ResourceIx, Amount)>) -> Amounts {
    let mut amounts = Amounts::default();
    parts
        .into_iter()
        .for_each(|(resource, amount)| amounts[usize::from(resource)] = amount.to_f64());
    amounts
}

pub(super) fn can_estimate(pack: &Pack) -> bool {
    pack.resources.len() <= MOST_RESOURCES
        && pack.factories.len() <= MOST_FACTORIES
        && pack.upgrades.len() <= MOST_UPGRADES
        && pack.rest.is_none()
        && pack
            .items()
            .all(|item| pack.gates_of(item).next().is_none())
        && pack
            .factories
            .iter()
            .all(|it| it.decay.is_none() && it.cost.factories.is_empty())
        && pack.upgrades.iter().all(|it| {
            it.duration.is_none()
                && it.excludes.is_empty()
                && it.cost_changes.is_empty()
                && it.cost.factories.is_empty()
        })
}

impl Economy {
    fn of(world: World) -> Self {
        let pack = world.pack();
        let output = |factory| {
            amounts(
                world
                    .outputs(factory)
                    .iter()
                    .map(|it| (it.resource, world.contribution(Amount::ONE, it))),
            )
        };
        Self {
            upgrades: pack
                .upgrades
                .keys()
                .filter(|it| world.owns(*it))
                .map(|it| 1 << usize::from(it))
                .sum(),
            outputs: pack.factories.keys().map(output).collect(),
            limits: amounts(pack.resources.keys().map(|it| (it, world.limit(it)))),
            world,
        }
    }
}

impl Estimate {
    pub(super) fn of(world: World, tick: Millis) -> Option<Self> {
        let pack = Some(world.pack()).filter(|pack| can_estimate(pack))?;
        let price = |purchase| amounts(world.price(purchase).resources);
        Some(Self {
            tick: tick.get() as f64,
            totals: pack
                .factories
                .keys()
                .map(|it| {
                    (0..=MOST_PRICED)
                        .map(|more| price(Purchase::Factories(it, more.into())))
                        .collect()
                })
                .collect(),
            prices: pack
                .upgrades
                .keys()
                .map(|it| price(Purchase::Upgrade(it)))
                .collect(),
            economies: vec![Economy::of(world)],
            by_upgrades: BTreeMap::new(),
        })
    }

    fn pay(&self, point: &mut Point, price: Amounts) -> bool {
        let (economy, mut ms) = (&self.economies[point.economy], 0.0_f64);
        for (((price, stock), rate), limit) in price
            .iter()
            .zip(point.stock)
            .zip(point.rates)
            .zip(economy.limits)
        {
            if *price > stock {
                ms = if *price > limit {
                    f64::INFINITY
                } else {
                    ms.max((price - stock) / rate * 1000.0)
                };
            }
        }
        if !ms.is_finite() {
            return false;
        }
        // Rounding up to a tick takes half of one on average, and each command takes another.

        ms = (ms + self.tick / 2.0).max(self.tick);
        for (((stock, price), rate), limit) in point
            .stock
            .iter_mut()
            .zip(price)
            .zip(point.rates)
            .zip(economy.limits)
        {
            *stock = (*stock + rate * ms / 1000.0).min(limit) - price;
        }
        point.ms += ms;
        true
    }

    fn buy_factories(&self, point: &mut Point, factory: FactoryIx, more: u64) -> Option<()> {
        let (index, economy) = (usize::from(factory), &self.economies[point.economy]);
        let after = point.counts[index]
            .checked_add(more)
            .filter(|it| *it <= economy.world.factory_limit(factory).units())?;
        let total = |count: u64| {
            self.totals[index]
                .get(usize::try_from(count - economy.world.count(factory).units()).ok()?)
        };
        let (before, total) = (total(point.counts[index])?, total(after)?);
        self.pay(point, std::array::from_fn(|it| total[it] - before[it]))
            .then_some(())?;

        point.counts[index] = after;
        point
            .rates
            .iter_mut()
            .zip(economy.outputs[index])
            .for_each(|(rate, each)| *rate += each * more as f64);
        Some(())
    }

    fn buy_upgrade(&mut self, point: &mut Point, upgrade: UpgradeIx) -> Option<()> {
        let (before, bit) = (&self.economies[point.economy], 1 << usize::from(upgrade));
        let (upgrades, purchase) = (before.upgrades | bit, Purchase::Upgrade(upgrade));
        let known = self.by_upgrades.get(&upgrades).copied();
        let is_restart = before.world.is_restart(purchase);
        let has_room = known.is_some() || is_restart || self.economies.len() < MOST_ECONOMIES;
        (before.upgrades & bit == 0
            && has_room
            && self.pay(point, self.prices[usize::from(upgrade)]))
        .then_some(())?;
        if is_restart {
            return Some(());
        }

        point.economy = known.unwrap_or_else(|| {
            self.economies.push(Economy::of(
                self.economies[point.economy].world.with(purchase),
            ));
            *self
                .by_upgrades
                .entry(upgrades)
                .or_insert(self.economies.len() - 1)
        });
        let outputs = || {
            self.economies[point.economy]
                .outputs
                .iter()
                .zip(point.counts)
        };
        point.rates =
            std::array::from_fn(|it| outputs().map(|(each, count)| each[it] * count as f64).sum());
        Some(())
    }
}

impl Model for Estimate {
    type Point = Point;

    fn effort(&self) -> u64 {
        60_000_000
    }

    fn start(&self) -> Point {
        let world = &self.economies[0].world;
        let (resources, mut counts) = (|| world.pack().resources.keys(), [0; MOST_FACTORIES]);
        world
            .pack()
            .factories
            .keys()
            .for_each(|it| counts[usize::from(it)] = world.count(it).units());
        Point {
            ms: 0.0,
            stock: amounts(resources().map(|it| (it, world.stock(it)))),
            rates: amounts(resources().map(|it| (it, world.rate(it)))),
            counts,
            economy: 0,
        }
    }

    fn take(&mut self, point: &mut Point, step: Step) -> bool {
        match step {
            Step::Buy(Purchase::Factories(factory, count)) => {
                self.buy_factories(point, factory, count.units()).is_some()
            }
            Step::Buy(Purchase::Upgrade(upgrade)) => self.buy_upgrade(point, upgrade).is_some(),
            _ => false,
        }
    }

    fn elapsed_ms(point: &Point) -> f64 {
        point.ms
    }
}

//! An upper bound on what a player can ever have. It assumes the best case: what it finds unreachable
//! really is, but a pack can pass and still be unwinnable.

use typed_index_collections::{TiVec, ti_vec};

use crate::pack::{Term, *};
use crate::units::Amount;

#[derive(Clone, Copy)]
pub(super) enum Obstacle {
    Unmade(ResourceIx),
    Limit(ResourceIx, Amount),
    /// At most this many can be owned.
    Factory(FactoryIx, Amount),
    Upgrade(UpgradeIx),
    Switch(UpgradeIx, UpgradeIx),
    Restarts,
    NoRoom,
}

#[derive(Clone, PartialEq)]
pub(super) struct Reach<'a> {
    pack: &'a Pack,
    is_made: TiVec<ResourceIx, bool>,
    limits: TiVec<ResourceIx, Amount>,
    rooms: TiVec<FactoryIx, Amount>,
    counts: TiVec<FactoryIx, Amount>,
    upgrades: TiVec<UpgradeIx, bool>,
    can_restart: bool,
}

/// A formula could come to anything.
fn at_most(term: Term) -> Amount {
    term.number().unwrap_or(Amount::MAX)
}

/// The price of one more when `owned` are owned, with the workers that it needs, and without formulas.
pub(super) fn least_price_of_next(pack: &Pack, factory: FactoryIx, owned: u64) -> Price {
    let kind = &pack.factories[factory];
    if pack.rules.has_plain_rates() {
        return kind.price(owned, 1);
    }
    let part = |(it, term): &(ResourceIx, Term)| {
        Some((
            *it,
            kind.curve
                .wide_price(term.number()?.wide(), owned.into())
                .into(),
        ))
    };
    Price {
        resources: kind.cost.resources.iter().filter_map(part).collect(),
        factories: [&kind.cost.factories[..], &kind.occupies].concat(),
    }
}

impl<'a> Reach<'a> {
    pub(super) fn of(pack: &'a Pack) -> Self {
        let mut reach = Self {
            pack,
            is_made: ti_vec![false; pack.resources.len()],
            limits: pack.resources.iter().map(|it| at_most(it.limit)).collect(),
            rooms: pack.factories.iter().map(|it| at_most(it.limit)).collect(),
            counts: pack.factories.iter().map(|it| at_most(it.start)).collect(),
            upgrades: ti_vec![false; pack.upgrades.len()],
            can_restart: false,
        };
        loop {
            let before = reach.clone();
            reach.take_what_is_open();
            reach.apply_upgrades();
            if reach == before {
                return reach;
            }
        }
    }

    fn take_what_is_open(&mut self) {
        let pack = self.pack;
        if let Some(labyrinth) = &pack.labyrinth
            && labyrinth
                .label
                .gate
                .is_none_or(|it| self.obstacle_to(&pack.gates[it].condition).is_none())
        {
            self.make(labyrinth.pays.iter());
        }
        pack.traded_resources()
            .for_each(|it| self.is_made[it] = true);
        for item in pack.items() {
            let is_open = self.can_see(item) && self.obstacle_to_buying(item).is_none();
            match item {
                Item::Action(action) if is_open => {
                    self.make(pack.actions[action].gifts());
                    self.can_restart |= pack.resets(item).is_some();
                }
                Item::Factory(factory) => {
                    let kind = &pack.factories[factory];
                    if kind.growth.is_some() {
                        self.counts[factory] = self.counts[factory].max(self.rooms[factory]);
                    } else if is_open && kind.is_for_sale {
                        self.counts[factory] = self.counts[factory].max(self.most_of(factory));
                    }
                    if !self.counts[factory].is_zero()
                        && kind.consumes.iter().all(|(it, _)| self.can_have(*it))
                    {
                        self.make(kind.production.iter());
                        kind.breeds
                            .iter()
                            .for_each(|(it, _)| self.counts[*it] = Amount::MAX);
                    }
                }
                Item::Upgrade(upgrade) if is_open && pack.upgrades[upgrade].is_restart() => {
                    self.can_restart = true
                }
                Item::Upgrade(upgrade) if is_open => self.upgrades[upgrade] = true,
                _ => {}
            }
        }
    }

    fn can_have(&self, resource: ResourceIx) -> bool {
        self.is_made[resource] || self.pack.resources[resource].start != Term::ZERO
    }

    fn make<'t>(&mut self, terms: impl Iterator<Item = &'t (ResourceIx, Term)>) {
        terms.for_each(|(resource, _)| self.is_made[*resource] = true);
    }

    fn apply_upgrades(&mut self) {
        let pack = self.pack;
        let owned = pack
            .upgrades
            .iter()
            .zip(&self.upgrades)
            .filter(|(_, owned)| **owned);
        let mut effects: Vec<Effect> = owned
            .flat_map(|(upgrade, _)| upgrade.effects.iter().map(|it| it.map(at_most)))
            .collect();
        for effect in &effects {
            if let Effect::ProductionAdd { scope, .. } = effect
                && let Some(resource) = scope.resource
            {
                let is_owned =
                    |factory| scope.covers_factory(factory) && !self.counts[factory].is_zero();
                self.is_made[resource] =
                    self.is_made[resource] || pack.factories.keys().any(is_owned);
            }
        }
        effects.retain(Effect::raises_a_limit);
        let limit = |store| match pack.rules.has_plain_rates() {
            true => pack.limit_with(store, &effects),
            false => {
                let own = || effects.iter().filter(|it| it.store() == Some(store));
                let is_sum = |it: &&Effect| matches!(it, Effect::LimitAdd { .. });
                let sum = own()
                    .filter(is_sum)
                    .fold(at_most(pack.stated_limit(store)), |sum, it| {
                        sum + it.amount()
                    });
                own()
                    .filter(|it| !is_sum(it))
                    .fold(sum, |product, it| product * it.amount())
            }
        };
        self.limits = pack
            .resources
            .keys()
            .map(|it| limit(Store::Resource(it)))
            .collect();
        self.rooms = pack
            .factories
            .keys()
            .map(|it| limit(Store::Factory(it)).floor())
            .collect();
    }

    /// The most of a factory that can be owned before the next one costs more than can be stored.
    fn most_of(&self, factory: FactoryIx) -> Amount {
        let kind = &self.pack.factories[factory];
        let (mut low, mut high) = (
            kind.start.fixed().units().saturating_add(1),
            self.rooms[factory].units(),
        );
        while low < high {
            let middle = high - (high - low) / 2;
            match self.obstacle_to_paying(&least_price_of_next(self.pack, factory, middle - 1)) {
                None => low = middle,
                Some(_) => high = middle - 1,
            }
        }
        if low == u64::MAX {
            self.rooms[factory]
        } else {
            low.min(high).into()
        }
    }

    pub(super) fn can_see(&self, item: Item) -> bool {
        self.pack
            .gates_of(item)
            .all(|gate| self.obstacle_to(&self.pack.gates[gate].condition).is_none())
    }

    pub(super) fn obstacle_to_buying(&self, item: Item) -> Option<Obstacle> {
        match item {
            Item::Factory(factory) if self.rooms[factory].is_zero() => Some(Obstacle::NoRoom),
            Item::Factory(factory) => {
                self.obstacle_to_paying(&least_price_of_next(self.pack, factory, 0))
            }
            Item::Action(_) => self.obstacle_to_paying(&self.least_price(item, true)),
            Item::Upgrade(it) if !self.pack.rules.has_plain_rates() => self.obstacle_to_paying(
                &self.least_price(item, self.pack.upgrades[it].cost_changes.is_empty()),
            ),
            Item::Upgrade(upgrade) => {
                let at_best = |change: &CostChange| match change.cause {
                    _ if change.factor >= Amount::ONE => 0,
                    Cause::PerFactory(factory) => self.counts[factory].units(),
                    Cause::WithUpgrade(other) => self.upgrades[other].into(),
                };
                self.obstacle_to_paying(&self.pack.upgrades[upgrade].price(at_best))
            }
        }
    }

    /// The part of a price that no formula or discount can lower.
    fn least_price(&self, item: Item, is_fixed: bool) -> Price {
        let costs = self.pack.costs(item);
        Price {
            resources: costs
                .resources
                .iter()
                .filter_map(|(it, term)| Some((*it, term.number().filter(|_| is_fixed)?)))
                .collect(),
            factories: costs.factories.clone(),
        }
    }

    pub(super) fn obstacle_to(&self, condition: &Condition) -> Option<Obstacle> {
        let upgrades = || condition.upgrades.iter().copied();
        let rival = |one: UpgradeIx| {
            let other = self.pack.upgrades[one]
                .excludes
                .iter()
                .find(|other| condition.upgrades.contains(other))?;
            Some(Obstacle::Switch(one, *other))
        };
        self.obstacle_to_holding(&condition.resources, &condition.factories)
            .or_else(|| {
                upgrades()
                    .find(|upgrade| !self.upgrades[*upgrade])
                    .map(Obstacle::Upgrade)
            })
            .or_else(|| upgrades().find_map(rival))
            .or_else(|| (condition.restarts > 0 && !self.can_restart).then_some(Obstacle::Restarts))
    }

    fn obstacle_to_paying(&self, price: &Price) -> Option<Obstacle> {
        self.obstacle_to_holding(&price.resources, &price.factories)
    }

    fn obstacle_to_holding(
        &self,
        resources: &Bundle,
        factories: &[(FactoryIx, Amount)],
    ) -> Option<Obstacle> {
        let of_resource = |&(resource, amount): &(ResourceIx, Amount)| {
            if amount > self.limits[resource] {
                Some(Obstacle::Limit(resource, self.limits[resource]))
            } else {
                (!self.is_made[resource] && amount > at_most(self.pack.resources[resource].start))
                    .then_some(Obstacle::Unmade(resource))
            }
        };
        let of_factory = |&(factory, count): &(FactoryIx, Amount)| {
            (count > self.counts[factory])
                .then_some(Obstacle::Factory(factory, self.counts[factory]))
        };
        resources
            .iter()
            .find_map(of_resource)
            .or_else(|| factories.iter().find_map(of_factory))
    }
}

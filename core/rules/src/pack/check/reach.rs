//! An upper bound on what a player can ever have. It assumes the best case: what it finds unreachable
//! really is, but a pack can pass and still be unwinnable.

use typed_index_collections::{TiVec, ti_vec};

use crate::pack::*;
use crate::units::Amount;

#[derive(Clone, Copy)]
pub(super) enum Obstacle {
    Unmade(ResourceIx),
    Limit(ResourceIx, Amount),
    /// At most this many can be owned.
    Factory(FactoryIx, u64),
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
    rooms: TiVec<FactoryIx, u64>,
    counts: TiVec<FactoryIx, u64>,
    upgrades: TiVec<UpgradeIx, bool>,
    can_restart: bool,
}

impl<'a> Reach<'a> {
    pub(super) fn of(pack: &'a Pack) -> Self {
        let mut reach = Self {
            pack,
            is_made: ti_vec![false; pack.resources.len()],
            limits: pack.resources.iter().map(|it| it.limit).collect(),
            rooms: pack.factories.iter().map(|it| it.limit).collect(),
            counts: pack.factories.iter().map(|it| it.start).collect(),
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
        for item in pack.items() {
            let is_open = self.can_see(item) && self.obstacle_to_buying(item).is_none();
            match item {
                Item::Action(action) if is_open => self.make(&pack.actions[action].gives),
                Item::Factory(factory) => {
                    if is_open {
                        self.counts[factory] = self.counts[factory].max(self.most_of(factory));
                    }
                    if self.counts[factory] > 0 {
                        self.make(&pack.factories[factory].production);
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

    fn make(&mut self, bundle: &Bundle) {
        bundle
            .iter()
            .for_each(|(resource, _)| self.is_made[*resource] = true);
    }

    fn apply_upgrades(&mut self) {
        let pack = self.pack;
        let owned = pack
            .upgrades
            .iter()
            .zip(&self.upgrades)
            .filter(|(_, owned)| **owned);
        let mut effects: Vec<Effect> = owned
            .flat_map(|(upgrade, _)| upgrade.effects.clone())
            .collect();
        for effect in &effects {
            if let Effect::ProductionAdd { scope, .. } = effect
                && let Some(resource) = scope.resource
            {
                let is_owned = |factory| scope.covers_factory(factory) && self.counts[factory] > 0;
                self.is_made[resource] =
                    self.is_made[resource] || pack.factories.keys().any(is_owned);
            }
        }
        effects.retain(Effect::raises_a_limit);
        self.limits = pack
            .resources
            .keys()
            .map(|it| pack.limit_with(Store::Resource(it), &effects))
            .collect();
        self.rooms = pack
            .factories
            .keys()
            .map(|it| pack.limit_with(Store::Factory(it), &effects).units())
            .collect();
    }

    /// The most of a factory that can be owned before the next one costs more than can be stored.
    fn most_of(&self, factory: FactoryIx) -> u64 {
        let kind = &self.pack.factories[factory];
        let (mut low, mut high) = (kind.start + 1, self.rooms[factory]);
        while low < high {
            let middle = high - (high - low) / 2;
            match self.obstacle_to_paying(&kind.price(middle - 1, 1)) {
                None => low = middle,
                Some(_) => high = middle - 1,
            }
        }
        low.min(high)
    }

    pub(super) fn can_see(&self, item: Item) -> bool {
        self.pack
            .gates_of(item)
            .all(|gate| self.obstacle_to(&self.pack.gates[gate]).is_none())
    }

    pub(super) fn obstacle_to_buying(&self, item: Item) -> Option<Obstacle> {
        match item {
            Item::Action(_) => None,
            Item::Factory(factory) if self.rooms[factory] == 0 => Some(Obstacle::NoRoom),
            Item::Factory(factory) => {
                self.obstacle_to_paying(&self.pack.factories[factory].price(0, 1))
            }
            Item::Upgrade(upgrade) => {
                let at_best = |change: &CostChange| match change.cause {
                    _ if change.factor >= Amount::ONE => 0,
                    Cause::PerFactory(factory) => self.counts[factory],
                    Cause::WithUpgrade(other) => self.upgrades[other].into(),
                };
                self.obstacle_to_paying(&self.pack.upgrades[upgrade].price(at_best))
            }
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
        factories: &[(FactoryIx, u64)],
    ) -> Option<Obstacle> {
        let of_resource = |&(resource, amount): &(ResourceIx, Amount)| {
            if amount > self.limits[resource] {
                Some(Obstacle::Limit(resource, self.limits[resource]))
            } else {
                (!self.is_made[resource] && amount > self.pack.resources[resource].start)
                    .then_some(Obstacle::Unmade(resource))
            }
        };
        let of_factory = |&(factory, count): &(FactoryIx, u64)| {
            (count > self.counts[factory])
                .then_some(Obstacle::Factory(factory, self.counts[factory]))
        };
        resources
            .iter()
            .find_map(of_resource)
            .or_else(|| factories.iter().find_map(of_factory))
    }
}

//! Where resources, workers and higher limits come from.

use super::search::{GoalSearch, soonest};
use super::{FAR, Need, Subgoal};
use crate::formula::Reading;
use crate::game::{Purchase, World};
use crate::pack::{Effect, FactoryIx, Item, Pack, Price, ResourceIx, Store, Upgrade, UpgradeIx};
use crate::strategy::Step;
use crate::units::{Amount, Millis};

pub(super) fn is_source_of(world: &World, item: Item, resource: ResourceIx) -> bool {
    match item {
        Item::Action(action) => world.pack().actions[action]
            .gifts()
            .any(|(given, _)| *given == resource),
        Item::Factory(factory) => world
            .outputs(factory)
            .iter()
            .any(|it| it.resource == resource && !it.each.is_zero()),
        Item::Upgrade(upgrade) => {
            world.pack().upgrades[upgrade]
                .effects
                .iter()
                .any(|it| it.adds() == Some(resource))
                && !world.owns(upgrade)
        }
    }
}

impl GoalSearch<'_> {
    pub(super) fn make(&mut self, resource: ResourceIx) -> Option<Subgoal> {
        let (world, need) = (self.world, Need::Makes(resource));
        let sources = world
            .pack()
            .possible_sources(resource)
            .iter()
            .copied()
            .filter(|item| is_source_of(world, *item, resource));
        self.soonest(sources.collect(), need)
            .or_else(|| {
                let eats = |it: &FactoryIx| {
                    world.pack().factories[*it]
                        .consumes
                        .iter()
                        .any(|(input, _)| *input == resource)
                };
                self.sell_some(world.pack().factories.keys().filter(eats), need)
            })
            .or_else(|| {
                let labyrinth = world.pack().labyrinth.as_ref()?;
                labyrinth
                    .pays
                    .iter()
                    .any(|(it, _)| *it == resource)
                    .then(|| self.visit(&labyrinth.label, Need::Descends))?
            })
    }

    /// Like [`Self::make`], but allows for how often an action has to be used to get `amount`.
    pub(super) fn make_enough(&mut self, resource: ResourceIx, amount: Amount) -> Option<Subgoal> {
        let subgoal = self.make(resource)?;
        let Some(Step::Use(action, _)) = subgoal.step else {
            return Some(subgoal);
        };
        let gift = self
            .world
            .expected_gifts(action)
            .into_iter()
            .find(|(it, _)| *it == resource);
        let uses = gift.map_or(1.0, |(_, gift)| {
            amount
                .saturating_sub(self.world.stock(resource))
                .share_of(gift)
        });
        Some(self.repeated(subgoal, uses))
    }

    /// What has to come before another converter, if that would use up an input.
    pub(super) fn feed(&mut self, factory: FactoryIx) -> Option<Subgoal> {
        let (world, kind) = (self.world, &self.world.pack().factories[factory]);
        if let Some((input, _)) = world.shortage(factory) {
            return self.make(input);
        }
        let inputs = world.amounts(&kind.consumes);
        let (input, _) = inputs
            .into_iter()
            .find(|(it, rate)| !kind.can_be_sold() && *rate >= world.rate(*it))?;
        self.make(input)
            .filter(|it| !matches!(it.step, Some(Step::Use(..) | Step::Sell(..))))
    }

    /// More of a factory that cannot be bought now.
    pub(super) fn arrive(&mut self, factory: FactoryIx, need: Need) -> Option<Subgoal> {
        let (world, pack) = (self.world, self.world.pack());
        let kind = &pack.factories[factory];
        if let Some(wait) = kind.growth.and(world.next_change(factory)) {
            return Some(Subgoal::new(None, Price::default(), wait, need));
        } else if kind.is_for_sale || kind.growth.is_some() {
            return self.raise(Store::Factory(factory));
        } else if !world.breeding_rate(factory).is_zero() {
            return Some(Subgoal::new(None, Price::default(), FAR, need));
        }
        let breeders = pack
            .factories
            .iter_enumerated()
            .filter(|(_, it)| it.breeds.iter().any(|(child, _)| *child == factory));
        self.soonest(breeders.map(|(it, _)| Item::Factory(it)).collect(), need)
    }

    /// Takes workers off another job.
    pub(super) fn free_up(&self, worker: FactoryIx, need: Need) -> Option<Subgoal> {
        let Need::PaysFor(item) = need else {
            return None;
        };
        let jobs = self.world.pack().factories.iter_enumerated();
        let jobs = jobs.filter(|(it, kind)| {
            Item::Factory(*it) != item && kind.occupies.iter().any(|(it, _)| *it == worker)
        });
        self.sell_some(jobs.map(|(it, _)| it), Need::FreesFor(item))
    }

    fn sell_some(&self, factories: impl Iterator<Item = FactoryIx>, need: Need) -> Option<Subgoal> {
        let world = self.world;
        let sellable = factories.filter(|it| {
            world.pack().factories[*it].can_be_sold() && world.free(*it) >= Amount::ONE
        });
        let step = Step::Sell(sellable.max_by_key(|it| world.free(*it))?, Amount::ONE);
        Some(Subgoal::new(
            Some(step),
            Price::default(),
            Millis::ZERO,
            need,
        ))
    }

    pub(super) fn raise(&mut self, store: Store) -> Option<Subgoal> {
        let (world, need) = (self.world, Need::Raises(store));
        let raises = |effect: &Effect| effect.raises_a_limit() && effect.store() == Some(store);
        let has_effect = |it: UpgradeIx| {
            world.pack().upgrades[it]
                .effects
                .iter()
                .any(|it| raises(&it.map(|term| world.value(term))))
        };
        let upgrades = world
            .pack()
            .upgrades
            .keys()
            .filter(|it| !world.owns(*it) && has_effect(*it));
        let by_upgrade = self.soonest(upgrades.map(Item::Upgrade).collect(), need);
        let limit = |world: &World| match store {
            Store::Resource(it) => world.limit(it),
            Store::Factory(it) => world.factory_limit(it),
        };
        let helps = |reading: &Reading| match *reading {
            Reading::Owned(it) | Reading::Bought(it) => {
                limit(&world.with(Purchase::Factories(it, 10.into()))) > limit(world)
            }
            Reading::Upgrade(it) => limit(&world.with(Purchase::Upgrade(it))) > limit(world),
            _ => true,
        };
        let inputs = world
            .pack()
            .limit_terms(store)
            .flat_map(|term| world.pack().inputs_of(term));
        let by_formula = inputs
            .filter_map(|it| it.reading())
            .filter(helps)
            .filter_map(|it| self.increase(it, None, need));
        soonest(by_upgrade.into_iter().chain(by_formula))
    }
}

impl Pack {
    /// What could ever give a resource. A search asks this often, and a large pack has thousands of items.
    fn possible_sources(&self, resource: ResourceIx) -> &[Item] {
        let list = |resource| {
            let adds = |it: &Upgrade| it.effects.iter().any(|it| it.adds() == Some(resource));
            let can_be_added = self.upgrades.iter().any(adds);
            let is_possible = |item: &Item| match *item {
                Item::Action(_) => true,
                Item::Factory(it) => {
                    can_be_added
                        || self.factories[it]
                            .production
                            .iter()
                            .any(|(it, _)| *it == resource)
                }
                Item::Upgrade(it) => adds(&self.upgrades[it]),
            };
            self.items().filter(is_possible).collect()
        };
        &self
            .sources
            .get_or_init(|| self.resources.keys().map(list).collect())[resource]
    }
}

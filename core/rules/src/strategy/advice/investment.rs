//! The purchases that a bot weighs against each other.

use std::collections::BTreeMap;

use super::Preferences;
use crate::formula::Reading;
use crate::game::{Outlook, Purchase, World};
use crate::pack::{FactoryIx, Item, Price};
use crate::strategy::goal::{Subgoal, next_batch};
use crate::units::{Amount, Millis};

/// One purchase, or a hidden upgrade together with the factories that reveal it.
pub(super) struct Investment {
    /// What to buy next.
    pub(super) first: Purchase,
    /// The factories that have to come before `last`.
    before: Vec<Purchase>,
    pub(super) last: Purchase,
}

impl Investment {
    pub(super) fn single(purchase: Purchase) -> Self {
        Self {
            first: purchase,
            before: Vec::new(),
            last: purchase,
        }
    }

    /// For each item that ends no life.
    pub(super) fn all(world: &World, preferences: Preferences) -> impl Iterator<Item = Self> {
        let of = move |item| match item {
            _ if !preferences.may_invest || preferences.avoids(item) => None,
            Item::Factory(factory) if world.is_open(item) && !world.room(factory).is_zero() => {
                let share = (world.read(Reading::Bought(factory)) * preferences.batch.into())
                    .percent(1)
                    .floor();
                Some(Self::single(Purchase::Factories(
                    factory,
                    world.gentle_batch(factory, share.min(world.room_at_once(factory))),
                )))
            }
            Item::Upgrade(upgrade)
                if world.owns(upgrade) || world.pack().resets(item).is_some() =>
            {
                None
            }
            Item::Upgrade(upgrade) if world.is_open(item) => {
                Some(Self::single(Purchase::Upgrade(upgrade)))
            }
            Item::Upgrade(upgrade) => Self::behind_factories(world, Purchase::Upgrade(upgrade)),
            _ => None,
        };
        world.pack().items().filter_map(of)
    }

    fn behind_factories(world: &World, last: Purchase) -> Option<Self> {
        let condition = world.hiding(last.item())?;
        let needs = world.holdings_for(condition);
        let lacking: Vec<_> = needs
            .factories
            .into_iter()
            .filter(|(it, count)| *count > world.free(*it))
            .collect();
        let is_on_sale = |(it, count): &(FactoryIx, Amount)| {
            world.is_open(Item::Factory(*it)) && *count - world.free(*it) <= world.room_at_once(*it)
        };
        let is_rest_met = world.meets_the_steady_part(condition)
            && needs
                .resources
                .iter()
                .all(|(it, least)| world.stock(*it) >= *least);
        let &(factory, count) = lacking
            .first()
            .filter(|_| is_rest_met && lacking.iter().all(is_on_sale))?;
        Some(Self {
            first: Purchase::Factories(factory, next_batch(world, factory, count)),
            before: lacking
                .iter()
                .map(|(it, count)| Purchase::Factories(*it, (*count - world.free(*it)).ceil()))
                .collect(),
            last,
        })
    }

    pub(super) fn price(&self, world: &World) -> Price {
        let mut price = world.price(self.last);
        for purchase in &self.before {
            let (part, mut sums) = (world.price(*purchase), BTreeMap::<_, Amount>::new());
            for (resource, amount) in price.resources.drain(..).chain(part.resources) {
                sums.entry(resource)
                    .and_modify(|sum| *sum = *sum + amount)
                    .or_insert(amount);
            }
            price.resources.extend(sums);
            price.factories.extend(part.factories);
        }
        price
    }

    /// The waits for the first purchase, and for all of them.
    pub(super) fn waits(&self, outlook: &Outlook, every: Millis) -> Option<[Millis; 2]> {
        let first = outlook.wait_for(self.first).time()?;
        let all = if self.before.is_empty() {
            first
        } else {
            outlook.wait_to_hold(|it| self.price(it)).time()?
        };
        Some([first, all].map(|it| it.round_up_to(every)))
    }

    pub(super) fn after(&self, world: &World) -> World {
        let mut after = world.clone();
        self.before
            .iter()
            .chain([&self.last])
            .for_each(|it| after.exchange(*it));
        after
    }

    pub(super) fn is_switch(&self, world: &World) -> bool {
        matches!(self.last, Purchase::Upgrade(it) if world.is_switch(it))
    }

    /// Whether it neither expires nor decays.
    pub(super) fn lasts(&self, world: &World) -> bool {
        match self.last {
            Purchase::Upgrade(it) => world.pack().upgrades[it].duration.is_none(),
            Purchase::Factories(it, _) => world.pack().factories[it].decay.is_none(),
            Purchase::Use(_) => true,
        }
    }

    /// Whether it pays back before it expires or decays.
    pub(super) fn outlasts(&self, after: &World, payback: Millis) -> bool {
        let lifetime = match self.last {
            Purchase::Upgrade(upgrade) => after.expiry(upgrade),
            Purchase::Factories(factory, _) => after.pack().factories[factory].decay.map(|it| {
                it.every
                    .times(after.count(factory).units().div_ceil(it.amount))
            }),
            Purchase::Use(_) => None,
        };
        lifetime.is_none_or(|lifetime| payback < lifetime)
    }
}

/// Whether the factories that the subgoal needs are still there afterwards.
pub(super) fn spares(subgoal: &Subgoal, before: &World, after: &World) -> bool {
    subgoal
        .price
        .factories
        .iter()
        .all(|(it, count)| after.count(*it) >= before.count(*it).min(*count))
}

/// Whether a purchase that is made after `wait` brings the subgoal clearly nearer. Of two upgrades that
/// exclude each other, the one not owned always looks good, and a bot would switch back and forth.
pub(super) fn hastens(subgoal: &Subgoal, before: &World, after: &World, wait: Millis) -> bool {
    let [before, after] = [before, after].map(|it| it.steady_wait(&subgoal.price).time());
    before
        .zip(after)
        .is_some_and(|(before, after)| (wait + after).times(5) < before.times(4))
}

//! The order of a tab's items. It changes only when asked to, so that nothing moves under the pointer.

use std::collections::BTreeSet;

use athanor_rules::game::{Purchase, World};
use athanor_rules::pack::Item;
use athanor_rules::units::Millis;

#[derive(Clone, Debug, Default)]
pub(super) struct Order {
    /// Actions and factories, and then upgrades.
    items: Vec<Item>,
    /// The upgrades that were owned for good at the last tidying.
    put_away: Vec<Item>,
}

fn is_upgrade(item: &Item) -> bool {
    matches!(item, Item::Upgrade(_))
}

fn is_owned_for_good(world: &World, item: Item) -> bool {
    matches!(item, Item::Upgrade(it) if world.owns(it) && world.expiry(it).is_none())
}

impl Order {
    /// Upgrades go by how soon they can be had. Those that no wait brings keep the order of the file.
    pub(super) fn tidy(world: &World, listed: Vec<Item>) -> Self {
        let (put_away, mut items): (_, Vec<_>) = listed
            .into_iter()
            .partition(|it| is_owned_for_good(world, *it));
        items.sort_by_cached_key(|item| match *item {
            Item::Upgrade(it) => {
                let wait = world.expiry(it).or_else(|| {
                    world
                        .steady_wait(&world.price(Purchase::Upgrade(it)))
                        .time()
                });
                Some(wait.unwrap_or(Millis::new(u64::MAX)))
            }
            Item::Action(_) | Item::Factory(_) => None,
        });
        Self { items, put_away }
    }

    /// Everything stays where it is, even a disabled action. What is new comes last among its kind.
    pub(super) fn extended(&self, world: &World, listed: Vec<Item>) -> Self {
        let put_away: Vec<_> = self
            .put_away
            .iter()
            .copied()
            .filter(|it| is_owned_for_good(world, *it))
            .collect();
        let mut items: Vec<_> = self
            .items
            .iter()
            .copied()
            .filter(|it| world.is_open(*it))
            .collect();
        let known: BTreeSet<_> = items.iter().chain(&put_away).copied().collect();
        items.extend(listed.into_iter().filter(|it| !known.contains(it)));
        items.sort_by_key(is_upgrade);
        Self { items, put_away }
    }

    /// The upgrades of `other`, below the actions and factories of this one.
    pub(super) fn with_upgrades_of(mut self, other: Self) -> Self {
        self.items.retain(|it| !is_upgrade(it));
        self.items
            .extend(other.items.into_iter().filter(is_upgrade));
        Self {
            put_away: other.put_away,
            ..self
        }
    }

    pub(super) fn all(&self) -> Vec<Item> {
        [&self.items[..], &self.put_away].concat()
    }

    pub(super) fn put_away(&self) -> usize {
        self.put_away.len()
    }
}

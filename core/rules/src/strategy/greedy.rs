//! Buying the most of whatever is affordable, with no thought of what it brings.

use super::Step;
use super::advice::Preferences;
use crate::game::{Purchase, Quantity, State};
use crate::pack::Item;

/// Upgrades come first. Then it goes through the factories once in each look, from the last, which is the dearest.
pub(super) fn purchase(state: &State, preferences: Preferences, is_new_look: bool) -> Option<Step> {
    let (world, pack) = (state.world(), state.pack());
    let last = state
        .undoable()
        .filter(|_| !is_new_look)
        .and_then(|it| pack.item(it.command.item()?.0));
    let is_making = pack.resources.keys().any(|it| !world.rate(it).is_zero());
    let is_left = |item: &Item| match last {
        // With nothing made yet, waiting for the next look would bring nothing.
        Some(Item::Action(_)) if world.life_clock().is_running() && is_making => false,
        Some(last @ Item::Factory(_)) => *item < last,
        _ => true,
    };
    let upgrades = world
        .upgrades_on_sale()
        .filter(|it| !world.is_switch(*it))
        .map(Purchase::Upgrade);
    let factories = pack
        .factories
        .keys()
        .rev()
        .map(Item::Factory)
        .filter(|it| world.is_open(*it) && is_left(it))
        .filter_map(|item| match item {
            Item::Factory(it) => Some(Purchase::Factories(it, world.count_for(it, Quantity::Max))),
            _ => None,
        });
    upgrades
        .chain(factories)
        .filter(|it| {
            !it.count().is_zero()
                && !world.is_restart(*it)
                && !preferences.avoids(it.item())
                && world.affords(&world.price(*it))
        })
        .map(Step::Buy)
        .find(|it| it.take(&mut world.clone()))
}

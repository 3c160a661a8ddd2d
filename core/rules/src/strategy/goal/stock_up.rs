//! Using an action one last time, before a purchase disables it for good.

use super::Need;
use super::sources::is_source_of;
use crate::game::{Purchase, World};
use crate::pack::{Item, ResourceIx};
use crate::strategy::Step;
use crate::units::Amount;

/// If `purchase` would disable the only action that gives a resource that is still needed, returns a
/// step that uses the action first.
pub(in crate::strategy) fn use_before_disabled(
    world: &World,
    purchase: Purchase,
) -> Option<(Step, Need)> {
    let pack = world.pack();
    let mut at_risk = pack
        .actions
        .iter_enumerated()
        .filter(|(it, action)| action.until.is_some() && world.is_enabled(*it))
        .peekable();
    let after = at_risk
        .peek()
        .filter(|_| !world.is_restart(purchase))
        .map(|_| world.with(purchase))?;
    let is_short = |resource: ResourceIx| {
        let upgrades = pack
            .upgrades
            .keys()
            .filter(|it| !after.owns(*it))
            .map(Purchase::Upgrade);
        let firsts = pack
            .factories
            .keys()
            .filter(|it| after.count(*it).is_zero())
            .map(|it| Purchase::Factories(it, Amount::ONE));
        let costs = upgrades
            .chain(firsts)
            .flat_map(|it| after.price(it).resources)
            .filter(|(it, _)| *it == resource);
        let need = costs.fold(Amount::ZERO, |sum, (_, amount)| sum + amount);
        // A source that costs more of the resource than is left can never be started.
        let can_start = |item| match item {
            Item::Action(action) => after.is_enabled(action),
            Item::Factory(factory) if !after.count(factory).is_zero() => true,
            _ => after
                .price(Purchase::of(item, Amount::ONE))
                .resources
                .iter()
                .all(|(it, cost)| *it != resource || *cost <= after.stock(resource)),
        };
        let is_source = |item| is_source_of(&after, item, resource) && can_start(item);
        after.stock(resource) < need
            && world.stock(resource) < world.limit(resource)
            && !pack.items().any(is_source)
    };
    at_risk
        .filter(|(it, _)| !after.is_enabled(*it))
        .find_map(|(index, action)| {
            let (resource, _) = action.gives.iter().find(|(it, _)| is_short(*it))?;
            Some((Step::most_uses(world, index)?, Need::StocksUp(*resource)))
        })
}

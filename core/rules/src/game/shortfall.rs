//! Why a purchase is unaffordable, as typed values that are turned into text later.

use std::sync::Arc;

use super::{Outlook, Purchase, Wait, World};
use crate::pack::{Condition, FactoryIx, Pack, Price};
use crate::units::Amount;

/// What the player tried to buy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wanted {
    Purchase(Purchase),
    /// As many factories as this percentage of the holdings pays for.
    Share(FactoryIx, u8),
}

/// What is missing from a price, and how long it will take to get.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shortfall {
    pub(crate) pack: Arc<Pack>,
    pub(crate) wanted: Wanted,
    /// The parts of the price that are not covered, and what is held of each.
    pub(crate) needed: Price,
    pub(crate) held: Price,
    /// How many missing resources are left out. A long list is cut down to the slowest one.
    pub(crate) others: usize,
    pub(crate) wait: Wait,
    /// If the price exceeds a resource's storage limit, that limit.
    pub(crate) limit: Amount,
}

/// A condition, with the pack that names its parts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackCondition {
    pub(crate) pack: Arc<Pack>,
    pub(crate) condition: Condition,
}

impl Shortfall {
    pub(crate) fn new(world: &World, wanted: Wanted) -> Self {
        let price = |world: &World| match wanted {
            Wanted::Purchase(purchase) => world.price(purchase),
            Wanted::Share(factory, share) => {
                world.threshold(factory, super::Quantity::Percent(share))
            }
        };
        let mut needed = price(world);
        needed
            .resources
            .retain(|(it, amount)| *amount > world.stock(*it));
        needed
            .factories
            .retain(|(it, count)| *count > world.free(*it));
        // If many resources are missing, show only the one with the longest wait.
        let others = if needed.resources.len() > 2 {
            needed.resources.len() - 1
        } else {
            0
        };
        if others > 0 {
            let slowest = needed.resources.iter().rev().max_by_key(|(it, amount)| {
                match world.steady_wait_for(*it, *amount) {
                    Wait::NoIncome(_) => Wait::RunsOut,
                    wait => wait,
                }
            });
            needed.resources = slowest.copied().into_iter().collect();
        }
        let held = Price {
            resources: needed
                .resources
                .iter()
                .map(|(it, _)| (*it, world.stock(*it)))
                .collect(),
            factories: needed
                .factories
                .iter()
                .map(|(it, _)| (*it, world.free(*it)))
                .collect(),
        };
        let wait = Outlook::of(world).wait_to_hold(price);
        let limit = match wait {
            Wait::BeyondStorage(resource) => world.limit(resource),
            _ => Amount::ZERO,
        };
        Self {
            pack: world.shared_pack().clone(),
            wanted,
            needed,
            held,
            others,
            wait,
            limit,
        }
    }
}

impl PackCondition {
    pub(super) fn new(world: &World, condition: &Condition) -> Self {
        Self {
            pack: world.shared_pack().clone(),
            condition: condition.clone(),
        }
    }
}

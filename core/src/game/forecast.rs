//! What a purchase would lead to: advice for the player, worked out on copies of the world.

use super::shop::{Purchase, Wait};
use super::world::World;
use crate::pack::{Bundle, ResourceIx, UpgradeIx};
use crate::units::{Amount, Millis};

/// What a purchase does to the wait for an upgrade.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Detour {
    Later(Millis),
    Sooner(Millis),
    Same,
    /// The upgrade is affordable before the purchase is.
    UpgradeComesFirst,
}

impl World {
    /// The upgrade that can be afforded soonest, and when. In a tie, the one that wins the game.
    pub(crate) fn next_upgrade(&self) -> Option<(UpgradeIx, Wait)> {
        let open = self
            .pack
            .upgrades
            .keys()
            .filter(|upgrade| !self.owns(*upgrade));
        let waits = open.map(|upgrade| (upgrade, self.wait_for_upgrade(upgrade)));
        let order = |(upgrade, wait): &(UpgradeIx, Wait)| {
            (
                *wait,
                self.pack.upgrades[*upgrade].restart_bonus().is_none(),
            )
        };
        waits
            .filter(|(_, wait)| wait.time().is_some())
            .min_by_key(order)
    }

    pub(crate) fn wait_for_upgrade(&self, upgrade: UpgradeIx) -> Wait {
        self.wait_for(&self.pack.upgrades[upgrade].cost)
    }

    /// By how much each rate would rise.
    pub(crate) fn gains(&self, purchase: Purchase) -> Bundle {
        let mut after = self.clone();
        after.deliver(purchase);
        let rise = |resource| {
            (
                resource,
                after.rate(resource).saturating_sub(self.rate(resource)),
            )
        };
        self.pack
            .resources
            .keys()
            .map(rise)
            .filter(|(_, rise)| !rise.is_zero())
            .collect()
    }

    /// How long the added production takes to make up for the price.
    ///
    /// Resources are compared by the time it takes to make them: spending 10 s of one is repaid by
    /// gaining 10 s of another. One that is neither made yet nor spent has no such measure.
    pub(crate) fn payback(&self, price: &Bundle, gains: &Bundle) -> Option<Millis> {
        let amount_in = |bundle: &Bundle, resource| {
            bundle
                .iter()
                .find(|(named, _)| *named == resource)
                .map(|(_, amount)| *amount)
        };
        let seconds_of = |(resource, amount): &(ResourceIx, Amount)| {
            let rate = Some(self.rate(*resource)).filter(|rate| !rate.is_zero());
            let rate =
                rate.or_else(|| amount_in(price, *resource).and(amount_in(gains, *resource)))?;
            Some(amount.to_f64() / rate.to_f64())
        };
        let spent: f64 = price.iter().map(seconds_of).sum::<Option<f64>>()?;
        let gained_each_second: f64 = gains.iter().filter_map(seconds_of).sum();
        (gained_each_second > 0.0)
            .then(|| Millis::new((spent / gained_each_second * 1000.0).round() as u64))
    }

    /// Compares saving straight for `upgrade` with making `purchase` as soon as possible first.
    pub(crate) fn detour(&self, purchase: Purchase, upgrade: UpgradeIx) -> Option<Detour> {
        let price = self.price(purchase);
        let direct = self.wait_for_upgrade(upgrade).time()?;
        let until_purchase = self.wait_for(&price).time()?;
        if until_purchase > direct {
            return Some(Detour::UpgradeComesFirst);
        }

        let mut after = self.clone();
        after.advance(until_purchase);
        after.spend(&price);
        after.deliver(purchase);
        let indirect = until_purchase + after.wait_for_upgrade(upgrade).time()?;
        Some(match indirect.cmp(&direct) {
            std::cmp::Ordering::Greater => Detour::Later(indirect - direct),
            std::cmp::Ordering::Less => Detour::Sooner(direct - indirect),
            std::cmp::Ordering::Equal => Detour::Same,
        })
    }
}

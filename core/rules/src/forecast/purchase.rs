//! Predicts the effects of a purchase on copies of the world, to advise the player.

use super::outlook::Outlook;
use crate::game::{Purchase, World};
use crate::pack::{Price, ResourceIx, UpgradeIx};
use crate::units::{Amount, Millis};

/// What a purchase does to the wait for an upgrade.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UpgradeDelay {
    Later(Millis),
    Sooner(Millis),
    Same,
    /// The upgrade is affordable before the purchase is.
    UpgradeComesFirst,
}

impl World {
    /// The world as it would be just after a purchase, whether or not that is affordable.
    pub fn with(&self, purchase: Purchase) -> Self {
        let mut after = self.clone();
        after.exchange(purchase);
        after
    }

    /// How long the extra production in `after` takes to repay `price`.
    ///
    /// Resources are compared by the time it takes to make them: spending 10 s of one is repaid by
    /// gaining 10 s of another. A resource that is not produced yet and not in the price cannot be
    /// measured this way.
    pub fn payback(&self, price: &Price, after: &Self) -> Option<Millis> {
        let measure = |resource: ResourceIx| {
            let is_spent = || price.resources.iter().any(|(spent, _)| *spent == resource);
            let rate = Some(self.rate(resource)).filter(|rate| *rate > Amount::ZERO);
            rate.or_else(|| {
                Some(after.rate(resource)).filter(|rate| *rate > Amount::ZERO && is_spent())
            })
        };
        let rise = |resource, unit: Amount| {
            let rates = [after, self].map(|it| it.rate(resource));
            match rates.iter().chain([&unit]).all(|it| it.is_fixed()) {
                true => (rates[0].to_f64() - rates[1].to_f64()) / unit.to_f64(),
                false => (rates[0] - rates[1]).share_of(unit),
            }
        };

        let costs = price
            .resources
            .iter()
            .map(|(resource, amount)| Some(amount.share_of(measure(*resource)?)));
        let spent: f64 = costs.sum::<Option<f64>>()?;
        let gained_each_second: f64 = self
            .pack()
            .resources
            .keys()
            .filter_map(|resource| Some(rise(resource, measure(resource)?)))
            .sum();
        (gained_each_second > 0.0)
            .then(|| Millis::new((spent / gained_each_second * 1000.0).round() as u64))
    }
}

impl Outlook {
    /// Compares two ways to reach `upgrade`: saving for it directly, or first making `purchase` as soon
    /// as possible.
    pub fn detour(&self, purchase: Purchase, upgrade: UpgradeIx) -> Option<UpgradeDelay> {
        let goal = Purchase::Upgrade(upgrade);
        let direct = self.wait_for(goal).time()?;
        let until_purchase = self.wait_for(purchase).time()?;
        if until_purchase > direct {
            return Some(UpgradeDelay::UpgradeComesFirst);
        }

        let mut after = self.world().clone();
        after.advance(until_purchase);
        after.exchange(purchase);
        let indirect = until_purchase + Self::of(&after).wait_for(goal).time()?;
        Some(match indirect.cmp(&direct) {
            std::cmp::Ordering::Greater => UpgradeDelay::Later(indirect - direct),
            std::cmp::Ordering::Less => UpgradeDelay::Sooner(direct - indirect),
            std::cmp::Ordering::Equal => UpgradeDelay::Same,
        })
    }
}

//! Prices, how many a budget buys, and how long it takes to save up.

use super::Quantity;
use super::world::World;
use crate::pack::{Bundle, FactoryIx, ResourceIx, UpgradeIx};
use crate::units::{Amount, Millis};

/// Something to buy, with its count settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purchase {
    Factories(FactoryIx, u64),
    Upgrade(UpgradeIx),
}

/// When a price can be paid if nothing else is bought. Sooner sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Wait {
    /// After this much game time, in whole ticks. Zero is now.
    For(Millis),
    NoIncome(ResourceIx),
    BeyondStorage(ResourceIx),
}

impl Wait {
    pub(crate) const NONE: Self = Self::For(Millis::ZERO);

    pub(crate) fn time(self) -> Option<Millis> {
        match self {
            Self::For(time) => Some(time),
            Self::NoIncome(_) | Self::BeyondStorage(_) => None,
        }
    }
}

impl World {
    pub(crate) fn price(&self, purchase: Purchase) -> Bundle {
        match purchase {
            Purchase::Factories(factory, count) => self.factory_price(factory, count).collect(),
            Purchase::Upgrade(upgrade) => self.pack.upgrades[upgrade].cost.clone(),
        }
    }

    fn factory_price(
        &self,
        factory: FactoryIx,
        count: u64,
    ) -> impl Iterator<Item = (ResourceIx, Amount)> {
        let (kind, owned) = (&self.pack.factories[factory], self.count(factory));
        kind.cost
            .iter()
            .map(move |(resource, base)| (*resource, kind.curve.price(*base, owned, count)))
    }

    /// How many more of a factory may be owned.
    pub(crate) fn room(&self, factory: FactoryIx) -> u64 {
        self.pack.factories[factory]
            .limit
            .saturating_sub(self.count(factory))
    }

    /// The count that a quantity comes to now. It can be zero, unaffordable or beyond the limit.
    pub(crate) fn count_for(&self, factory: FactoryIx, quantity: Quantity) -> u64 {
        match quantity {
            Quantity::Count(count) => count,
            Quantity::UpTo(total) => total.saturating_sub(self.count(factory)),
            Quantity::Percent(share) => self.most_for(factory, share.min(100)),
            Quantity::Max => self.most_for(factory, 100),
        }
    }

    fn most_for(&self, factory: FactoryIx, share: u8) -> u64 {
        let fits = |count| {
            let mut price = self.factory_price(factory, count);
            price.all(|(resource, amount)| amount <= self.stock(resource).percent(share))
        };
        let (mut low, mut high) = (0, self.room(factory));
        while low < high {
            let middle = high - (high - low) / 2;
            if fits(middle) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        low
    }

    /// The holdings at which `quantity` buys its first factory.
    pub(crate) fn threshold(&self, factory: FactoryIx, quantity: Quantity) -> Bundle {
        let share = match quantity {
            Quantity::Percent(share) => share.clamp(1, 100),
            _ => 100,
        };
        let first = self.factory_price(factory, 1);
        first
            .map(|(resource, amount)| (resource, amount.whole_of_percent(share)))
            .collect()
    }

    pub(crate) fn wait_for(&self, price: &[(ResourceIx, Amount)]) -> Wait {
        let wait = |(resource, amount): &(ResourceIx, Amount)| {
            let missing = amount.saturating_sub(self.stock(*resource));
            if missing.is_zero() {
                Wait::NONE
            } else if *amount > self.limit(*resource) {
                Wait::BeyondStorage(*resource)
            } else {
                let time = missing.time_at(self.rate(*resource));
                time.map_or(Wait::NoIncome(*resource), |time| {
                    Wait::For(time.round_up_to(self.pack.tick))
                })
            }
        };
        // Of equally bad causes the first is named, which in a pack is usually the nearest to hand.
        price
            .iter()
            .map(wait)
            .fold(Wait::NONE, |worst, wait| match (worst, wait) {
                (Wait::NoIncome(_), Wait::NoIncome(_)) => worst,
                _ => worst.max(wait),
            })
    }

    /// Hands over what is bought, without asking for payment.
    pub(super) fn deliver(&mut self, purchase: Purchase) {
        match purchase {
            Purchase::Factories(factory, count) => self.add_factories(factory, count),
            Purchase::Upgrade(upgrade) => match self.pack.upgrades[upgrade].restart_bonus() {
                Some(bonus) => self.restart(bonus),
                None => self.add_upgrade(upgrade),
            },
        }
    }
}

//! Prices, how many factories a budget buys, and paying for a purchase.

use super::World;
use crate::game::Quantity;
use crate::pack::{Cause, FactoryIx, Item, Price, UpgradeIx};
use crate::units::Amount;

/// Something to buy, with an exact count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purchase {
    Factories(FactoryIx, u64),
    Upgrade(UpgradeIx),
}

impl Purchase {
    pub(crate) fn item(self) -> Item {
        match self {
            Self::Factories(factory, _) => Item::Factory(factory),
            Self::Upgrade(upgrade) => Item::Upgrade(upgrade),
        }
    }

    pub fn count(self) -> u64 {
        match self {
            Self::Factories(_, count) => count,
            Self::Upgrade(_) => 1,
        }
    }
}

impl World {
    pub fn price(&self, purchase: Purchase) -> Price {
        match purchase {
            Purchase::Factories(factory, count) => {
                self.pack.factories[factory].price(self.count(factory), count)
            }
            Purchase::Upgrade(upgrade) => {
                self.pack.upgrades[upgrade].price(|change| match change.cause {
                    Cause::PerFactory(factory) => self.count(factory),
                    Cause::WithUpgrade(other) => self.owns(other).into(),
                })
            }
        }
    }

    pub fn is_restart(&self, purchase: Purchase) -> bool {
        matches!(purchase, Purchase::Upgrade(upgrade) if self.pack.upgrades[upgrade].is_restart())
    }

    /// The upgrades that are visible and not owned.
    pub fn upgrades_on_sale(&self) -> impl Iterator<Item = UpgradeIx> {
        self.pack
            .upgrades
            .keys()
            .filter(|upgrade| !self.owns(*upgrade) && self.is_open(Item::Upgrade(*upgrade)))
    }

    /// The upgrades on sale that would not replace an owned one.
    pub fn new_upgrades(&self) -> impl Iterator<Item = UpgradeIx> {
        self.upgrades_on_sale().filter(|upgrade| {
            !self.pack.upgrades[*upgrade]
                .excludes
                .iter()
                .any(|rival| self.owns(*rival))
        })
    }

    pub fn affords(&self, price: &Price) -> bool {
        self.covers(price, 100)
    }

    /// Whether `share` percent of the holdings pays the price.
    fn covers(&self, price: &Price, share: u8) -> bool {
        let within = |amount: Amount, held: Amount| amount <= held.percent(share);
        price
            .resources
            .iter()
            .all(|(resource, amount)| within(*amount, self.stock(*resource)))
            && price
                .factories
                .iter()
                .all(|(factory, count)| within((*count).into(), self.count(*factory).into()))
    }

    /// How many more of a factory may be owned.
    pub fn room(&self, factory: FactoryIx) -> u64 {
        self.factory_limit(factory)
            .saturating_sub(self.count(factory))
    }

    /// Converts a quantity to a count. The count can be zero, unaffordable or beyond the limit.
    pub fn count_for(&self, factory: FactoryIx, quantity: Quantity) -> u64 {
        match quantity {
            Quantity::Count(count) => count,
            Quantity::UpTo(total) => total.saturating_sub(self.count(factory)),
            Quantity::Percent(share) => self.most_for(factory, share.min(100)),
            Quantity::Max => self.most_for(factory, 100),
        }
    }

    fn most_for(&self, factory: FactoryIx, share: u8) -> u64 {
        let (mut low, mut high) = (0, self.room(factory));
        while low < high {
            let middle = high - (high - low) / 2;
            if self.covers(&self.price(Purchase::Factories(factory, middle)), share) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        low
    }

    /// The smallest holdings at which `quantity` buys at least one factory.
    pub fn threshold(&self, factory: FactoryIx, quantity: Quantity) -> Price {
        let mut price = self.price(Purchase::Factories(factory, 1));
        if let Quantity::Percent(share) = quantity {
            let whole = |part: Amount| part.whole_of_percent(share.clamp(1, 100));
            price
                .resources
                .iter_mut()
                .for_each(|(_, amount)| *amount = whole(*amount));
            price
                .factories
                .iter_mut()
                .for_each(|(_, count)| *count = whole((*count).into()).ceil().units());
        }
        price
    }

    /// Takes the price and adds the purchase, without checking. A holding that is too small drops to
    /// zero.
    pub(crate) fn exchange(&mut self, purchase: Purchase) {
        let price = self.price(purchase);
        for (resource, amount) in price.resources {
            self.life.stock[resource] = self.stock(resource).saturating_sub(amount);
        }
        for (factory, count) in price.factories {
            self.set_count(factory, self.count(factory).saturating_sub(count));
        }
        match purchase {
            Purchase::Factories(factory, count) => {
                self.set_count(factory, self.count(factory).saturating_add(count));
                self.recount();
            }
            Purchase::Upgrade(upgrade) if self.is_restart(purchase) => self.restart(upgrade),
            Purchase::Upgrade(upgrade) => self.add_upgrade(upgrade),
        }
    }
}

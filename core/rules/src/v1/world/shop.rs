//! Prices, and the exchange itself.

use super::World;
use crate::game::{Economy, Purchase};
use crate::pack::{Cause, Price};

impl World {
    pub(super) fn price_of(&self, purchase: Purchase) -> Price {
        match purchase {
            Purchase::Use(_) => Price::default(),
            Purchase::Factories(factory, count) => {
                self.pack.factories[factory].price(self.owned(factory), count.units())
            }
            Purchase::Upgrade(upgrade) => {
                self.pack.upgrades[upgrade].price(|change| match change.cause {
                    Cause::PerFactory(factory) => self.owned(factory),
                    Cause::WithUpgrade(other) => self.owns(other).into(),
                })
            }
        }
    }

    /// Pays as much of the price as there is, and hands over what is bought.
    pub(super) fn take(&mut self, purchase: Purchase, price: &Price) {
        for &(resource, amount) in &price.resources {
            self.life.stock[resource] = self.stock(resource).saturating_sub(amount);
        }
        for &(factory, count) in &price.factories {
            self.set_count(factory, self.owned(factory).saturating_sub(count.units()));
        }
        match purchase {
            Purchase::Use(action) => {
                for (resource, amount) in &self.pack.clone().actions[action].gives {
                    self.gain(*resource, amount.fixed());
                }
            }
            Purchase::Factories(factory, count) => {
                self.set_count(factory, self.owned(factory).saturating_add(count.units()));
                self.recount();
            }
            Purchase::Upgrade(upgrade) if self.pack.upgrades[upgrade].is_restart() => {
                self.restart(upgrade)
            }
            Purchase::Upgrade(upgrade) => self.add_upgrade(upgrade),
        }
    }
}

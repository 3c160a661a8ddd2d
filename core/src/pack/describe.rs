//! Prices and conditions in words.

use super::{Bundle, Condition, FactoryIx, Pack, Price};
use crate::text;
use crate::units::notation;

impl Pack {
    /// "12 air and 3 Butterfly".
    pub(crate) fn describe_price(&self, price: &Price) -> String {
        text::list(self.holdings(&price.resources, &price.factories))
    }

    /// What completes "you have …".
    pub(crate) fn describe(&self, condition: &Condition) -> String {
        let upgrades = condition
            .upgrades
            .iter()
            .map(|upgrade| self.upgrades[*upgrade].label.name.clone());
        let restarts = match condition.restarts {
            0 => None,
            1 => Some("a past life".to_owned()),
            lives => Some(format!("{} past lives", notation::count(lives))),
        };
        text::list(
            self.holdings(&condition.resources, &condition.factories)
                .chain(upgrades)
                .chain(restarts),
        )
    }

    fn holdings(
        &self,
        resources: &Bundle,
        factories: &[(FactoryIx, u64)],
    ) -> impl Iterator<Item = String> {
        let resources = resources.iter().map(|(resource, amount)| {
            format!(
                "{} {}",
                notation::price(*amount),
                self.resources[*resource].label.noun()
            )
        });
        resources.chain(factories.iter().map(|(factory, count)| {
            format!(
                "{} {}",
                notation::count(*count),
                self.factories[*factory].label.name
            )
        }))
    }
}

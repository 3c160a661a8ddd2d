//! A pack's resources, prices and conditions in words.

use super::Words;
use crate::pack::{Bundle, Condition, FactoryIx, Pack, Price};

#[doc(hidden)]
impl Words {
    /// "12 air and 3 Butterfly".
    pub fn goods(self, pack: &Pack, price: &Price) -> String {
        self.list(self.holdings(pack, &price.resources, &price.factories))
    }

    /// A condition, as text that completes "you have …".
    pub fn condition(self, pack: &Pack, condition: &Condition) -> String {
        let upgrades = condition
            .upgrades
            .iter()
            .map(|it| pack.upgrades[*it].label.name.clone());
        let restarts =
            (condition.restarts > 0).then(|| self.plural("count-past-lives", condition.restarts));
        self.list(
            self.holdings(pack, &condition.resources, &condition.factories)
                .chain(upgrades)
                .chain(restarts),
        )
    }

    fn holdings(
        self,
        pack: &Pack,
        resources: &Bundle,
        factories: &[(FactoryIx, u64)],
    ) -> impl Iterator<Item = String> {
        let resources = resources
            .iter()
            .map(move |(it, amount)| format!("{} {}", self.price(*amount), pack.noun(*it)));
        let factories = factories.iter().map(move |(it, count)| {
            format!("{} {}", self.count(*count), pack.factories[*it].label.name)
        });
        resources.chain(factories)
    }
}

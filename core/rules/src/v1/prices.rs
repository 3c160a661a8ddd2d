//! Prices under rules 1.

use crate::pack::{CostChange, Factory, Price, Upgrade};
use crate::units::Amount;

impl Factory {
    /// What `more` cost when `owned` are owned.
    pub(crate) fn price(&self, owned: u64, more: u64) -> Price {
        let resources = self.cost.resources.iter().zip(&self.schedules);
        let factories = self.cost.factories.iter();
        Price {
            resources: resources
                .map(|((resource, _), schedule)| (*resource, capped(schedule.price(owned, more))))
                .collect(),
            factories: factories
                .map(|(factory, each)| (*factory, each.units().saturating_mul(more).into()))
                .collect(),
        }
    }
}

impl Upgrade {
    /// The price after applying each cost change the number of times that `times` returns.
    pub(crate) fn price(&self, times: impl Fn(&CostChange) -> u64) -> Price {
        let resources = self
            .cost
            .resources
            .iter()
            .map(|(it, amount)| (*it, amount.fixed()))
            .collect();
        let mut price = Price {
            resources,
            factories: self.cost.factories.clone(),
        };
        for change in &self.cost_changes {
            let factor = change.factor.checked_pow(times(change));
            for (_, amount) in price
                .resources
                .iter_mut()
                .filter(|(_, amount)| *amount < Amount::CEILING)
            {
                *amount = factor.map_or(Amount::CEILING, |factor| amount.saturating_mul(factor));
            }
        }
        price
            .resources
            .iter_mut()
            .for_each(|(_, amount)| *amount = capped(*amount));
        price
    }
}

/// No store holds such a price, and its digits may have overflowed.
fn capped(price: Amount) -> Amount {
    if price > Amount::LARGEST_LIMIT {
        Amount::MAX
    } else {
        price
    }
}

//! Checks the ranges that depend on several sections, and builds the price lists, whose size they
//! limit.

use crate::document::Document;
use crate::pack::{Effect, Pack, Store, Term};
use crate::units::Amount;

/// Exponential prices are listed one by one, at 16 bytes each.
const MOST_LISTED_PRICES: usize = 4_000_000;

pub(crate) fn settle(pack: &mut Pack, document: &Document<'_>) {
    let effects = pack.upgrades.iter().flat_map(|upgrade| &upgrade.effects);
    let raises: Vec<Effect> = effects
        .map(|it| it.map(Term::fixed))
        .filter(Effect::raises_a_limit)
        .collect();
    let mut room_in_lists = MOST_LISTED_PRICES;

    for index in pack.factories.keys() {
        let most = pack.limit_with(Store::Factory(index), &raises).units();
        let factory = &mut pack.factories[index];
        let id = factory.label.id.as_str();
        let reject = |path: &[&str], message: String, hint: &str| {
            document.notes().add(
                document.locate(&[&["factory", id], path].concat()),
                message,
                hint,
            );
        };

        if most > factory.most_kept() {
            let hint = format!(
                "keep its `limit`, with every upgrade, to {}",
                factory.most_kept()
            );
            reject(
                &["decay"],
                format!("{most} of `{id}` would take over a million steps to die out"),
                &hint,
            );
        }
        let schedules = factory.cost.resources.iter().map(|(_, base)| {
            factory
                .curve
                .schedule(base.fixed(), most, &mut room_in_lists)
        });
        match schedules.collect() {
            Some(schedules) => factory.schedules = schedules,
            None => {
                let hint = "lower its `limit`, or choose a steeper `exponential`";
                reject(
                    &["cost-curve"],
                    format!("with `{id}`, the pack has over 4 million exponential prices"),
                    hint,
                );
            }
        }
    }
}

impl Pack {
    /// The base, plus every addition, times every multiplier in order, and at most 10^18.
    pub(crate) fn limit_with(&self, store: Store, effects: &[Effect]) -> Amount {
        let base = self.stated_limit(store).fixed();
        let own = || {
            effects
                .iter()
                .filter(|effect| effect.store() == Some(store))
        };
        let sum = own().fold(base, |sum, effect| match effect {
            Effect::LimitAdd { amount, .. } => sum.saturating_add(*amount),
            _ => sum,
        });
        let product = own().fold(sum, |product, effect| match effect {
            Effect::LimitMultiply { factor, .. } => product.saturating_mul(*factor),
            _ => product,
        });
        product.min(Amount::LARGEST_LIMIT)
    }
}

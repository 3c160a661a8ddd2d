//! Checks the ranges that depend on several sections, and builds the price lists, whose size they
//! limit.

use crate::document::Document;
use crate::pack::{Effect, Pack, Store};

/// Exponential prices are listed one by one, at 16 bytes each.
const MOST_LISTED_PRICES: usize = 4_000_000;

pub(super) fn settle(pack: &mut Pack, document: &Document<'_>) {
    let effects = pack.upgrades.iter().flat_map(|upgrade| &upgrade.effects);
    let raises: Vec<Effect> = effects.copied().filter(Effect::raises_a_limit).collect();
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

        if factory
            .cost
            .factories
            .iter()
            .any(|(part, _)| *part == index)
            && !document.is_faulty(&["factory", id, "cost-factories", id])
        {
            reject(
                &["cost-factories", id],
                format!("`{id}` cannot be part of its own price"),
                "name another factory",
            );
        }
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
        let schedules = factory
            .cost
            .resources
            .iter()
            .map(|(_, base)| factory.curve.schedule(*base, most, &mut room_in_lists));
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

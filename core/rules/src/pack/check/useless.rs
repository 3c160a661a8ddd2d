//! Warnings about things that do nothing.

use std::collections::BTreeSet;

use super::Check;
use crate::formula::Reading;
use crate::pack::{Cause, Effect, ResourceIx, Term};
use crate::units::Amount;

impl Check<'_> {
    pub(super) fn idle_things(&self) {
        let pack = self.pack;
        let mut used = BTreeSet::new();
        let prices = pack.items().map(|it| pack.costs(it));
        used.extend(pack.factories.keys().filter(|it| {
            pack.is_worker(*it)
                || self.is_read(|reading| {
                    [Reading::Owned(*it), Reading::Bought(*it)].contains(&reading)
                })
        }));
        used.extend(
            prices
                .flat_map(|it| &it.factories)
                .chain(pack.conditions().flat_map(|it| &it.factories))
                .map(|(it, _)| *it),
        );
        for upgrade in &pack.upgrades {
            used.extend(upgrade.cost_changes.iter().filter_map(|it| {
                if let Cause::PerFactory(it) = it.cause {
                    Some(it)
                } else {
                    None
                }
            }));
            for effect in &upgrade.effects {
                let is_idle =
                    match effect.map(|it| it.number().unwrap_or(Amount::MAX)) {
                        Effect::ProductionAdd { amount, scope } => {
                            used.extend(pack.factories.keys().filter(|it| {
                                scope.resource.is_some() && scope.covers_factory(*it)
                            }));
                            amount.is_zero()
                        }
                        Effect::ProductionMultiply { factor, .. }
                        | Effect::LimitMultiply { factor, .. } => {
                            factor == Amount::ONE || factor.is_zero()
                        }
                        Effect::LimitAdd { amount, .. } => amount.is_zero(),
                        Effect::Restart { .. } => false,
                    };
                let path = ["upgrade", upgrade.label.id.as_str(), "amount"];
                if is_idle && upgrade.effects.len() == 1 && !self.document.is_faulty(&path) {
                    self.warn(
                        "useless",
                        &path,
                        format!("`{}` gains nothing", path[1]),
                        "add more than 0, or multiply by more than 1: 2 doubles",
                    );
                }
            }
        }
        for (index, factory) in pack.factories.iter_enumerated() {
            let path = ["factory", factory.label.id.as_str(), "production"];
            let is_too_little = |(_, term): &(ResourceIx, Term)| {
                pack.rules.has_plain_rates() && term.fixed().floor_to(6).is_zero()
            };
            if factory.production.iter().all(is_too_little)
                && factory.breeds.is_empty()
                && !used.contains(&index)
                && !self.document.is_faulty(&path)
            {
                self.warn(
                    "useless",
                    &path,
                    format!("`{}` makes nothing, and nothing needs it", path[1]),
                    "give it a `production` of at least 0.000001",
                );
            }
        }
    }

    /// Warns about upgrades that have no effect and that nothing else refers to.
    pub(super) fn idle_unlocks(&self) {
        let pack = self.pack;
        let untils = pack.actions.iter().filter_map(|it| it.until.as_ref());
        let mut named: BTreeSet<_> = pack
            .conditions()
            .chain(untils)
            .flat_map(|it| it.upgrades.clone())
            .collect();
        for upgrade in &pack.upgrades {
            named.extend(&upgrade.excludes);
            named.extend(upgrade.cost_changes.iter().filter_map(|it| match it.cause {
                Cause::WithUpgrade(other) => Some(other),
                Cause::PerFactory(_) => None,
            }));
        }
        for (index, upgrade) in pack.upgrades.iter_enumerated() {
            let path = ["upgrade", upgrade.label.id.as_str()];
            let has =
                |key| self.document.locate(&[path[0], path[1], key]) != self.document.locate(&path);
            let is_bare = upgrade.effects.is_empty() && !has("type") && !has("effects");
            if is_bare
                && !named.contains(&index)
                && !self.is_read(|it| it == Reading::Upgrade(index))
                && !self.document.is_faulty(&path)
            {
                let message = format!("`{}` does nothing, and nothing requires it", path[1]);
                self.warn(
                    "useless",
                    &path,
                    message,
                    "give it a `type` and an `amount`, or name it in a `requires`",
                );
            }
        }
    }
}

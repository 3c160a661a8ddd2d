//! The fingerprint of a format 1 pack: its economy, which rewording or recolouring does not change.

use serde_json::{Value, json};

use crate::pack::curve::Curve;
use crate::pack::{
    Bundle, Cause, Condition, Effect, Factory, FactoryIx, Id, Item, OutputFilter, Pack, Store,
    Term, Terms, Upgrade, UpgradeIx,
};
use crate::units::Amount;

impl Pack {
    pub(crate) fn economy_under_rules_1(&self) -> Value {
        let resources = self.resources.iter().map(|it| {
            let start = (it.start != Term::ZERO).then_some(it.start.fixed());
            (
                &it.label.id,
                with_used(
                    json!({ "limit": it.limit.fixed() }),
                    json!({ "start": start }),
                ),
            )
        });
        let actions = self.actions.iter_enumerated().map(|(index, it)| {
            let until = it.until.as_ref().map(|until| self.condition_json(until));
            let always = json!({ "gives": self.terms_json(&it.gives), "until": until });
            (&it.label.id, self.with_gates(always, Item::Action(index)))
        });
        let factories = self.factories.iter_enumerated().map(|(index, it)| {
            (
                &it.label.id,
                self.with_gates(self.factory_json(it), Item::Factory(index)),
            )
        });
        // Order matters only for upgrades, because their multipliers are applied and rounded in that
        // order.
        let upgrades = self.upgrades.iter_enumerated().map(|(index, it)| {
            json!([
                it.label.id,
                self.with_gates(self.upgrade_json(it), Item::Upgrade(index))
            ])
        });

        let mut economy = vec![
            json!(self.tick),
            by_id(resources),
            by_id(actions),
            by_id(factories),
            upgrades.collect(),
        ];
        economy.extend(
            self.offline_limit
                .map(|limit| json!({ "offline-limit": limit })),
        );
        economy.extend(
            self.rest
                .map(|rest| json!({ "rest": [rest.gain, rest.loss, rest.base] })),
        );
        json!(economy)
    }

    fn factory_json(&self, factory: &Factory) -> Value {
        let curve = match &factory.curve {
            Curve::Polynomial(coefficients) => json!(coefficients),
            Curve::Exponential(ratio) => json!(ratio),
        };
        with_used(
            json!({
                "cost": self.terms_json(&factory.cost.resources),
                "curve": curve,
                "limit": factory.limit.fixed().units(),
                "production": self.terms_json(&factory.production),
            }),
            json!({
                "cost-factories": self.counts_json(&factory.cost.factories),
                "decay": factory.decay.map(|decay| (decay.every, decay.amount)),
                "start": (factory.start != Term::ZERO).then_some(factory.start.fixed().units()),
            }),
        )
    }

    fn upgrade_json(&self, upgrade: &Upgrade) -> Value {
        let effects: Value = upgrade
            .effects
            .iter()
            .map(|it| self.effect_json(&it.map(Term::fixed)))
            .collect();
        let changes = upgrade
            .cost_changes
            .iter()
            .map(|change| match change.cause {
                Cause::PerFactory(factory) => {
                    json!([change.factor, self.factories[factory].label.id])
                }
                Cause::WithUpgrade(other) => json!([change.factor, self.upgrades[other].label.id]),
            });
        with_used(
            json!({ "cost": self.terms_json(&upgrade.cost.resources), "effects": effects }),
            json!({
                "cost-changes": Value::from_iter(changes),
                "cost-factories": self.counts_json(&upgrade.cost.factories),
                "duration": upgrade.duration,
                "excludes": self.upgrades_json(&upgrade.excludes),
            }),
        )
    }

    fn with_gates(&self, json: Value, item: Item) -> Value {
        let gates = self
            .gates_of(item)
            .map(|gate| self.condition_json(&self.gates[gate].condition));
        with_used(json, json!({ "requires": Value::from_iter(gates) }))
    }

    fn terms_json(&self, terms: &Terms) -> Value {
        self.bundle_json(&terms.iter().map(|(it, term)| (*it, term.fixed())).collect())
    }

    fn bundle_json(&self, bundle: &Bundle) -> Value {
        by_id(
            bundle
                .iter()
                .map(|(it, amount)| (&self.resources[*it].label.id, json!(amount))),
        )
    }

    fn counts_json(&self, counts: &[(FactoryIx, Amount)]) -> Value {
        by_id(
            counts
                .iter()
                .map(|(it, count)| (&self.factories[*it].label.id, json!(count.units()))),
        )
    }

    fn upgrades_json(&self, upgrades: &[UpgradeIx]) -> Value {
        by_id(
            upgrades
                .iter()
                .map(|it| (&self.upgrades[*it].label.id, Value::Null)),
        )
    }

    fn condition_json(&self, condition: &Condition) -> Value {
        json!([
            self.bundle_json(&condition.resources),
            self.counts_json(&condition.factories),
            self.upgrades_json(&condition.upgrades),
            condition.restarts
        ])
    }

    fn effect_json(&self, effect: &Effect) -> Value {
        let named = |factory: Option<FactoryIx>, resource| {
            let id = |store| &self.store_label(store).id;
            json!([
                factory.map(Store::Factory).map(id),
                Option::map(resource, Store::Resource).map(id)
            ])
        };
        let scoped = |scope: OutputFilter| named(scope.factory, scope.resource);
        let stored = |store| match store {
            Store::Factory(factory) => named(Some(factory), None),
            Store::Resource(resource) => named(None, Some(resource)),
        };
        match *effect {
            Effect::ProductionAdd { amount, scope } => {
                json!(["production-add", amount, scoped(scope)])
            }
            Effect::ProductionMultiply { factor, scope } => {
                json!(["production-multiply", factor, scoped(scope)])
            }
            Effect::LimitAdd { amount, store } => json!(["limit-add", amount, stored(store)]),
            Effect::LimitMultiply { factor, store } => {
                json!(["limit-multiply", factor, stored(store)])
            }
            Effect::Restart {
                bonus,
                resource: None,
            } => json!(["restart", bonus]),
            Effect::Restart { bonus, resource } => json!(["restart", bonus, named(None, resource)]),
        }
    }
}

/// Adds those of the `optional` keys that are not null or empty.
fn with_used(mut always: Value, optional: Value) -> Value {
    for (key, value) in optional.as_object().into_iter().flatten() {
        if !value.is_null() && *value != json!([]) {
            always[key] = value.clone();
        }
    }
    always
}

fn by_id<'a>(entries: impl Iterator<Item = (&'a Id, Value)>) -> Value {
    let mut entries: Vec<_> = entries.collect();
    entries.sort_by_key(|(id, _)| *id);
    json!(entries)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(from: &str, to: &str) -> String {
        let classic = Pack::classic();
        assert!(classic.source().contains(from), "{from}");
        Pack::parse(&classic.source().replacen(from, to, 1), "")
            .unwrap()
            .fingerprint()
    }

    #[test]
    fn words_and_spelling_leave_the_fingerprint_alone() {
        for (from, to) in [
            ("A pilot light", "A lamp"),
            ("\"Kraken\"", "\"Squid\""),
            ("air = 4000", "air = 4e3"),
            ("#3b82e0", "#000000"),
        ] {
            assert_eq!(after(from, to), Pack::classic().fingerprint(), "{from}");
        }
    }

    #[test]
    fn any_number_or_target_changes_it() {
        let edits = [
            ("air = 4000", "air = 4001"),
            ("0.04999,", "0.05,"),
            ("amount = 0.1", "amount = 0.2"),
            ("butterfly = 1", "butterfly = 2"),
            ("factory-limit = 9999", "factory-limit = 9998"),
            ("factory = \"kraken\"", "factory = \"dragon\""),
        ];
        for (from, to) in edits {
            assert_ne!(after(from, to), Pack::classic().fingerprint(), "{from}");
        }
    }
}

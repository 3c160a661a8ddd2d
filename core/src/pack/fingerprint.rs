//! A name for a pack's economy, which rewording or recolouring the pack does not change.

use serde_json::{Value, json};

use super::curve::Curve;
use super::{Bundle, Condition, Effect, Pack, Scope};

impl Pack {
    /// Sixteen hexadecimal digits that are equal for packs that play the same.
    ///
    /// Rankings are kept by it, so a pack's fingerprint must never change: a rule that is added
    /// later enters it only in packs that use the rule.
    pub fn fingerprint(&self) -> String {
        let resources = self
            .resources
            .iter()
            .map(|it| (it.label.id.as_str(), json!({ "limit": it.limit })));
        let actions = self.actions.iter().map(|it| {
            let until = it.until.as_ref().map(|until| self.condition_json(until));
            (
                it.label.id.as_str(),
                json!({ "gives": self.bundle_json(&it.gives), "until": until }),
            )
        });
        let factories = self.factories.iter().map(|it| {
            let (cost, production) = (self.bundle_json(&it.cost), self.bundle_json(&it.production));
            let Curve::Polynomial(curve) = &it.curve;
            (it.label.id.as_str(), json!({ "cost": cost, "curve": curve, "limit": it.limit, "production": production }))
        });
        // Only upgrades keep their order, in which their multipliers are rounded.
        let upgrades = self.upgrades.iter().map(|it| {
            let effects: Vec<Value> = it
                .effects
                .iter()
                .map(|effect| self.effect_json(effect))
                .collect();
            json!([it.label.id, { "cost": self.bundle_json(&it.cost), "effects": effects }])
        });

        let economy = json!([
            self.tick,
            by_id(resources),
            by_id(actions),
            by_id(factories),
            Value::from_iter(upgrades)
        ]);
        blake3::hash(economy.to_string().as_bytes()).to_hex()[..16].to_owned()
    }

    fn bundle_json(&self, bundle: &Bundle) -> Value {
        by_id(
            bundle.iter().map(|(resource, amount)| {
                (self.resources[*resource].label.id.as_str(), json!(amount))
            }),
        )
    }

    fn condition_json(&self, condition: &Condition) -> Value {
        let factories = condition
            .factories
            .iter()
            .map(|(it, least)| (self.factories[*it].label.id.as_str(), json!(least)));
        let upgrades = condition
            .upgrades
            .iter()
            .map(|it| (self.upgrades[*it].label.id.as_str(), Value::Null));
        json!([
            self.bundle_json(&condition.resources),
            by_id(factories),
            by_id(upgrades),
            condition.restarts
        ])
    }

    fn effect_json(&self, effect: &Effect) -> Value {
        let named = |scope: &Scope| {
            let factory = scope
                .factory
                .map(|factory| &self.factories[factory].label.id);
            json!([
                factory,
                scope
                    .resource
                    .map(|resource| &self.resources[resource].label.id)
            ])
        };
        match effect {
            Effect::ProductionAdd { amount, scope } => {
                json!(["production-add", amount, named(scope)])
            }
            Effect::ProductionMultiply { factor, scope } => {
                json!(["production-multiply", factor, named(scope)])
            }
            Effect::Restart { bonus } => json!(["restart", bonus]),
        }
    }
}

fn by_id<'a>(entries: impl Iterator<Item = (&'a str, Value)>) -> Value {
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

//! Reading an upgrade's section.

use typed_index_collections::TiVec;

use super::sections::Sections;
use super::{LONGEST_TIME, SHORTEST_TIME};
use crate::document::{Section, Value};
use crate::pack::*;

const MOST_ENTRIES: usize = 100;

impl<'a> Sections<'a> {
    pub(super) fn upgrade(&self, id: Id, table: &mut Section<'a>) -> Upgrade {
        let changes = short_list(table, "cost-changes");
        Upgrade {
            cost: self.costs(table),
            cost_changes: changes
                .iter()
                .filter_map(|entry| self.cost_change(entry))
                .collect(),
            effects: self.effects(table),
            duration: table.get("duration", |value| {
                value.duration(SHORTEST_TIME..=LONGEST_TIME)
            }),
            excludes: self.upgrades.names.listed(&short_list(table, "excludes")),
            label: self.item_label(id, table),
        }
    }

    fn effects(&self, table: &mut Section<'a>) -> Vec<Effect<Term>> {
        const KEYS: [&str; 4] = ["type", "amount", "factory", "resource"];
        if !table.has("effects") && !KEYS.iter().any(|key| table.has(key)) {
            // An upgrade without effects only unlocks other things.
            return Vec::new();
        } else if !table.has("effects") {
            return self.effect(table).into_iter().collect();
        }
        for key in KEYS {
            if let Some(stray) = table.take(key) {
                let hint = "move it into the list, as part of { type = …, amount = … }";
                stray.reject_key::<()>(format!("`{key}` cannot stand beside `effects`"), hint);
            }
        }
        short_list(table, "effects")
            .iter()
            .filter_map(|entry| self.effect(&mut entry.table()))
            .collect()
    }

    fn effect(&self, table: &mut Section<'a>) -> Option<Effect<Term>> {
        for (key, example) in [("type", "\"production-multiply\""), ("amount", "2")] {
            if !table.has(key) {
                table.lacks(key, example);
            }
        }
        let (kind, amount) = (
            table.get("type", Value::word),
            table.get("amount", |it| self.term(it)),
        );
        let (factory, resource) = (table.take("factory"), table.take("resource"));
        let scope = OutputFilter {
            factory: factory
                .as_ref()
                .and_then(|value| self.factories.names.named_by(value)),
            resource: resource
                .as_ref()
                .and_then(|value| self.resources.names.named_by(value)),
        };
        let store = || {
            if factory.is_some() == resource.is_some() {
                table.reject(
                    "a limit belongs to one resource or one factory",
                    "give either `resource` or `factory`",
                );
            }
            scope
                .resource
                .map(Store::Resource)
                .or(scope.factory.map(Store::Factory))
        };

        let amount = amount.unwrap_or(1.into());
        Some(match kind? {
            "production-add" => Effect::ProductionAdd { amount, scope },
            "production-multiply" => Effect::ProductionMultiply {
                factor: amount,
                scope,
            },
            "limit-add" => Effect::LimitAdd {
                amount,
                store: store()?,
            },
            "limit-multiply" => Effect::LimitMultiply {
                factor: amount,
                store: store()?,
            },
            _ => {
                if let Some(factory) = &factory {
                    let message = "a restart's bonus is for all production, or for one `resource`";
                    factory.reject_key::<()>(message, "remove this key");
                }
                Effect::Restart {
                    bonus: amount,
                    resource: scope.resource,
                }
            }
        })
    }

    fn cost_change(&self, entry: &Value<'a>) -> Option<CostChange> {
        let mut table = entry.table();
        let factor = table.get("factor", |it| self.rules.number_in(it));
        let cause = match (table.take("per-factory"), table.take("with-upgrade")) {
            (Some(factory), None) => self
                .factories
                .names
                .named_by(&factory)
                .map(Cause::PerFactory),
            (None, Some(upgrade)) => self
                .upgrades
                .names
                .named_by(&upgrade)
                .map(Cause::WithUpgrade),
            _ => entry.reject(
                "a change of price has one cause",
                "give either `per-factory` or `with-upgrade`",
            ),
        };
        Some(CostChange {
            factor: factor?,
            cause: cause?,
        })
    }
}

pub(super) fn short_list<'a>(table: &mut Section<'a>, key: &str) -> Vec<Value<'a>> {
    let mut entries = table.entries(key);
    if let Some(extra) = entries.get(MOST_ENTRIES) {
        extra.reject::<()>(
            format!("`{key}` is too long"),
            format!("it can have {MOST_ENTRIES} entries"),
        );
        entries.truncate(MOST_ENTRIES);
    }
    entries
}

/// Makes `excludes` symmetric. An upgrade that names itself is ignored, so that a group can share one
/// list.
pub(super) fn make_exclusions_mutual(upgrades: &mut TiVec<UpgradeIx, Upgrade>) {
    for one in upgrades.keys() {
        for other in upgrades[one].excludes.clone() {
            upgrades[other].excludes.push(one);
        }
    }
    for (one, upgrade) in upgrades.iter_mut_enumerated() {
        upgrade.excludes.retain(|other| *other != one);
        upgrade.excludes.sort();
        upgrade.excludes.dedup();
    }
}

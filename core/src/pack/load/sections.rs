//! The keys of each kind of section.

use super::ids::Declared;
use super::value::{Table, Value};
use crate::pack::builtin;
use crate::pack::curve::Curve;
use crate::pack::*;
use crate::text;
use crate::units::Amount;

const HIGHEST_DEGREE: usize = 8;
const EFFECT_TYPES: [&str; 3] = ["production-add", "production-multiply", "restart"];

/// What a section can refer to, and the pack-wide defaults.
pub(super) struct Sections<'a> {
    pub(super) resource_limit: Amount,
    pub(super) factory_limit: u64,
    pub(super) curve: Curve,
    pub(super) tabs: Declared<'a, TabIx>,
    pub(super) resources: Declared<'a, ResourceIx>,
    pub(super) actions: Declared<'a, ActionIx>,
    pub(super) factories: Declared<'a, FactoryIx>,
    pub(super) upgrades: Declared<'a, UpgradeIx>,
}

pub(super) fn tab(id: Id, table: &mut Table<'_>) -> Label {
    let mut text = |key| {
        table
            .take(key)
            .and_then(|value| value.text())
            .filter(|text| !text.is_empty())
    };
    Label {
        name: text("name").unwrap_or_else(|| id.to_string()),
        description: text("description").unwrap_or_default(),
        art: text("icon").and_then(|icon| builtin::art(&icon)),
        color: table.take("color").and_then(|value| value.color()),
        tab: None,
        id,
    }
}

pub(super) fn curve(parent: &mut Table<'_>) -> Option<Curve> {
    let mut table = parent.take("cost-curve")?.table()?;
    let polynomial = table.require("polynomial", "[0.95, 0.05]");
    table.finish();

    let polynomial = polynomial?;
    let terms = polynomial.list()?;
    if !(1..=HIGHEST_DEGREE).contains(&terms.len()) {
        let message = format!("`polynomial` must have 1 to {HIGHEST_DEGREE} coefficients");
        return polynomial.reject(message, "list those of x, x², x³…, like [0.95, 0.05]");
    }
    Some(Curve::Polynomial(
        terms.iter().filter_map(Value::amount).collect(),
    ))
}

impl<'a> Sections<'a> {
    pub(super) fn resource(&self, id: Id, table: &mut Table<'a>) -> Resource {
        Resource {
            label: self.label(id, table),
            limit: self.resource_limit,
        }
    }

    pub(super) fn action(&self, id: Id, table: &mut Table<'a>) -> Action {
        Action {
            label: self.label(id, table),
            gives: self.bundle(table, "gives"),
            until: table.take("until").and_then(|value| self.condition(&value)),
        }
    }

    pub(super) fn factory(&self, id: Id, table: &mut Table<'a>) -> Factory {
        Factory {
            label: self.label(id, table),
            cost: self.bundle(table, "cost"),
            curve: curve(table).unwrap_or_else(|| self.curve.clone()),
            production: self.bundle(table, "production"),
            limit: self.factory_limit,
        }
    }

    pub(super) fn upgrade(&self, id: Id, table: &mut Table<'a>) -> Upgrade {
        Upgrade {
            label: self.label(id, table),
            cost: self.bundle(table, "cost"),
            effects: self.effect(table).into_iter().collect(),
        }
    }

    fn label(&self, id: Id, table: &mut Table<'a>) -> Label {
        let label = tab(id, table);
        Label {
            tab: table
                .take("tab")
                .and_then(|value| self.tabs.named_by(&value)),
            ..label
        }
    }

    fn bundle(&self, table: &mut Table<'a>, key: &'static str) -> Bundle {
        let mut bundle = self.resources.keyed(table.take_entries(key), Value::amount);
        bundle.retain(|(_, amount)| !amount.is_zero());
        bundle
    }

    fn effect(&self, table: &mut Table<'a>) -> Option<Effect> {
        let kind = table.require("type", "\"production-multiply\"");
        let amount = table
            .require("amount", "2")
            .and_then(|value| value.amount());
        let (factory, resource) = (table.take("factory"), table.take("resource"));
        let scope = Scope {
            factory: factory
                .as_ref()
                .and_then(|value| self.factories.named_by(value)),
            resource: resource
                .as_ref()
                .and_then(|value| self.resources.named_by(value)),
        };

        let kind = kind?;
        match kind.str()? {
            "production-add" => Some(Effect::ProductionAdd {
                amount: amount?,
                scope,
            }),
            "production-multiply" => Some(Effect::ProductionMultiply {
                factor: amount?,
                scope,
            }),
            "restart" => match factory.or(resource) {
                Some(extra) => {
                    extra.reject_key("a restart's bonus is for all production", "remove this key")
                }
                None => Some(Effect::Restart { bonus: amount? }),
            },
            unknown => {
                let known = text::list(EFFECT_TYPES.map(|name| format!("`{name}`")));
                let nearest = text::nearest(unknown, EFFECT_TYPES);
                let hint = text::suggest(nearest, &format!("the types are {known}"));
                kind.reject(format!("unknown upgrade type `{unknown}`"), hint)
            }
        }
    }

    fn condition(&self, value: &Value<'a>) -> Option<Condition> {
        let mut table = value.table()?;
        let upgrades = table
            .take("upgrade")
            .and_then(|value| value.list())
            .unwrap_or_default();
        let condition = Condition {
            resources: self.bundle(&mut table, "resource"),
            factories: self
                .factories
                .keyed(table.take_entries("factory"), Value::count),
            upgrades: upgrades
                .iter()
                .filter_map(|value| self.upgrades.named_by(value))
                .collect(),
            restarts: table
                .take("restarts")
                .and_then(|value| value.count())
                .unwrap_or(0),
        };
        table.finish();
        Some(condition)
    }
}

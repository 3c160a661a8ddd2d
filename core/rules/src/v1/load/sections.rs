//! Reading each kind of section but upgrades.

use std::cell::RefCell;
use std::collections::BTreeMap;

use typed_index_collections::TiVec;

use super::ids::Declared;
use super::{LONGEST_TIME, SHORTEST_TIME};
use crate::document::{Section, Value};
use crate::pack::curve::Curve;
use crate::pack::*;
use crate::text;
use crate::units::Amount;

const HIGHEST_DEGREE: usize = 8;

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
    pub(super) gates: RefCell<TiVec<GateIx, Condition>>,
}

pub(super) fn curve(value: &Value<'_>) -> Option<Curve> {
    let mut table = value.table();
    match (table.take("exponential"), table.take("polynomial")) {
        _ if !value.is_table() => None,
        (Some(ratio), None) => ratio.amount().map(Curve::Exponential),
        (None, Some(polynomial)) => {
            let terms = polynomial.entries()?;
            if !(1..=HIGHEST_DEGREE).contains(&terms.len()) {
                let message = format!("`polynomial` must have 1 to {HIGHEST_DEGREE} coefficients");
                return polynomial.reject(message, "list those of x, x², x³…, like [0.95, 0.05]");
            }
            let terms: Vec<_> = terms.iter().map(Value::amount).collect();
            terms
                .into_iter()
                .collect::<Option<_>>()
                .map(Curve::Polynomial)
        }
        _ => value.reject_key(
            "a curve is either `exponential` or `polynomial`",
            "for example: cost-curve = { exponential = 1.15 }",
        ),
    }
}

/// Checks the names in `accept`. Only `pack check` uses them, but a mistyped one is still an error.
pub(super) fn check_accepted(table: &mut Section<'_>) {
    table.entries("accept").iter().for_each(|it| _ = it.word());
}

fn label(id: Id, table: &mut Section<'_>) -> Label {
    check_accepted(table);
    Label {
        name: table
            .get("name", Value::text)
            .unwrap_or_else(|| id.to_string()),
        description: table.get("description", Value::text).unwrap_or_default(),
        icon: table.get("icon", Value::text).map(Icon::new),
        color: table.get("color", color),
        tab: None,
        gate: None,
        id,
    }
}

fn color(value: &Value<'_>) -> Option<Color> {
    let digits = value.str()?.strip_prefix('#');
    let digits = digits.filter(|hex| hex.len() == 6 && hex.bytes().all(|b| b.is_ascii_hexdigit()));
    match digits
        .and_then(|hex| u32::from_str_radix(hex, 16).ok())
        .map(u32::to_be_bytes)
    {
        Some([_, red, green, blue]) => Some(Color(red, green, blue)),
        None => value.mistyped("a colour", "\"#3584e4\""),
    }
}

fn decay(value: &Value<'_>) -> Option<Decay> {
    let mut table = value.table();
    let every = table.get("every", |every| {
        every.duration(SHORTEST_TIME..=LONGEST_TIME)
    });
    let amount = table.get("amount", |amount| match amount.count()? {
        0 => amount.mistyped("1 or more", "1"),
        count => Some(count),
    });
    Some(Decay {
        every: every?,
        amount: amount.unwrap_or(1),
    })
}

/// Reads the keys `limit` and `start` with `read`.
fn stock<'a, T: Ord + Default + Copy + std::fmt::Display>(
    table: &mut Section<'a>,
    default_limit: T,
    read: fn(&Value<'a>) -> Option<T>,
) -> (T, T) {
    let limit = table.get("limit", read).unwrap_or(default_limit);
    let start = table.get("start", |start| match read(start)? {
        within if within <= limit => Some(within),
        _ => start.reject(
            format!("`start` is above the limit of {limit}"),
            "lower it, or raise `limit`",
        ),
    });
    (limit, start.unwrap_or_default())
}

impl<'a> Sections<'a> {
    pub(super) fn tab(&self, id: Id, table: &mut Section<'a>) -> Label {
        let gate = table.take("requires").map(|value| self.condition(&value));
        Label {
            gate: gate.map(|condition| self.gates.borrow_mut().push_and_get_key(condition)),
            ..label(id, table)
        }
    }

    pub(super) fn resource(&self, id: Id, table: &mut Section<'a>) -> Resource {
        let (limit, start) = stock(table, self.resource_limit, Value::amount);
        Resource {
            label: self.label(id, table),
            limit,
            start,
        }
    }

    pub(super) fn action(&self, id: Id, table: &mut Section<'a>) -> ManualAction {
        ManualAction {
            label: self.label(id, table),
            gives: self.bundle(table, "gives"),
            until: table.take("until").map(|value| self.condition(&value)),
        }
    }

    pub(super) fn factory(&self, id: Id, table: &mut Section<'a>) -> Factory {
        let (limit, start) = stock(table, self.factory_limit, Value::count);
        Factory {
            cost: self.price(table),
            curve: table
                .get("cost-curve", curve)
                .unwrap_or_else(|| self.curve.clone()),
            schedules: Vec::new(),
            production: self.bundle(table, "production"),
            decay: table.get("decay", decay),
            label: self.label(id, table),
            limit,
            start,
        }
    }

    pub(super) fn achievement(&self, id: Id, table: &mut Section<'a>) -> Achievement {
        Achievement {
            label: label(id, table),
            when: table
                .take("when")
                .map(|value| self.condition(&value))
                .unwrap_or_default(),
        }
    }

    pub(super) fn lesson(&self, entry: &Value<'a>, items: &BTreeMap<Id, Item>) -> Option<Lesson> {
        let mut table = entry.table();
        let item = table.get("item", |value| {
            let id = value.str()?;
            Id::new(id)
                .and_then(|id| items.get(&id).copied())
                .or_else(|| {
                    let hint = text::suggest(
                        value.nearest(id, items.keys().map(Id::as_str)),
                        "name an action, a factory or an upgrade",
                    );
                    value.reject(format!("there is no `{id}` to use or buy"), hint)
                })
        });
        let until = table.take("until").map(|value| self.condition(&value));
        if until.is_some() == table.get("until-undo", Value::flag).unwrap_or(false) {
            table.reject(
                "a step has to end in one way",
                "give either `until`, or until-undo = true",
            );
        }
        Some(Lesson {
            say: table.get("say", Value::text)?,
            item,
            until,
        })
    }

    pub(super) fn label(&self, id: Id, table: &mut Section<'a>) -> Label {
        Label {
            tab: table.get("tab", |value| self.tabs.names.named_by(value)),
            ..self.tab(id, table)
        }
    }

    pub(super) fn price(&self, table: &mut Section<'a>) -> Price {
        Price {
            resources: self.bundle(table, "cost"),
            factories: self.counts(table, "cost-factories"),
        }
    }

    fn bundle(&self, table: &mut Section<'a>, key: &str) -> Bundle {
        let mut entries = table.entries(key);
        entries.retain(|entry| {
            let hint = match key {
                _ if self.resources.names.has(entry.key)
                    || !self.factories.names.has(entry.key) =>
                {
                    return true;
                }
                "cost" => "put it in `cost-factories`",
                "resource" => "put it in `factory`",
                _ => "only resources can be made or given; factories are always bought",
            };
            entry
                .reject_key::<()>(
                    format!("`{}` is a factory, not a resource", entry.key),
                    hint,
                )
                .is_some()
        });
        let mut bundle = self.resources.names.keyed(&entries, Value::amount);
        bundle.retain(|(_, amount)| !amount.is_zero());
        bundle
    }

    fn counts(&self, table: &mut Section<'a>, key: &str) -> Vec<(FactoryIx, u64)> {
        let mut counts = self
            .factories
            .names
            .keyed(&table.entries(key), Value::count);
        counts.retain(|(_, count)| *count > 0);
        counts
    }

    fn condition(&self, value: &Value<'a>) -> Condition {
        let mut table = value.table();
        Condition {
            resources: self.bundle(&mut table, "resource"),
            factories: self.counts(&mut table, "factory"),
            upgrades: self.upgrades.names.listed(&table.entries("upgrade")),
            restarts: table.get("restarts", Value::count).unwrap_or(0),
        }
    }
}

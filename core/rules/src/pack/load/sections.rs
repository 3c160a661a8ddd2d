//! Reading each kind of section but upgrades.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use typed_index_collections::TiVec;

use super::ids::Declared;
use super::upgrade::short_list;
use super::{LONGEST_TIME, SHORTEST_TIME};
use crate::document::{Document, Section, Value};
use crate::formula::Formula;
use crate::game::Version;
use crate::pack::curve::Curve;
use crate::pack::{ElementIx, FeatIx, FlagIx, SatchelItemIx, *};
use crate::text;
use crate::units::Amount;

/// What a section can refer to, and the pack-wide defaults.
pub(super) struct Sections<'a> {
    pub(super) document: &'a Document<'a>,
    pub(super) rules: Version,
    pub(super) resource_limit: Amount,
    pub(super) factory_limit: Amount,
    pub(super) curve: Curve,
    pub(super) tabs: Declared<'a, TabIx>,
    pub(super) resources: Declared<'a, ResourceIx>,
    pub(super) actions: Declared<'a, ActionIx>,
    pub(super) factories: Declared<'a, FactoryIx>,
    pub(super) upgrades: Declared<'a, UpgradeIx>,
    pub(super) achievements: Declared<'a, AchievementIx>,
    pub(super) layers: Declared<'a, LayerIx>,
    pub(super) values: Declared<'a, ValueIx>,
    pub(super) challenges: Declared<'a, ChallengeIx>,
    pub(super) feats: Declared<'a, FeatIx>,
    pub(super) satchel_items: Declared<'a, SatchelItemIx>,
    pub(super) elements: Declared<'a, ElementIx>,
    pub(super) flags: Declared<'a, FlagIx>,
    pub(super) gates: RefCell<TiVec<GateIx, Gate>>,
    pub(super) formulas: RefCell<TiVec<FormulaIx, Formula>>,
}

/// Checks the names in `accept`. Only `pack check` uses them, but a mistyped one is still an error.
pub(super) fn check_accepted(table: &mut Section<'_>) {
    table.entries("accept").iter().for_each(|it| _ = it.word());
}

pub(super) fn label(id: Id, table: &mut Section<'_>) -> Label {
    check_accepted(table);
    Label {
        name: table
            .get("name", Value::text)
            .unwrap_or_else(|| id.to_string()),
        description: table.get("description", Value::text).unwrap_or_default(),
        icon: table.get("icon", Value::text).map(Icon::new),
        keeps_case: false,
        color: table.get("color", color),
        ..Label::plain(id)
    }
}

pub(super) fn color(value: &Value<'_>) -> Option<Color> {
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

impl<'a> Sections<'a> {
    pub(super) fn tab(&self, id: Id, table: &mut Section<'a>) -> Label {
        self.gated(id, table, LayerIx::LOWEST)
    }

    pub(super) fn gated(&self, id: Id, table: &mut Section<'a>, default_layer: LayerIx) -> Label {
        let layer = self.layer(table, "layer").unwrap_or(default_layer);
        Label {
            gate: table.take("requires").map(|value| self.gate(&value, layer)),
            layer,
            ..label(id, table)
        }
    }

    pub(super) fn gate(&self, value: &Value<'a>, layer: LayerIx) -> GateIx {
        let gate = Gate {
            condition: self.condition(value),
            layer,
        };
        self.gates.borrow_mut().push_and_get_key(gate)
    }

    pub(super) fn layer(&self, table: &mut Section<'a>, key: &str) -> Option<LayerIx> {
        table.get(key, |value| self.layers.names.named_by(value))
    }

    pub(super) fn layers(&self) -> TiVec<LayerIx, Label> {
        let mut layers = self.layers.read(label);
        if layers.is_empty() {
            layers.extend(Id::new("life").map(Label::plain));
        }
        layers
    }

    pub(super) fn value(&self, id: Id, table: &mut Section<'a>) -> NamedValue {
        NamedValue {
            id,
            is: table.get("is", |it| self.term(it)).unwrap_or(Term::ZERO),
        }
    }

    pub(super) fn challenge(&self, id: Id, table: &mut Section<'a>) -> Challenge {
        Challenge {
            resets: self.layer(table, "resets").unwrap_or(LayerIx::LOWEST),
            goal: self.condition_at(table, "goal"),
            label: self.gated(id, table, LayerIx::NEVER_RESET),
        }
    }

    pub(super) fn story(&self, id: Id, table: &mut Section<'a>) -> Story {
        Story {
            id,
            when: self.condition_at(table, "when"),
            say: table.get("say", Value::text).unwrap_or_default(),
        }
    }

    pub(super) fn automation(&self, value: &Value<'a>) -> BTreeMap<Automation, GateIx> {
        let mut table = value.table();
        let gate = |(kind, key)| Some((kind, self.gate(&table.take(key)?, LayerIx::NEVER_RESET)));
        let mut gates: BTreeMap<_, _> = Automation::ALL.into_iter().filter_map(gate).collect();
        if let Some(queue) = gates.get(&Automation::Queue).copied() {
            gates.entry(Automation::Orders).or_insert(queue);
        }
        gates
    }

    fn condition_at(&self, table: &mut Section<'a>, key: &str) -> Condition {
        table
            .take(key)
            .map(|value| self.condition(&value))
            .unwrap_or_default()
    }

    pub(super) fn resource(&self, id: Id, table: &mut Section<'a>) -> Resource {
        let (limit, start) = self.limit_and_start(table, self.resource_limit, Self::term);
        Resource {
            label: self.label(id, table),
            limit,
            start,
            is_tradable: table.get("tradable", Value::flag).unwrap_or(false),
        }
    }

    pub(super) fn action(&self, id: Id, table: &mut Section<'a>) -> ManualAction {
        ManualAction {
            label: self.item_label(id, table),
            gives: self.terms(table, "gives"),
            cost: Costs {
                resources: self.terms(table, "cost"),
                factories: Vec::new(),
            },
            cooldown: table.get("cooldown", |it| it.duration(SHORTEST_TIME..=LONGEST_TIME)),
            outcomes: short_list(table, "outcomes")
                .iter()
                .map(|it| self.chance(it.table()))
                .collect(),
            resets: self.layer(table, "resets"),
            until: table.take("until").map(|value| self.condition(&value)),
        }
    }

    fn chance(&self, mut table: Section<'a>) -> Chance {
        let weight = table.get("weight", |weight| match weight.count()? {
            count @ 1..=1_000_000_000 => Some(count),
            _ => weight.mistyped("from 1 to a billion", "3"),
        });
        Chance {
            weight: weight.unwrap_or(1),
            gives: self.terms(&mut table, "gives"),
        }
    }

    pub(super) fn achievement(&self, id: Id, table: &mut Section<'a>) -> Achievement {
        Achievement {
            label: label(id, table),
            when: self.condition_at(table, "when"),
        }
    }

    pub(super) fn lesson(&self, entry: &Value<'a>, items: &Items) -> Option<Lesson> {
        let mut table = entry.table();
        let item = table.get("item", |value| item_named(value, items));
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

    pub(super) fn item_label(&self, id: Id, table: &mut Section<'a>) -> Label {
        Label {
            summary: table.get("summary", Value::text),
            ..self.label(id, table)
        }
    }

    pub(super) fn label(&self, id: Id, table: &mut Section<'a>) -> Label {
        Label {
            tab: table.get("tab", |value| self.tabs.names.named_by(value)),

            ..self.tab(id, table)
        }
    }
}

pub(super) fn item_named(value: &Value<'_>, items: &Items) -> Option<Item> {
    let id = value.str()?;
    Id::new(id)
        .and_then(|id| items.get(&id).copied())
        .or_else(|| {
            let ids: BTreeSet<_> = items.keys().map(Id::as_str).collect();
            let hint = text::suggest(
                value.nearest(id, ids),
                "name an action, a factory or an upgrade",
            );
            value.reject(format!("there is no `{id}` to use or buy"), hint)
        })
}

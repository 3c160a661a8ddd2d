//! From a pack's text to a [`Pack`]. Saves carry their pack, so whatever a rules version accepts
//! here must stay accepted.

mod ids;
mod sections;
#[cfg(test)]
mod tests;
mod value;

use std::collections::BTreeMap;

use toml::de::DeTable;

use self::ids::Declared;
use self::sections::Sections;
use self::value::{Problems, Table};
use super::curve::Curve;
use super::error::Problem;
use super::{Id, Item, Pack};
use crate::units::{Amount, Millis};

const FORMAT: u64 = 1;
const DEFAULT_TICK: Millis = Millis::new(100);
const DEFAULT_FACTORY_LIMIT: u64 = 9999;

pub(super) fn pack(source: &str) -> Result<Pack, Vec<Problem>> {
    let document = DeTable::parse(source).map_err(|error| vec![syntax_problem(&error)])?;
    let problems = Problems::default();
    let pack = read(source, Table::new(document.get_ref(), 0..0, &problems));

    let problems = problems.in_file_order();
    pack.filter(|_| problems.is_empty()).ok_or(problems)
}

fn syntax_problem(error: &toml::de::Error) -> Problem {
    Problem {
        span: error.span().unwrap_or_default(),
        message: error.message().to_owned(),
        hint: "a pack is TOML: `key = value` lines under `[section]` headers, with text in quotes"
            .to_owned(),
    }
}

fn read(source: &str, mut root: Table<'_>) -> Option<Pack> {
    if let Some(format) = root.require("format", "1")
        && format.count()? != FORMAT
    {
        let hint =
            format!("this version of Athanor reads format {FORMAT}; a later one may read yours");
        return format.reject("unknown pack format", hint);
    }

    let name = root
        .require("name", "\"My game\"")
        .and_then(|name| name.text());
    for credit in ["author", "version"] {
        root.take(credit).and_then(|value| value.text());
    }
    let tick_range = Millis::new(10)..=Millis::seconds(10);
    let tick = root.take("tick").and_then(|tick| tick.duration(tick_range));
    let resource_limit = root.take("resource-limit").and_then(|limit| limit.amount());
    let factory_limit = root.take("factory-limit").and_then(|limit| limit.count());

    let sections = Sections {
        resource_limit: resource_limit.unwrap_or(Amount::LARGEST_LIMIT),
        factory_limit: factory_limit.unwrap_or(DEFAULT_FACTORY_LIMIT),
        curve: sections::curve(&mut root).unwrap_or_else(Curve::flat),
        tabs: Declared::take(&mut root, "tab", 100),
        resources: Declared::take(&mut root, "resource", 200),
        actions: Declared::take(&mut root, "action", 200),
        factories: Declared::take(&mut root, "factory", 1000),
        upgrades: Declared::take(&mut root, "upgrade", 5000),
    };
    root.finish();

    Some(Pack {
        source: source.into(),
        tick: tick.unwrap_or(DEFAULT_TICK),
        tabs: sections.tabs.read(sections::tab),
        resources: sections
            .resources
            .read(|id, table| sections.resource(id, table)),
        actions: sections
            .actions
            .read(|id, table| sections.action(id, table)),
        factories: sections
            .factories
            .read(|id, table| sections.factory(id, table)),
        upgrades: sections
            .upgrades
            .read(|id, table| sections.upgrade(id, table)),
        items: items(&sections),
        name: name?,
    })
}

/// Commands name actions, factories and upgrades alike, so they share one set of ids.
fn items(sections: &Sections<'_>) -> BTreeMap<Id, Item> {
    let actions = sections
        .actions
        .sections()
        .map(|(ix, id, at)| (Item::Action(ix), id, at));
    let factories = sections
        .factories
        .sections()
        .map(|(ix, id, at)| (Item::Factory(ix), id, at));
    let upgrades = sections
        .upgrades
        .sections()
        .map(|(ix, id, at)| (Item::Upgrade(ix), id, at));

    let mut items = BTreeMap::new();
    for (item, id, section) in actions.chain(factories).chain(upgrades) {
        if items.insert(id.clone(), item).is_some() {
            let hint = "actions, factories and upgrades each need an id of their own";
            section.reject_key::<()>(format!("the id `{id}` is used twice"), hint);
        }
    }
    items
}

//! From a pack's text to a [`Pack`]. Saves carry their pack, so whatever a rules version accepts
//! here must stay accepted.

mod factory;
mod ids;
pub(crate) mod keys;
mod labyrinth;
mod scene;
mod sections;
mod terms;
#[cfg(test)]
mod tests;
mod town;
mod unfolding;
mod upgrade;

use std::cell::RefCell;
use std::collections::BTreeSet;

use self::ids::Declared;
pub(crate) use self::ids::Names;
use self::sections::Sections;
pub(crate) use self::terms::count;
use crate::document::{Document, Value};
use crate::game::Version;
use crate::pack::curve::Curve;
use crate::pack::{Effect, Item, Items, Pack, Rest, Store, StoryIx, Term};
use crate::units::{Amount, Millis, Notation};

const DEFAULT_TICK: Millis = Millis::new(100);
const SHORTEST_TIME: Millis = Millis::new(10);
const LONGEST_TIME: Millis = Millis::seconds(36_500 * 24 * 3600);

/// Reads as much of the pack as possible. The result is valid only if the document has no errors
/// afterwards.
pub(crate) fn pack<'a>(document: &'a Document<'a>, latest: Version) -> Option<Pack> {
    if document.has("state") && !document.has("resource") {
        document.notes().add(
            document.locate(&["state"]),
            "this is a strategy, not a pack",
            "try it with `athanor simulate --strategy`",
        );
        return None;
    }
    let mut root = document.root(keys::PACK, latest.number().into())?;
    let rules = Version::from_number(document.format().try_into().ok()?)?;
    sections::check_accepted(&mut root);
    let [resource_limit, factory_limit] = rules.default_limits();
    let sections = Sections {
        document,
        rules,
        resource_limit: root
            .get("resource-limit", |it| rules.number_in(it))
            .unwrap_or(resource_limit),
        factory_limit: root
            .get("factory-limit", |it| terms::count(rules, it))
            .unwrap_or(factory_limit),
        curve: root
            .get("cost-curve", |it| factory::curve(rules, it))
            .unwrap_or_else(Curve::flat),
        layers: Declared::take(&mut root, "layer", 20),
        values: Declared::take(&mut root, "value", 1000),
        challenges: Declared::take(&mut root, "challenge", 200),
        achievements: Declared::take(&mut root, "achievement", 1000),
        formulas: RefCell::default(),
        feats: Declared::take(&mut root, "feat", 100),
        satchel_items: Declared::take(&mut root, "item", 200),
        elements: Declared::take(&mut root, "element", 20),
        flags: Declared::take(&mut root, "flag", 200),
        tabs: Declared::take(&mut root, "tab", 100),
        resources: Declared::take(&mut root, "resource", 200),
        actions: Declared::take(&mut root, "action", 200),
        factories: Declared::take(&mut root, "factory", 1000),
        upgrades: Declared::take(&mut root, "upgrade", 5000),
        gates: RefCell::default(),
    };
    let stories = Declared::<StoryIx>::take(&mut root, "story", 1000);
    let notation = root.get("notation", Value::word);

    let (gear, town) = sections.gear_and_town(&mut root);
    let gear = std::sync::Arc::new(gear);
    let mut pack = Pack {
        source: document.source().into(),
        rules,
        folder: None,
        name: root
            .get("name", Value::text)
            .unwrap_or_else(|| "Untitled".to_owned()),
        description: root.get("description", Value::text),
        author: root.get("author", Value::text),
        version: root.get("version", Value::text),
        tick: root
            .get("tick", |tick| {
                tick.duration(SHORTEST_TIME..=Millis::seconds(10))
            })
            .unwrap_or(DEFAULT_TICK),
        offline_limit: root.get("offline-limit", |limit| {
            limit.duration(Millis::ZERO..=LONGEST_TIME)
        }),
        rest: root.take("rest").map(|value| rest(&value)),
        tabs: sections.tabs.read(|id, table| sections.tab(id, table)),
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
        achievements: sections
            .achievements
            .read(|id, table| sections.achievement(id, table)),
        layers: sections.layers(),
        values: sections.values.read(|id, table| sections.value(id, table)),
        challenges: sections
            .challenges
            .read(|id, table| sections.challenge(id, table)),
        stories: stories.read(|id, table| sections.story(id, table)),
        goal: root.take("goal").map(|value| sections.condition(&value)),
        automation: root
            .take("automation")
            .map(|value| sections.automation(&value))
            .unwrap_or_default(),
        notation: Notation::NAMES
            .iter()
            .position(|it| Some(*it) == notation)
            .map(|it| Notation::ALL[it]),
        labyrinth: sections.labyrinth(&mut root, &gear),
        gear,
        town,
        formulas: Default::default(),
        layout: Default::default(),
        tutorial: Vec::new(),
        items: items(&sections),

        gates: Default::default(),
        stages: Vec::new(),
        discoveries: Vec::new(),
        trees: Vec::new(),
        notable_limits: BTreeSet::new(),
        sources: Default::default(),
        language: Default::default(),
        own_scene: None,
        whole_scene: Default::default(),
        sounds: root
            .take("sound")
            .map(|it| scene::sounds(&it))
            .unwrap_or_default(),
    };

    pack.tutorial = root
        .entries("tutorial")
        .iter()
        .filter_map(|entry| sections.lesson(entry, &pack.items))
        .collect();
    let creatures: Vec<_> = pack
        .labyrinth
        .iter()
        .flat_map(|it| &it.creatures)
        .map(|it| &it.label.id)
        .collect();
    pack.own_scene = root
        .take("scene")
        .map(|it| scene::scene(&it, &pack.items, &creatures));
    pack.stages = sections.stages(&mut root, &pack);
    pack.gates = sections.gates.take();
    sections.unfold(&mut root, &mut pack);
    upgrade::make_exclusions_mutual(&mut pack.upgrades);
    pack.formulas = sections.formulas.take();
    factory::check_prices(&pack, document);
    rules.finish_pack(&mut pack, document);
    pack.notable_limits = notable_limits(&pack, &sections);
    Some(pack)
}

fn notable_limits(pack: &Pack, defaults: &Sections<'_>) -> BTreeSet<Store> {
    let resources = pack
        .resources
        .keys()
        .filter(|it| pack.resources[*it].limit != Term::Number(defaults.resource_limit));
    let factories = pack
        .factories
        .keys()
        .filter(|it| pack.factories[*it].limit != Term::Number(defaults.factory_limit));
    let changed = pack
        .upgrades
        .iter()
        .flat_map(|it| &it.effects)
        .filter_map(Effect::store);
    resources
        .map(Store::Resource)
        .chain(factories.map(Store::Factory))
        .chain(changed)
        .collect()
}

fn rest(value: &Value<'_>) -> Rest {
    let mut table = value.table();
    let base = |value: &Value<'_>| match value.amount()? {
        base if base >= Amount::whole(3).percent(50) => Some(base),
        _ => value.mistyped("1.5 or more", "10"),
    };
    Rest {
        gain: table.get("gain", Value::amount).unwrap_or(Amount::ONE),
        loss: table
            .get("loss", Value::share)
            .unwrap_or(Amount::ONE.percent(1)),
        base: table.get("base", base).unwrap_or(Amount::whole(10)),
    }
}

/// Commands name actions, factories and upgrades alike, so they share one set of ids.
fn items(sections: &Sections<'_>) -> Items {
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

    let mut items = Items::default();
    for (item, id, section) in actions.chain(factories).chain(upgrades) {
        if items.insert(id.clone(), item).is_some() {
            let hint = "actions, factories and upgrades each need an id of their own";
            section.reject_key::<()>(format!("the id `{id}` is used twice"), hint);
        }
    }
    items
}

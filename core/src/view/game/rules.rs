//! The rules that a pack sets for one item, in sentences.

use athanor_rules::game::World;
use athanor_rules::pack::{Cause, FactoryIx, Item, Store, UpgradeIx};
use athanor_rules::say;
use athanor_rules::words::Words;

use crate::view::wording;

pub(super) fn of(world: &World, item: Item, words: Words) -> String {
    match item {
        Item::Action(_) => String::new(),
        Item::Factory(factory) => of_factory(world, factory, words).join(" "),
        Item::Upgrade(upgrade) => of_upgrade(world, upgrade, words).join(" "),
    }
}

fn of_factory(world: &World, factory: FactoryIx, words: Words) -> Vec<String> {
    let (pack, mut rules) = (world.pack(), Vec::new());
    if let Some(decay) = pack.factories[factory].decay {
        let (count, every) = (words.count(decay.amount), decay.every);
        rules.push(match world.next_decay(factory) {
            Some(next) => say!(
                words,
                "item-decay-and-next-in-full",
                count,
                every,
                time = words.wait(next)
            ),
            None => say!(words, "item-decay-in-full", count, every),
        });
    }
    if pack.is_limit_notable(Store::Factory(factory)) {
        rules.push(say!(
            words,
            "item-limit-in-full",
            count = words.count(world.factory_limit(factory))
        ));
    }
    rules
}

fn of_upgrade(world: &World, upgrade: UpgradeIx, words: Words) -> Vec<String> {
    let (pack, mut rules) = (world.pack(), Vec::new());
    let kind = &pack.upgrades[upgrade];
    rules.extend(
        kind.duration
            .map(|time| say!(words, "item-lasts-in-full", time)),
    );
    let [owned, others] =
        [true, false].map(|are_owned| words.list(wording::rivals(world, upgrade, are_owned)));
    rules.extend((!owned.is_empty()).then(|| say!(words, "item-ends-in-full", owned)));
    rules.extend((!others.is_empty()).then(|| say!(words, "item-excludes", others)));
    let changes = kind
        .cost_changes
        .iter()
        .filter(|_| !world.owns(upgrade))
        .map(|change| match change.cause {
            Cause::PerFactory(factory) => say!(
                words,
                "item-price-for-each",
                factor = change.factor,
                name = pack.factories[factory].label.name
            ),
            Cause::WithUpgrade(other) => say!(
                words,
                "item-price-with",
                factor = change.factor,
                name = pack.upgrades[other].label.name
            ),
        });
    let changes = words.list(changes);
    rules.extend((!changes.is_empty()).then(|| say!(words, "item-price", changes)));
    rules
}

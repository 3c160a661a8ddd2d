//! The rules that a pack sets for one item, in sentences.

use athanor_rules::game::World;
use athanor_rules::pack::{ActionIx, Cause, FactoryIx, Item, Price, Store, UpgradeIx};
use athanor_rules::say;
use athanor_rules::words::Words;

use crate::view::wording;

pub(super) fn of(world: &World, item: Item, words: Words) -> String {
    match item {
        Item::Action(action) => of_action(world, action, words).join(" "),
        Item::Factory(factory) => of_factory(world, factory, words).join(" "),
        Item::Upgrade(upgrade) => of_upgrade(world, upgrade, words).join(" "),
    }
}

fn of_action(world: &World, action: ActionIx, words: Words) -> Vec<String> {
    let kind = &world.pack().actions[action];
    let cooldown = kind
        .cooldown
        .map(|time| say!(words, "item-cooldown-in-full", time));
    kind.resets
        .map(|layer| wording::reset(world, layer, words))
        .into_iter()
        .chain(cooldown)
        .collect()
}

fn of_factory(world: &World, factory: FactoryIx, words: Words) -> Vec<String> {
    let (pack, mut rules) = (world.pack(), Vec::new());
    let kind = &pack.factories[factory];
    rules.extend(world.shortage(factory).map(|(it, share)| {
        say!(
            words,
            "item-short-in-full",
            resource = pack.noun(it),
            share = (share * 100.into()).units()
        )
    }));
    rules.extend(kind.growth.map(|it| {
        say!(
            words,
            "item-growth-in-full",
            count = words.count(it.amount),
            every = it.every
        )
    }));
    let workers = words.goods(
        pack,
        &Price {
            resources: Vec::new(),
            factories: kind.occupies.clone(),
        },
    );
    rules.extend((!workers.is_empty()).then(|| say!(words, "item-job", workers)));
    rules.extend(
        kind.refund
            .map(|share| say!(words, "item-refund", share = wording::points(share, words))),
    );
    if let Some(decay) = kind.decay {
        let (count, every) = (words.count(decay.amount), decay.every);
        rules.push(match world.next_change(factory) {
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
            count = words.number(world.factory_limit(factory))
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

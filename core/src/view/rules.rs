//! The rules that a pack sets for one item, in sentences.

use super::wording;
use crate::game::World;
use crate::pack::{Cause, FactoryIx, Item, Store, UpgradeIx};
use crate::text;
use crate::units::notation;

pub(super) fn of(world: &World, item: Item) -> String {
    match item {
        Item::Action(_) => String::new(),
        Item::Factory(factory) => of_factory(world, factory).join(" "),
        Item::Upgrade(upgrade) => of_upgrade(world, upgrade).join(" "),
    }
}

fn of_factory(world: &World, factory: FactoryIx) -> Vec<String> {
    let (pack, mut rules) = (world.pack(), Vec::new());
    if let Some(decay) = pack.factories[factory].decay {
        let next = world
            .next_decay(factory)
            .map(|time| format!(", next in {}", notation::wait(time)));
        rules.push(format!(
            "You lose {} every {}{}.",
            notation::count(decay.amount),
            decay.every,
            next.unwrap_or_default()
        ));
    }
    if pack.is_limit_notable(Store::Factory(factory)) {
        rules.push(format!(
            "The limit is {}.",
            notation::count(world.factory_limit(factory))
        ));
    }
    rules
}

fn of_upgrade(world: &World, upgrade: UpgradeIx) -> Vec<String> {
    let (pack, mut rules) = (world.pack(), Vec::new());
    let kind = &pack.upgrades[upgrade];
    rules.extend(
        kind.duration
            .map(|time| format!("It lasts {time}, and is then on sale again.")),
    );
    for (are_owned, rule) in [(true, "Buying it loses"), (false, "It does not go with")] {
        let rivals = text::list(wording::rivals(world, upgrade, are_owned));
        rules.extend((!rivals.is_empty()).then(|| format!("{rule} {rivals}.")));
    }
    let changes = kind
        .cost_changes
        .iter()
        .filter(|_| !world.owns(upgrade))
        .map(|change| match change.cause {
            Cause::PerFactory(factory) => format!(
                "×{} for each {}",
                change.factor, pack.factories[factory].label.name
            ),
            Cause::WithUpgrade(other) => format!(
                "×{} with {}",
                change.factor, pack.upgrades[other].label.name
            ),
        });
    let changes = text::list(changes);
    rules.extend((!changes.is_empty()).then(|| format!("Its price is {changes}.")));
    rules
}

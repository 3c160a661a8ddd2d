//! Describes what a game lost by moving to another pack.

use super::Words;
use crate::game::{State, World};
use crate::pack::{Id, Item, Pack};
use crate::say;
use crate::units::Amount;

const MOST_NAMED: usize = 4;

/// A sentence for each kind of harm.
pub fn harm(before: &State, after: &State, words: Words) -> Vec<String> {
    let (old, new) = (before.pack(), after.pack());
    let (was_out, is_out) = (old.out_of_reach(), new.out_of_reach());
    let can_win = |pack: &Pack, out: &[Item]| {
        pack.goal.is_some()
            || pack
                .items()
                .any(|it| pack.resets(it).is_some() && !out.contains(&it))
    };
    let is_newly_out = |item: &&Item| {
        let earlier = old.item(&new.label(**item).id);
        earlier.is_none_or(|earlier| !was_out.contains(&earlier))
    };
    let out = is_out
        .iter()
        .filter(is_newly_out)
        .map(|it| new.label(*it).name.clone());

    let sentences = [
        (can_win(old, &was_out) && !can_win(new, &is_out))
            .then(|| words.text("repack-unwinnable").to_owned()),
        words
            .some_of(losses(before.world(), after.world(), words), MOST_NAMED)
            .map(|things| say!(words, "repack-you-lost", things)),
        words
            .some_of(out.collect(), MOST_NAMED)
            .map(|things| say!(words, "repack-out-of-reach", things)),
    ];
    let mut harm: Vec<_> = sentences.into_iter().flatten().collect();
    if !harm.is_empty() {
        harm.push(words.text("repack-undo").to_owned());
    }
    harm
}

fn losses(before: &World, after: &World, words: Words) -> Vec<String> {
    let (old, new) = (before.pack(), after.pack());
    let owned = |world: &World, id: &Id| match world.pack().item(id) {
        Some(Item::Factory(it)) => world.count(it),
        Some(Item::Upgrade(it)) => u64::from(world.owns(it)).into(),
        Some(Item::Action(_)) | None => Amount::ZERO,
    };
    let items = old.items().map(|item| old.label(item)).filter_map(|label| {
        let lost = owned(before, &label.id).saturating_sub(owned(after, &label.id));
        (lost >= Amount::ONE).then(|| words.counted(&label.name, lost))
    });
    let resources = old.resources.iter_enumerated().filter_map(|(index, it)| {
        let kept = new.resource(&it.label.id).map(|it| after.stock(it));
        let lost = before.stock(index).saturating_sub(kept.unwrap_or_default());
        (!lost.is_zero()).then(|| format!("{} {}", words.price(lost), it.label.noun()))
    });
    items.chain(resources).collect()
}

//! Keeping the best spells in the spellbook, and room in the satchel.

use super::is_allowed;
use crate::game::{State, TownCommand};

/// So many slots are kept free for loot and gifts.
const FREE_SLOTS: u64 = 6;

pub(super) fn next(state: &State) -> Option<TownCommand> {
    state.town()?;
    let collect = || Some(TownCommand::Collect).filter(|it| is_allowed(state, it.clone()));
    equip(state).or_else(|| make_room(state)).or_else(collect)
}

/// A scroll goes into a free place, or else in place of a cheaper spell. So the book only ever gains.
fn equip(state: &State) -> Option<TownCommand> {
    let (book, places) = (&state.world().belongings().spellbook, state.town()?.places);
    let mut scrolls: Vec<_> = state
        .satchel()
        .stacks()
        .filter_map(|(slot, it)| Some((it.thing.scroll()?.value, slot)))
        .collect();
    scrolls.sort_unstable();
    let mut places: Vec<_> = (1..=places)
        .map(|place| (book.get(&place).map(|it| it.value), place))
        .collect();
    places.sort_unstable();
    let changes = scrolls.into_iter().rev().flat_map(|(value, slot)| {
        let worse = places.iter().filter(move |(there, _)| *there < Some(value));
        worse.map(move |(_, place)| TownCommand::Equip {
            slot,
            place: Some(*place),
        })
    });
    changes.into_iter().find(|it| is_allowed(state, it.clone()))
}

/// It parts with a second stack of something, or else with the cheapest scroll. An errand may need the rest.
fn make_room(state: &State) -> Option<TownCommand> {
    let satchel = state.satchel();
    if satchel.stacks().count() as u64 + FREE_SLOTS <= state.pack().gear.slots {
        return None;
    }
    let seconds = satchel
        .stacks()
        .filter(|(_, it)| satchel.count(&it.thing) >= 2 * it.count);
    let scrolls = satchel
        .stacks()
        .filter_map(|(slot, it)| Some((it.thing.scroll()?.value, slot)));
    let slot = seconds
        .map(|(slot, _)| slot)
        .next()
        .or(scrolls.min().map(|(_, slot)| slot))?;
    [
        TownCommand::Sell { slot, count: None },
        TownCommand::Drop { slot, count: None },
    ]
    .into_iter()
    .find(|it| is_allowed(state, it.clone()))
}

//! How long a bot can wait before it must look again. Each answer is valid only up to the next
//! boundary, and `None` means "not before that boundary".

use super::Move;
use crate::game::{Purchase, Quantity, State, World};
use crate::pack::{Condition, Item};
use crate::units::{Amount, Millis};

/// Whether this tick is the first of a new period. Periods count from the start of the game.
pub(super) fn begins_period(state: &State, step: Millis, every: Millis) -> bool {
    state.time().count_of(every) != (state.time() - step).count_of(every)
}

pub(super) fn until_next_period(state: &State, every: Millis) -> Millis {
    every.times(state.time().count_of(every) + 1) - state.time()
}

/// `every`, doubled again and again so that it stays near a sixteenth of `idle`. Each period begins
/// where a shorter one would, so a bot that looks early decides the same.
pub(super) fn slowing_period(idle: Millis, every: Millis) -> Millis {
    every.times(1 << (idle.count_of(every) / 16).max(1).ilog2())
}

pub(super) fn look_after(state: &State, wait: Option<Millis>) -> Move {
    let soonest = wait.into_iter().chain(state.world().next_boundary()).min();
    soonest.map_or(Move::Idle, |wait| Move::LookAt(state.time() + wait))
}

pub(super) fn until_met(world: &World, condition: &Condition) -> Option<Millis> {
    world
        .steady_wait(&world.holdings_for(condition))
        .time()
        .filter(|_| world.meets_the_steady_part(condition))
}

/// The time until an item can be used, or bought in that quantity.
pub(crate) fn until_possible(world: &World, item: Item, quantity: Quantity) -> Option<Millis> {
    let until_open = match world.hiding(item) {
        Some(condition) => until_met(world, condition)?,
        None => Millis::ZERO,
    };
    let needed = match (item, quantity) {
        (Item::Action(action), _) if world.is_open(item) && !world.is_enabled(action) => {
            return None;
        }
        (Item::Action(action), _) => world.price(Purchase::Use(action)),
        (Item::Upgrade(upgrade), _) if world.owns(upgrade) => return None,
        (Item::Upgrade(upgrade), _) => world.price(Purchase::Upgrade(upgrade)),
        (Item::Factory(factory), Quantity::Max | Quantity::Percent(_))
            if !world.room(factory).is_zero() =>
        {
            world.threshold(factory, quantity)
        }
        (Item::Factory(factory), _) => match world.count_for(factory, quantity) {
            count if (Amount::ONE..=world.room_at_once(factory)).contains(&count) => {
                world.price(Purchase::Factories(factory, count))
            }
            _ => return None,
        },
    };
    let cooldown = if let Item::Action(action) = item {
        world.cooldown(action)
    } else {
        None
    };
    Some(
        world
            .steady_wait(&needed)
            .time()?
            .max(until_open)
            .max(cooldown.unwrap_or_default()),
    )
}

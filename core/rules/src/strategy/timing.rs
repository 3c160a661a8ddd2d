//! How long a bot can wait before it must look again. Each answer is valid only up to the next
//! boundary, and `None` means "not before that boundary".

use super::Move;
use crate::game::{Purchase, Quantity, State, World};
use crate::pack::{Condition, Item, Price};
use crate::units::Millis;

/// Whether this tick is the first of a new period. Periods count from the start of the game.
pub(super) fn begins_period(state: &State, step: Millis, every: Millis) -> bool {
    state.time().count_of(every) != (state.time() - step).count_of(every)
}

pub(super) fn until_next_period(state: &State, every: Millis) -> Millis {
    every.times(state.time().count_of(every) + 1) - state.time()
}

pub(super) fn look_after(state: &State, wait: Option<Millis>) -> Move {
    let soonest = wait.into_iter().chain(state.world().next_boundary()).min();
    soonest.map_or(Move::Idle, |wait| Move::LookAt(state.time() + wait))
}

pub(super) fn until_met(world: &World, condition: &Condition) -> Option<Millis> {
    let price = Price {
        resources: condition.resources.clone(),
        factories: condition.factories.clone(),
    };
    let is_rest_met = condition.upgrades.iter().all(|it| world.owns(*it))
        && world.restarts() >= condition.restarts;
    world.steady_wait(&price).time().filter(|_| is_rest_met)
}

/// The time until an item can be used, or bought in that quantity.
pub(super) fn until_possible(world: &World, item: Item, quantity: Quantity) -> Option<Millis> {
    let until_open = match world.hiding(item) {
        Some(condition) => until_met(world, condition)?,
        None => Millis::ZERO,
    };
    let needed = match (item, quantity) {
        (Item::Action(action), _) if world.is_open(item) && !world.is_enabled(action) => {
            return None;
        }
        (Item::Action(_), _) => Price::default(),
        (Item::Upgrade(upgrade), _) if world.owns(upgrade) => return None,
        (Item::Upgrade(upgrade), _) => world.price(Purchase::Upgrade(upgrade)),
        (Item::Factory(factory), Quantity::Max | Quantity::Percent(_))
            if world.room(factory) > 0 =>
        {
            world.threshold(factory, quantity)
        }
        (Item::Factory(factory), _) => match world.count_for(factory, quantity) {
            count if (1..=world.room(factory)).contains(&count) => {
                world.price(Purchase::Factories(factory, count))
            }
            _ => return None,
        },
    };
    Some(world.steady_wait(&needed).time()?.max(until_open))
}

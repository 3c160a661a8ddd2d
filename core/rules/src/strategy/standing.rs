//! The bots that work alongside the queue and the autopilot: standing orders, and steady clicking.

use super::Move;
use super::timing::{look_after, until_possible};
use crate::game::{Command, MOST_USES, Purchase, Quantity, State};
use crate::pack::{Item, ResourceIx};
use crate::units::{Amount, Millis};

/// Clicks are saved up to so many, so that they take fewer events.
const CLICKS_AT_ONCE: u64 = 5;
/// What is further off than this is more likely helped by the orders than held up.
pub const LONGEST_SAVING: Millis = Millis::seconds(15 * 60);

/// Fills the first order that can be filled, as far as the holdings allow.
pub(super) fn orders(state: &State) -> Move {
    let (world, mut soonest) = (state.world(), None);
    let saved = saved_for_the_queue(state);
    for order in state.orders() {
        let Some(item) = world
            .pack()
            .item(&order.id)
            .filter(|it| world.pack().resets(*it).is_none())
            .filter(|it| {
                world
                    .pack()
                    .costs(*it)
                    .resources
                    .iter()
                    .all(|(it, _)| !saved.contains(it))
            })
        else {
            continue;
        };
        let lacking = match item {
            Item::Factory(it) => Amount::from(order.count)
                .saturating_sub(world.count(it))
                .ceil(),
            // Two orders for upgrades that exclude each other would never stop.
            Item::Upgrade(it) => u64::from(!world.is_switch(it)).into(),
            Item::Action(_) => Amount::ZERO,
        };
        match (
            until_possible(world, item, Quantity::Count(1)).filter(|_| !lacking.is_zero()),
            item,
        ) {
            (Some(Millis::ZERO), Item::Factory(it)) => {
                let count = world.count_for(it, Quantity::Max).min(lacking);
                return Move::Give(Command::Buy(order.id.clone(), Quantity::exactly(count)));
            }
            (Some(Millis::ZERO), _) => {
                return Move::Give(Command::Buy(order.id.clone(), Quantity::Count(1)));
            }
            (wait, _) => soonest = soonest.into_iter().chain(wait).min(),
        }
    }
    look_after(state, soonest)
}

/// Orders would otherwise spend what the first purchase in the queue is waiting for, again and again.
fn saved_for_the_queue(state: &State) -> Vec<ResourceIx> {
    let world = state.world();
    let price = state.queue().next().and_then(|wish| {
        let item = world
            .pack()
            .item(&wish.id)
            .filter(|it| world.is_open(*it))?;
        Some(world.price(Purchase::of(item, wish.total())))
    });
    let near = price.filter(|it| {
        world
            .steady_wait(it)
            .time()
            .is_some_and(|it| it <= LONGEST_SAVING)
    });
    near.into_iter()
        .flat_map(|it| it.resources)
        .map(|(it, _)| it)
        .collect()
}

pub(super) fn clicker(state: &State) -> Move {
    let (world, Some(autopilot)) = (state.world(), &state.bots().autopilot) else {
        return Move::Idle;
    };
    let (rate, second) = (autopilot.orders.clicks, Millis::seconds(1));
    let [done, wanted] =
        [autopilot.clicked_at, state.time()].map(|time| time.times(rate).count_of(second));
    let (due, batch) = (wanted - done, rate.min(CLICKS_AT_ONCE));
    let next = Move::LookAt(Millis::new(second.times(done + batch).get().div_ceil(rate)));
    let Some(action) = world.click_action() else {
        let hidden = world
            .pack()
            .actions
            .keys()
            .map(Item::Action)
            .filter(|it| !world.is_open(*it));
        return look_after(
            state,
            hidden
                .filter_map(|it| until_possible(world, it, Quantity::Count(1)))
                .min(),
        );
    };
    let click = |count| Command::Use(world.pack().actions[action].label.id.clone(), count);
    match due.min(MOST_USES) {
        _ if due < batch => next,
        count if state.decide(&click(count)).is_ok() => Move::Give(click(count)),
        _ => Move::Give(click(1)),
    }
}

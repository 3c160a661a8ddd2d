//! The purchase queue: strictly in order, each as soon as it is affordable.

use super::Move;
use super::timing::{look_after, until_possible};
use crate::game::{Buy, Command, Outlook, Quantity, Queued, Refusal, State, Wait, World};
use crate::pack::Item;
use crate::units::Millis;

pub(super) fn look(state: &State) -> Move {
    let (world, Some(wish)) = (state.world(), state.queue().next()) else {
        return Move::Idle;
    };
    let Some(item) = world
        .pack()
        .item(&wish.id)
        .filter(|_| !is_futile(world, wish))
    else {
        return Move::Give(Command::Unqueue(Queued::Place(1)));
    };
    match until_possible(world, item, Quantity::exactly(wish.total())) {
        Some(Millis::ZERO) => Move::Give(Command::Buy(
            wish.id.clone(),
            Quantity::exactly(wish.total()),
        )),
        wait => look_after(state, wait),
    }
}

/// Whether a queued purchase can never be made: it was bought by hand, exceeds the limit, or is no
/// longer in the pack.
fn is_futile(world: &World, wish: &Buy) -> bool {
    match (
        world.on_sale(&wish.id, wish.total()),
        world.pack().item(&wish.id),
    ) {
        (Ok(_) | Err(Refusal::Hidden { .. }), _) => false,
        (_, Some(Item::Upgrade(upgrade))) => world.expiry(upgrade).is_none() || wish.count > 1,
        (_, Some(Item::Factory(factory))) => world.pack().factories[factory]
            .decay
            .and(world.next_change(factory))
            .is_none(),
        _ => true,
    }
}

/// The predicted wait for each queued purchase. The list stops at the first purchase whose time cannot
/// be predicted or never comes.
pub fn queue_waits<'a>(world: &World, queue: impl Iterator<Item = &'a Buy>) -> Vec<Wait> {
    const MOST_BOUNDARIES: usize = 1000;
    let (mut world, tick) = (world.clone(), world.pack().tick);
    let (mut waits, mut time, mut boundaries) = (Vec::new(), Millis::ZERO, 0..MOST_BOUNDARIES);
    for wish in queue {
        let mut step = tick;
        loop {
            world.advance(step);
            time = time + step;
            let wait = world
                .pack()
                .item(&wish.id)
                .and_then(|item| until_possible(&world, item, Quantity::exactly(wish.total())));
            if is_futile(&world, wish) || wait == Some(Millis::ZERO) {
                let is_restart = world
                    .on_sale(&wish.id, wish.total())
                    .is_ok_and(|it| world.is_restart(it));
                let _ = world.buy_item(&wish.id, wish.total(), is_restart);
                break;
            }
            let next = wait.into_iter().chain(world.next_boundary()).min();
            step = match (next, boundaries.next()) {
                (Some(next), Some(_)) => next.round_up_to(tick),
                (Some(_), None) => return [waits, vec![Wait::Over(time)]].concat(),
                (None, _) => {
                    let never = world
                        .on_sale(&wish.id, wish.total())
                        .map(|it| Outlook::of(&world).wait_for(it));
                    return [waits, never.into_iter().collect()].concat();
                }
            };
        }
        waits.push(Wait::For(time));
    }
    waits
}

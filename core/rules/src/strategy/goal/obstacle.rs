//! What stands in the way of a purchase, or of the win.

use super::{goal, next_subgoal, resets};
use crate::game::{Outlook, Purchase, ResourceState, State, Wait, World};
use crate::pack::{Id, Item, Price, ResourceIx};
use crate::strategy::Step;
use crate::units::{Amount, Millis};
use crate::words::Words;

pub(super) fn slowest(world: &World, price: &Price) -> Option<ResourceIx> {
    let waits = price
        .resources
        .iter()
        .map(|(resource, amount)| (world.steady_wait_for(*resource, *amount), *resource));
    waits
        .filter(|(wait, _)| *wait != Wait::NONE)
        .max()
        .map(|(_, resource)| resource)
}

/// The resource that a purchase must wait for longest, and that wait. A wait of `None` never ends.
pub fn bottleneck<'a>(
    state: &'a State,
    id: &Id,
    count: u64,
) -> Option<(ResourceState<'a>, Option<Millis>)> {
    let world = state.world();
    let purchase = Purchase::of(world.pack().item(id)?, count.into());
    let resource = state.resource(slowest(world, &world.price(purchase))?);
    Some((resource, Outlook::of(world).wait_for(purchase).time()))
}

/// Why the game cannot be won right now, as a sentence without its full stop.
pub fn obstacle_to_winning(state: &State) -> String {
    let (world, pack, outlook) = (state.world(), state.pack(), Outlook::of(state.world()));
    let next = next_subgoal(&outlook).and_then(|subgoal| subgoal.step?.item());
    let and_next = |win: Option<Item>| {
        let name = next
            .filter(|_| next != win)
            .map(|item| &pack.label(item).name);
        name.map(|name| format!("; the next step would be {name}"))
            .unwrap_or_default()
    };
    if let Some(goal) = goal(world) {
        return format!(
            "The goal still needs {}{}",
            Words::for_rules().condition(pack, goal),
            and_next(None)
        );
    }
    let Some(win) = resets(world).next() else {
        return "The pack has no restart".to_owned();
    };
    let is_in_reach = world.is_open(win)
        && outlook
            .wait_for(Purchase::of(win, Amount::ONE))
            .time()
            .is_some();
    match state
        .decide(&Step::of(win, 1).command(world))
        .err()
        .filter(|_| !is_in_reach)
    {
        Some(refusal) => refusal.to_string() + &and_next(Some(win)),
        None => format!(
            "{} is within reach, but the strategy does not buy it while it can",
            pack.label(win).name
        ),
    }
}

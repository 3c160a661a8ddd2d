//! Finding, among all that can be said in town, the answers that raise a flag.

use crate::game::{Actor, State, TownCommand};

/// The most answers that it thinks ahead.
const DEEPEST: usize = 4;
const HIGHEST_FLAG: u64 = 100;

/// The first step of the shortest talk that raises a flag. Each step leaves a shorter one, so no plan is kept.
pub(super) fn next(state: &State) -> Option<TownCommand> {
    let present = state
        .town()?
        .folk
        .iter()
        .filter(|it| state.world().shows(&it.label));
    let firsts: Vec<_> = answers(state)
        .chain(present.map(|it| TownCommand::Talk(it.label.id.clone())))
        .collect();
    (0..=DEEPEST)
        .find_map(|depth| firsts.iter().find(|it| raises_a_flag(state, it, depth)))
        .cloned()
}

fn answers(state: &State) -> impl Iterator<Item = TownCommand> {
    let worth_trying = state
        .answers()
        .zip(1..)
        .filter(|(it, _)| !it.set.is_empty() || !it.changes_anything());
    worth_trying.map(|(_, number)| TownCommand::Say(number))
}

/// Whether it does so itself, or within so many answers after it.
fn raises_a_flag(state: &State, command: &TownCommand, depth: usize) -> bool {
    let mut after = state.clone();
    if state
        .decide(&command.clone().into())
        .and_then(|event| after.apply(&event, Actor::Player, None))
        .is_err()
    {
        return false;
    }
    // A flag that counts something could be raised for ever.
    let is_raised = |(id, now): (_, &u64)| {
        (state.world().belongings().flag(id) + 1..=HIGHEST_FLAG).contains(now)
    };
    after.world().belongings().flags.iter().any(is_raised)
        || (depth > 0 && answers(&after).any(|it| raises_a_flag(&after, &it, depth - 1)))
}

//! What a simulation does in the player's place, besides buying: descents, spells and errands.
//!
//! An autopilot that a player has set does none of it, since playing out descents would make a long
//! absence slow to catch up on.

mod errands;
mod gear;

use super::goal::{self, Need};
use super::timing::{begins_period, slowing_period, until_next_period};
use super::{Move, Step, Strategy};
use crate::forecast::Outlook;
use crate::formula::Reading;
use crate::game::{
    AutopilotState, Command, DescentCommand, MOST_SENT, MindChoice, Purchase, State,
};
use crate::pack::{Item, LayerIx};
use crate::units::{Amount, Millis};

/// While nothing waits for the labyrinth, there is one descent in each life, and one for so much game time.
const LEISURE: Millis = Millis::seconds(15 * 60);
/// How often it looks, which is also about how long a descent takes.
const EVERY: Millis = Millis::seconds(3 * 60);
/// It stops sending for leisure after the first, and altogether after the second, so that a hopeless run ends.
const MOST_DESCENTS: [u64; 2] = [200, 1000];
/// Strength is bought with up to this percentage of a store.
const SPARE: u8 = 25;

/// The strategy's own move, or else the stand-in's.
pub(super) fn beside(
    strategy: &dyn Strategy,
    state: &State,
    autopilot: &AutopilotState,
    step: Millis,
) -> Move {
    let has_work =
        autopilot.orders.trial && (state.pack().labyrinth.is_some() || state.pack().town.is_some());
    let wanted = match strategy.look(state, autopilot, step) {
        Move::LookAt(time) if has_work => Some(time),
        Move::Idle if has_work => None,
        own => return own,
    };
    let (now, idle) = (state.time(), state.time() - autopilot.busy_at);
    let every = slowing_period(idle, EVERY);
    let next = now + until_next_period(state, every);
    let next = strategy.back_at(next).unwrap_or(next);
    let is_looking =
        idle <= step || (begins_period(state, step, every) && strategy.back_at(now).is_none());
    let command = is_looking.then(|| command(state, next - now)).flatten();
    command.map_or(
        Move::LookAt(wanted.map_or(next, |it| it.min(next))),
        Move::Give,
    )
}

fn command(state: &State, until_next_look: Millis) -> Option<Command> {
    errands::next(state)
        .or_else(|| gear::next(state))
        .map(Command::Town)
        .or_else(|| strength(state))
        .or_else(|| send(state, until_next_look))
}

fn is_allowed(state: &State, command: impl Into<Command>) -> bool {
    state.decide(&command.into()).is_ok()
}

/// The advice cannot tell what such a purchase brings.
fn strength(state: &State) -> Option<Command> {
    let (world, pack) = (state.world(), state.pack());
    let is_spare = |purchase: &Purchase| {
        world
            .price(*purchase)
            .resources
            .iter()
            .all(|(it, amount)| *amount <= world.stock(*it).percent(SPARE))
    };
    let factories = world
        .items()
        .filter(|it| matches!(it, Item::Factory(_)) && pack.helps_below(*it));
    factories
        .map(|it| Purchase::of(it, Amount::ONE))
        .filter(is_spare)
        .map(|it| Step::Buy(it).command(world))
        .find(|it| is_allowed(state, it.clone()))
}

fn send(state: &State, until_next_look: Millis) -> Option<Command> {
    let (labyrinth, records) = (state.labyrinth()?, state.world().records());
    if !records.away.is_empty() || state.descent().is_some() {
        return None;
    }
    let need = goal::next_subgoal(&Outlook::steady(state.world())).map(|it| it.need);
    let is_first_of_its_life = labyrinth.pays.iter().any(|(it, _)| {
        state
            .world()
            .read(Reading::Earned(*it, Some(LayerIx::LOWEST)))
            .is_zero()
    });
    let count = match need {
        _ if records.descents >= MOST_DESCENTS[1] => return None,
        Some(Need::Descends | Need::RunsErrand) => {
            until_next_look.count_of(EVERY).clamp(1, MOST_SENT)
        }
        _ if records.descents >= MOST_DESCENTS[0] => return None,
        _ if records.descents < state.time().count_of(LEISURE) => 1,
        _ if is_first_of_its_life => 1,
        _ => return None,
    };
    Some(
        DescentCommand::Send(
            MindChoice::Own(labyrinth.creatures.first()?.mind.clone()),
            count,
        )
        .into(),
    )
}

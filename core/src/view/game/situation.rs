//! What the player is working toward: the goal and the challenges. And who is free to work on it.

use athanor_rules::formula::Reading;
use athanor_rules::game::{State, World};
use athanor_rules::pack::Automation;
use athanor_rules::pack::{Id, Item};
use athanor_rules::say;
use athanor_rules::units::Amount;
use athanor_rules::words::Words;

/// A challenge that can be entered, or is under way.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ChallengeView {
    /// Its id in the pack.
    pub id: Id,
    /// Its name.
    pub name: String,
    /// What the pack says about it, and what completes it.
    pub about: String,
    /// `open`, `under way` or `done ×2`.
    pub status: String,
    pub(crate) is_done: bool,
}

impl ChallengeView {
    pub(crate) fn all(world: &World, words: Words) -> Vec<Self> {
        let in_sight = world
            .pack()
            .challenges
            .iter_enumerated()
            .filter(|(index, it)| world.shows(&it.label) || world.challenge() == Some(*index));
        let views = in_sight.map(|(index, it)| {
            let goal = say!(
                words,
                "challenge-goal",
                goal = words.condition(world.pack(), &it.goal)
            );
            Self {
                id: it.label.id.clone(),
                name: it.label.name.clone(),
                about: format!("{} {goal}", it.label.description)
                    .trim_start()
                    .to_owned(),
                is_done: !world.read(Reading::Done(index)).is_zero(),
                status: match world.read(Reading::Done(index)) {
                    _ if world.challenge() == Some(index) => {
                        words.text("challenge-under-way").to_owned()
                    }
                    Amount::ZERO => words.text("challenge-open").to_owned(),
                    times => words.counted(words.text("challenge-done"), times),
                },
            }
        });
        views.collect()
    }
}

pub(super) fn phrases(state: &State, words: Words) -> Vec<String> {
    let (world, pack) = (state.world(), state.pack());
    let aim = match (
        world.challenge().map(|it| &pack.challenges[it]),
        &pack.goal,
        world.won_in(),
    ) {
        (Some(it), ..) => Some(say!(
            words,
            "situation-challenge",
            name = it.label.name,
            goal = words.condition(pack, &it.goal)
        )),
        (None, Some(_), Some(time)) => {
            Some(say!(words, "situation-won", time = words.elapsed(time)))
        }
        // The goal would give the ending away.
        _ if world.next_stage().is_some() => None,
        (None, goal, _) => goal
            .as_ref()
            .map(|it| say!(words, "situation-goal", goal = words.condition(pack, it))),
    };
    let workers = pack
        .factories
        .keys()
        .filter(|it| pack.is_worker(*it) && world.is_open(Item::Factory(*it)));
    let workers = workers.map(|it| {
        say!(
            words,
            "situation-workers",
            name = pack.factories[it].label.name,
            free = words.number(world.free(it)),
            all = words.number(world.count(it))
        )
    });
    let descent = state
        .descent()
        .map(|it| say!(words, "situation-descent", floor = it.floor));
    let is_idle = world.pack().unfolds()
        && world.pack().labyrinth.is_some()
        && world.has_earned(Automation::Homunculus);
    let (challenge, aim) = if world.challenge().is_some() {
        (aim, None)
    } else {
        (None, aim)
    };
    challenge
        .into_iter()
        .chain(workers)
        .chain(descent)
        .chain(
            crate::view::homunculus(world, words)
                .or_else(|| is_idle.then(|| words.text("situation-homunculus-idle").to_owned())),
        )
        .chain(aim)
        .collect()
}

pub(super) fn belongings(state: &State, words: Words) -> impl Iterator<Item = String> {
    let (world, pack) = (state.world(), state.pack());
    let carried = Some(state.satchel().stacks().count())
        .filter(|it| *it > 0)
        .map(|used| say!(words, "situation-carried", used, all = pack.gear.slots));
    let spells = words
        .some_of(
            world
                .belongings()
                .spellbook
                .values()
                .map(|it| it.name.clone())
                .collect(),
            2,
        )
        .map(|names| say!(words, "situation-spells", names));
    carried.into_iter().chain(spells)
}

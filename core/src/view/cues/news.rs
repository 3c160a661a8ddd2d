//! What has appeared, run out, stopped or been achieved between two moments.

use std::collections::BTreeSet;

use athanor_rules::formula::Reading;
use athanor_rules::game::State;
use athanor_rules::pack::{Automation, Label};
use athanor_rules::words::Worded;

use super::Happening;
use crate::words::english;

/// What happened between two states without the player's doing, as one English sentence for each kind
/// of news.
pub fn news(before: &State, after: &State) -> Vec<String> {
    between(before, after)
        .iter()
        .map(|it| it.word(english()))
        .collect()
}

pub(crate) fn between(before: &State, after: &State) -> Vec<Happening> {
    let mut news = lasting(before, after);
    news.extend(won(before, after));
    news.extend(ran_out(before, after));
    news
}

/// The news that still matters after a long absence.
pub(in crate::view) fn lasting(before: &State, after: &State) -> Vec<Happening> {
    let stop = after
        .pause()
        .filter(|_| before.pause().is_none())
        .and_then(|it| it.stop());
    let (pack, world) = (after.pack(), after.world());
    let had: Vec<_> = before.achievements().collect();
    let achieved = pack
        .achievements
        .iter_enumerated()
        .filter(|(index, it)| world.has_achieved(*index) && !had.contains(&&it.label.id));
    let is_new = |it: &&Label| {
        before.pack() == pack
            && world.shows(it)
            && !before.world().shows(it)
            && it.tab.is_none_or(|tab| world.shows(&pack.tabs[tab]))
    };
    let is_same_pack = before.pack() == pack;
    let is_completed =
        |it| is_same_pack && world.read(Reading::Done(it)) > before.world().read(Reading::Done(it));
    let completed = pack
        .challenges
        .iter_enumerated()
        .filter(|(it, _)| is_completed(*it))
        .map(|(_, it)| &it.label);
    let is_earned = |it: &Automation| world.has_earned(*it) && !before.world().has_earned(*it);
    let earned = Automation::ALL
        .into_iter()
        .map(|(it, _)| it)
        .filter(is_earned)
        .map(Happening::Earned);
    let news = [
        story(after, before.journal().count()),
        world
            .won_in()
            .filter(|_| pack.goal.is_some() && !before.has_won())
            .map(Happening::ReachedGoal),
        if_any(completed).map(Happening::Completed),
        stop.map(Happening::Stopped),
        hauled(before, after),
        if_any(achieved.map(|(_, it)| &it.label)).map(Happening::Achieved),
        if_any(
            pack.labels()
                .filter(|(kind, _)| *kind != "ware")
                .map(|(_, it)| it)
                .filter(is_new),
        )
        .map(Happening::Unlocked),
    ];
    news.into_iter().flatten().chain(earned).collect()
}

/// The journal's lines after the first `known`.
pub(crate) fn story(state: &State, known: usize) -> Option<Happening> {
    let lines: Vec<_> = state
        .journal()
        .skip(known)
        .map(|(id, line)| (id.clone(), line.to_owned()))
        .collect();
    (!lines.is_empty()).then_some(Happening::Story(lines))
}

fn hauled(before: &State, after: &State) -> Option<Happening> {
    let (away, passed) = (before.world().records().away, after.time() - before.time());
    let arrived = away.iter().filter(|(left, _)| {
        *left <= passed && after.world().records().descents > before.world().records().descents
    });
    let loot = arrived
        .clone()
        .flat_map(|(_, haul)| &haul.loot)
        .map(|it| after.pack().gear.name(&it.thing).to_owned());
    let (loot, has_no_room) = (
        BTreeSet::from_iter(loot).into_iter().collect(),
        !after.world().belongings().waiting.is_empty(),
    );
    arrived
        .map(|(_, haul)| haul.motes)
        .reduce(u64::saturating_add)
        .map(|motes| Happening::Hauled(motes, loot, has_no_room))
}

/// A win by the autopilot. A win by the player or the queue has its own screen instead.
fn won(before: &State, after: &State) -> Option<Happening> {
    let may_restart =
        after.autopilot().is_some_and(|it| it.restarts) && after.pack().goal.is_none();
    let time = after
        .last_life_time()
        .filter(|_| may_restart && after.restarts() > before.restarts())?;
    Some(Happening::Won {
        life: after.restarts(),
        time,
    })
}

fn ran_out(before: &State, after: &State) -> Option<Happening> {
    let pack = Some(after.pack()).filter(|pack| *pack == before.pack())?;
    let passed = after.life_time() - before.life_time();
    let ended = pack.upgrades.iter_enumerated().filter(|(it, _)| {
        before
            .world()
            .expiry(*it)
            .is_some_and(|left| left <= passed)
            && !after.world().owns(*it)
    });
    if_any(ended.map(|(_, it)| &it.label)).map(Happening::RanOut)
}

fn if_any<'a>(labels: impl Iterator<Item = &'a Label>) -> Option<Vec<Label>> {
    Some(labels.cloned().collect::<Vec<_>>()).filter(|all| !all.is_empty())
}

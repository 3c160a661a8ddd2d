//! What has appeared, run out, stopped or been achieved between two moments.

use super::wording::{autopilot_stopped, some_of};
use crate::game::State;
use crate::pack::Label;
use crate::units::notation;

const MOST_NAMED: usize = 4;

/// What has happened by itself between two states of a game, in a sentence for each kind of news.
pub fn news(before: &State, after: &State) -> Vec<String> {
    let passing = [won(before, after), ran_out(before, after)];
    lasting(before, after)
        .into_iter()
        .chain(passing.into_iter().flatten())
        .collect()
}

/// The news that still matters after a long absence.
pub(super) fn lasting(before: &State, after: &State) -> Vec<String> {
    let stop = after
        .pause()
        .filter(|it| before.pause().is_none() && it.reason.is_some());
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
    let sentences = [
        stop.map(|pause| autopilot_stopped(pause) + "."),
        sentence("Achieved", achieved.map(|(_, it)| &it.label)),
        sentence("New", pack.labels().map(|(_, it)| it).filter(is_new)),
    ];
    sentences.into_iter().flatten().collect()
}

/// A win of the player's or the queue's has its own screen.
fn won(before: &State, after: &State) -> Option<String> {
    let may_restart = after
        .bots()
        .pilot
        .as_ref()
        .is_some_and(|it| it.orders.restarts);
    let time = after
        .last_life_time()
        .filter(|_| may_restart && after.restarts() > before.restarts())?;
    Some(format!(
        "Life {} was won in {time}.",
        notation::count(after.restarts())
    ))
}

fn ran_out(before: &State, after: &State) -> Option<String> {
    let pack = Some(after.pack()).filter(|pack| *pack == before.pack())?;
    let passed = after.life_time() - before.life_time();
    let ended = pack.upgrades.iter_enumerated().filter(|(it, _)| {
        before
            .world()
            .expiry(*it)
            .is_some_and(|left| left <= passed)
            && !after.world().owns(*it)
    });
    sentence("Ran out", ended.map(|(_, it)| &it.label))
}

fn sentence<'a>(heading: &str, labels: impl Iterator<Item = &'a Label>) -> Option<String> {
    let names = some_of(labels.map(|it| it.name.clone()).collect(), MOST_NAMED)?;
    Some(format!("{heading}: {names}."))
}

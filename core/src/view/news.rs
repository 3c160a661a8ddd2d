//! What has appeared, run out, stopped or been achieved between two moments.

use crate::game::State;
use crate::text::{self, printable};

const MOST_NAMED: usize = 4;

/// A sentence for each kind of news. Across a change of pack there is none.
pub(crate) fn news(before: &State, after: &State) -> Vec<String> {
    let reason = after
        .pause()
        .filter(|_| before.pause().is_none())
        .and_then(|pause| pause.reason.as_ref());
    let stopped = reason.map(|reason| format!("The autopilot stopped: {}.", printable(reason)));
    let (before, after) = (before.world(), after.world());
    let pack = after.pack();
    if before.pack() != pack {
        return Vec::new();
    }
    let achieved = pack
        .achievements
        .iter_enumerated()
        .filter(|(it, _)| after.has_achieved(*it) && !before.has_achieved(*it));
    let opened = pack
        .labels()
        .filter(|(_, it)| after.shows(it) && !before.shows(it));
    let opened = opened.filter(|(_, it)| it.tab.is_none_or(|tab| after.shows(&pack.tabs[tab])));
    let passed = after.life_time() - before.life_time();
    let ended = pack.upgrades.iter_enumerated().filter(|(it, _)| {
        before.expiry(*it).is_some_and(|left| left <= passed) && !after.owns(*it)
    });
    [
        stopped,
        sentence("Achieved", achieved.map(|(_, it)| &it.label.name)),
        sentence("New", opened.map(|(_, it)| &it.name)),
        sentence("Ran out", ended.map(|(_, it)| &it.label.name)),
    ]
    .into_iter()
    .flatten()
    .collect()
}

fn sentence<'a>(heading: &str, mut names: impl Iterator<Item = &'a String>) -> Option<String> {
    let mut named: Vec<String> = names.by_ref().take(MOST_NAMED).cloned().collect();
    named.dedup();
    named.extend(
        Some(names.count())
            .filter(|more| *more > 0)
            .map(|more| format!("{more} more")),
    );
    (!named.is_empty()).then(|| format!("{heading}: {}.", text::list(named)))
}

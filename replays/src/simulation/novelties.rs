//! When each thing first appears in a game, and the longest stretches in which nothing does.

use std::collections::BTreeSet;

use athanor_core::game::State;
use athanor_core::pack::Id;
use athanor_core::units::Millis;
use serde::Serialize;

const LONGEST_STRETCHES: usize = 5;

#[derive(Clone, Serialize)]
pub(super) struct Novelty {
    id: Id,
    /// The kind of its section in the pack.
    kind: &'static str,
    time_ms: Millis,
    pub(super) name: String,
}

#[derive(Serialize)]
pub(super) struct Stretch {
    pub(super) from_ms: Millis,
    pub(super) length_ms: Millis,
    /// `None` for the stretch at the end of the run.
    pub(super) until: Option<Novelty>,
}

#[derive(Default)]
pub(super) struct Novelties {
    /// By their place in [`things`].
    seen: BTreeSet<usize>,
    /// In game time.
    list: Vec<Novelty>,
}

/// The kind, id and name of everything in the pack, and whether it has appeared.
fn things(state: &State) -> impl Iterator<Item = (&'static str, &Id, &str, bool)> {
    let (pack, world) = (state.pack(), state.world());
    let labels = pack.labels().map(move |(kind, label)| {
        let has_appeared = match kind {
            "achievement" => state.achievements().any(|id| *id == label.id),
            // A resource is in sight whether or not its tab is.
            "resource" => world.shows(label),
            _ => world.shows(label) && label.tab.is_none_or(|tab| world.shows(&pack.tabs[tab])),
        };
        (kind, &label.id, label.name.as_str(), has_appeared)
    });
    let stories = pack.stories.iter_enumerated().map(|(index, it)| {
        (
            "story",
            &it.id,
            it.id.as_str(),
            world.journal().contains(&index),
        )
    });
    labels.chain(stories)
}

impl Novelties {
    /// Notes what has appeared since `before`. Any command between the two came at the very end.
    pub(super) fn note(&mut self, before: &State, after: &State) {
        let passed = after.time() - before.time();
        // A reset hides things again, so look at the moment before it too.
        if after.restarts() != before.restarts() || after.challenge() != before.challenge() {
            self.note_until(before, &before.after(passed));
        }
        self.note_until(before, after);
    }

    fn note_until(&mut self, before: &State, after: &State) {
        let tick = after.pack().tick();
        let ticks = (after.time() - before.time()).count_of(tick);
        for (place, (kind, id, name, has_appeared)) in things(after).enumerate() {
            if has_appeared && self.seen.insert(place) {
                let first = before.ticks_until(ticks, |state| {
                    things(state).nth(place).is_some_and(|(.., it)| it)
                });
                let time_ms = before.time() + tick.times(first.unwrap_or(ticks));
                self.list.push(Novelty {
                    id: id.clone(),
                    kind,
                    time_ms,
                    name: name.to_owned(),
                });
            }
        }
    }

    /// Those of a run that began at the game time `start` and took `length`, timed from its start.
    pub(super) fn into_run(
        mut self,
        start: Millis,
        length: Millis,
    ) -> (Vec<Novelty>, Vec<Stretch>) {
        self.list
            .iter_mut()
            .for_each(|it| it.time_ms = it.time_ms - start);
        self.list.sort_by_key(|it| it.time_ms);
        let (mut stretches, mut from_ms) = (Vec::new(), Millis::ZERO);
        for until in self.list.iter().cloned().map(Some).chain([None]) {
            let end = until.as_ref().map_or(length, |it| it.time_ms);
            stretches.extend((end > from_ms).then_some(Stretch {
                from_ms,
                length_ms: end - from_ms,
                until,
            }));
            from_ms = end;
        }
        stretches.sort_by_key(|it| std::cmp::Reverse(it.length_ms));
        stretches.truncate(LONGEST_STRETCHES);
        (self.list, stretches)
    }
}

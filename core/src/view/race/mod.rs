//! The timer of a race, and the ghost beside it.

#![expect(missing_docs, reason = "it is for our own frontends")]

pub(crate) mod lists;

use athanor_rules::game::State;
use athanor_rules::pack::Id;
use athanor_rules::race::{Attempt, Bests, Difference, Ghost, Split};
use athanor_rules::say;
use athanor_rules::units::{Amount, Millis};
use athanor_rules::words::{Worded, Words};

use super::ListRow;

/// So many of the ghost's purchases are told in advance.
const PURCHASES: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RaceView {
    /// The category, or that the attempt has left it. Empty if only a ghost is raced.
    pub category: String,
    pub timer: String,
    /// The next split and the time to beat there, or how the run has ended.
    pub next: String,
    /// From the time to beat, at the last split or, once that is worse, now.
    pub difference: Option<(String, Lead)>,
    pub is_finished: bool,
    pub ghost: Option<GhostView>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lead {
    Ahead,
    Behind,
    /// The last segment was the quickest of all attempts. Its text has a star.
    BestSegment,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GhostView {
    pub name: String,
    /// What it buys next, and how soon.
    pub next: String,
    /// How many it has of each factory, where that differs from the player's.
    pub has: String,
    pub(crate) purchases: Vec<String>,
    pub(crate) holdings: Vec<ListRow>,
}

/// A race at one moment.
pub(crate) struct Timing<'a> {
    pub(crate) clock: Millis,
    pub(crate) own: &'a Attempt,
    pub(crate) to_beat: &'a [Split],
    pub(crate) bests: &'a Bests,
    /// Whether it is an attempt that counts.
    pub(crate) can_be_best: bool,
}

impl RaceView {
    pub(crate) fn new(
        category: String,
        timing: &Timing<'_>,
        ghost: Option<GhostView>,
        words: Words,
    ) -> Self {
        Self {
            category,
            timer: timing.clock.stopwatch(),
            next: timing.next(words),
            difference: timing.difference(words),
            is_finished: timing.own.time().is_some(),
            ghost,
        }
    }

    /// All of it, for a screen reader.
    pub fn in_words(&self) -> String {
        let ghost = self
            .ghost
            .iter()
            .flat_map(|it| [&it.name, &it.next, &it.has]);
        let parts = [&self.category, &self.timer]
            .into_iter()
            .chain(self.difference.iter().map(|(it, _)| it))
            .chain([&self.next]);
        parts
            .chain(ghost)
            .filter(|it| !it.is_empty())
            .cloned()
            .collect::<Vec<_>>()
            .join(", ")
    }
}

impl Timing<'_> {
    fn next_split(&self) -> Option<&Split> {
        // One that the runner has passed over is not waited for.
        let passed = self
            .own
            .times_at(self.to_beat)
            .iter()
            .rposition(Option::is_some);
        self.to_beat[passed.map_or(0, |it| it + 1)..]
            .iter()
            .find(|it| self.own.split(&it.id).is_none())
    }

    fn next(&self, words: Words) -> String {
        match (self.own.time(), self.bests.personal_best, self.next_split()) {
            (Some(_), ..) if !self.can_be_best => words.text("race-over").to_owned(),
            (Some(time), Some((_, best)), _) if time >= best => {
                say!(words, "race-finished", best = best.stopwatch())
            }
            (Some(_), ..) => words.text("race-personal-best").to_owned(),
            _ if self.clock == Millis::ZERO => words.text("race-waiting").to_owned(),
            (None, _, Some(split)) => say!(
                words,
                "race-next",
                split = split.word(words),
                time = split.time.stopwatch()
            ),
            (None, _, None) => self.own.splits.last().map_or(String::new(), |it| {
                say!(
                    words,
                    "race-last",
                    split = it.word(words),
                    time = it.time.stopwatch()
                )
            }),
        }
    }

    fn difference(&self, words: Words) -> Option<(String, Lead)> {
        let last = self.own.splits.iter().rev().find_map(|own| {
            let other = self.to_beat.iter().find(|it| it.id == own.id)?;
            Some((
                Difference::between(own.time, other.time),
                self.bests.is_beaten_at(&own.id, self.own),
            ))
        });
        let now = self
            .next_split()
            .filter(|_| self.own.time().is_none())
            .map(|it| Difference::between(self.clock, it.time));
        let now = now.filter(|now| last.map_or(now.is_behind(), |(last, _)| *now > last));
        let (difference, is_best) = now.map(|it| (it, false)).or(last)?;
        Some(match (is_best, difference.is_behind()) {
            (true, _) => (format!("★ {}", difference.word(words)), Lead::BestSegment),
            (_, true) => (difference.word(words), Lead::Behind),
            (_, false) => (difference.word(words), Lead::Ahead),
        })
    }
}

impl GhostView {
    /// The ghost has been brought up to `clock`.
    pub(crate) fn new(
        name: String,
        ghost: &Ghost,
        clock: Millis,
        own: &State,
        words: Words,
    ) -> Self {
        let (state, run) = (ghost.state(), ghost.run());
        let purchases = purchases(ghost, clock, words);
        let next = match purchases.first() {
            Some(next) => next.clone(),
            None if run.is_finished && clock >= run.time => {
                say!(words, "ghost-finished", time = run.time.stopwatch())
            }
            None => words.text("ghost-buys-no-more").to_owned(),
        };
        let factories: Vec<_> = state
            .factories()
            .zip(own.factories())
            .map(|(it, own)| (it.name, it.owned.floor(), own.owned.floor()))
            .collect();
        let resources = state
            .resources()
            .zip(own.resources())
            .map(|(it, own)| (it.name, it.amount.floor(), own.amount.floor()));
        let row = |(name, ghost, own): (&str, Amount, Amount)| ListRow {
            title: name.to_owned(),
            status: say!(
                words,
                "ghost-and-you",
                ghost = words.number(ghost),
                own = words.number(own)
            ),
            ..ListRow::default()
        };
        let differing = factories
            .iter()
            .rev()
            .filter(|(_, ghost, own)| ghost != own);
        let has = differing.map(|(name, ghost, own)| {
            say!(
                words,
                "ghost-has",
                name,
                ghost = words.number(*ghost),
                own = words.number(*own)
            )
        });
        let held = factories
            .iter()
            .copied()
            .chain(resources)
            .filter(|(_, ghost, own)| !ghost.is_zero() || !own.is_zero());
        Self {
            name,
            next,
            has: has.collect::<Vec<_>>().join(", "),
            purchases,
            holdings: held.map(row).collect(),
        }
    }
}

/// Those of one item within one second are told as one.
fn purchases(ghost: &Ghost, clock: Millis, words: Words) -> Vec<String> {
    let mut merged: Vec<(Millis, Id, Amount)> = Vec::new();
    for (time, decision) in ghost.purchases_after(clock) {
        let Some((id, count)) = decision
            .purchase()
            .and_then(|it| it.item().map(|(id, count)| (id.clone(), count)))
        else {
            continue;
        };
        let second = time.round_up_to(Millis::seconds(1));
        match merged.iter().position(|it| (it.0, &it.1) == (second, &id)) {
            Some(same) => merged[same].2 = merged[same].2 + count,
            None if merged.len() < PURCHASES => merged.push((second, id, count)),
            None if merged.iter().all(|it| it.0 < second) => break,
            None => {}
        }
    }
    let what = |id, count| words.counted(ghost.state().pack().name_of(id), count);
    merged
        .iter()
        .map(|(second, id, count)| {
            say!(
                words,
                "ghost-buys",
                what = what(id, *count),
                time = words.elapsed((*second - clock).round_up_to(Millis::seconds(1)))
            )
        })
        .collect()
}

//! Tables of a game's past: its lives, its splits and its play sessions.

use std::collections::BTreeSet;

use athanor_history::{Milestone, PlaySession};
use athanor_rules::game::State;
use athanor_rules::say;
use athanor_rules::units::{Millis, Timestamp};
use athanor_rules::words::Words;

/// How many of the latest lives and play sessions are listed.
const MOST_ROWS: usize = 200;

/// Rows of text. The first column holds names, and the others figures.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Table {
    /// A summary in a sentence or two.
    pub summary: String,
    /// One for each column.
    pub headings: Vec<String>,
    /// The rows.
    pub rows: Vec<TableRow>,
}

/// A row in a [`Table`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TableRow {
    /// One for each column.
    pub cells: Vec<String>,
    /// Whether its last cell is good news or bad, which its sign or wording also says.
    pub is_good: Option<bool>,
    /// Whether it is the one that is under way.
    pub is_current: bool,
}

impl Table {
    fn new(summary: String, headings: [&str; 4], rows: impl Iterator<Item = TableRow>) -> Self {
        Self {
            summary,
            headings: headings.map(str::to_owned).into(),
            rows: rows.collect(),
        }
    }

    pub(crate) fn of_lives(milestones: &[Milestone], now: &State, words: Words) -> Self {
        let best = best_life(milestones);
        let row = |life: u64, time: Millis, ended: Option<Millis>| {
            let (gap, is_good) = match best {
                Some(best) if best.life == life => {
                    (words.text("table-best").to_owned(), Some(true))
                }
                Some(best) if ended.is_some() || time > best.split => {
                    (difference(time, best.split), None)
                }
                _ => (String::new(), None),
            };
            let end = ended.map_or(words.text("table-under-way").to_owned(), |time| {
                words.elapsed(time)
            });
            TableRow {
                cells: vec![
                    say!(words, "table-life", count = words.count(life)),
                    time.stopwatch(),
                    end,
                    gap,
                ],
                is_good,
                is_current: ended.is_none(),
            }
        };
        let ended = milestones
            .iter()
            .rev()
            .filter(|it| it.is_restart)
            .take(MOST_ROWS);
        let rows = [row(now.restarts() + 1, now.world().life_time(), None)]
            .into_iter()
            .chain(ended.map(|it| row(it.life, it.split, Some(it.time))));
        let summary = match best {
            Some(best) if now.pack().goal.is_some() => say!(
                words,
                "table-resets-summary",
                times = words.plural("count-times", now.restarts()),
                best = best.split.stopwatch(),
                life = words.count(best.life)
            ),
            Some(best) => say!(
                words,
                "table-lives-summary",
                times = words.plural("count-times", now.restarts()),
                best = best.split.stopwatch(),
                life = words.count(best.life)
            ),
            None => words.text("table-no-lives").to_owned(),
        };
        Self::new(
            summary,
            [
                words.text("table-life-heading"),
                words.text("table-took"),
                words.text("table-ended"),
                words.text("table-behind-best"),
            ],
            rows,
        )
    }

    /// This life's upgrades so far, followed by the best life's remaining ones.
    pub(crate) fn of_splits(milestones: &[Milestone], now: &State, words: Words) -> Self {
        let best_life = best_life(milestones).map(|it| it.life);
        let (own, best) = (
            firsts(milestones, now.restarts() + 1),
            best_life
                .map(|life| firsts(milestones, life))
                .unwrap_or_default(),
        );
        let clock = now.world().life_time();
        let row = |name: &str, best: Option<Millis>, own: Option<Millis>| {
            // A split that is not reached yet counts as behind once the clock passes the best life's
            // time.
            let race = best.zip(own.or(Some(clock).filter(|clock| Some(*clock) > best)));
            let [best_cell, own_cell] =
                [best, own].map(|time| time.map_or("–".to_owned(), Millis::stopwatch));
            TableRow {
                cells: vec![
                    name.to_owned(),
                    best_cell,
                    own_cell,
                    race.map(|(best, own)| difference(own, best))
                        .unwrap_or_default(),
                ],
                is_good: race.map(|(best, own)| own <= best),
                is_current: false,
            }
        };
        let split_in = |life: &[&Milestone], of: &Milestone| {
            life.iter().find(|it| it.id == of.id).map(|it| it.split)
        };
        let reached = own
            .iter()
            .map(|it| row(&it.name, split_in(&best, it), Some(it.split)));
        let to_come = best
            .iter()
            .filter(|it| split_in(&own, it).is_none())
            .enumerate();
        let to_come = to_come.map(|(place, it)| TableRow {
            is_current: place == 0,
            ..row(&it.name, Some(it.split), None)
        });

        let rival = match best_life {
            Some(life) => say!(words, "table-rival", count = words.count(life)),
            None => words.text("table-no-rival").to_owned(),
        };
        let summary = say!(
            words,
            "table-splits-summary",
            rival,
            time = clock.stopwatch()
        );
        Self::new(
            summary,
            [
                words.text("table-upgrade"),
                words.text("table-best-life"),
                words.text("table-this-life"),
                words.text("table-difference"),
            ],
            reached.chain(to_come),
        )
    }

    pub(crate) fn of_sessions(
        sessions: &[PlaySession],
        state: &State,
        now: Timestamp,
        words: Words,
    ) -> Self {
        let row = |(place, it): (usize, &PlaySession)| {
            let (length, end) = match (place, it.ended_cleanly && !it.open_at_end) {
                (_, true) => (it.duration_ms, words.text("table-closed")),
                (0, _) => (now.since(it.opened), words.text("table-open")),
                _ => (it.duration_ms, words.text("table-not-closed")),
            };
            let began = say!(
                words,
                "table-ago",
                time = words.elapsed(now.since(it.opened))
            );
            TableRow {
                cells: vec![
                    it.frontend.clone(),
                    began,
                    words.elapsed(length),
                    end.to_owned(),
                ],
                is_good: None,
                is_current: place == 0 && (it.open_at_end || !it.ended_cleanly),
            }
        };
        let late = match state.late_ticks() {
            0 => words.text("table-no-late-ticks").to_owned(),
            count => say!(
                words,
                "table-late-ticks",
                ticks = words.plural("count-late-ticks", count)
            ),
        };
        let summary = say!(
            words,
            "table-sessions-summary",
            late,
            sessions = words.plural("count-sessions", sessions.len() as u64),
            time = words.elapsed(state.time())
        );
        Self::new(
            summary,
            [
                words.text("table-frontend"),
                words.text("table-began"),
                words.text("table-lasted"),
                words.text("table-end"),
            ],
            sessions.iter().rev().take(MOST_ROWS).enumerate().map(row),
        )
    }
}

fn best_life(milestones: &[Milestone]) -> Option<&Milestone> {
    milestones
        .iter()
        .filter(|it| it.is_restart)
        .min_by_key(|it| it.split)
}

/// The first purchase of each upgrade in a life. A temporary one can be bought again, but that is not a
/// split.
fn firsts(milestones: &[Milestone], life: u64) -> Vec<&Milestone> {
    let (start, mut seen) = (
        milestones.partition_point(|it| it.life < life),
        BTreeSet::new(),
    );
    let own = milestones[start..].iter().take_while(|it| it.life == life);
    own.filter(|it| seen.insert(&it.id)).collect()
}

fn difference(time: Millis, best: Millis) -> String {
    if time < best {
        format!("−{}", (best - time).stopwatch())
    } else {
        format!("+{}", (time - best).stopwatch())
    }
}

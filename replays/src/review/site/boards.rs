//! Who stands where on a leaderboard.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use athanor_core::log::Mark;
use athanor_core::race::{Category, Credits};
use athanor_core::text::printable_path;
use athanor_core::units::Millis;

use super::super::Review;
use crate::audit::{Audit, Finished, History, Options};

/// How many digits of its head hash name a run's files.
const ID_LENGTH: usize = 16;

#[derive(Default)]
pub(super) struct Boards<'a> {
    /// By name and fingerprint.
    pub(super) packs: BTreeMap<(&'a str, &'a str), PackBoards<'a>>,
    /// Each file that is on no board, and why.
    pub(super) left_out: Vec<(String, String)>,
}

#[derive(Default)]
pub(super) struct PackBoards<'a> {
    pub(super) categories: BTreeMap<Category, Vec<Place<'a, Millis>>>,
    pub(super) descents: Vec<Place<'a, &'a Finished>>,
}

/// The best result of one runner.
pub(super) struct Place<'a, T> {
    /// Equal results share one.
    pub(super) rank: usize,
    pub(super) entrant: Entrant<'a>,
    pub(super) result: T,
}

#[derive(Clone)]
pub(super) struct Entrant<'a> {
    pub(super) audit: &'a Audit,
    pub(super) history: &'a Arc<History>,
    /// From its credits, or else the name of its file.
    pub(super) runner: String,
    pub(super) credits: Credits,
}

impl<'a> Entrant<'a> {
    fn new(audit: &'a Audit, history: &'a Arc<History>, options: &Options) -> Self {
        let source = options.open(&audit.path).ok();
        let credits = source.as_ref().map(|it| it.credits()).unwrap_or_default();
        let runner = credits
            .runner()
            .map(str::to_owned)
            .or(source.map(|it| it.name()))
            .unwrap_or_default();
        Self {
            audit,
            history,
            runner,
            credits,
        }
    }

    pub(super) fn id(&self) -> &'a str {
        &self.history.head[..ID_LENGTH]
    }

    pub(super) fn is_id(name: &str) -> bool {
        name.len() == ID_LENGTH && name.bytes().all(|it| it.is_ascii_hexdigit())
    }
}

impl<'a> Boards<'a> {
    pub(super) fn of(review: &'a Review, options: &Options, sources: &[PathBuf]) -> Self {
        let (mut boards, mut passed_over) = (Self::default(), Vec::new());
        let name = |audit: &Audit| name_within(&audit.path, sources);
        let mut firsts = BTreeMap::new();
        for audit in review.sources.iter().map(|it| &it.audit) {
            let Some(history) = &audit.history else {
                // The moderator's folders are nobody else's business.
                let cause = audit
                    .failure
                    .as_ref()
                    .map(|it| it.to_string().replace(&audit.source, &name(audit)));
                passed_over.push((audit, cause.unwrap_or_default()));
                continue;
            };
            let entrant = Entrant::new(audit, history, options);
            let run = history
                .run_end
                .map_or(history.head.clone(), |(_, it)| it.to_string());
            let first: &Entrant<'_> = firsts.entry(run).or_insert_with(|| entrant.clone());
            let reason = match entrant
                .credits
                .runner()
                .filter(|it| it.to_lowercase() != first.runner.to_lowercase())
            {
                _ if std::ptr::eq(first.audit, audit) => boards.enter(entrant, &options.allow),
                Some(runner) => format!(
                    "the same run as {}, but claimed by {runner} instead of {}",
                    name(first.audit),
                    first.runner
                ),
                None => format!("the same run as {}", name(first.audit)),
            };
            passed_over.push((audit, reason));
        }
        for pack in boards.packs.values_mut() {
            pack.categories
                .values_mut()
                .for_each(|it| rank(it, |time| *time));
            rank(&mut pack.descents, |it| Reverse(it.score));
        }
        let shown: BTreeSet<_> = boards
            .shown()
            .iter()
            .map(|it| it.audit.path.clone())
            .collect();
        let left_out = passed_over
            .into_iter()
            .filter(|(audit, _)| !shown.contains(&audit.path));
        boards.left_out = left_out
            .map(|(audit, reason)| (name(audit), reason))
            .collect();
        boards
    }

    /// Puts its run and its descents on their boards. Returns what to say if it ends up on none.
    fn enter(&mut self, entrant: Entrant<'a>, allowed: &[Mark]) -> String {
        let history: &'a History = entrant.history;
        for descent in &history.descents {
            if descent.can_be_ranked() && descent.marks.iter().all(|it| allowed.contains(it)) {
                let place = Place {
                    rank: 0,
                    entrant: entrant.clone(),
                    result: descent,
                };
                self.packs
                    .entry((&descent.pack.0, &descent.pack.1))
                    .or_default()
                    .descents
                    .push(place);
            }
        }
        // A mark that a category allows still decides the category.
        let is_forgiven = |mark: &Mark| allowed.contains(mark) && !Category::Anything.allows(*mark);
        let marks: Vec<_> = history
            .run_marks
            .iter()
            .copied()
            .filter(|it| !is_forgiven(it))
            .collect();
        match (history.won_ms, Category::of(&marks)) {
            (None, _) if history.descents.is_empty() => "not won".to_owned(),
            (None, _) => {
                "not won, and each descent has a mark, does not count, or is not its runner's best"
                    .to_owned()
            }
            (_, None) => {
                let barred = marks
                    .iter()
                    .filter(|it| !Category::Anything.allows(**it))
                    .map(Mark::to_string);
                format!(
                    "marked {}, which no category allows",
                    barred.collect::<Vec<_>>().join(", ")
                )
            }
            (Some(time), Some(category)) => {
                let (pack, reason) = (
                    history.run_pack(),
                    format!("{} has a better run", entrant.runner),
                );
                let boards = self
                    .packs
                    .entry((&pack.name, &pack.fingerprint))
                    .or_default();
                boards.categories.entry(category).or_default().push(Place {
                    rank: 0,
                    entrant,
                    result: time,
                });
                reason
            }
        }
    }

    /// Everyone who is on a board, once.
    pub(super) fn shown(&self) -> Vec<Entrant<'a>> {
        let entrants = self.packs.values().flat_map(|pack| {
            let runs = pack.categories.values().flatten().map(|it| &it.entrant);
            runs.chain(pack.descents.iter().map(|it| &it.entrant))
        });
        entrants
            .map(|it| (it.id(), it.clone()))
            .collect::<BTreeMap<_, _>>()
            .into_values()
            .collect()
    }
}

/// Keeps the best of each runner, in order.
fn rank<T, K: Ord>(places: &mut Vec<Place<'_, T>>, key: impl Fn(&T) -> K) {
    places.sort_by_key(|it| key(&it.result));
    let mut runners = BTreeSet::new();
    places.retain(|it| runners.insert(it.entrant.runner.to_lowercase()));
    for position in 0..places.len() {
        let own = key(&places[position].result);
        places[position].rank = 1 + places.partition_point(|it| key(&it.result) < own);
    }
}

/// A file's path from the folder that was audited.
fn name_within(path: &Path, sources: &[PathBuf]) -> String {
    let relative = sources
        .iter()
        .filter_map(|it| path.strip_prefix(it).ok())
        .find(|it| !it.as_os_str().is_empty());
    printable_path(relative.unwrap_or(Path::new(path.file_name().unwrap_or_default())))
}

//! The audit of one source. It trusts nothing but the events.

mod clock;
mod descents;
mod failure;
mod history;
mod marks;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use athanor_core::game::State;
use athanor_core::log::{Hash, Head, LogError, Mark, Row, SnapshotCheck, Source};
use athanor_core::text::printable_path;
use serde::Serialize;

use self::clock::ClockCheck;
pub(crate) use self::descents::Finished;
pub(crate) use self::failure::Failure;
use self::history::Notes;
pub(crate) use self::history::{History, LONGEST_TRAIL, Life, Split};

/// About three years of play, and some minutes of checking.
const MOST_SINGLE_TICKS: u64 = 1_000_000_000;

/// How to audit and rank.
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct Options {
    /// Also fold each run of ticks one tick at a time, and compare.
    pub every_tick: bool,
    /// The head hash that each source has to end with.
    pub expect: Option<Hash>,
    /// The marks that do not keep a run out of the ranking.
    pub allow: Vec<Mark>,
    /// Called now and then, from any thread, with the number of rows read since its last call.
    pub progress: Option<Arc<dyn Fn(u64) + Send + Sync>>,
}

/// What an audit found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Verdict {
    /// A consistent, legal history.
    Valid,
    /// A history that breaks a rule, or is incomplete.
    Invalid,
    /// A file that this version cannot judge.
    Unreadable,
}

#[derive(Debug, Serialize)]
pub(crate) struct Audit {
    pub(crate) source: String,
    #[serde(skip)]
    pub(crate) path: PathBuf,
    pub(crate) verdict: Verdict,
    pub(crate) failure: Option<Failure>,
    /// What a valid history holds.
    #[serde(flatten)]
    pub(crate) history: Option<Arc<History>>,
}

impl Options {
    pub(crate) fn open(&self, path: &Path) -> Result<Source, LogError> {
        let progress = self.progress.clone();
        Ok(Source::open(path)?
            .reporting(move |rows| progress.iter().for_each(|report| report(rows))))
    }
}

impl Audit {
    pub(crate) fn of(path: &Path, options: &Options) -> Self {
        match examine(path, options) {
            Ok(history) => Self {
                source: printable_path(path),
                path: path.to_owned(),
                verdict: Verdict::Valid,
                failure: None,
                history: Some(Arc::new(history)),
            },
            Err(failure) => Self::failed(path, *failure),
        }
    }

    pub(crate) fn failed(path: &Path, failure: Failure) -> Self {
        Self {
            source: printable_path(path),
            path: path.to_owned(),
            verdict: failure.verdict(),
            failure: Some(failure),
            history: None,
        }
    }
}

/// The audit as the replay viewer shows it: the marks of the run, or why the history is not valid.
pub fn marks_or_failure(path: &Path) -> Result<Vec<Mark>, String> {
    examine(path, &Options::default())
        .map(|it| it.run_marks)
        .map_err(|it| it.to_string())
}

fn examine(path: &Path, options: &Options) -> Result<History, Box<Failure>> {
    examine_with(path, options, |_, _| {}).map(|(history, _)| history)
}

pub(crate) fn examine_with(
    path: &Path,
    options: &Options,
    mut watch: impl FnMut(&Row, &Head),
) -> Result<(History, Head), Box<Failure>> {
    let source = options.open(path)?;
    let (mut walk, mut snapshots) = (source.walk(None)?, source.snapshot_check());
    if options.every_tick && source.claims()?.0 > MOST_SINGLE_TICKS {
        let cause =
            format!("it has more than {MOST_SINGLE_TICKS} events; audit it without --every-tick");
        return Err(Failure::unreadable(cause).into());
    }

    let (mut notes, mut clock) = (Notes::default(), ClockCheck::new(walk.head()));
    let mut state_before = options.every_tick.then(|| walk.head().state().clone());
    while let Some(row) = walk.next_row()? {
        let head = walk.head();
        clock.check(&row, head)?;
        if let Some(state) = &mut state_before {
            check_tick_by_tick(&row, state, head, options)?;
        }
        check_snapshot(&mut snapshots, &row, head)?;
        notes.take(&row, head)?;
        watch(&row, head);
    }

    let head = walk.head();
    if let Some(expected) = options.expect.filter(|expected| *expected != head.hash()) {
        return Err(Failure::at(
            head.state().last_event(),
            "head",
            format!("the head hash {expected}"),
            head.hash(),
        )
        .into());
    }
    Ok((notes.into_history(head, snapshots.compared()), head.clone()))
}

/// `state` is the one before the row, and becomes the one after it.
fn check_tick_by_tick(
    row: &Row,
    state: &mut State,
    after: &Head,
    options: &Options,
) -> Result<(), Box<Failure>> {
    let mut has_ticks = false;
    for (seq, _, tick) in row.ticks(state.pack().tick()) {
        state
            .apply(&tick, row.actor, None)
            .map_err(|refusal| Failure::at(seq, "rules", "a tick", refusal))?;
        has_ticks = true;
        if seq.get().is_multiple_of(1 << 16) {
            options.progress.iter().for_each(|report| report(0));
        }
    }
    if has_ticks && state != after.state() {
        return Err(Failure::at(
            row.seq,
            "ticks",
            "the same state tick by tick as in one step",
            "another",
        )
        .into());
    }
    state.clone_from(after.state());
    Ok(())
}

fn check_snapshot(
    snapshots: &mut SnapshotCheck<'_>,
    row: &Row,
    head: &Head,
) -> Result<(), Box<Failure>> {
    match snapshots.compare(row, head)? {
        Some(it) => Err(Failure::at(
            row.seq,
            "snapshot",
            format!("{} to be {}", it.part, it.expected),
            it.found,
        )
        .into()),
        None => Ok(()),
    }
}

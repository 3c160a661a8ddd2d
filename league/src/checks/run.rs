//! The check of a run that is submitted.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use athanor_client::protocol::Point;
use athanor_core::log::{Mark, Source};
use athanor_core::race::Credits;
use athanor_replays::Achieved;
use flate2::Compression;
use flate2::write::GzEncoder;
use rusqlite::Connection;
use serde::{Deserialize, Serialize};

use super::upload::{Audited, audit};
use super::witness::Witness;
use super::{CHARTS, Job, RECORDING};
use crate::refusal::{Refusal, Result};
use crate::store::{accounts, boards};

/// A history can move through any number of packs.
const MOST_RESULTS: usize = 12;
/// Of a page's charts, which the server unpacks for each visit.
const LARGEST_CHARTS: usize = 4 << 20;

#[derive(Serialize, Deserialize)]
pub(crate) struct CheckedRun {
    pub(crate) head: Point,
    /// Its name and its fingerprint.
    pub(crate) pack: (String, String),
    pub(crate) marks: String,
    /// What its ticket calls it, if it is a game of this league.
    pub(crate) game: Option<String>,
    /// Why none of it counts as witnessed.
    pub(crate) doubt: Option<String>,
    pub(crate) results: Vec<RunResult>,
}

/// The win, or the best descent for one board.
#[derive(Serialize, Deserialize)]
pub(crate) struct RunResult {
    pub(crate) pack: (String, String),
    pub(crate) category: String,
    /// A time, or a score below zero.
    pub(crate) result: i64,
    pub(crate) marks: String,
    pub(crate) witnessed_percent: u8,
    pub(crate) is_witnessed: bool,
    pub(crate) hash: String,
}

pub(super) fn check(db: &Connection, job: &Job, folder: &Path) -> Result<CheckedRun> {
    let audited = audit(db, job, folder, |_| {})?;
    let Audited {
        submission, game, ..
    } = &audited;
    let (marks, pack) = (submission.marks(), submission.head().state().pack());
    let doubt = match game {
        None => Some("it did not begin as a game of this league"),
        Some(_) if marks.contains(&Mark::Forked) => Some("it is a fork"),
        Some((_, witness)) => witness.doubt(),
    };
    let witness = game.as_ref().map(|(_, it)| it).filter(|_| doubt.is_none());
    let win = submission.win().map(|it| {
        RunResult::new(
            boards::category_of_win(&it.marks),
            it.result.get().cast_signed(),
            it,
            witness,
        )
    });
    let mut descents: Vec<_> = submission
        .descents()
        .map(|it| {
            RunResult::new(
                boards::category_of_descent(&it.marks),
                -it.result.min(1 << 53).cast_signed(),
                it,
                witness,
            )
        })
        .collect();
    descents.sort_by_key(|it| std::cmp::Reverse(it.result));
    let best: BTreeMap<_, _> = descents
        .into_iter()
        .map(|it| ((it.pack.1.clone(), it.category.clone()), it))
        .collect();
    write_files(&audited, &accounts::get(db, job.account)?.name, folder)
        .map_err(Refusal::broken)?;
    Ok(CheckedRun {
        head: Point::of(submission.head()),
        pack: (pack.name().to_owned(), pack.fingerprint()),
        marks: names(&marks),
        game: game.as_ref().map(|(it, _)| it.ticket.clone()),
        doubt: doubt.map(str::to_owned),
        results: win
            .into_iter()
            .chain(best.into_values())
            .take(MOST_RESULTS)
            .collect(),
    })
}

impl RunResult {
    fn new<T>(
        category: &str,
        result: i64,
        achieved: Achieved<T>,
        witness: Option<&Witness>,
    ) -> Self {
        let is_off_the_clock = achieved
            .marks
            .iter()
            .any(|it| matches!(it, Mark::ClockSetBack | Mark::Speed));
        let (witnessed_percent, is_witnessed) = witness
            .filter(|_| !is_off_the_clock)
            .map(|it| it.share(achieved.events))
            .unwrap_or_default();
        Self {
            category: category.to_owned(),
            result,
            marks: names(&achieved.marks),
            witnessed_percent,
            is_witnessed,
            hash: achieved.hash.to_string(),
            pack: achieved.pack,
        }
    }
}

fn names(marks: &[Mark]) -> String {
    marks
        .iter()
        .map(Mark::to_string)
        .collect::<Vec<_>>()
        .join(" ")
}

/// The recording is written anew, so that it holds only what was audited, under the name of its account.
fn write_files(
    audited: &Audited,
    player: &str,
    folder: &Path,
) -> std::result::Result<(), Box<dyn std::error::Error>> {
    let packer = |name| {
        io::Result::Ok(GzEncoder::new(
            File::create(folder.join(name))?,
            Compression::fast(),
        ))
    };
    let (source, mut recording, mut charts) = (
        Source::open(&audited.path)?.credited(Credits::new(Some(player), None)?),
        packer(RECORDING)?,
        packer(CHARTS)?,
    );
    source.export::<Box<dyn std::error::Error>>(None, &mut recording)?;
    let html =
        Some(audited.submission.charts(&source, player)?).filter(|it| it.len() <= LARGEST_CHARTS);
    charts.write_all(html.as_deref().unwrap_or("<p class=\"note\">It has too many charts for a page. <code>athanor report</code> draws them from the recording.</p>").as_bytes())?;
    Ok(recording.finish().and(charts.finish()).map(drop)?)
}

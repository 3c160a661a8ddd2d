//! `athanor audit`

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use athanor_core::log::Hash;
use athanor_core::text::printable_path;
use athanor_replays::{Mark, Review, Site, Verdict};

use crate::commands::existing_save;
use crate::failure::Failure;
use crate::progress::Progress;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Saves, recordings, or folders of them
    #[arg(required = true, value_name = "SOURCE")]
    sources: Vec<PathBuf>,
    /// Also fold every run of ticks one tick at a time
    #[arg(long)]
    every_tick: bool,
    /// Fail unless the head hash is this
    #[arg(long, value_name = "HASH")]
    expect: Option<Hash>,
    /// Rank runs in spite of these marks, separated by commas
    #[arg(long, value_name = "MARKS", value_delimiter = ',')]
    allow: Vec<Mark>,
    /// Print one JSON object
    #[arg(long, conflicts_with = "csv")]
    json: bool,
    /// Print a CSV row for each source
    #[arg(long)]
    csv: bool,
    /// Also write a leaderboard into this folder, as a static site
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
}

pub(crate) fn run(args: Args) -> Result<(), Failure> {
    // With several sources, a missing one is reported as unreadable instead of stopping the audit.
    let locate = |source: &PathBuf| match existing_save(source) {
        Ok(save) => Ok(save.path().to_owned()),
        Err(_) if source.is_dir() || args.sources.len() > 1 => Ok(source.clone()),
        Err(error) => Err(error),
    };
    let paths = args
        .sources
        .iter()
        .map(locate)
        .collect::<Result<Vec<_>, _>>()?;

    let progress = Progress::new();
    let mut options = progress.audit_options();
    options.every_tick = args.every_tick;
    options.expect = args.expect;
    options.allow = args.allow;
    let cannot_write = |error| {
        let folder = args.html.as_deref().map(printable_path).unwrap_or_default();
        Failure::unusable(format!("cannot write a leaderboard to {folder}: {error}"))
    };
    let site = args
        .html
        .as_deref()
        .map(|it| Site::new(it, &paths))
        .transpose()
        .map_err(cannot_write)?;
    let review = Review::new(&paths, &options);
    let index = site
        .map(|it| it.write(&review, &options))
        .transpose()
        .map_err(cannot_write)?;
    drop(progress);

    let mut out = BufWriter::new(io::stdout().lock());
    let written = match (args.json, args.csv) {
        (true, _) => review.write_json(&mut out),
        (_, true) => review.write_csv(&mut out),
        _ => review.write_text(&mut out).and_then(|()| {
            index
                .iter()
                .try_for_each(|it| writeln!(out, "\nWrote {}", printable_path(it)))
        }),
    };
    let written = written.and_then(|()| out.flush());
    // The verdict decides the exit status even if nobody read the report.
    match review.verdict() {
        Verdict::Valid => Ok(written?),
        verdict => Err(Failure::of_verdict(verdict, review.summary())),
    }
}

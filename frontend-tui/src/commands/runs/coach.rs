//! `athanor coach`

use std::io::{self, Write};
use std::path::PathBuf;

use athanor_core::log::Moment;
use athanor_core::race::{Finding, Run, Which, coach, finding};
use athanor_core::view::Words;
use serde_json::json;

use crate::commands::with_source;
use crate::failure::Failure;
use crate::output::{write_json, write_table};
use crate::progress::Progress;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A save or a recording
    source: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: Args) -> Result<(), Failure> {
    let run = with_source(&args.source, |source| Ok(source.run(Which::First)?.run))?;
    let progress = Progress::of_share("replaying other choices");
    let findings = coach(&run, &mut |share| {
        progress.set_share(share);
        true
    });
    drop(progress);
    let mut out = io::stdout().lock();
    if !args.json {
        return Ok(write_text(&mut out, &run, &findings)?);
    }
    let entry = |it: &Finding| json!({ "at_ms": it.at, "lost_ms": it.lost, "text": text(it, &run), "moment": Moment::of(it).typed() });
    Ok(write_json(
        &mut out,
        &json!({ "findings": findings.iter().map(entry).collect::<Vec<_>>() }),
    )?)
}

fn text(it: &Finding, run: &Run) -> String {
    finding(it, run.start().pack(), Words::for_rules())
}

fn write_text(out: &mut impl Write, run: &Run, findings: &[Finding]) -> io::Result<()> {
    match (run.splits.is_empty(), run.is_finished) {
        (true, _) => {
            return writeln!(
                out,
                "This run has no split to judge it by yet. Buy an upgrade first."
            );
        }
        (_, true) => writeln!(out, "The run took {}.", run.time.stopwatch())?,
        (_, false) => writeln!(
            out,
            "The run is not finished, so it is judged by its splits."
        )?,
    }
    if findings.is_empty() {
        return writeln!(out, "No change that was tried would have saved a second.");
    }
    let row = |it: &Finding| {
        vec![
            (it.at - run.origin).stopwatch(),
            it.lost.stopwatch(),
            Moment::of(it).typed(),
            text(it, run),
        ]
    };
    writeln!(out)?;
    write_table(
        out,
        &[">at", ">cost", "moment", "what would have been better"],
        findings.iter().map(row).collect(),
    )?;
    writeln!(
        out,
        "\nEach cost is that of one change alone, so they do not add up."
    )?;
    writeln!(
        out,
        "See one with `athanor watch SOURCE --at MOMENT`, or practise it with `athanor fork`."
    )
}

//! `athanor route`

use std::io::{self, Write};
use std::path::PathBuf;

use athanor_core::race::{Which, route, route_step};
use athanor_core::view::Words;
use serde_json::json;

use crate::commands::with_source;
use crate::failure::Failure;
use crate::output::{write_json, write_table};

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
    let (steps, mut out) = (route(&run), io::stdout().lock());
    let text = |step| route_step(step, run.start().pack(), Words::for_rules());
    if args.json {
        let steps: Vec<_> = steps
            .iter()
            .map(|it| json!({ "time_ms": it.time, "event": it.seq, "text": text(it) }))
            .collect();
        return Ok(write_json(&mut out, &json!({ "steps": steps }))?);
    }
    if steps.is_empty() {
        return Ok(writeln!(out, "Nothing has been done in this game yet.")?);
    }
    let rows = (1..)
        .zip(&steps)
        .map(|(number, it): (u32, _)| vec![number.to_string(), it.time.stopwatch(), text(it)]);
    Ok(write_table(
        &mut out,
        &[">step", ">done at", "what to do"],
        rows.collect(),
    )?)
}

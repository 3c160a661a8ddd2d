//! `athanor export`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use athanor_core::race::Credits;
use athanor_core::text::printable_path;

use crate::commands::with_source;
use crate::failure::Failure;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The save to export
    save: PathBuf,
    /// The recording to write, such as run.jsonl; `-` is standard output
    file: PathBuf,
    /// The name for a leaderboard to show
    #[arg(long, value_name = "NAME")]
    runner: Option<String>,
    /// A link to a video of the run
    #[arg(long, value_name = "URL")]
    video: Option<String>,
}

pub(crate) fn run(args: Args) -> Result<(), Failure> {
    let credits = Credits::new(args.runner.as_deref(), args.video.as_deref())
        .map_err(|error| Failure::unusable(error.to_string()))?;
    if args.file == Path::new("-") {
        return with_source(&args.save, |source| {
            source
                .credited(credits)
                .export(None, &mut io::stdout().lock())
                .map(drop)
        });
    }
    let head = with_source(&args.save, |source| {
        Ok(source.credited(credits).export_to(None, &args.file)?)
    })?;
    Ok(writeln!(
        io::stdout(),
        "Exported to {} with the head hash {}",
        printable_path(&args.file),
        head.hash()
    )?)
}

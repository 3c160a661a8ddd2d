//! `athanor splits`

use std::path::PathBuf;

use athanor_core::race::{Which, livesplit};
use athanor_core::text::printable_path;
use athanor_core::view::Words;
use athanor_replays::Review;

use crate::commands::{with_source, write_output};
use crate::failure::Failure;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Saves, recordings, or folders of them; each is one attempt
    #[arg(required = true, value_name = "SOURCE")]
    sources: Vec<PathBuf>,
    /// The file for LiveSplit, ending in .lss
    #[arg(long, short, value_name = "FILE")]
    output: PathBuf,
}

pub(crate) fn run(args: Args) -> Result<(), Failure> {
    if !args
        .output
        .extension()
        .is_some_and(|it| it.eq_ignore_ascii_case("lss"))
    {
        return Err(Failure::unusable(format!(
            "the output {} has to end in .lss",
            printable_path(&args.output)
        )));
    }
    write_output(&args.output, || {
        let mut runs = Vec::new();
        for source in &args.sources {
            for path in Review::files(source).map_err(Failure::unusable)? {
                runs.push(with_source(&path, |source| Ok(source.run(Which::First)?))?);
            }
        }
        livesplit(&runs, Words::for_rules()).map_err(|error| Failure::unusable(error.to_string()))
    })
}

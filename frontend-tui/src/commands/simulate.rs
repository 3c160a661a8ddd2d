//! `athanor simulate`

use std::io;
use std::path::PathBuf;

use athanor_core::strategy;
use athanor_replays::Contest;

use super::PackChoice;
use crate::failure::Failure;
use crate::progress::Progress;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    pack: PackChoice,
    /// lazy, casual, best, or the path of a strategy file; give several for a contest
    #[arg(long, default_value = "casual")]
    strategy: Vec<PathBuf>,
    /// Keep the run, or a contest's first, as a new save
    #[arg(long)]
    save: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    let (save, pack) = (
        args.save.as_deref().map(super::new_save).transpose()?,
        args.pack.load()?,
    );
    let strategies = args
        .strategy
        .iter()
        .map(|name| strategy::find(name, true).map_err(Failure::unusable));
    let strategies = strategies.collect::<Result<Vec<_>, _>>()?;
    let contest = Progress::during("playing", || Contest::new(&pack, &strategies))
        .map_err(Failure::unusable)?;

    if let Some(save) = save {
        contest.save_first(save.path())?;
    }
    let write = if args.json {
        Contest::write_json
    } else {
        Contest::write_text
    };
    write(&contest, &mut io::stdout().lock())?;
    match contest.losers().collect::<Vec<_>>().join(", ") {
        none if none.is_empty() => Ok(()),
        losers => Err(Failure::Refused(format!("{losers} did not win"))),
    }
}

//! `athanor simulate`

use std::io;
use std::path::PathBuf;

use athanor_core::strategy;
use athanor_core::units::Millis;
use athanor_replays::Contest;

use crate::commands::{PackChoice, new_save};
use crate::failure::Failure;
use crate::progress::Progress;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    pack: PackChoice,
    /// lazy, casual, best, greedy, or the path of a strategy file; give several for a contest
    #[arg(long, default_value = "casual")]
    strategy: Vec<PathBuf>,
    /// Also use the first free action so many times a second
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = clap::value_parser!(u64).range(..=20))]
    clicks: u64,
    /// Give up after so much game time, such as 12h
    #[arg(long, value_name = "TIME")]
    within: Option<Millis>,
    /// Keep the run, or a contest's first, as a new save
    #[arg(long)]
    save: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: Args) -> Result<(), Failure> {
    let (save, pack) = (
        args.save.as_deref().map(new_save).transpose()?,
        args.pack.load()?,
    );
    let strategies = args
        .strategy
        .iter()
        .map(|name| strategy::find(name, true).map_err(Failure::unusable));
    let mut strategies = strategies.collect::<Result<Vec<_>, _>>()?;
    strategies.iter_mut().for_each(|it| it.clicks = args.clicks);
    let contest = Progress::during("playing", || {
        Contest::within(&pack, &strategies, args.within)
    })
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

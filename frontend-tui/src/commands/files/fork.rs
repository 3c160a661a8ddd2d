//! `athanor fork`

use std::io::{self, Write};
use std::path::PathBuf;

use athanor_core::log::Moment;

use crate::commands::{new_save, with_source};
use crate::failure::Failure;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A save or a recording
    source: PathBuf,
    /// The name or path of the new save
    save: PathBuf,
    /// A game time like 1h5m, or an event number like @1234
    #[arg(long, value_name = "MOMENT")]
    at: Moment,
}

pub(crate) fn run(args: Args) -> Result<(), Failure> {
    let save = new_save(&args.save)?;
    let head = with_source(&args.source, |source| {
        Ok(source.fork_to(args.at, save.path())?)
    })?;
    Ok(writeln!(
        io::stdout(),
        "Forked into {} at {}{}",
        save.name(),
        head.state().time(),
        head.state()
            .pause()
            .map_or("", |_| ", with the bots paused")
    )?)
}

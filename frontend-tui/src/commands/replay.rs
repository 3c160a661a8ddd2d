//! `athanor replay`

use std::path::PathBuf;

use athanor_core::log::Moment;

use crate::failure::Failure;
use crate::output::Format;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A save or a recording
    source: PathBuf,
    /// A game time like 1h5m, or an event number like @1234 [default: the end]
    #[arg(long, value_name = "MOMENT")]
    at: Option<Moment>,
    #[command(flatten)]
    format: Format,
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    let (name, log) = super::with_source(&args.source, |source| {
        Ok((source.name(), source.into_log()?))
    })?;
    let head = args
        .at
        .map_or_else(|| log.head(), |moment| log.at(moment))?;
    Ok(args.format.print(&name, &head, head.state())?)
}

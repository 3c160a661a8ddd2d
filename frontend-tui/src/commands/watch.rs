//! `athanor watch`

use std::path::PathBuf;

use athanor_core::flow::Launch;
use athanor_core::input::Frontend;
use athanor_core::log::Moment;

use crate::failure::Failure;
use crate::tui;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A save or a recording
    source: PathBuf,
    /// Stand still at this game time (1h5m) or event (@1234)
    #[arg(long, value_name = "MOMENT")]
    at: Option<Moment>,
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    // Check the source before taking over the terminal, so that an error stays visible.
    super::with_source(&args.source, |source| Ok(source.into_log()?.head()?))?;
    if !tui::has_terminal() {
        return Err(Failure::unusable(
            "watching needs a terminal; without one, use `athanor log` and `athanor replay`",
        ));
    }
    let launch = Launch::of_user(Frontend::Terminal)?
        .in_users_language()
        .watching(args.source);
    tui::run(args.at.into_iter().fold(launch, Launch::at))
}

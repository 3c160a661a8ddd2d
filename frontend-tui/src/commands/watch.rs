//! `athanor watch`

use std::path::PathBuf;

use athanor_core::flow::Launch;
use athanor_core::input::Frontend;

use crate::failure::Failure;
use crate::tui;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A save or a recording
    source: PathBuf,
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    // Check the source before taking over the terminal, so that an error stays visible.
    super::with_source(&args.source, |source| Ok(source.into_log()?.head()?))?;
    if !tui::has_terminal() {
        return Err(Failure::unusable(
            "watching needs a terminal; without one, use `athanor log` and `athanor replay`",
        ));
    }
    tui::run(Launch::of_user(Frontend::Terminal)?.watching(args.source))
}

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
    // A source that does not replay fails here, where the message stays on the screen.
    super::with_source(&args.source, |source| Ok(source.into_log()?.head()?))?;
    if !tui::has_terminal() {
        return Err(Failure::unusable(
            "watching needs a terminal; without one, use `athanor log` and `athanor replay`",
        ));
    }
    tui::run(Launch::of_user(Frontend::Terminal)?.watching(args.source))
}

//! `athanor status`

use std::io::{self, Write};
use std::path::PathBuf;

use athanor_core::log::Log;
use athanor_core::session::{Saves, Session, SystemClock};
use athanor_core::view::GameView;

use crate::failure::Failure;
use crate::output::Format;
use crate::progress::Progress;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The save to show [default: the last]
    save: Option<PathBuf>,
    #[command(flatten)]
    format: Format,
    /// Print one short line, for a status bar
    #[arg(long, conflicts_with = "json")]
    line: bool,
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    let no_saves =
        || Failure::unusable("there are no saves yet; `athanor` or `athanor new` starts one");
    let save = match args.save {
        Some(name) => super::existing_save(&name)?,
        None => Saves::of_user()?.latest()?.ok_or_else(no_saves)?,
    };
    let head = Log::read(save.path())?.head()?;
    let progress = head
        .state()
        .autopilot()
        .map(|_| Progress::of_share("the bots are catching up"));
    let report = |share| progress.iter().for_each(|it| it.set_share(share));
    let state = Session::preview_reporting(&head, &SystemClock, report);
    drop(progress);
    if args.line {
        return Ok(writeln!(
            io::stdout(),
            "{}",
            GameView::of(&save.name(), &state).summary()
        )?);
    }
    Ok(args.format.print(&save.name(), &head, &state)?)
}

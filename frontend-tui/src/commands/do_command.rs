//! `athanor do`

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::sync::Arc;

use athanor_core::game::Command;
use athanor_core::log::Head;
use athanor_core::session::{Session, SystemClock, read_command};
use athanor_core::text::printable;
use athanor_core::view::news;

use crate::failure::Failure;
use crate::progress::Progress;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The save to play
    save: PathBuf,
    /// A game command, in quotes or as separate words
    #[arg(required = true, allow_negative_numbers = true)]
    command: Vec<String>,
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    let save = super::existing_save(&args.save).map_err(|error| {
        let words = format!("{} {}", args.save.display(), args.command.join(" "));
        match words.parse::<Command>() {
            Ok(_) => Failure::unusable(format!(
                "the save comes first: `athanor do SAVE {}`",
                printable(&words)
            )),
            Err(_) => error.into(),
        }
    })?;
    let command = read_command(&args.command.join(" "))?;
    let mut session = Session::open(save.path(), Arc::new(SystemClock))?;
    let left = session.head().clone();
    let progress = left
        .state()
        .autopilot()
        .map(|_| Progress::of_share("the bots are catching up"));
    while let Some(share) = session.catch_up()? {
        progress.iter().for_each(|it| it.set_share(share));
    }
    drop(progress);
    // No window will show this time passing, so print its news now.
    let caught_up = session.head().clone();
    let told = news(left.state(), caught_up.state())
        .iter()
        .try_for_each(|it| writeln!(io::stdout(), "{it}"));

    let outcome = session.command(&command)?;
    told.and_then(|()| writeln!(io::stdout(), "{outcome}"))?;
    if io::stderr().is_terminal() {
        remarks(&caught_up, session.head()).try_for_each(|it| writeln!(io::stderr(), "{it}"))?;
    }
    session.renew_snapshots();
    Ok(())
}

/// What else a command has brought about. A program that reads the output gets only the outcome.
fn remarks(before: &Head, after: &Head) -> impl Iterator<Item = String> {
    let mark = after
        .run_marks()
        .next()
        .filter(|_| before.run_marks().next().is_none());
    let unranked =
        mark.map(|mark| format!("This run is now out of the ranking, with the mark “{mark}”."));
    news(before.state(), after.state())
        .into_iter()
        .chain(unranked)
}

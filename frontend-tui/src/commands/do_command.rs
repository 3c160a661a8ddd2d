//! `athanor do`

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;

use athanor_core::game::Command;
use athanor_core::session::{Session, SystemClock, read_command};
use athanor_core::text::printable;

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
    let outcome = match session.catch_up()? {
        None => session.command(&command),
        Some(_) => Progress::during("the bots are catching up", || session.command(&command)),
    }?;
    Ok(writeln!(io::stdout(), "{outcome}")?)
}

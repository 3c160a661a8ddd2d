//! `athanor new`

use std::io::{self, Write};
use std::path::PathBuf;

use athanor_core::session::{Session, SystemClock};
use athanor_core::text::printable_path;

use crate::commands::{PackChoice, new_save};
use crate::failure::Failure;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The name or path of the new save
    pub(crate) save: PathBuf,
    #[command(flatten)]
    pub(crate) pack: PackChoice,
}

pub(crate) fn run(args: Args) -> Result<(), Failure> {
    let (save, pack) = (new_save(&args.save)?, args.pack.load()?);
    Session::create(save.path(), &pack, &SystemClock)?;
    Ok(writeln!(
        io::stdout(),
        "Created a game of {} in {}",
        pack.name(),
        printable_path(save.path())
    )?)
}

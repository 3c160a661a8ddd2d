//! `athanor repair`

use std::io::{self, Write};
use std::path::PathBuf;

use athanor_core::log::repair;
use athanor_core::text::{printable, printable_path};

use crate::commands::{existing_save, new_save};
use crate::failure::Failure;
use crate::progress::Progress;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The save or recording that does not open; it is only read
    save: PathBuf,
    /// The name or path of the new save
    new: PathBuf,
}

pub(crate) fn run(args: Args) -> Result<(), Failure> {
    let (save, new) = (existing_save(&args.save)?, new_save(&args.new)?);
    let repair = Progress::during("repairing", || repair(save.path(), new.path()))?;
    Ok(writeln!(
        io::stdout(),
        "Wrote {}\n{}",
        printable_path(new.path()),
        printable(&repair.to_string())
    )?)
}

//! `athanor import`

use std::io::{self, Write};
use std::path::PathBuf;

use athanor_core::log::Source;

use crate::commands::new_save;
use crate::failure::Failure;
use crate::progress::Progress;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The recording to read
    file: PathBuf,
    /// The name or path of the new save
    save: PathBuf,
}

pub(crate) fn run(args: Args) -> Result<(), Failure> {
    let (save, progress) = (new_save(&args.save)?, Progress::new());
    let head = Source::open(&args.file)?
        .reporting(progress.reporter())
        .import_to(save.path())?;
    drop(progress);
    Ok(writeln!(
        io::stdout(),
        "Imported as {} with the head hash {}",
        save.name(),
        head.hash()
    )?)
}

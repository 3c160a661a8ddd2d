//! `athanor export`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use athanor_core::text::printable_path;

use crate::failure::Failure;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The save to export
    save: PathBuf,
    /// The recording to write, such as run.jsonl; `-` is standard output
    file: PathBuf,
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    if args.file == Path::new("-") {
        return super::with_source(&args.save, |source| {
            source.export(None, &mut io::stdout().lock()).map(drop)
        });
    }
    let head = super::with_source(&args.save, |source| Ok(source.export_to(None, &args.file)?))?;
    Ok(writeln!(
        io::stdout(),
        "Exported to {} with the head hash {}",
        printable_path(&args.file),
        head.hash()
    )?)
}

//! `athanor script`

use std::io;
use std::io::Write;
use std::path::{Path, PathBuf};

use athanor_core::session::Script;
use athanor_core::text::{self, printable_path};

use crate::commands::{PackChoice, new_save};
use crate::failure::Failure;
use crate::output::Format;
use crate::progress::Progress;

const LARGEST_SCRIPT: u64 = 64 << 20;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Game commands, one a line; `-` is standard input
    file: PathBuf,
    #[command(flatten)]
    pack: PackChoice,
    /// Keep the game as a new save, if the whole script runs
    #[arg(long)]
    save: Option<PathBuf>,
    #[command(flatten)]
    format: Format,
}

pub(crate) fn run(args: Args) -> Result<(), Failure> {
    let save = args.save.as_deref().map(new_save).transpose()?;
    let mut script = Script::new(&args.pack.load()?)?;
    let (name, text) = if args.file == Path::new("-") {
        (
            "standard input".to_owned(),
            text::read(io::stdin(), LARGEST_SCRIPT),
        )
    } else {
        (
            printable_path(&args.file),
            text::read_file(&args.file, LARGEST_SCRIPT),
        )
    };
    let text =
        text.map_err(|error| Failure::unusable(format!("cannot read the script {name}: {error}")))?;

    let ran = Progress::during("playing", || script.run(&text));
    script
        .faults()
        .iter()
        .try_for_each(|it| writeln!(io::stderr(), "{it}"))?;
    ran.map_err(|error| {
        let message = format!("{name}, {error}");
        if error.is_refusal() {
            Failure::Refused(message)
        } else {
            Failure::Unusable(message)
        }
    })?;
    if let Some(save) = &save {
        script.session().copy_to(save.path())?;
    }
    let head = script.session().head();
    Ok(args
        .format
        .print(&save.map_or(name, |save| save.name()), head, head.state())?)
}

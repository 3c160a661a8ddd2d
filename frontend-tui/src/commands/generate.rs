//! `athanor generate`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use athanor_core::atomic_file;
use athanor_core::text::printable_path;
use clap::CommandFactory;

use crate::Cli;
use crate::failure::Failure;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Print the completions for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Write a man page for each command
    Man {
        /// The folder to write them into
        folder: PathBuf,
    },
}

impl Command {
    pub(super) fn run(self) -> Result<(), Failure> {
        match self {
            Self::Completions { shell } => {
                // The generator would panic on a closed pipe.
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Cli::command(), "athanor", &mut script);
                Ok(io::stdout().write_all(&script)?)
            }
            Self::Man { folder } => write_man_pages(&folder).map_err(|error| {
                Failure::unusable(format!(
                    "{} cannot be written: {error}; name another folder",
                    printable_path(&folder)
                ))
            }),
        }
    }
}

fn write_man_pages(folder: &Path) -> io::Result<()> {
    let mut root = Cli::command().disable_help_subcommand(true);
    root.build();
    let mut commands = vec![root];
    while let Some(command) = commands.pop() {
        commands.extend(command.get_subcommands().cloned());
        let (man, mut page) = (clap_mangen::Man::new(command), Vec::new());
        man.render(&mut page)?;
        atomic_file::replace(&folder.join(man.get_filename()), &page)?;
    }
    Ok(())
}

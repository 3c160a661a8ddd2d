//! `athanor generate`

use std::io::{self, Write};
use std::path::PathBuf;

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
            Self::Man { folder } => std::fs::create_dir_all(&folder)
                .and_then(|()| clap_mangen::generate_to(Cli::command(), &folder))
                .map_err(|error| {
                    Failure::unusable(format!(
                        "{} cannot be written: {error}; name another folder",
                        printable_path(&folder)
                    ))
                }),
        }
    }
}

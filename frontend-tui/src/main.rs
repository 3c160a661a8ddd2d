//! `athanor`: the terminal game and the command line.

mod commands;
mod failure;
mod output;
mod progress;
mod tui;

use std::process::ExitCode;

use clap::Parser;

/// An incremental game of alchemy whose save file is its whole history.
///
/// With no command, it plays the last save, or starts the first.
#[derive(Parser)]
#[command(version, after_help = commands::TERMS)]
struct Cli {
    #[command(subcommand)]
    command: Option<commands::Command>,
}

fn main() -> ExitCode {
    match Cli::parse().command.unwrap_or_default().run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

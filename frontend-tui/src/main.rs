//! `athanor`: the terminal game and the command line.

mod commands;
mod failure;
mod output;
mod plain;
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
    // With a handler, exceeding the file size limit returns an error instead of killing the process.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());

    match Cli::parse().command.unwrap_or_default().run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

//! `athanor play`

use std::io::IsTerminal;
use std::path::PathBuf;

use athanor_core::flow::Launch;
use athanor_core::input::Frontend;
use athanor_core::log::Log;
use athanor_core::pack::PackFile;

use crate::failure::Failure;
use crate::{plain, tui};

#[derive(clap::Args, Default)]
pub(crate) struct Args {
    /// The save to play [default: the last, or a first one]
    save: Option<PathBuf>,
    /// Play line by line with no screen drawing, for screen readers and dumb terminals
    #[arg(long)]
    plain: bool,
    /// Move the game to this pack whenever the file is edited; without SAVE, play a save of its own, named after it
    #[arg(long, value_name = "FILE")]
    follow_pack: Option<PathBuf>,
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    let mut launch = Launch::of_user(if args.plain {
        Frontend::Plain
    } else {
        Frontend::Terminal
    })?;
    if let Some(file) = args.follow_pack {
        // The game shows mistakes in the pack, but a mistyped path must fail now, or it would be
        // watched for ever.
        PackFile::read(&file)?;
        launch = launch.following(file);
    }
    if let Some(name) = args.save {
        let save = super::existing_save(&name)?;
        // Fail before taking over the terminal, so that the message stays visible, unless the game can
        // offer a repair.
        match Log::read(save.path()).and_then(|log| log.head()) {
            Err(error) if !error.kind().is_repairable() || !tui::has_terminal() => {
                return Err(error.into());
            }
            _ => {}
        }
        launch = launch.with_save(name);
    }
    // What a program reads stays English.
    if std::io::stdout().is_terminal() {
        launch = launch.in_users_language();
    }
    if args.plain {
        return plain::run(launch);
    }
    if !tui::has_terminal() {
        return Err(Failure::unusable(
            "this needs a terminal that can draw; `athanor play --plain` plays line by line",
        ));
    }
    tui::run(launch.for_new_players())
}

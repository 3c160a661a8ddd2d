//! `athanor-gtk`: the desktop game. It draws the core's view model and sends input to its flows.

mod canvas;
mod dialog;
mod driver;
mod game;
mod header;
mod keys;
mod labyrinth;
mod look;
mod notification;
mod picker;
mod pictures;
mod replay;
mod scene;
mod stage;
mod statistics;
mod town;
mod widgets;
mod window;
mod window_state;

use std::cell::Cell;
use std::path::PathBuf;
use std::process::ExitCode;
use std::rc::Rc;

use adw::prelude::*;
use athanor_core::flow::Launch;
use athanor_core::input::Frontend;
use clap::Parser;
use gtk::{gio, glib};

const APP_ID: &str = "app.athanor.Athanor";

/// An incremental game of alchemy whose save file is its whole history.
#[derive(Parser)]
#[command(version)]
struct Cli {
    /// A save to play, or a recording to watch [default: the last, or a first one]
    source: Option<PathBuf>,
    /// Move the game to this pack whenever the file is edited; without SOURCE, play a save of its own, named after it
    #[arg(long, value_name = "FILE")]
    follow_pack: Option<PathBuf>,
}

fn main() -> ExitCode {
    match run(Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("athanor-gtk: {message}");
            ExitCode::from(2)
        }
    }
}

fn run(cli: Cli) -> Result<(), String> {
    let mut launch = Launch::of_user(Frontend::Desktop)
        .map(|it| it.with_audit(athanor_replays::marks_or_failure))
        .map_err(|error| error.to_string())?
        .for_new_players()
        .in_users_language();
    if let Some(file) = cli.follow_pack {
        launch = launch.following(file);
    }
    if let Some(source) = cli.source {
        launch = launch.with_save(source);
    }

    glib::set_application_name("Athanor");
    gtk::init().map_err(|_| "there is no display to open a window on; start it from a desktop, or play in this terminal with `athanor`")?;
    gio::resources_register_include!("athanor.gresource").map_err(|error| error.to_string())?;
    gtk::Window::set_default_icon_name(APP_ID);
    #[cfg(debug_assertions)]
    widgets::cut_text::watch();

    // Each window is a process of its own. They share a save through its log, like any two frontends.
    let application = adw::Application::new(Some(APP_ID), gio::ApplicationFlags::NON_UNIQUE);
    let (launch, outcome) = (Cell::new(Some(launch)), Rc::new(Cell::new(Ok(()))));
    let report = outcome.clone();
    application.connect_activate(move |application| {
        let Some(launch) = launch.take() else { return };
        let (hold, application, report) = (application.hold(), application.clone(), report.clone());
        glib::spawn_future_local(async move {
            report.set(
                driver::drive(&application, launch)
                    .await
                    .map_err(|error| error.to_string()),
            );
            drop(hold);
            application.quit();
        });
    });
    application.run_with_args::<&str>(&[]);
    outcome.replace(Ok(()))
}

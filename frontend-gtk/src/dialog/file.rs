//! A prompt for a path, as the desktop's file chooser.

use std::path::Path;

use athanor_core::input::{Action, Input};
use athanor_core::view::{Dialog, FileUse};
use gtk::ResponseType;
use gtk::prelude::*;

use super::Answer;

pub(super) fn chooser(
    dialog: &Dialog,
    suggestion: &str,
    file: FileUse,
    answer: &Answer,
) -> gtk::Window {
    let action = match file {
        FileUse::Open => gtk::FileChooserAction::Open,
        FileUse::Folder => gtk::FileChooserAction::SelectFolder,
        _ => gtk::FileChooserAction::Save,
    };
    let chooser = gtk::FileChooserDialog::builder()
        .title(&dialog.title)
        .action(action)
        .build();
    for button in &dialog.buttons {
        let response = if button.action == Action::Confirm {
            ResponseType::Accept
        } else {
            ResponseType::Cancel
        };
        chooser.add_button(&button.label, response);
    }
    chooser.set_default_response(ResponseType::Accept);
    if file == FileUse::Create {
        chooser.set_current_name(suggestion);
    }

    let answer = answer.clone();
    chooser.connect_response(move |chooser, response| {
        match chooser
            .file()
            .and_then(|file| file.path())
            .filter(|_| response == ResponseType::Accept)
        {
            Some(path) => {
                // The chooser has asked whether to replace it. The game replaces nothing, so the old file steps aside.
                if file == FileUse::Create && path.is_file() {
                    step_aside(&path);
                }
                answer
                    .sender
                    .send(Input::SetText(path.to_string_lossy().into_owned()));
                answer.give(Action::Confirm);
            }
            None => answer.give(Action::Cancel),
        }
    });
    chooser.upcast()
}

/// Renames a file to a backup's name that is free. If that fails, the game tells that the file exists.
fn step_aside(path: &Path) {
    let mut names = (1..).map(|number| path.with_added_extension(format!("~{number}~")));
    let _ = names
        .find(|it| !it.exists())
        .map(|it| std::fs::rename(path, it));
}

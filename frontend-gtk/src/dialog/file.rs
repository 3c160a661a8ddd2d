//! A prompt for a path, as the desktop's file chooser.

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
    let action = if file == FileUse::Open {
        gtk::FileChooserAction::Open
    } else {
        gtk::FileChooserAction::Save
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

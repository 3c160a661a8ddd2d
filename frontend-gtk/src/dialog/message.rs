//! Questions, prompts and details, as message dialogs.

use adw::prelude::*;
use athanor_core::input::Input;
use athanor_core::view::{self, ButtonRole, Content, Dialog};

use super::Answer;
use crate::widgets::{column, paragraph, set_name, set_paragraph};

pub(super) struct Message {
    pub(super) root: adw::MessageDialog,
    /// The text that changes while the dialog is open: an error, or live facts.
    live: gtk::Label,
    progress: gtk::ProgressBar,
}

impl Message {
    #[deny(clippy::wildcard_enum_match_arm)]
    pub(super) fn new(dialog: &Dialog, answer: &Answer) -> Self {
        let root = adw::MessageDialog::new(gtk::Window::NONE, Some(&dialog.title), None);
        root.set_title(Some(&dialog.title));
        add_buttons(&root, dialog, answer);

        let live = paragraph("", &["numeric"]);
        let progress = gtk::ProgressBar::builder().show_text(true).build();

        match &dialog.content {
            Content::Prompt {
                text, is_secret, ..
            } => {
                let purpose = if *is_secret {
                    gtk::InputPurpose::Password
                } else {
                    gtk::InputPurpose::FreeForm
                };
                let entry = gtk::Entry::builder()
                    .text(text)
                    .visibility(!is_secret)
                    .input_purpose(purpose)
                    .activates_default(true)
                    .build();
                set_name(&entry, &dialog.title);
                let sender = answer.sender.clone();
                entry
                    .connect_changed(move |entry| sender.send(Input::SetText(entry.text().into())));

                live.add_css_class("error");
                root.set_extra_child(Some(&column(6, &[entry.upcast_ref(), live.upcast_ref()])));
                GtkWindowExt::set_focus(&root, Some(&entry));
            }
            Content::Progress(_) => {
                set_name(&progress, &dialog.title);
                root.set_extra_child(Some(&progress));
            }
            Content::Details(_) => {
                live.add_css_class("facts");
                live.set_max_width_chars(1);
                live.set_width_request(290);
                // That lets it take the focus, so that a screen reader can reach it.
                live.set_selectable(true);
                root.set_extra_child(Some(&live));
            }
            // Plain content needs nothing more, and the other kinds have their own windows.
            Content::Plain
            | Content::Help(_)
            | Content::Problems(_)
            | Content::List { .. }
            | Content::Trade(_)
            | Content::Victory { .. } => {}
            _ => {}
        }
        root.set_body(&view::unbroken(&dialog.body.join("\n\n")));
        Self {
            root,
            live,
            progress,
        }
    }

    pub(super) fn show(&self, dialog: &Dialog) {
        let text = match &dialog.content {
            Content::Prompt { error, .. } => error.clone().unwrap_or_default(),
            Content::Details(detail) => {
                if self.root.heading().as_deref() != Some(&dialog.title) {
                    self.root.set_heading(Some(&dialog.title));
                }
                let facts = detail.facts().collect::<Vec<_>>().join("\n");
                format!("{}\n\n{facts}", detail.description)
                    .trim()
                    .to_owned()
            }
            Content::Progress(percent) => {
                return self.progress.set_fraction(f64::from(*percent) / 100.0);
            }
            _ => return,
        };
        self.live.set_visible(!text.is_empty());
        set_paragraph(&self.live, &text);
    }
}

fn add_buttons(root: &adw::MessageDialog, dialog: &Dialog, answer: &Answer) {
    for (position, button) in dialog.buttons.iter().enumerate() {
        let response = format!("button-{position}");
        // An underscore would mark a mnemonic.
        root.add_response(&response, &button.label.replace('_', "__"));
        let appearance = match button.role {
            ButtonRole::Suggested => adw::ResponseAppearance::Suggested,
            ButtonRole::Destructive => adw::ResponseAppearance::Destructive,
            _ => adw::ResponseAppearance::Default,
        };
        root.set_response_appearance(&response, appearance);
        if position == 0 {
            root.set_close_response(&response);
        }
        if button.is_focused {
            root.set_default_response(Some(&response));
        }
        let (answer, action) = (answer.clone(), button.action);
        root.connect_response(Some(&response), move |_, _| answer.give(action));
    }
}

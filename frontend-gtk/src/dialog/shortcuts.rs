//! The window of keyboard shortcuts. GTK's own does not fit a narrow screen.

use adw::prelude::*;
use athanor_core::view::{HelpEntry, HelpSection};

use super::frame;
use crate::driver::Sender;
use crate::widgets::{keycap, paragraph};
use crate::window_state;

pub(super) fn window(
    sections: &[HelpSection],
    parent: &gtk::Window,
    sender: &Sender,
) -> gtk::Window {
    let page = adw::PreferencesPage::builder().vexpand(true).build();
    for section in sections {
        let group = adw::PreferencesGroup::builder()
            .title(&section.title)
            .build();
        section
            .entries
            .iter()
            .for_each(|it| group.add(&row(it, sender)));
        page.add(&group);
    }
    let window = frame::window(
        sender.words.text("desktop-shortcuts"),
        520,
        &page,
        parent,
        sender,
    );
    window.set_default_height(window_state::size(parent).1.min(720));
    window.upcast()
}

fn row(entry: &HelpEntry, sender: &Sender) -> adw::ActionRow {
    let row = adw::ActionRow::builder().use_markup(false).build();
    row.set_title(&entry.text);
    match entry.keys[..] {
        [first, .., last] if entry.is_range => {
            let dots = paragraph("…", &[]);
            [
                keycap(first, sender.words),
                dots,
                keycap(last, sender.words),
            ]
            .iter()
            .for_each(|it| row.add_suffix(it));
        }
        _ => entry
            .keys
            .iter()
            .take(2)
            .for_each(|it| row.add_suffix(&keycap(*it, sender.words))),
    }
    row
}

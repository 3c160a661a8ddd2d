//! The window of keyboard shortcuts.

use athanor_core::input::Action;
use athanor_core::view::{HelpEntry, HelpSection};
use gtk::glib::{self, markup_escape_text};
use gtk::prelude::*;

use super::Answer;
use crate::keys::accelerator;

/// GTK 4.8 can fill such a window only from a builder's XML.
pub(super) fn window(sections: &[HelpSection], answer: &Answer) -> gtk::Window {
    let groups = sections.iter().map(|section| {
        let shortcuts: String = section.entries.iter().map(shortcut).collect();
        child(
            "GtkShortcutsGroup",
            &(property("title", &section.title) + &shortcuts),
        )
    });
    let section = child(
        "GtkShortcutsSection",
        &(property("max-height", "12") + &groups.collect::<String>()),
    );
    let xml = format!(
        r#"<interface><object class="GtkShortcutsWindow" id="window">{section}</object></interface>"#
    );
    let window: gtk::Window = gtk::Builder::from_string(&xml)
        .object("window")
        .expect("the XML above has it");

    window.set_title(Some(answer.sender.words.text("desktop-shortcuts")));
    let answer = answer.clone();
    window.connect_close_request(move |_| {
        answer.give(Action::Cancel);
        glib::Propagation::Proceed
    });
    window
}

fn shortcut(entry: &HelpEntry) -> String {
    let names: Option<Vec<String>> = entry.keys.iter().copied().map(accelerator).collect();
    let keys = match names.as_deref() {
        Some([first, .., last]) if entry.is_range => {
            property("accelerator", &format!("{first}...{last}"))
        }
        Some([first, ..]) => property("accelerator", first),
        _ => property(
            "subtitle",
            &entry
                .keys
                .iter()
                .map(ToString::to_string)
                .collect::<Vec<_>>()
                .join(" "),
        ),
    };
    child(
        "GtkShortcutsShortcut",
        &(property("title", &entry.text) + &keys),
    )
}

fn child(class: &str, content: &str) -> String {
    format!(r#"<child><object class="{class}">{content}</object></child>"#)
}

fn property(name: &str, value: &str) -> String {
    format!(
        r#"<property name="{name}">{}</property>"#,
        markup_escape_text(value)
    )
}

//! Keys that no widget wanted, passed on to the flows.

use athanor_core::input::Key;
use gtk::gdk::{self, ModifierType};
use gtk::glib;
use gtk::prelude::*;

use crate::driver::Sender;

pub(crate) fn forward(window: &impl IsA<gtk::Widget>, sender: &Sender) {
    let (controller, sender) = (gtk::EventControllerKey::new(), sender.clone());
    controller.connect_key_pressed(move |_, key, _, modifiers| {
        if let Some(key) = translate(key, modifiers) {
            sender.send(key);
        }
        glib::Propagation::Proceed
    });
    window.add_controller(controller);
}

fn translate(key: gdk::Key, modifiers: ModifierType) -> Option<Key> {
    if modifiers.intersects(ModifierType::ALT_MASK | ModifierType::SUPER_MASK) {
        return None;
    }
    // Shift decides the case, so that Caps Lock does not turn undo into redo.
    let cased = if modifiers.contains(ModifierType::SHIFT_MASK) {
        key.to_upper()
    } else {
        key.to_lower()
    };
    Some(match key {
        gdk::Key::Escape => Key::Escape,
        gdk::Key::Delete | gdk::Key::KP_Delete => Key::Delete,
        gdk::Key::F1 => Key::F(1),
        gdk::Key::F2 => Key::F(2),
        _ if modifiers.contains(ModifierType::CONTROL_MASK) => Key::Ctrl(cased.to_unicode()?),
        _ => Key::Char(
            cased
                .to_unicode()
                .filter(|character| !character.is_control())?,
        ),
    })
}

/// A key in the notation of GTK's accelerators.
pub(crate) fn accelerator(key: Key) -> String {
    let named = |character: char| {
        let shift = if character.is_uppercase() {
            "<Shift>"
        } else {
            ""
        };
        let name = match character {
            '?' => "question".to_owned(),
            '[' => "bracketleft".to_owned(),
            ']' => "bracketright".to_owned(),
            '=' => "equal".to_owned(),
            '-' => "minus".to_owned(),
            '+' => "plus".to_owned(),
            ':' => "colon".to_owned(),
            '.' => "period".to_owned(),
            ',' => "comma".to_owned(),
            letter => letter.to_lowercase().to_string(),
        };
        format!("{shift}{name}")
    };
    match key {
        Key::Char(character) => named(character),
        Key::Ctrl(character) => format!("<Control>{}", named(character)),
        Key::Escape => "Escape".to_owned(),
        other => other.to_string(),
    }
}

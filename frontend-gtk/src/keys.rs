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
        _ if let Some(number) = key
            .name()
            .and_then(|name| name.strip_prefix('F')?.parse().ok()) =>
        {
            Key::F(number)
        }
        _ if modifiers.contains(ModifierType::CONTROL_MASK) => Key::Ctrl(cased.to_unicode()?),
        _ => Key::Char(
            cased
                .to_unicode()
                .filter(|character| !character.is_control())?,
        ),
    })
}

/// What X11 calls the punctuation of ASCII, in its order.
const PUNCTUATION: &str = "exclam quotedbl numbersign dollar percent ampersand apostrophe parenleft \
    parenright asterisk plus comma minus period slash colon semicolon less equal greater question at \
    bracketleft backslash bracketright asciicircum underscore grave braceleft bar braceright asciitilde";

/// A key in the notation of GTK's accelerators, if it has a name there.
pub(crate) fn accelerator(key: Key) -> Option<String> {
    let named = |character: char| match character {
        'A'..='Z' => Some(format!("<Shift>{}", character.to_ascii_lowercase())),
        'a'..='z' | '0'..='9' => Some(character.to_string()),
        _ => {
            let mut names = ('!'..='~')
                .filter(char::is_ascii_punctuation)
                .zip(PUNCTUATION.split(' '));
            names
                .find(|(it, _)| *it == character)
                .map(|(_, name)| name.to_owned())
        }
    };
    match key {
        Key::Char(character) => named(character),
        Key::Ctrl(character) => named(character).map(|name| format!("<Control>{name}")),
        Key::Escape => Some("Escape".to_owned()),
        other => Some(other.to_string()),
    }
}

//! Keys that no widget wanted, passed on to the flows.

use athanor_core::input::Key;
use gtk::gdk::{self, ModifierType};
use gtk::glib;
use gtk::prelude::*;

use crate::driver::Sender;

pub(crate) fn forward(window: &impl IsA<gtk::Widget>, sender: &Sender) {
    let (controller, sender) = (gtk::EventControllerKey::new(), sender.clone());
    controller.connect_key_pressed(move |_, key, code, modifiers| {
        if let Some(typed) = translate(key, modifiers) {
            let latin = on_latin_layout(key, code, modifiers);
            sender.send_key(typed, latin.and_then(|it| translate(it, modifiers)));
        }
        glib::Propagation::Proceed
    });
    window.add_controller(controller);
}

/// For a non-Latin letter, what the same key types in a Latin layout, if one is installed.
fn on_latin_layout(key: gdk::Key, code: u32, modifiers: ModifierType) -> Option<gdk::Key> {
    let is_ascii = |key: &gdk::Key| key.to_unicode().is_some_and(|it| it.is_ascii());
    let level = i32::from(modifiers.contains(ModifierType::SHIFT_MASK));
    let all = gdk::Display::default()
        .filter(|_| !is_ascii(&key))?
        .map_keycode(code)?;
    let same_level = all.into_iter().filter(|(place, _)| place.level() == level);
    same_level.map(|(_, key)| key).find(is_ascii)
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

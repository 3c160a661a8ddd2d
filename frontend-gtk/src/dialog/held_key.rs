//! Keeps an Enter key that is being held from answering the dialog that it opened.

use std::cell::Cell;
use std::rc::Rc;

use gtk::gdk::Key;
use gtk::glib;
use gtk::prelude::*;

/// Whether Enter or Space is down, in whichever window it was pressed.
#[derive(Clone, Default)]
pub(super) struct HeldKey(Rc<Cell<bool>>);

impl HeldKey {
    pub(super) fn watch(&self, window: &gtk::Window, stops_repeats: bool) {
        let controller = gtk::EventControllerKey::new();
        controller.set_propagation_phase(gtk::PropagationPhase::Capture);

        let is_down = self.0.clone();
        controller.connect_key_pressed(move |_, key, _, _| {
            let was_down = is_down.replace(matches!(key, Key::Return | Key::KP_Enter | Key::space));
            glib::Propagation::from(was_down && is_down.get() && stops_repeats)
        });
        let is_down = self.0.clone();
        controller.connect_key_released(move |_, _, _, _| is_down.set(false));
        window.add_controller(controller);
    }
}

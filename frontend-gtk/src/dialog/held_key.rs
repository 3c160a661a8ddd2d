//! Keeps an Enter key that is being held from answering the dialog that it opened.

use std::cell::Cell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use gtk::gdk::Key;
use gtk::glib;
use gtk::prelude::*;

/// A held key repeats within this time. Its release can be lost with the window that it closed.
const FIRST_REPEAT: Duration = Duration::from_millis(750);

/// When Enter or Space last went down or repeated, in whichever window, unless it has been released.
#[derive(Clone, Default)]
pub(super) struct HeldKey(Rc<Cell<Option<Instant>>>);

impl HeldKey {
    pub(super) fn watch(&self, window: &gtk::Window, stops_repeats: bool) {
        let controller = gtk::EventControllerKey::new();
        controller.set_propagation_phase(gtk::PropagationPhase::Capture);

        let last = self.0.clone();
        controller.connect_key_pressed(move |_, key, _, _| {
            let now = matches!(key, Key::Return | Key::KP_Enter | Key::space).then(Instant::now);
            let is_held = last
                .replace(now)
                .is_some_and(|it| it.elapsed() < FIRST_REPEAT);
            glib::Propagation::from(is_held && now.is_some() && stops_repeats)
        });
        let last = self.0.clone();
        controller.connect_key_released(move |_, _, _, _| last.set(None));
        window.add_controller(controller);
    }
}

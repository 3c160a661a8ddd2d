//! A notice that floats over a page. libadwaita 1.2's own toasts cannot wrap in a narrow window.

use std::cell::Cell;
use std::rc::Rc;

use athanor_core::input::Action;
use athanor_core::view::{Notice, Tone};
use gtk::prelude::*;

use crate::driver::Sender;
use crate::widgets::{paragraph, row, set_paragraph};

pub(crate) struct Toast {
    revealer: gtk::Revealer,
    text: gtk::Label,
    button: gtk::Button,
    action: Rc<Cell<Option<Action>>>,
}

impl Toast {
    pub(crate) fn on(overlay: &gtk::Overlay, sender: &Sender) -> Self {
        let (text, button) = (
            paragraph("", &[]),
            gtk::Button::builder()
                .valign(gtk::Align::Center)
                .focus_on_click(false)
                .visible(false)
                .build(),
        );
        text.set_max_width_chars(60);
        let (action, sender) = (Rc::new(Cell::new(None::<Action>)), sender.clone());
        let pressed = action.clone();
        button.connect_clicked(move |_| _ = pressed.get().inspect(|it| sender.send(*it)));
        let content = row(10, &[text.upcast_ref(), button.upcast_ref()]);
        content.add_css_class("toast");
        let revealer = gtk::Revealer::builder()
            .child(&content)
            .transition_type(gtk::RevealerTransitionType::Crossfade)
            .halign(gtk::Align::Center)
            .valign(gtk::Align::End)
            .can_target(false)
            .accessible_role(gtk::AccessibleRole::Alert)
            .build();
        overlay.add_overlay(&revealer);
        Self {
            revealer,
            text,
            button,
            action,
        }
    }

    pub(crate) fn keep_above(&self, height: i32) {
        self.revealer.set_margin_bottom(height);
    }

    /// Routine notices are left out: on the desktop, the scene shows the effect.
    pub(crate) fn show(&self, notice: Option<&Notice>) {
        let notice = notice.filter(|notice| notice.tone != Tone::Routine);
        let button = notice.and_then(|it| it.button.as_ref());
        if let Some(notice) = notice {
            set_paragraph(&self.text, &notice.text);
            self.button.set_visible(button.is_some());
        }
        if self.action.replace(button.map(|it| it.action)) != self.action.get() {
            button.inspect(|it| self.button.set_label(&it.label));
        }
        self.revealer.set_can_target(button.is_some());
        self.revealer.set_reveal_child(notice.is_some());
    }
}

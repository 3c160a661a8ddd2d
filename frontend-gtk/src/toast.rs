//! A notice that floats over a page. libadwaita 1.2's own toasts cannot wrap in a narrow window.

use athanor_core::view::{Notice, Tone};
use gtk::prelude::*;

use crate::widgets::{paragraph, set_paragraph};

pub(crate) struct Toast {
    pub(crate) root: gtk::Overlay,
    revealer: gtk::Revealer,
    text: gtk::Label,
}

impl Toast {
    pub(crate) fn over(page: &impl IsA<gtk::Widget>) -> Self {
        let text = paragraph("", &["toast"]);
        text.set_max_width_chars(70);
        let revealer = gtk::Revealer::builder()
            .child(&text)
            .transition_type(gtk::RevealerTransitionType::Crossfade)
            .halign(gtk::Align::Center)
            .valign(gtk::Align::End)
            .can_target(false)
            .accessible_role(gtk::AccessibleRole::Alert)
            .build();
        let root = gtk::Overlay::builder().child(page).build();
        root.add_overlay(&revealer);
        Self {
            root,
            revealer,
            text,
        }
    }

    /// Routine notices are left out: on the desktop, the card that was pressed shows the effect.
    pub(crate) fn show(&self, notice: Option<&Notice>) {
        let notice = notice.filter(|notice| notice.tone != Tone::Routine);
        if let Some(notice) = notice {
            set_paragraph(&self.text, &notice.text);
        }
        self.revealer.set_reveal_child(notice.is_some());
    }
}

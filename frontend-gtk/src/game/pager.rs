//! Pages for a list with more items than a window can keep widgets for.

use std::cell::Cell;
use std::ops::Range;
use std::rc::Rc;

use athanor_core::view::{Words, say};
use gtk::prelude::*;

use crate::driver::Sender;
use crate::widgets::{fixed_line, icon_button, row, set_line};

const PAGE: usize = 48;

pub(super) struct Pager {
    words: Words,
    pub(super) root: gtk::Box,
    label: gtk::Inscription,
    page: Rc<Cell<usize>>,
}

impl Pager {
    pub(super) fn new(sender: &Sender) -> Self {
        let page = Rc::new(Cell::new(0_usize));
        let turns = [
            (
                "go-previous-symbolic",
                sender.words.text("desktop-previous-page"),
                -1,
            ),
            (
                "go-next-symbolic",
                sender.words.text("desktop-next-page"),
                1,
            ),
        ];
        let [back, on] = turns.map(|(icon, name, step)| {
            let (button, page, sender) = (icon_button(icon, name), page.clone(), sender.clone());
            button.add_css_class("flat");
            button.connect_clicked(move |_| {
                page.set(page.get().saturating_add_signed(step));
                sender.refresh();
            });
            button
        });
        let label = fixed_line(&["caption"], 0.5, 20);
        let root = row(6, &[back.upcast_ref(), label.upcast_ref(), on.upcast_ref()]);
        root.set_halign(gtk::Align::Center);
        Self {
            words: sender.words,
            root,
            label,
            page,
        }
    }

    /// Returns those of the positions that are on the page.
    pub(super) fn show(&self, all: Range<usize>) -> Range<usize> {
        self.page
            .set(self.page.get().min(all.len().saturating_sub(1) / PAGE));
        let first = self.page.get() * PAGE;
        let end = (first + PAGE).min(all.len());
        self.root.set_visible(all.len() > PAGE);
        set_line(
            &self.label,
            &say!(
                self.words,
                "desktop-page",
                first = first + 1,
                last = end,
                all = all.len()
            ),
        );
        all.start + first..all.start + end
    }
}

//! The bar under the shop: advice on the selected item.

use athanor_core::input::Action;
use athanor_core::view::{self, GameView};
use gtk::prelude::*;

use crate::driver::Sender;
use crate::widgets::{icon_button, line, on_click, row, set_named_line};

pub(super) struct Inspector {
    pub(super) root: gtk::Box,
    advice: gtk::Inscription,
}

impl Inspector {
    pub(super) fn new(sender: &Sender) -> Self {
        let advice = line(&["caption", "teaser"], 0.0);
        advice.set_yalign(0.0);
        let details = icon_button("help-about-symbolic", sender.words.text("desktop-details"));
        details.add_css_class("flat");
        on_click(&details, sender, Action::Details);
        let root = row(4, &[advice.upcast_ref(), details.upcast_ref()]);
        root.set_css_classes(&["panel", "inspector"]);
        Self { root, advice }
    }

    pub(super) fn show(&self, game: &GameView, is_narrow: bool) {
        let detail = game.detail().unwrap_or_default();
        let facts = [
            &detail.payback,
            &detail.delay,
            &detail.availability,
            &detail.rules,
            &detail.effect,
        ];
        let facts: Vec<_> = facts
            .into_iter()
            .filter(|fact| !fact.is_empty())
            .cloned()
            .collect();
        let advice = if facts.is_empty() {
            detail.title
        } else {
            format!("{}: {}", detail.title, facts.join(" "))
        };
        self.advice.set_min_lines(if is_narrow { 2 } else { 3 });
        set_named_line(&self.advice, &view::unbroken(&advice), || advice);
    }
}

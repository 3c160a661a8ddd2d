//! The bar for the adviser, the queue and the autopilot.

use athanor_core::input::Action;
use athanor_core::view::{GameView, Words};
use gtk::prelude::*;

use crate::driver::Sender;
use crate::widgets::{reveal, set_icon, *};

pub(super) struct BotsBar {
    words: Words,
    pub(super) root: gtk::Box,
    summary: gtk::Inscription,
    pause: gtk::Button,
    buttons: Vec<(Action, gtk::Button)>,
}

impl BotsBar {
    pub(super) fn new(sender: &Sender) -> Self {
        let root = row(0, &[]);
        root.set_css_classes(&["panel", "bots"]);
        let mut buttons = Vec::new();
        let mut button = |icon, name, action: Action| {
            let button = icon_button(icon, name);
            button.add_css_class("flat");
            on_click(&button, sender, action);
            root.append(&button);
            buttons.push((action, button.clone()));
            button
        };
        button(
            "dialog-information-symbolic",
            sender.words.text("desktop-advise"),
            Action::Advise,
        );
        button(
            "list-add-symbolic",
            sender.words.text("desktop-enqueue"),
            Action::Enqueue,
        );
        button(
            "media-playlist-repeat-symbolic",
            sender.words.text("desktop-keep"),
            Action::Keep,
        );
        button(
            "view-list-ordered-symbolic",
            sender.words.text("desktop-edit-queue"),
            Action::ShowQueue,
        );
        button(
            "system-run-symbolic",
            sender.words.text("desktop-autopilot"),
            Action::Autopilot,
        );
        let summary = line(&["caption"], 0.0);
        summary.set_margin_start(6);
        summary.set_min_lines(2);
        root.append(&summary);
        Self {
            words: sender.words,
            pause: button("", "", Action::PauseBots),
            root,
            summary,
            buttons,
        }
    }

    pub(super) fn show(&self, game: &GameView) {
        for (action, button) in &self.buttons {
            button.set_visible(
                game.has_earned(*action) || (*action == Action::PauseBots && game.bots.is_some()),
            );
        }
        reveal(
            &self.summary,
            game.has_earned(Action::Enqueue) || game.bots.is_some(),
        );
        let bots = game.bots.as_ref();
        let is_paused = bots.is_some_and(|bots| bots.is_paused);
        set_line(
            &self.summary,
            bots.map_or(self.words.text("desktop-bots-idle"), |bots| &bots.summary),
        );
        set_class(&self.summary, "faded", bots.is_none());
        set_class(&self.summary, "warning", is_paused);

        let (icon, name) = match is_paused {
            true => (
                "media-playback-start-symbolic",
                self.words.text("desktop-resume-bots"),
            ),
            false => (
                "media-playback-pause-symbolic",
                self.words.text("desktop-pause-bots"),
            ),
        };
        if self.pause.tooltip_text().as_deref() != Some(name) {
            set_icon(&self.pause, icon, name);
        }
        set_class(&self.pause, "faded", bots.is_none());
    }
}

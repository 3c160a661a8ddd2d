//! Tells a player who is in another window that what they were saving for is ready.

use athanor_core::view::{Screen, Standing, View, say};
use gtk::gio;
use gtk::prelude::*;

const ID: &str = "ready";

#[derive(Default)]
pub(crate) struct Notifier {
    /// The names of the selected item and the next upgrade, while they are being saved for.
    awaited: Vec<String>,
    is_shown: bool,
}

impl Notifier {
    pub(crate) fn follow(&mut self, view: &View, has_focus: bool, application: &adw::Application) {
        if has_focus && std::mem::take(&mut self.is_shown) {
            application.withdraw_notification(ID);
        }
        let (Screen::Game(game), true) = (&view.screen, view.notifies) else {
            return self.awaited.clear();
        };
        let selected = game
            .items
            .get(game.selected)
            .map(|it| (it.name, it.offer.standing));
        let next = game
            .goal
            .as_ref()
            .map(|it| (it.name.clone(), it.offer.standing));
        let watched: Vec<_> = selected.into_iter().chain(next).collect();
        let ready = watched
            .iter()
            .find(|(name, standing)| *standing == Standing::Ready && self.awaited.contains(name));
        if let Some((name, _)) = ready.filter(|_| !has_focus) {
            let notification = gio::Notification::new(&say!(view.words, "desktop-ready", name));
            application.send_notification(Some(ID), &notification);
            self.is_shown = true;
        }
        self.awaited = watched
            .into_iter()
            .filter(|(_, it)| *it == Standing::Saving)
            .map(|(name, _)| name)
            .collect();
    }
}

//! The banner for a resource that the player has for the first time.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use athanor_core::pack::Id;
use athanor_core::view::{GameView, say};
use gtk::prelude::*;

use crate::look::{picture, set_picture};
use crate::widgets::{paragraph, row, set_paragraph};

const SHOWN_FOR: Duration = Duration::from_secs(4);

pub(super) struct Banner {
    pub(super) root: gtk::Revealer,
    picture: gtk::Image,
    text: gtk::Label,
    known: BTreeSet<Id>,
    since: Option<Instant>,
}

impl Banner {
    pub(super) fn new(game: &GameView) -> Self {
        let (picture, text) = (picture(None, 44), paragraph("", &["title-2"]));
        let content = row(12, &[picture.upcast_ref(), text.upcast_ref()]);
        content.add_css_class("banner");
        let root = gtk::Revealer::builder()
            .child(&content)
            .transition_type(gtk::RevealerTransitionType::Crossfade)
            .halign(gtk::Align::Center)
            .can_target(false)
            .accessible_role(gtk::AccessibleRole::Alert)
            .build();
        let known = game
            .resources
            .iter()
            .filter(|it| it.is_active)
            .map(|it| it.id.clone())
            .collect();
        Self {
            root,
            picture,
            text,
            known,
            since: None,
        }
    }

    pub(super) fn show(&mut self, game: &GameView) {
        self.since.take_if(|it| it.elapsed() > SHOWN_FOR);
        let new = game
            .resources
            .iter()
            .find(|it| it.is_active && !self.known.contains(&it.id));
        if let Some(new) = new.filter(|_| self.since.is_none()) {
            set_picture(&self.picture, new.art);
            set_paragraph(
                &self.text,
                &say!(game.words(), "desktop-discovered", name = new.name),
            );
            self.known.insert(new.id.clone());
            self.since = Some(Instant::now());
        }
        self.root.set_reveal_child(self.since.is_some());
    }
}

//! The banner for a new stage, and for a resource that the player has for the first time.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use athanor_core::pack::Id;
use athanor_core::view::{GameView, StageView, say};
use gtk::prelude::*;

use crate::look::{picture, set_picture};
use crate::widgets::{column, paragraph, row, set_paragraph};

const SHOWN_FOR: Duration = Duration::from_secs(4);

pub(super) struct Banner {
    pub(super) root: gtk::Revealer,
    picture: gtk::Image,
    text: gtk::Label,
    below: gtk::Label,
    known: BTreeSet<Id>,
    stage: Option<StageView>,
    since: Option<Instant>,
}

impl Banner {
    pub(super) fn new(game: &GameView) -> Self {
        let (picture, text) = (picture(None, 44), paragraph("", &["title-2"]));
        let below = paragraph("", &[]);
        let lines = column(0, &[text.upcast_ref(), below.upcast_ref()]);
        lines.set_valign(gtk::Align::Center);
        let content = row(12, &[picture.upcast_ref(), lines.upcast_ref()]);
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
            below,
            known,
            stage: game.stage.clone(),
            since: None,
        }
    }

    pub(super) fn show(&mut self, game: &GameView) {
        self.since.take_if(|it| it.elapsed() > SHOWN_FOR);
        let new = game
            .resources
            .iter()
            .find(|it| it.is_active && !self.known.contains(&it.id));
        if let Some(stage) = game
            .stage
            .as_ref()
            .filter(|it| Some(*it) != self.stage.as_ref())
        {
            set_picture(&self.picture, stage.art);
            set_paragraph(&self.text, &stage.name);
            set_paragraph(&self.below, &stage.description);
            (self.stage, self.since) = (game.stage.clone(), Some(Instant::now()));
        } else if let Some(new) = new.filter(|_| self.since.is_none()) {
            set_picture(&self.picture, new.art);
            set_paragraph(
                &self.text,
                &say!(game.words(), "desktop-discovered", name = new.name),
            );
            self.known.insert(new.id.clone());
            set_paragraph(&self.below, "");
            self.since = Some(Instant::now());
        }
        self.below.set_visible(!self.below.label().is_empty());
        self.root.set_reveal_child(self.since.is_some());
    }
}

//! What the game tells over the scene: the line that has just gone into the journal, and the next discovery.

use adw::prelude::*;
use athanor_core::input::Action;
use athanor_core::view::{GameView, say};

use crate::driver::Sender;
use crate::look::{picture, set_picture, tint};
use crate::widgets::{
    LiveName, column, on_click, paragraph, progress, row, set_name, set_paragraph, set_progress,
};

pub(super) struct StoryCard {
    pub(super) root: gtk::Revealer,
    button: gtk::Button,
    text: gtk::Label,
}

pub(super) struct DiscoveryCard {
    pub(super) root: gtk::Box,
    name: LiveName,
    silhouette: gtk::Image,
    hint: gtk::Label,
    needs: gtk::Label,
    progress: gtk::ProgressBar,
}

impl StoryCard {
    pub(super) fn new(sender: &Sender) -> Self {
        let text = paragraph("", &[]);
        text.set_max_width_chars(64);
        let button = gtk::Button::builder()
            .child(&text)
            .css_classes(["story"])
            .focusable(false)
            .build();
        on_click(&button, sender, Action::Journal);
        let root = gtk::Revealer::builder()
            .child(&button)
            .transition_type(gtk::RevealerTransitionType::Crossfade)
            .halign(gtk::Align::Center)
            .visible(false)
            .build();
        root.connect_child_revealed_notify(|it| it.set_visible(it.reveals_child()));
        Self { root, button, text }
    }

    pub(super) fn show(&self, story: Option<&str>) {
        if let Some(story) = story.filter(|it| self.text.label() != *it || !self.root.get_visible())
        {
            set_paragraph(&self.text, story);
            set_name(&self.button, story);
            self.root.set_visible(true);
        }
        self.root.set_reveal_child(story.is_some());
    }
}

impl DiscoveryCard {
    pub(super) fn new() -> Self {
        let (silhouette, progress) = (picture(None, 40), progress());
        let (hint, needs) = (
            paragraph("", &["caption-heading"]),
            paragraph("", &["caption"]),
        );
        silhouette.add_css_class("silhouette");
        tint(&progress, None);
        let lines = column(
            2,
            &[hint.upcast_ref(), needs.upcast_ref(), progress.upcast_ref()],
        );
        lines.set_valign(gtk::Align::Center);
        [&hint, &needs]
            .iter()
            .for_each(|it| it.set_max_width_chars(56));
        let root = gtk::Box::builder()
            .css_classes(["discovery"])
            .halign(gtk::Align::Center)
            .accessible_role(gtk::AccessibleRole::Group)
            .can_target(false)
            .build();
        root.append(&row(10, &[silhouette.upcast_ref(), lines.upcast_ref()]));
        Self {
            root,
            name: LiveName::default(),
            silhouette,
            hint,
            needs,
            progress,
        }
    }

    /// A narrow scene has room for one card.
    pub(super) fn show(&self, game: &GameView, has_room: bool) {
        self.root.set_visible(game.discovery.is_some() && has_room);
        let Some(discovery) = &game.discovery else {
            return;
        };
        set_picture(&self.silhouette, discovery.art);
        set_paragraph(&self.hint, &discovery.hint);
        set_paragraph(&self.needs, &discovery.needs);
        self.needs.set_visible(!discovery.needs.is_empty());
        set_progress(&self.progress, discovery.progress);
        self.name.set(
            &self.root,
            say!(
                game.words(),
                "desktop-discovery",
                hint = discovery.in_words()
            ),
        );
    }
}

//! The buttons that lead to the town and the labyrinth. They lie over a corner of the scene, once those are open.

use athanor_core::input::Action;
use athanor_core::view::GameView;
use gtk::prelude::*;

use crate::driver::Sender;
use crate::look::{picture, set_picture};
use crate::widgets::{on_click, paragraph, row, set_name, set_paragraph};

pub(super) struct Gate {
    button: gtk::Button,
    picture: gtk::Image,
    name: gtk::Label,
    town: gtk::Button,
}

impl Gate {
    pub(super) fn on(overlay: &gtk::Overlay, sender: &Sender) -> Self {
        let (picture, name) = (picture(None, 28), paragraph("", &[]));
        name.set_wrap(false);
        let button = gtk::Button::builder()
            .child(&row(8, &[picture.upcast_ref(), name.upcast_ref()]))
            .css_classes(["gate"])
            .visible(false)
            .build();
        on_click(&button, sender, Action::Labyrinth);
        let town = gtk::Button::builder()
            .css_classes(["gate"])
            .visible(false)
            .build();
        on_click(&town, sender, Action::Town);
        let both = row(0, &[town.upcast_ref(), button.upcast_ref()]);
        both.set_halign(gtk::Align::End);
        both.set_valign(gtk::Align::End);
        overlay.add_overlay(&both);
        Self {
            button,
            picture,
            name,
            town,
        }
    }

    pub(super) fn show(&self, game: &GameView) {
        if let Some((name, art)) = game
            .labyrinth
            .as_ref()
            .filter(|_| !self.button.get_visible())
        {
            set_picture(&self.picture, *art);
            set_paragraph(&self.name, name);
            set_name(&self.button, name);
        }
        self.button.set_visible(game.labyrinth.is_some());
        game.town
            .as_ref()
            .filter(|_| !self.town.get_visible())
            .inspect(|it| self.town.set_label(it));
        self.town.set_visible(game.town.is_some());
    }
}

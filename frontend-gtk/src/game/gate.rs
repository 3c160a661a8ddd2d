//! The button that leads to the labyrinth. It lies over a corner of the scene, once there is one.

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
}

impl Gate {
    pub(super) fn on(overlay: &gtk::Overlay, sender: &Sender) -> Self {
        let (picture, name) = (picture(None, 28), paragraph("", &[]));
        name.set_wrap(false);
        let button = gtk::Button::builder()
            .child(&row(8, &[picture.upcast_ref(), name.upcast_ref()]))
            .css_classes(["gate"])
            .halign(gtk::Align::End)
            .valign(gtk::Align::End)
            .visible(false)
            .build();
        on_click(&button, sender, Action::Labyrinth);
        overlay.add_overlay(&button);
        Self {
            button,
            picture,
            name,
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
    }
}

//! The buttons that lead to the other screens. Each lies over a corner of the scene, once its screen is open.

use adw::prelude::*;
use athanor_core::input::Action;
use athanor_core::pack::Art;
use athanor_core::view::{GameView, say};

use crate::driver::Sender;
use crate::look::{picture, set_picture};
use crate::widgets::{LiveName, on_click, paragraph, row, set_class, set_paragraph};

pub(super) struct Gate {
    pub(super) root: gtk::Box,
    /// In the order of [`ACTIONS`].
    doors: [Door; 4],
}

/// The earliest to open is the last, so that none moves when another joins it.
const ACTIONS: [Action; 4] = [
    Action::Challenges,
    Action::Tree,
    Action::Town,
    Action::Labyrinth,
];

struct Door {
    button: gtk::Button,
    picture: gtk::Image,
    label: gtk::Label,
    name: LiveName,
}

impl Gate {
    pub(super) fn new(sender: &Sender) -> Self {
        let root = row(0, &[]);
        let doors = ACTIONS.map(|action| {
            let (picture, label) = (picture(None, 26), paragraph("", &[]));
            label.set_wrap(false);
            let button = gtk::Button::builder()
                .child(&row(6, &[picture.upcast_ref(), label.upcast_ref()]))
                .css_classes(["gate"])
                .visible(false)
                .build();
            on_click(&button, sender, action);
            root.append(&button);
            Door {
                button,
                picture,
                label,
                name: LiveName::default(),
            }
        });
        root.set_halign(gtk::Align::End);
        Self { root, doors }
    }

    pub(super) fn show(&self, game: &GameView, is_narrow: bool) {
        let words = game.words();
        let open: [Option<(&str, Option<Art>, bool)>; 4] = [
            game.challenges
                .first()
                .map(|_| (words.text("desktop-challenges"), None, false)),
            game.tree
                .as_ref()
                .map(|it| (&*it.name, it.art, it.has_ready_upgrade)),
            game.town.as_ref().map(|it| (&**it, None, false)),
            game.labyrinth
                .as_ref()
                .map(|(name, art)| (&**name, *art, false)),
        ];
        for (door, open) in self.doors.iter().zip(open) {
            door.button.set_visible(open.is_some());
            let Some((name, art, is_ready)) = open else {
                continue;
            };
            door.picture.set_visible(art.is_some());
            set_picture(&door.picture, art);
            door.label.set_visible(art.is_none() || !is_narrow);
            set_paragraph(&door.label, name);
            set_class(&door.button, "ready", is_ready);
            door.name.set(
                &door.button,
                if is_ready {
                    say!(words, "desktop-gate-ready", name)
                } else {
                    name.to_owned()
                },
            );
        }
    }
}

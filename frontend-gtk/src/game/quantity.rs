//! The switch for how many a button buys.

use athanor_core::input::{Action, Input};
use athanor_core::view::{GameView, say};
use gtk::prelude::*;

use crate::driver::Sender;
use crate::widgets::{LiveName, on_click, row};

pub(super) struct QuantitySwitch {
    pub(super) root: gtk::Box,
    /// The standard quantities, and last the button for a typed one.
    buttons: Vec<(gtk::ToggleButton, LiveName)>,
}

impl QuantitySwitch {
    pub(super) fn new(game: &GameView, sender: &Sender) -> Self {
        let root = row(0, &[]);
        root.set_css_classes(&["linked", "quantities"]);
        let standard = game
            .quantities
            .iter()
            .filter(|it| !it.is_typed)
            .map(|it| Input::SetQuantity(it.quantity));
        let buttons = standard.chain([Action::TypeQuantity.into()]).map(|input| {
            let button = gtk::ToggleButton::builder().hexpand(true).build();
            on_click(&button, sender, input);
            root.append(&button);
            (button, LiveName::default())
        });
        Self {
            buttons: buttons.collect(),
            root,
        }
    }

    pub(super) fn show(&self, game: &GameView) {
        for (position, (button, name)) in self.buttons.iter().enumerate() {
            let choice = game.quantities.get(position);
            let label = choice.map_or("…", |it| &it.label);
            if button.label().as_deref() != Some(label) {
                button.set_label(label);
                button.reset_relation(gtk::AccessibleRelation::LabelledBy);
            }
            button.set_active(choice.is_some_and(|it| it.is_set));
            name.set(
                button,
                match choice {
                    Some(it) => say!(game.words(), "desktop-quantity", quantity = it.label),
                    None => game.words().text("desktop-other-quantity").to_owned(),
                },
            );
        }
    }
}

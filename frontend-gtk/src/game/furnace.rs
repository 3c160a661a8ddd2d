//! The furnace as a button, which lies unseen over its picture.

use std::cell::RefCell;
use std::rc::Rc;

use athanor_core::input::Input;
use athanor_core::pack::Id;
use athanor_core::view::{GameView, say};
use gtk::prelude::*;

use crate::driver::Sender;
use crate::scene::Scene;
use crate::stage::Stage;
use crate::widgets::{LiveName, set_class};

pub(super) struct Furnace {
    button: gtk::Button,
    name: LiveName,
    action: Rc<RefCell<Option<Id>>>,
}

impl Furnace {
    pub(super) fn on(stage: &Stage, sender: &Sender) -> Self {
        let (button, action) = (
            gtk::Button::builder().css_classes(["furnace"]).build(),
            Rc::new(RefCell::new(None)),
        );
        button.set_cursor_from_name(Some("pointer"));
        let (used, scene, sender) = (action.clone(), stage.scene.clone(), sender.clone());
        button.connect_clicked(move |_| match used.borrow().clone() {
            Some(id) => sender.send(Input::Activate(id)),
            None => scene.stoke(""),
        });
        stage.overlay.add_overlay(&button);
        stage.overlay.connect_get_child_position(|overlay, child| {
            child
                .has_css_class("furnace")
                .then(|| Scene::furnace_in(overlay.width(), overlay.height()))
        });
        Self {
            button,
            name: LiveName::default(),
            action,
        }
    }

    pub(super) fn show(&self, game: &GameView, nearness: u16) {
        let (words, action) = (game.words(), game.furnace_action());
        let taught = game.lesson.as_ref().and_then(|it| it.item.as_ref());
        set_class(
            &self.button,
            "pointed-at",
            action.as_ref().is_some_and(|it| Some(&it.id) == taught),
        );
        let name = action
            .as_ref()
            .map_or(words.text("desktop-furnace-idle"), |it| &it.name);
        self.name.set(
            &self.button,
            say!(words, "desktop-furnace", name, percent = nearness / 10),
        );
        self.action.replace(action.map(|it| it.id));
    }
}

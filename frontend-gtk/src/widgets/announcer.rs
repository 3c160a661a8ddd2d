//! Has a screen reader speak what appears away from the focus, such as a notice.
//!
//! GTK 4.8 cannot announce anything. But a reader speaks a new description of whatever has the focus.

use athanor_core::view::{self, Screen, View};
use gtk::accessible::Property;
use gtk::prelude::*;

#[derive(Default)]
pub(crate) struct Announcer {
    said: String,
    described: Option<gtk::Widget>,
}

impl Announcer {
    /// What a view has to say.
    pub(crate) fn text_of(view: &View) -> String {
        let standing = match (&view.dialog, &view.screen) {
            (Some(_), _) => return String::new(),
            (None, Screen::Game(game)) => game.lesson.as_ref().map(|it| it.text.clone()),
            (None, Screen::Labyrinth(labyrinth)) => labyrinth
                .banner
                .clone()
                .or(labyrinth.menu.as_ref().map(|it| it.title.clone())),
            (None, Screen::Town(town)) => town
                .talk
                .as_ref()
                .map(|it| format!("{}: {}", it.title, it.lines.join(" "))),
            (None, _) => None,
        };
        view.notice
            .iter()
            .map(|it| it.text.clone())
            .chain(view.story.clone())
            .chain(standing)
            .collect::<Vec<_>>()
            .join(" ")
    }

    pub(crate) fn say(&mut self, text: String) {
        // What is left when a notice ends has been said already.
        if self.said.ends_with(&text) && (self.described.is_none() || !text.is_empty()) {
            return self.said = text;
        }
        let windows = gtk::Window::list_toplevels()
            .into_iter()
            .filter_map(|it| it.downcast::<gtk::Window>().ok());
        let focus = windows
            .filter(|it| it.is_active())
            .find_map(|it| GtkWindowExt::focus(&it));
        self.described
            .take()
            .inspect(|it| it.reset_property(gtk::AccessibleProperty::Description));
        self.described = focus
            .filter(|_| !text.is_empty())
            .inspect(|it| it.update_property(&[Property::Description(&view::spoken(&text))]));
        self.said = text;
    }
}

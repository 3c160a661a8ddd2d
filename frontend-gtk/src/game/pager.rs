//! Pages for a tab with more items than a window can keep widgets for.

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

use athanor_core::input::Input;
use athanor_core::pack::Id;
use athanor_core::view::{GameView, Words, say};
use gtk::prelude::*;

use crate::driver::Sender;
use crate::widgets::{fixed_line, icon_button, row, set_class, set_line};

const PAGE: usize = 48;

/// Shows the page that holds the selection. Turning the page just moves the selection.
pub(super) struct Pager {
    words: Words,
    pub(super) root: gtk::Box,
    label: gtk::Inscription,
    turns: [Turn; 2],
}

struct Turn {
    button: gtk::Button,
    target: Rc<RefCell<Option<Id>>>,
}

impl Pager {
    pub(super) fn new(sender: &Sender) -> Self {
        let turns = [
            (
                "go-previous-symbolic",
                sender.words.text("desktop-previous-page"),
            ),
            ("go-next-symbolic", sender.words.text("desktop-next-page")),
        ]
        .map(|(icon, name)| {
            let turn = Turn {
                button: icon_button(icon, name),
                target: Rc::default(),
            };
            let (sender, target) = (sender.clone(), turn.target.clone());
            turn.button.add_css_class("flat");
            turn.button.connect_clicked(move |_| {
                target
                    .borrow()
                    .iter()
                    .for_each(|id| sender.send(Input::Select(id.clone())))
            });
            turn
        });
        let label = fixed_line(&["caption"], 0.5, 20);
        let root = row(
            6,
            &[
                turns[0].button.upcast_ref(),
                label.upcast_ref(),
                turns[1].button.upcast_ref(),
            ],
        );
        root.set_halign(gtk::Align::Center);
        Self {
            words: sender.words,
            root,
            label,
            turns,
        }
    }

    /// Returns the positions of the items on the page.
    pub(super) fn show(&self, game: &GameView) -> Range<usize> {
        let (first, all) = (game.selected / PAGE * PAGE, game.items.len());
        let end = (first + PAGE).min(all);
        self.root.set_visible(all > PAGE);
        set_line(
            &self.label,
            &say!(
                self.words,
                "desktop-page",
                first = first + 1,
                last = end,
                all
            ),
        );
        for (turn, position) in self.turns.iter().zip([first.checked_sub(PAGE), Some(end)]) {
            let target = position.and_then(|position| game.items.outline().nth(position));
            set_class(&turn.button, "faded", target.is_none());
            turn.target.replace(target.map(|(id, ..)| id.clone()));
        }
        first..end
    }
}

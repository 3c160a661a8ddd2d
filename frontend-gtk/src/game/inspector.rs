//! The bar under the cards: advice on the selected item, and the quantity that keys buy in.

use adw::prelude::*;
use athanor_core::input::{Action, Input};
use athanor_core::view::{self, GameView, Words, say};
use gtk::gio;

use crate::driver::Sender;
use crate::header::name_menu_button;
use crate::widgets::*;

pub(super) struct Inspector {
    words: Words,
    pub(super) root: gtk::Box,
    title: gtk::Inscription,
    advice: gtk::Inscription,
    quantity: gtk::MenuButton,
}

impl Inspector {
    pub(super) fn new(game: &GameView, sender: &Sender) -> Self {
        let (title, advice) = (line(&["heading"], 0.0), line(&["caption"], 0.0));
        advice.set_min_lines(2);
        advice.set_yalign(0.0);
        let details = icon_button("help-about-symbolic", sender.words.text("desktop-details"));
        details.add_css_class("flat");
        on_click(&details, sender, Action::Details);

        let quantity = quantity_menu(game, sender);
        let texts = column(2, &[title.upcast_ref(), advice.upcast_ref()]);
        let root = row(
            4,
            &[
                texts.upcast_ref(),
                details.upcast_ref(),
                quantity.upcast_ref(),
            ],
        );
        root.set_css_classes(&["panel", "inspector"]);
        Self {
            words: sender.words,
            root,
            title,
            advice,
            quantity,
        }
    }

    pub(super) fn show(&self, game: &GameView) {
        let detail = game.detail().unwrap_or_default();
        set_line(&self.title, &detail.title);
        let advice = [
            &detail.availability,
            &detail.rules,
            &detail.payback,
            &detail.delay,
            &detail.effect,
        ];
        let advice = advice
            .into_iter()
            .filter(|fact| !fact.is_empty())
            .cloned()
            .collect::<Vec<_>>()
            .join(" ");
        set_named_line(&self.advice, &view::unbroken(&advice), || advice);

        if let Some(set) = game.quantities.iter().find(|choice| choice.is_set)
            && self.quantity.label().as_deref() != Some(&set.label)
        {
            self.quantity.set_label(&set.label);
            name_menu_button(
                &self.quantity,
                &say!(self.words, "desktop-quantity", quantity = set.label),
            );
        }
    }
}

fn quantity_menu(game: &GameView, sender: &Sender) -> gtk::MenuButton {
    let (menu, actions) = (gio::Menu::new(), gio::SimpleActionGroup::new());
    let choices = game
        .quantities
        .iter()
        .map(|choice| (choice.label.as_str(), Input::SetQuantity(choice.quantity)));
    let others = [
        (
            sender.words.text("desktop-menu-other-quantity"),
            Action::TypeQuantity.into(),
        ),
        (
            sender.words.text("desktop-menu-buy-selected"),
            Action::Activate.into(),
        ),
    ];
    for (position, (label, input)) in choices.chain(others).enumerate() {
        let sender = sender.clone();
        menu.append(Some(label), Some(&format!("quantity.choice-{position}")));
        add_menu_action(&actions, &format!("choice-{position}"), move || {
            sender.send(input.clone())
        });
    }
    let button = gtk::MenuButton::builder()
        .menu_model(&menu)
        .direction(gtk::ArrowType::Up)
        .valign(gtk::Align::Center)
        .width_request(80)
        .build();
    button.insert_action_group("quantity", Some(&actions));
    button
}

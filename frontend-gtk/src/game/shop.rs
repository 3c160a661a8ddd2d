//! The shop: the quantity, the actions and factories, and below them the upgrades, always in sight.

use std::time::{Duration, Instant};

use athanor_core::input::Input;
use athanor_core::view::{GameView, ItemKind, say};
use gtk::prelude::*;

use super::quantity::QuantitySwitch;
use super::row_list::RowList;
use crate::driver::Sender;
use crate::stage::stores::Shown;
use crate::widgets::{column, paragraph, reveal, set_name, set_paragraph};

/// How long the list has to be left alone before it is sorted anew.
const TIDY_AFTER: Duration = Duration::from_secs(2);
/// The percentage of the shop's height that the upgrades take.
const UPGRADES_SHARE: i32 = 28;

pub(super) struct Shop {
    pub(super) root: gtk::Box,
    sender: Sender,
    quantity: QuantitySwitch,
    goods: RowList,
    upgrades: RowList,
    none: gtk::Label,
    owned: gtk::Expander,
    owned_names: gtk::Label,
    pointer: gtk::EventControllerMotion,
    left_alone_since: Instant,
    is_tidy_asked_for: bool,
    tab: usize,
}

impl Shop {
    pub(super) fn new(shown: &Shown, sender: &Sender) -> Self {
        let words = sender.words;
        let quantity = QuantitySwitch::new(&shown.borrow(), sender);
        let [goods, upgrades] = [words.text("desktop-shelf"), words.text("desktop-upgrades")]
            .map(|it| RowList::new(it, shown, sender));
        goods.root.set_vexpand(true);
        // Otherwise nothing shows that there is more below.
        goods.root.set_overlay_scrolling(false);
        upgrades.root.set_vexpand(false);
        let (none, owned_names) = (
            paragraph(words.text("desktop-no-upgrades"), &["dim-label"]),
            paragraph("", &["caption"]),
        );
        owned_names.set_max_width_chars(1);
        let owned = gtk::Expander::builder().child(&owned_names).build();
        upgrades.content.append(&none);
        upgrades.content.append(&owned);

        let heading = paragraph(
            words.text("desktop-upgrades"),
            &["caption-heading", "section"],
        );
        let root = column(
            0,
            &[
                quantity.root.upcast_ref(),
                goods.root.upcast_ref(),
                heading.upcast_ref(),
                upgrades.root.upcast_ref(),
            ],
        );
        heading.set_visible(shown.borrow().outline().has_upgrades);
        upgrades.root.set_visible(heading.get_visible());
        let pointer = gtk::EventControllerMotion::new();
        root.add_controller(pointer.clone());
        Self {
            root,
            sender: sender.clone(),
            quantity,
            goods,
            upgrades,
            none,
            owned,
            owned_names,
            pointer,
            left_alone_since: Instant::now(),
            is_tidy_asked_for: false,
            tab: 0,
        }
    }

    pub(super) fn focus_first(&self) {
        let _ = self.goods.focus_first() || self.upgrades.focus_first();
    }

    pub(super) fn show(&mut self, game: &GameView) {
        let first_upgrade = game.items.goods();
        let first_owned = game.items.len() - game.items.put_away();
        self.quantity.show(game);
        let has_factories = game.tab > 0
            || game
                .items
                .outline()
                .any(|(_, kind, _)| kind == ItemKind::Factory);
        reveal(&self.quantity.root, has_factories);
        self.goods.show(game, 0..first_upgrade);
        self.upgrades.show(game, first_upgrade..first_owned);
        let share = match first_owned - first_upgrade {
            0 | 1 if game.outline().has_discoveries => UPGRADES_SHARE / 2,
            _ => UPGRADES_SHARE,
        };
        self.upgrades
            .root
            .set_height_request(self.root.height() * share / 100);
        self.none.set_visible(first_upgrade == first_owned);

        let names: Vec<_> = game
            .items
            .outline()
            .skip(first_owned)
            .map(|(.., name)| name)
            .collect();
        let label = say!(game.words(), "desktop-owned-upgrades", count = names.len());
        self.owned.set_visible(!names.is_empty());
        if self.owned.label().as_deref() != Some(&label) {
            self.owned.set_label(Some(&label));
            set_name(&self.owned, &label);
        }
        set_paragraph(&self.owned_names, &names.join(" · "));

        if std::mem::replace(&mut self.tab, game.tab) != game.tab {
            [&self.goods, &self.upgrades]
                .iter()
                .for_each(|it| it.root.vadjustment().set_value(0.0));
        }
        self.tidy_if_left_alone();
    }

    /// Nothing moves under the pointer, or under a focus that was put there with keys.
    fn tidy_if_left_alone(&mut self) {
        let window = self.root.root().and_downcast::<gtk::Window>();
        let has_keys =
            window.is_some_and(|it| it.gets_focus_visible()) && self.root.focus_child().is_some();
        if self.pointer.contains_pointer() || has_keys {
            self.left_alone_since = Instant::now();
        } else if self.left_alone_since.elapsed() > TIDY_AFTER {
            self.left_alone_since = Instant::now();
            self.sender.send(Input::Tidy);
            self.is_tidy_asked_for = true;
        } else if self.left_alone_since.elapsed() > TIDY_AFTER / 4
            && std::mem::take(&mut self.is_tidy_asked_for)
        {
            // By now the new row is in its final place.
            self.goods.scroll_to_newcomer();
        }
    }
}

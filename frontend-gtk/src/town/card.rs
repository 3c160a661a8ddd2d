//! The card about the selected cell, with a button for each thing that can be done with it.

use athanor_core::view::{Card, TownView, Verb};
use gtk::prelude::*;

use crate::driver::Sender;
use crate::look::{has_picture, picture, tint};
use crate::widgets::{column, empty, keycap, on_click, paragraph, row, scroller, set_name};

pub(super) const WIDTH: i32 = 300;
/// In a narrow window it is below the rest, and keeps its height so that nothing moves.
const HEIGHT: i32 = 250;

pub(crate) struct CardBox {
    pub(crate) root: gtk::Box,
    facts: gtk::Box,
    verbs: gtk::Box,
    /// With whether the window was narrow.
    shown: (Option<Card>, Vec<Verb>, bool),
    sender: Sender,
}

fn text(text: &str, classes: &[&str]) -> gtk::Label {
    let label = paragraph(text, classes);
    label.set_max_width_chars(1);
    label.set_hexpand(true);
    label.set_visible(!text.is_empty());
    label
}

impl CardBox {
    pub(crate) fn new(sender: &Sender) -> Self {
        let (facts, verbs) = (column(8, &[]), column(0, &[]));
        let list = scroller(&facts);
        list.set_vexpand(true);
        list.set_overlay_scrolling(false);
        let root = column(8, &[list.upcast_ref(), verbs.upcast_ref()]);
        root.add_css_class("town-card");
        Self {
            root,
            facts,
            verbs,
            shown: Default::default(),
            sender: sender.clone(),
        }
    }

    pub(super) fn show(&mut self, view: &TownView, is_narrow: bool) {
        self.root.set_size_request(
            if is_narrow { -1 } else { WIDTH },
            if is_narrow { HEIGHT } else { -1 },
        );
        self.root.set_hexpand(is_narrow);
        self.root.set_vexpand(!is_narrow);
        if self.shown.0.as_ref() != Some(&view.card) {
            self.describe(&view.card);
        }
        if self.shown.1 != view.verbs || self.shown.2 != is_narrow {
            let (grid, columns) = (
                gtk::Grid::builder()
                    .row_spacing(6)
                    .column_spacing(6)
                    .column_homogeneous(true)
                    .build(),
                if is_narrow { 5 } else { 2 },
            );
            (0..).zip(&view.verbs).for_each(|(at, it)| {
                grid.attach(
                    &self.button(it, !is_narrow),
                    at % columns,
                    at / columns,
                    1,
                    1,
                )
            });
            empty(&self.verbs);
            self.verbs.append(&grid);
        }
        self.shown = (Some(view.card.clone()), view.verbs.clone(), is_narrow);
    }

    pub(crate) fn describe(&self, card: &Card) {
        let (cell, art) = (&card.cell, picture(card.cell.art, 44));
        art.set_visible(has_picture(cell.art));
        let title = text(&cell.name, &["title-4"]);
        tint(&title, Some(super::cell::color_of(cell)));
        let kind = text(
            &cell.rarity.map_or(card.kind.clone(), |(_, sign, _)| {
                format!("{sign} {}", card.kind)
            }),
            &["note"],
        );
        let heading = column(2, &[title.upcast_ref(), kind.upcast_ref()]);
        heading.set_valign(gtk::Align::Center);

        let table = gtk::Grid::builder()
            .column_spacing(14)
            .row_spacing(2)
            .visible(!card.rows.is_empty())
            .build();
        for (top, it) in (0..).zip(&card.rows) {
            let (change, class) = match &it.change {
                Some((change, true)) => (format!("{change} ▲"), "better"),
                Some((change, false)) => (format!("{change} ▼"), "worse"),
                None => (String::new(), "note"),
            };
            for (left, (text, class)) in
                (0..).zip([(&it.name, "note"), (&it.value, "heading"), (&change, class)])
            {
                table.attach(
                    &gtk::Label::builder()
                        .label(text)
                        .css_classes([class, "numeric"])
                        .xalign(if left == 0 { 0.0 } else { 1.0 })
                        .hexpand(left == 0)
                        .build(),
                    left,
                    top,
                    1,
                    1,
                );
            }
        }
        empty(&self.facts);
        self.facts
            .append(&row(10, &[art.upcast_ref(), heading.upcast_ref()]));
        card.obstacles
            .iter()
            .for_each(|it| self.facts.append(&text(it, &["worse"])));
        self.facts.append(&table);
        card.versus
            .iter()
            .for_each(|it| self.facts.append(&text(it, &["caption", "note"])));
        card.lines
            .iter()
            .for_each(|it| self.facts.append(&text(it, &[])));
    }

    fn button(&self, verb: &Verb, shows_key: bool) -> gtk::Widget {
        let content = row(6, &[gtk::Label::new(Some(&verb.label)).upcast_ref()]);
        content.set_halign(gtk::Align::Center);
        verb.key
            .filter(|_| shows_key)
            .inspect(|it| content.append(&keycap(*it, self.sender.words)));
        let button = gtk::Button::builder()
            .child(&content)
            .hexpand(true)
            .focus_on_click(false)
            .build();
        button.reset_relation(gtk::AccessibleRelation::LabelledBy);
        set_name(&button, &verb.label);
        on_click(&button, &self.sender, verb.action);
        button.upcast()
    }
}

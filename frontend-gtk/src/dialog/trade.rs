//! The window of a trade: the two offers side by side, and below them the vault and the card.

use athanor_core::input::{Action, Input};
use athanor_core::view::{Card, Cell, Content, Dialog, TradeSide};
use gtk::glib;
use gtk::prelude::*;

use super::{frame, list};
use crate::driver::Sender;
use crate::look::{picture, tint};
use crate::town::card::CardBox;
use crate::town::cell::color_of;
use crate::widgets::*;
use crate::window_state;

pub(super) struct TradeWindow {
    pub(super) root: adw::Window,
    body: gtk::Label,
    sides: [Side; 3],
    card: CardBox,
    shown_card: Option<Card>,
    buttons: Vec<gtk::Button>,
}

struct Side {
    root: gtk::Box,
    title: gtk::Label,
    status: gtk::Label,
    list: gtk::ListBox,
    /// The position of its first cell among those of all sides.
    first: std::rc::Rc<std::cell::Cell<usize>>,
    shown: Vec<Cell>,
    on_selected: glib::SignalHandlerId,
    sender: Sender,
}

impl TradeWindow {
    pub(super) fn new(dialog: &Dialog, parent: &gtk::Window, sender: &Sender) -> Self {
        let (sides, card) = ([(); 3].map(|()| Side::new(sender)), CardBox::new(sender));
        let grid = gtk::Grid::builder()
            .column_homogeneous(true)
            .row_spacing(10)
            .column_spacing(10)
            .vexpand(true)
            .css_classes(["trade"])
            .build();
        grid.attach(&sides[1].root, 0, 0, 1, 2);
        grid.attach(&sides[2].root, 1, 0, 1, 2);
        grid.attach(&sides[0].root, 0, 2, 1, 3);
        grid.attach(&card.root, 1, 2, 1, 3);
        grid.set_row_homogeneous(true);
        let ((bar, buttons), body) = (list::buttons(dialog, sender), paragraph("", &[]));
        let content = column(
            12,
            &[body.upcast_ref(), grid.upcast_ref(), bar.upcast_ref()],
        );
        content.add_css_class("list-dialog");
        let root = frame::window(&dialog.title, 720, &content, parent, sender);
        root.set_default_height(window_state::size(parent).1.min(680));
        Self {
            root,
            body,
            sides,
            card,
            shown_card: None,
            buttons,
        }
    }

    pub(super) fn show(&mut self, dialog: &Dialog) {
        let Content::Trade(view) = &dialog.content else {
            return;
        };
        set_paragraph(&self.body, &dialog.body.join("\n\n"));
        for (position, button) in self.buttons.iter().enumerate() {
            let label = dialog.buttons.get(position).map(|it| it.label.as_str());
            button.set_visible(label.is_some());
            label
                .filter(|it| button.label().as_deref() != Some(it))
                .inspect(|it| button.set_label(it));
        }
        for (widgets, (first, side)) in self.sides.iter_mut().zip(view.numbered()) {
            widgets.show(side, first, view.selected);
        }
        if self.shown_card.as_ref() != Some(&view.card) {
            self.card
                .describe(self.shown_card.insert(view.card.clone()));
        }
    }
}

impl Side {
    fn new(sender: &Sender) -> Self {
        let (title, status) = (
            paragraph("", &["heading"]),
            gtk::Label::builder()
                .css_classes(["caption-heading"])
                .xalign(0.0)
                .build(),
        );
        let list = gtk::ListBox::builder()
            .activate_on_single_click(false)
            .build();
        let first = std::rc::Rc::new(std::cell::Cell::new(0));
        let select = {
            let (sender, first) = (sender.clone(), first.clone());
            move |row: &gtk::ListBoxRow| {
                sender.send(Input::SelectRow(first.get() + row.index() as usize))
            }
        };
        let (activator, selector) = (sender.clone(), select.clone());
        list.connect_row_activated(move |_, row| {
            selector(row);
            activator.send(Action::Activate);
        });
        let on_selected =
            list.connect_row_selected(move |_, row| row.into_iter().for_each(&select));
        let pane = scroller(&list);
        pane.set_vexpand(true);
        let root = column(
            4,
            &[title.upcast_ref(), status.upcast_ref(), pane.upcast_ref()],
        );
        root.add_css_class("town-card");
        Self {
            root,
            title,
            status,
            list,
            first,
            shown: Vec::new(),
            on_selected,
            sender: sender.clone(),
        }
    }

    fn show(&mut self, side: &TradeSide, first: usize, selected: usize) {
        if self.title.text() != side.title {
            self.title.set_text(&side.title);
            set_name(&self.list, &side.title);
        }
        set_paragraph(&self.status, &side.status);
        self.status.set_visible(!side.status.is_empty());
        set_class(&self.status, "better", side.is_agreed);
        set_class(&self.status, "note", !side.is_agreed);
        self.first.set(first);
        // The signal is blocked, so that only the player's own selections are sent to the flow.
        self.list.block_signal(&self.on_selected);
        if self.shown != side.cells {
            while let Some(row) = self.list.row_at_index(0) {
                self.list.remove(&row);
            }
            side.cells
                .iter()
                .for_each(|it| self.list.append(&self.row(it, &side.title)));
            self.shown.clone_from(&side.cells);
        }
        let row = selected
            .checked_sub(first)
            .and_then(|it| self.list.row_at_index(it as i32));
        if row != self.list.selected_row() {
            self.list.select_row(row.as_ref());
        }
        self.list.unblock_signal(&self.on_selected);
    }

    fn row(&self, cell: &Cell, side: &str) -> gtk::ListBoxRow {
        let sign = cell
            .rarity
            .map(|(_, sign, _)| format!("{sign} "))
            .unwrap_or_default();
        let count = if cell.count.is_empty() {
            String::new()
        } else {
            format!(" ×{}", cell.count)
        };
        let name = paragraph(&format!("{sign}{}{count}", cell.name), &[]);
        name.set_hexpand(true);
        name.set_max_width_chars(1);
        tint(&name, Some(color_of(cell)));
        let row = gtk::ListBoxRow::builder()
            .child(&row(
                8,
                &[picture(cell.art, 24).upcast_ref(), name.upcast_ref()],
            ))
            .build();
        set_name(
            &row,
            &format!("{side}: {}", cell.in_words(self.sender.words)),
        );
        row
    }
}

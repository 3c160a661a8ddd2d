//! The menu that lies over the board. The focus follows the flow's selection.

use std::cell::Cell;
use std::rc::Rc;

use athanor_core::input::Input;
use athanor_core::view::MenuView;
use gtk::prelude::*;

use crate::driver::Sender;
use crate::look::{has_picture, picture, set_picture};
use crate::widgets::{
    LiveName, column, on_click, paragraph, row, scroller, set_class, set_paragraph,
};

pub(crate) struct Menu {
    pub(crate) root: gtk::ScrolledWindow,
    portrait: gtk::Image,
    title: gtk::Label,
    lines: gtk::Label,
    list: gtk::Box,
    entries: Vec<Entry>,
    /// Set while the focus is moved from here, which is no choice of the player's.
    is_focusing: Rc<Cell<bool>>,
    /// Its title, its first line and the selection.
    shown: Option<(String, Option<String>, usize)>,
    sender: Sender,
}

struct Entry {
    button: gtk::Button,
    name: LiveName,
    label: gtk::Label,
    note: gtk::Label,
}

impl Menu {
    pub(crate) fn new(sender: &Sender) -> Self {
        let (title, lines, list) = (
            paragraph("", &["title-2"]),
            paragraph("", &[]),
            column(3, &[]),
        );

        let portrait = picture(None, 72);
        title.set_hexpand(true);
        let content = column(
            8,
            &[
                row(12, &[portrait.upcast_ref(), title.upcast_ref()]).upcast_ref(),
                lines.upcast_ref(),
                list.upcast_ref(),
            ],
        );
        let card = adw::Bin::builder()
            .child(&content)
            .css_classes(["board-menu"])
            .valign(gtk::Align::Center)
            .build();
        Self {
            root: scroller(
                &adw::Clamp::builder()
                    .child(&card)
                    .maximum_size(446)
                    .tightening_threshold(446)
                    .build(),
            ),
            portrait,
            title,
            lines,
            list,
            entries: Vec::new(),
            is_focusing: Rc::default(),
            shown: None,
            sender: sender.clone(),
        }
    }

    fn entry(&self, position: usize) -> Entry {
        let (label, note) = (paragraph("", &["heading"]), paragraph("", &["caption"]));

        let button = gtk::Button::builder()
            .child(&column(0, &[label.upcast_ref(), note.upcast_ref()]))
            .build();
        button.reset_relation(gtk::AccessibleRelation::LabelledBy);
        on_click(&button, &self.sender, Input::Choose(position, 0));
        let (sender, is_focusing) = (self.sender.clone(), self.is_focusing.clone());
        button.connect_has_focus_notify(move |it| {
            if it.has_focus() && !is_focusing.get() {
                sender.send(Input::SelectRow(position));
            }
        });
        self.list.append(&button);
        Entry {
            button,
            name: LiveName::default(),
            label,
            note,
        }
    }

    pub(crate) fn show(&mut self, menu: Option<&MenuView>) {
        self.is_focusing.set(true);
        self.root.set_visible(menu.is_some());
        let before = std::mem::replace(
            &mut self.shown,
            menu.map(|it| (it.title.clone(), it.lines.first().cloned(), it.selected)),
        );
        if let Some(menu) = menu {
            set_paragraph(&self.title, &menu.title);
            if before != self.shown {
                set_picture(&self.portrait, menu.art);
            }
            self.portrait.set_visible(has_picture(menu.art));
            set_paragraph(&self.lines, &menu.lines.join("\n"));
            self.lines.set_visible(!menu.lines.is_empty());
            self.entries
                .drain(menu.entries.len().min(self.entries.len())..)
                .for_each(|it| self.list.remove(&it.button));
            while self.entries.len() < menu.entries.len() {
                self.entries.push(self.entry(self.entries.len()));
            }
            for (position, (entry, view)) in self.entries.iter().zip(&menu.entries).enumerate() {
                set_paragraph(&entry.label, &view.label);
                set_paragraph(&entry.note, &view.note);
                entry.note.set_visible(!view.note.is_empty());
                entry
                    .name
                    .set(&entry.button, format!("{}. {}", view.label, view.note));
                set_class(&entry.button, "chosen", position == menu.selected);
            }
            if before != self.shown {
                self.entries[menu.selected].button.grab_focus();
            }
        }
        self.is_focusing.set(false);
    }
}

//! The settings, as a preferences window.

use adw::prelude::*;
use athanor_core::input::Action;
use athanor_core::view::{Content, Control, Dialog, ListRow};

use super::frame;
use super::row::Row;
use crate::driver::Sender;
use crate::widgets::{on_click, paragraph, set_paragraph};
use crate::window_state;

pub(super) struct Preferences {
    pub(super) root: adw::Window,
    rows: Vec<Row>,
    remark: gtk::Label,
}

impl Preferences {
    pub(super) fn new(
        dialog: &Dialog,
        views: &[ListRow],
        parent: &gtk::Window,
        sender: &Sender,
    ) -> Self {
        let group = |title| adw::PreferencesGroup::builder().title(title).build();
        let [look, sound, keys] = [
            sender.words.text("desktop-look"),
            sender.words.text("desktop-sound"),
            "",
        ]
        .map(group);
        let first_of_sound = views
            .iter()
            .position(|it| it.control == Control::Slider)
            .unwrap_or(views.len());
        let rows: Vec<_> = views
            .iter()
            .enumerate()
            .map(|(position, it)| Row::new(position, it, false, sender))
            .collect();
        rows.iter().enumerate().for_each(|(position, it)| {
            if position < first_of_sound {
                &look
            } else {
                &sound
            }
            .add(&it.root)
        });

        if let Some(view) = dialog
            .buttons
            .iter()
            .find(|it| it.action == Action::EditKeys)
        {
            let button = gtk::Button::builder()
                .label(&view.label)
                .halign(gtk::Align::Center)
                .css_classes(["pill"])
                .build();
            on_click(&button, sender, view.action);
            keys.add(&button);
        }
        let remark = paragraph("", &["caption", "dim-label"]);
        remark.set_margin_top(18);
        keys.add(&remark);

        let page = adw::PreferencesPage::new();
        [look, sound, keys].iter().for_each(|it| page.add(it));
        // libadwaita 1.2's own preferences window gives the focus to a hidden widget, which silences a screen reader.
        page.set_vexpand(true);
        let root = frame::window(&dialog.title, 600, &page, parent, sender);
        root.set_default_height(window_state::size(parent).1.min(780));
        Self { root, rows, remark }
    }

    pub(super) fn show(&mut self, dialog: &Dialog) {
        set_paragraph(&self.remark, &dialog.body.join("\n"));
        if let Content::List { rows, .. } = &dialog.content {
            self.rows
                .iter_mut()
                .zip(rows)
                .for_each(|(row, view)| row.show(view));
        }
    }
}

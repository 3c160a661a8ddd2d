//! The achievements, as a grid of badges.

use athanor_core::view::{Content, Control, Dialog, ListRow};
use gtk::prelude::*;

use super::frame;
use crate::driver::Sender;
use crate::look::{picture, tint};
use crate::widgets::*;
use crate::window_state;

pub(super) struct Badges {
    pub(super) root: adw::Window,
    summary: gtk::Label,
    badges: Vec<Badge>,
}

struct Badge {
    root: gtk::FlowBoxChild,
    name: LiveName,
    note: gtk::Label,
    progress: gtk::ProgressBar,
}

impl Badges {
    pub(super) fn new(
        dialog: &Dialog,
        rows: &[ListRow],
        parent: &gtk::Window,
        sender: &Sender,
    ) -> Self {
        let grid = gtk::FlowBox::builder()
            .selection_mode(gtk::SelectionMode::None)
            .homogeneous(true)
            .min_children_per_line(2)
            .max_children_per_line(5)
            .row_spacing(8)
            .column_spacing(8)
            .valign(gtk::Align::Start)
            .build();
        let badges: Vec<_> = rows.iter().map(Badge::new).collect();
        badges.iter().for_each(|it| grid.insert(&it.root, -1));
        let (summary, pane) = (paragraph("", &[]), scroller(&grid));
        summary.set_xalign(0.5);
        pane.set_vexpand(true);
        let content = column(12, &[summary.upcast_ref(), pane.upcast_ref()]);
        content.add_css_class("list-dialog");
        let root = frame::window(&dialog.title, 860, &content, parent, sender);
        root.set_default_height(window_state::size(parent).1.min(720));
        Self {
            root,
            summary,
            badges,
        }
    }

    pub(super) fn show(&self, dialog: &Dialog) {
        set_paragraph(&self.summary, &dialog.body.join(" "));
        if let Content::List { rows, .. } = &dialog.content {
            self.badges
                .iter()
                .zip(rows)
                .for_each(|(badge, row)| badge.show(row));
        }
    }
}

impl Badge {
    fn new(row: &ListRow) -> Self {
        let picture = picture(
            if let Control::Badge(it) = &row.control {
                it.art
            } else {
                None
            },
            48,
        );
        picture.set_halign(gtk::Align::Center);
        picture.add_css_class("medal");
        let (title, note, progress) = (
            paragraph(&row.title, &["heading"]),
            paragraph("", &["caption", "dim-label"]),
            progress(),
        );
        for label in [&title, &note] {
            label.set_xalign(0.5);
            label.set_justify(gtk::Justification::Center);
            label.set_width_chars(12);
            label.set_max_width_chars(12);
        }
        note.set_lines(3);
        note.add_css_class("teaser");
        note.set_ellipsize(gtk::pango::EllipsizeMode::End);
        progress.set_vexpand(true);
        progress.set_valign(gtk::Align::End);
        tint(&progress, None);
        let content = column(
            4,
            &[
                picture.upcast_ref(),
                title.upcast_ref(),
                note.upcast_ref(),
                progress.upcast_ref(),
            ],
        );
        let root = gtk::FlowBoxChild::builder()
            .child(&content)
            .css_classes(["card", "badge"])
            .build();
        Self {
            root,
            name: LiveName::default(),
            note,
            progress,
        }
    }

    fn show(&self, row: &ListRow) {
        if let Control::Badge(badge) = &row.control {
            set_progress(&self.progress, f64::from(badge.percent) / 100.0);
        }
        if self.note.tooltip_text().as_deref() != Some(&row.note) {
            self.note.set_tooltip_text(Some(&row.note));
        }
        set_paragraph(&self.note, &row.note);
        set_class(&self.root, "earned", !row.is_faded);
        self.name.set(
            &self.root,
            format!("{}: {}. {}", row.title, row.status, row.note),
        );
    }
}

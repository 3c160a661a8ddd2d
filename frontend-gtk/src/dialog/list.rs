//! Lists and listings, which need more room than a message, and buttons that leave them open.

use adw::prelude::*;
use athanor_core::input::{Action, Input};
use athanor_core::view::{ButtonRole, Content, Dialog, ListRow};
use gtk::glib;

use super::frame;
use super::row::Row;
use crate::driver::Sender;
use crate::widgets::*;

const TALLEST: i32 = 420;

pub(super) struct ListDialog {
    pub(super) root: adw::Window,
    body: gtk::Label,
    list: gtk::ListBox,
    rows: Vec<Row>,
    sender: Sender,
    selected: Option<usize>,
    buttons: Vec<gtk::Button>,
    on_selected: glib::SignalHandlerId,
}

impl ListDialog {
    pub(super) fn new(dialog: &Dialog, parent: &gtk::Window, sender: &Sender) -> Self {
        let list = gtk::ListBox::builder()
            .css_classes(["boxed-list"])
            .valign(gtk::Align::Start)
            .activate_on_single_click(false)
            .build();
        set_name(&list, &dialog.title);
        let activator = sender.clone();
        list.connect_row_activated(move |_, row| {
            activator.send(Input::SelectRow(row.index() as usize));
            activator.send(Action::Activate);
        });

        let selector = sender.clone();
        let on_selected = list.connect_row_selected(move |_, row| {
            _ = row.inspect(|row| selector.send(Input::SelectRow(row.index() as usize)))
        });

        let (pane, problems) = listing(TALLEST);
        pane.set_vexpand(true);
        let width = if let Content::Problems(text) = &dialog.content {
            set_paragraph(&problems, text);
            pane.add_css_class("card");
            720
        } else {
            pane.set_child(Some(
                &gtk::Viewport::builder()
                    .child(&list)
                    .scroll_to_focus(true)
                    .build(),
            ));
            pane.set_hscrollbar_policy(gtk::PolicyType::Never);
            pane.set_min_content_height(match &dialog.content {
                // An empty list to choose from is about to be filled.
                Content::List { rows, selected, .. } if rows.is_empty() => {
                    selected.map_or(0, |_| TALLEST)
                }
                _ => TALLEST / 2,
            });
            520
        };

        let (bar, buttons) = buttons(dialog, sender);
        let body = paragraph("", &[]);
        let content = column(
            12,
            &[body.upcast_ref(), pane.upcast_ref(), bar.upcast_ref()],
        );
        content.add_css_class("list-dialog");
        let root = frame::window(&dialog.title, width, &content, parent, sender);
        Self {
            root,
            body,
            list,
            rows: Vec::new(),
            sender: sender.clone(),
            selected: None,
            buttons,
            on_selected,
        }
    }

    pub(super) fn show(&mut self, dialog: &Dialog) {
        set_paragraph(&self.body, &dialog.body.join("\n\n"));
        self.body.set_visible(!dialog.body.is_empty());
        for (button, view) in self.buttons.iter().zip(&dialog.buttons) {
            if button.label().as_deref() != Some(&view.label) {
                button.set_label(&view.label);
            }
        }
        let Content::List { rows, selected, .. } = &dialog.content else {
            return;
        };
        // Block the signal, so that only the player's own selections are sent to the flow.
        self.list.block_signal(&self.on_selected);
        self.list.set_visible(!rows.is_empty());
        self.list.set_selection_mode(if selected.is_some() {
            gtk::SelectionMode::Browse
        } else {
            gtk::SelectionMode::None
        });
        self.resize(rows, selected.is_some());
        self.rows
            .iter_mut()
            .zip(rows)
            .for_each(|(widgets, row)| widgets.show(row));

        let before = std::mem::replace(&mut self.selected, selected.filter(|_| !rows.is_empty()));
        if let Some(row) = selected
            .and_then(|position| self.rows.get(position))
            .map(|row| &row.root)
            .filter(|row| before != *selected || !row.is_selected())
        {
            self.list.select_row(Some(row));
            if before.is_none() || self.list.focus_child().is_some() {
                row.grab_focus();
            }
        }
        self.list.unblock_signal(&self.on_selected);
    }

    fn resize(&mut self, views: &[ListRow], can_select: bool) {
        let fitting = self
            .rows
            .iter()
            .zip(views)
            .take_while(|(row, view)| row.fits(view))
            .count();
        self.rows
            .drain(fitting..)
            .for_each(|row| self.list.remove(&row.root));
        for (position, view) in views.iter().enumerate().skip(fitting) {
            let row = Row::new(position, view, can_select, &self.sender);
            self.list.append(&row.root);
            self.rows.push(row);
        }
    }
}

pub(super) fn buttons(dialog: &Dialog, sender: &Sender) -> (gtk::FlowBox, Vec<gtk::Button>) {
    // Where a list is edited, each row has those buttons itself.
    let is_editor = dialog.buttons.iter().any(|it| it.action == Action::MoveUp);
    let shown = dialog
        .buttons
        .iter()
        .take_while(|it| !(is_editor && it.action == Action::Remove));
    let buttons = shown.map(|view| {
        let button = gtk::Button::with_label(&view.label);
        set_class(
            &button,
            "suggested-action",
            view.role == ButtonRole::Suggested,
        );
        on_click(&button, sender, view.action);
        button
    });
    let buttons: Vec<_> = buttons.collect();
    (flow(buttons.iter().map(Cast::upcast_ref)), buttons)
}

//! A row of a list in a dialog, with its controls.

use adw::prelude::*;
use athanor_core::input::{Action, Input};
use athanor_core::view::{Button, Control, ListRow};
use gtk::glib;

use crate::driver::Sender;
use crate::widgets::chooser::Chooser;
use crate::widgets::{LiveName, icon_button, on_click, set_class, set_name, set_paragraph};

pub(super) struct Row {
    pub(super) root: adw::ActionRow,
    control: Control,
    suffix: Suffix,
    buttons: Vec<(gtk::Button, LiveName)>,
}

enum Suffix {
    Text(gtk::Label),
    Chooser(Chooser),
    Switch(gtk::Switch, glib::SignalHandlerId),
    Slider(gtk::Scale, glib::SignalHandlerId),
}

impl Row {
    pub(super) fn new(position: usize, view: &ListRow, can_select: bool, sender: &Sender) -> Self {
        let root = adw::ActionRow::builder()
            .use_markup(false)
            .activatable(can_select)
            .build();
        let chooser = sender.clone();
        let choose = move |option| chooser.send(Input::Choose(position, option));
        let (widget, suffix): (gtk::Widget, _) = match view.control {
            Control::Switch => {
                let switch = gtk::Switch::builder().valign(gtk::Align::Center).build();
                root.set_activatable_widget(Some(&switch));
                let handler =
                    switch.connect_active_notify(move |it| choose((!it.is_active()).into()));
                (switch.clone().upcast(), Suffix::Switch(switch, handler))
            }
            Control::Slider => {
                let slider = gtk::Scale::with_range(gtk::Orientation::Horizontal, 0.0, 1.0, 1.0);
                slider.set_width_request(170);
                slider.set_round_digits(0);
                let handler = slider.connect_value_changed(move |it| choose(it.value() as usize));
                (slider.clone().upcast(), Suffix::Slider(slider, handler))
            }
            _ if !view.options.is_empty() => {
                let chooser = Chooser::new(position, sender);
                (chooser.root.clone().upcast(), Suffix::Chooser(chooser))
            }
            _ => {
                let label = gtk::Label::builder()
                    .css_classes(["dim-label", "numeric"])
                    .ellipsize(gtk::pango::EllipsizeMode::Middle)
                    .build();
                (label.clone().upcast(), Suffix::Text(label))
            }
        };
        if !matches!(suffix, Suffix::Text(_)) {
            set_name(&widget, &view.title);
        }
        root.add_suffix(&widget);
        let buttons = buttons_of(view).iter().map(|view| {
            let button = icon_button(icon(view.action), &view.label);
            button.add_css_class("flat");
            on_click(&button, sender, Input::SelectRow(position));
            on_click(&button, sender, view.action);
            root.add_suffix(&button);
            (button, LiveName::default())
        });
        Self {
            buttons: buttons.collect(),
            root,
            control: view.control.clone(),
            suffix,
        }
    }

    pub(super) fn fits(&self, view: &ListRow) -> bool {
        self.control == view.control
    }

    pub(super) fn show(&mut self, view: &ListRow) {
        if self.root.title() != view.title || self.root.subtitle().as_deref() != Some(&view.note) {
            self.root.set_title(&view.title);
            self.root.set_subtitle(&view.note);
        }
        // Signals are blocked, so that only the player's own choices are sent to the flow.
        let chosen = view
            .options
            .iter()
            .position(|it| *it == view.status)
            .unwrap_or(0);
        match &mut self.suffix {
            Suffix::Text(label) => {
                // A long note must not squeeze a short status.
                label.set_width_chars(view.status.chars().count().min(12) as i32);
                set_paragraph(label, &view.status);
            }
            Suffix::Chooser(chooser) => chooser.show(&view.title, &view.options, &view.status),
            // Setting a switch, even to what it is, would cancel a toggle that is under way.
            Suffix::Switch(switch, _) if switch.is_active() == (chosen == 0) => {}
            Suffix::Switch(switch, handler) => {
                switch.block_signal(handler);
                switch.set_active(chosen == 0);
                switch.unblock_signal(handler);
            }
            Suffix::Slider(slider, handler) => {
                slider.block_signal(handler);
                slider.set_range(0.0, view.options.len().saturating_sub(1) as f64);
                slider.set_value(chosen as f64);
                slider.update_property(&[gtk::accessible::Property::ValueText(&view.status)]);
                slider.unblock_signal(handler);
            }
        }
        for ((button, name), about) in self.buttons.iter().zip(buttons_of(view)) {
            name.set(button, format!("{}: {}", about.label, view.title));
        }
        set_class(&self.root, "faded", view.is_faded);
    }
}

pub(super) fn buttons_of(row: &ListRow) -> &[Button] {
    if let Control::Buttons(buttons) = &row.control {
        buttons
    } else {
        &[]
    }
}

fn icon(action: Action) -> &'static str {
    match action {
        Action::MoveUp => "go-up-symbolic",
        Action::MoveDown => "go-down-symbolic",
        Action::Remove => "edit-clear-symbolic",
        _ => "document-open-symbolic",
    }
}

//! A drop-down list that follows the view, and sends only what the player chooses.

use athanor_core::input::Input;
use gtk::glib;
use gtk::prelude::*;

use crate::driver::Sender;
use crate::widgets::{LiveName, set_name};

pub(crate) struct Chooser {
    pub(crate) root: gtk::DropDown,
    options: Vec<String>,
    name: LiveName,
    on_chosen: glib::SignalHandlerId,
}

impl Chooser {
    /// `position` is that of its choice, or of its row in a list.
    pub(crate) fn new(position: usize, sender: &Sender) -> Self {
        let (root, sender) = (
            gtk::DropDown::builder().valign(gtk::Align::Center).build(),
            sender.clone(),
        );
        let on_chosen = root.connect_selected_notify(move |root| {
            sender.send(Input::Choose(position, root.selected() as usize))
        });
        Self {
            root,
            options: Vec::new(),
            name: LiveName::default(),
            on_chosen,
        }
    }

    pub(crate) fn show(&mut self, title: &str, options: &[String], chosen: &str) {
        self.root.block_signal(&self.on_chosen);
        if self.options != options {
            self.options = options.to_vec();
            self.root
                .set_model(Some(&options.iter().cloned().collect::<gtk::StringList>()));
            set_name(&self.root, title);
        }
        self.root
            .set_selected(options.iter().position(|it| it == chosen).unwrap_or(0) as u32);
        self.root.unblock_signal(&self.on_chosen);
        // The inner toggle button takes the focus, so it needs the accessible name.
        if let Some(toggle) = self.root.first_child() {
            self.name.set(&toggle, format!("{title}: {chosen}"));
        }
    }
}

//! The row of tabs.

use athanor_core::input::Input;
use athanor_core::view::{GameView, TabView};
use gtk::prelude::*;

use crate::driver::Sender;
use crate::look::picture;
use crate::widgets::{LiveName, row};

/// What a tab takes with its name. With less room than that, tabs that have a picture show only it.
const NAMED_WIDTH: f64 = 104.0;

pub(super) struct Tabs {
    pub(super) root: gtk::ScrolledWindow,
    tabs: Vec<Tab>,
}

struct Tab {
    button: gtk::ToggleButton,
    label: gtk::Label,
    dot: gtk::Box,
    name: LiveName,
}

impl Tabs {
    pub(super) fn new(game: &GameView, sender: &Sender) -> Self {
        let tabs: Vec<Tab> = game.tabs.iter().map(Tab::new).collect();
        let strip = row(2, &[]);
        strip.add_css_class("tabs");
        strip.set_halign(gtk::Align::Center);
        for (position, tab) in tabs.iter().enumerate() {
            let sender = sender.clone();
            tab.button
                .connect_clicked(move |_| sender.send(Input::ShowTab(position)));
            strip.append(&tab.button);
        }

        let viewport = gtk::Viewport::builder()
            .child(&strip)
            .scroll_to_focus(true)
            .build();
        let root = gtk::ScrolledWindow::builder()
            .child(&viewport)
            .vscrollbar_policy(gtk::PolicyType::Never)
            .focusable(false)
            .build();
        Self { root, tabs }
    }

    pub(super) fn show(&self, game: &GameView) {
        let has_room = self.root.hadjustment().page_size() >= NAMED_WIDTH * self.tabs.len() as f64;
        for (position, (tab, view)) in self.tabs.iter().zip(&game.tabs).enumerate() {
            tab.button.set_active(position == game.tab);
            tab.label.set_visible(has_room || view.art.is_none());
            tab.dot
                .set_opacity(if view.has_ready_upgrade { 1.0 } else { 0.0 });
            let news = if view.has_ready_upgrade {
                ", with an affordable upgrade"
            } else {
                ""
            };
            tab.name
                .set(&tab.button, format!("{} tab{news}", view.name));
        }
    }
}

impl Tab {
    fn new(view: &TabView) -> Self {
        let label = gtk::Label::new(Some(&view.name));
        let content = row(6, &[label.upcast_ref()]);
        if view.art.is_some() {
            content.prepend(&picture(view.art, 20));
        }
        let dot = gtk::Box::builder()
            .css_classes(["dot"])
            .halign(gtk::Align::End)
            .valign(gtk::Align::Start)
            .build();
        let overlay = gtk::Overlay::builder().child(&content).build();
        overlay.add_overlay(&dot);
        content.set_margin_end(5);
        content.set_margin_start(5);

        let button = gtk::ToggleButton::builder()
            .child(&overlay)
            .tooltip_text(&view.name)
            .build();
        button.add_css_class("flat");
        Self {
            button,
            label,
            dot,
            name: LiveName::default(),
        }
    }
}

//! The row of tabs.

use athanor_core::input::Input;
use athanor_core::view::{GameView, TabView};
use gtk::prelude::*;

use crate::driver::Sender;
use crate::look::{has_picture, picture};
use crate::widgets::{LiveName, on_click, row};

/// The width of a tab with its name. With less room, tabs that have a picture show only the picture.
const NAMED_WIDTH: f64 = 104.0;

const LONGEST_NAME: i32 = 20;

pub(super) struct Tabs {
    pub(super) root: gtk::ScrolledWindow,
    strip: gtk::Box,
    sender: Sender,
    tabs: Vec<Tab>,
}

struct Tab {
    button: gtk::ToggleButton,
    label: gtk::Label,
    dot: gtk::Box,
    name: LiveName,
}

impl Tabs {
    pub(super) fn new(sender: &Sender) -> Self {
        let strip = row(2, &[]);
        strip.add_css_class("tabs");
        strip.set_halign(gtk::Align::Center);

        let viewport = gtk::Viewport::builder()
            .child(&strip)
            .scroll_to_focus(true)
            .build();
        let root = gtk::ScrolledWindow::builder()
            .child(&viewport)
            .vscrollbar_policy(gtk::PolicyType::Never)
            .focusable(false)
            .build();
        Self {
            root,
            strip,
            sender: sender.clone(),
            tabs: Vec::new(),
        }
    }

    fn rebuild(&mut self, views: &[TabView]) {
        self.tabs
            .drain(..)
            .for_each(|tab| self.strip.remove(&tab.button));
        for (position, tab) in views.iter().map(Tab::new).enumerate() {
            on_click(&tab.button, &self.sender, Input::ShowTab(position));
            self.strip.append(&tab.button);
            self.tabs.push(tab);
        }
    }

    pub(super) fn show(&mut self, game: &GameView) {
        if !self
            .tabs
            .iter()
            .map(|tab| tab.label.text())
            .eq(game.tabs.iter().map(|tab| tab.name.as_str()))
        {
            self.rebuild(&game.tabs);
        }
        let has_room = self.root.hadjustment().page_size() >= NAMED_WIDTH * self.tabs.len() as f64;
        for (position, (tab, view)) in self.tabs.iter().zip(&game.tabs).enumerate() {
            tab.button.set_active(position == game.tab);
            tab.label.set_visible(has_room || !has_picture(view.art));
            tab.dot
                .set_opacity(if view.has_ready_upgrade { 1.0 } else { 0.0 });
            let id = if view.has_ready_upgrade {
                "desktop-tab-with-upgrade"
            } else {
                "desktop-tab"
            };
            tab.name.set(
                &tab.button,
                self.sender.words.format(id, &[("name", &view.name)]),
            );
        }
    }
}

impl Tab {
    fn new(view: &TabView) -> Self {
        let label = gtk::Label::new(Some(&view.name));
        if view.name.chars().count() > LONGEST_NAME as usize {
            label.set_ellipsize(gtk::pango::EllipsizeMode::End);
            label.set_width_chars(LONGEST_NAME);
            label.set_max_width_chars(LONGEST_NAME);
        }
        let content = row(6, &[label.upcast_ref()]);
        if has_picture(view.art) {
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

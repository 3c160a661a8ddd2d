//! What all dialog windows of our own have in common.

use adw::prelude::*;
use athanor_core::input::Action;
use gtk::glib;

use crate::driver::Sender;
use crate::widgets::column;
use crate::window_state;

/// A window with a flat header, which is no wider than its parent.
pub(super) fn window(
    title: &str,
    width: i32,
    content: &impl IsA<gtk::Widget>,
    parent: &gtk::Window,
    sender: &Sender,
) -> adw::Window {
    let header = adw::HeaderBar::builder().css_classes(["flat"]).build();
    let root = adw::Window::builder()
        .title(title)
        .default_width(width.min(window_state::size(parent).0))
        .content(&column(0, &[header.upcast_ref(), content.upcast_ref()]))
        .build();
    close_by_asking(&root, sender);
    root
}

/// Makes closing the window send a cancel instead. The window closes when the flow ends the dialog.
pub(super) fn close_by_asking(
    window: &(impl IsA<gtk::Window> + IsA<gtk::Widget>),
    sender: &Sender,
) {
    let sender = sender.clone();
    window.connect_close_request(move |_| {
        sender.send(Action::Cancel);
        glib::Propagation::Stop
    });
    let shortcuts = gtk::ShortcutController::new();
    shortcuts.add_shortcut(gtk::Shortcut::new(
        gtk::ShortcutTrigger::parse_string("Escape|<Control>w"),
        Some(gtk::NamedAction::new("window.close")),
    ));
    window.add_controller(shortcuts);
}

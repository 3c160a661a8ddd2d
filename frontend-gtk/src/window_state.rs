//! The window's size, which is remembered, and whether anybody can see it.

use std::cell::Cell;
use std::fs;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::{Duration, Instant};

use gtk::prelude::*;
use gtk::{gdk, glib};

use crate::driver::Sender;

const GROUP: &str = "window";
const DEFAULT_SIZE: [(&str, i32); 2] = [("width", 1280), ("height", 820)];
const LARGEST_SIDE: i32 = 16_000;
/// A window whose frame is this late counts as hidden.
const LATEST_FRAME: Duration = Duration::from_secs(2);

fn file() -> PathBuf {
    glib::user_state_dir().join("athanor/window.ini")
}

/// Without a sound file, the window has its default size.
pub(crate) fn restore_size(window: &impl IsA<gtk::Window>) {
    let state = glib::KeyFile::new();
    let _ = state.load_from_file(file(), glib::KeyFileFlags::NONE);
    let [width, height] = DEFAULT_SIZE.map(|(key, default)| {
        state
            .integer(GROUP, key)
            .map_or(default, |it| it.clamp(1, LARGEST_SIDE))
    });
    window.set_default_size(width, height);
    window.set_maximized(state.boolean(GROUP, "maximized").unwrap_or(false));
}

/// A failure is not worth a message while the game is closing.
pub(crate) fn keep_size(window: &impl IsA<gtk::Window>) {
    let (state, file) = (glib::KeyFile::new(), file());
    state.set_integer(GROUP, "width", window.default_width());
    state.set_integer(GROUP, "height", window.default_height());
    state.set_boolean(GROUP, "maximized", window.is_maximized());
    let _ = fs::create_dir_all(file.with_file_name(""));
    let _ = state.save_to_file(file);
}

/// The window's size or, if it has only just been opened, the size that it is about to have.
pub(crate) fn size(window: &gtk::Window) -> (i32, i32) {
    if window.width() > 0 {
        (window.width(), window.height())
    } else {
        window.default_size()
    }
}

pub(crate) fn has_focus() -> bool {
    gtk::Window::list_toplevels()
        .iter()
        .filter_map(|it| it.downcast_ref::<gtk::Window>())
        .any(|it| it.is_active())
}

/// Wayland never says that a window is minimised, but it stops asking for its frames.
#[derive(Default)]
pub(crate) struct Sight {
    frame_asked_at: Rc<Cell<Option<Instant>>>,
}

impl Sight {
    pub(crate) fn is_on_screen(&self, window: &gtk::Window, sender: &Sender) -> bool {
        let state = window
            .surface()
            .and_downcast::<gdk::Toplevel>()
            .map(|it| it.state());
        if !window.is_mapped() || state.is_some_and(|it| it.contains(gdk::ToplevelState::MINIMIZED))
        {
            return false;
        } else if has_focus() {
            return true;
        } else if let Some(asked_at) = self.frame_asked_at.get() {
            return asked_at.elapsed() < LATEST_FRAME;
        }
        self.frame_asked_at.set(Some(Instant::now()));
        let (asked_at, sender) = (self.frame_asked_at.clone(), sender.clone());
        window.add_tick_callback(move |_, _| {
            if asked_at
                .take()
                .is_some_and(|it| it.elapsed() >= LATEST_FRAME)
            {
                sender.refresh();
            }
            glib::ControlFlow::Break
        });
        true
    }
}

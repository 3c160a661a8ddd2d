//! The timeline and the buttons that move along it.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use athanor_core::input::{Action, Input};
use athanor_core::view::{Overview, ReplayView, Words, say};
use gtk::prelude::*;
use gtk::{gio, glib};

use crate::driver::Sender;
use crate::header::name_menu_button;
use crate::look::{set_source, tint};
use crate::widgets::{set_icon, *};

/// From the scale's edge to the end of its trough.
const INSET: f64 = 12.0;

pub(super) struct Transport {
    words: Words,
    pub(super) root: gtk::Box,
    marks: gtk::DrawingArea,
    overview: Rc<RefCell<Option<Arc<Overview>>>>,
    scale: gtk::Scale,
    time: gtk::Inscription,
    event: gtk::Inscription,
    play: gtk::Button,
    speed: gtk::Inscription,
    undo: gio::SimpleAction,
}

impl Transport {
    pub(super) fn new(sender: &Sender) -> Self {
        let button = |icon, name, action: Action| {
            let button = icon_button(icon, name);
            button.add_css_class("flat");
            on_click(&button, sender, action);
            button.upcast::<gtk::Widget>()
        };
        let play = icon_button(
            "media-playback-start-symbolic",
            sender.words.text("desktop-play"),
        );
        play.set_css_classes(&["circular", "suggested-action"]);
        on_click(&play, sender, Action::PlayPause);
        let speed = fixed_line(&["caption-heading"], 0.5, 6);
        let (more, undo) = more_menu(sender);
        let buttons = row(
            0,
            &[
                &button(
                    "media-skip-backward-symbolic",
                    sender.words.text("desktop-previous-command"),
                    Action::PreviousCommand,
                ),
                &button(
                    "go-previous-symbolic",
                    sender.words.text("desktop-previous-event"),
                    Action::PreviousEvent,
                ),
                play.upcast_ref(),
                &button(
                    "go-next-symbolic",
                    sender.words.text("desktop-next-event"),
                    Action::NextEvent,
                ),
                &button(
                    "media-skip-forward-symbolic",
                    sender.words.text("desktop-next-command"),
                    Action::NextCommand,
                ),
                &button(
                    "list-remove-symbolic",
                    sender.words.text("desktop-slower"),
                    Action::Slower,
                ),
                speed.upcast_ref(),
                &button(
                    "list-add-symbolic",
                    sender.words.text("desktop-faster"),
                    Action::Faster,
                ),
                more.upcast_ref(),
            ],
        );
        buttons.set_halign(gtk::Align::Center);

        let overview = Rc::default();
        let (marks, scale) = (marks(&overview), scale(sender));
        let (time, event) = (
            line(&["caption-heading"], 0.0),
            line(&["caption", "dim-label"], 1.0),
        );
        time.set_min_lines(2);
        event.set_min_lines(2);
        let facts = row(6, &[time.upcast_ref(), event.upcast_ref()]);
        let root = column(
            0,
            &[
                facts.upcast_ref(),
                marks.upcast_ref(),
                scale.upcast_ref(),
                buttons.upcast_ref(),
            ],
        );
        root.set_css_classes(&["panel", "inspector"]);
        Self {
            words: sender.words,
            root,
            marks,
            overview,
            scale,
            time,
            event,
            play,
            speed,
            undo,
        }
    }

    pub(super) fn focus(&self) {
        self.play.grab_focus();
    }

    pub(super) fn show(&self, replay: &ReplayView) {
        set_line(&self.time, &replay.time);
        set_line(&self.event, &replay.event);
        set_named_line(&self.speed, &replay.speed, || {
            say!(self.words, "desktop-speed", speed = replay.speed)
        });
        self.scale.set_value(replay.position);
        self.undo.set_enabled(replay.can_undo);

        let (icon, name) = match replay.is_playing {
            true => (
                "media-playback-pause-symbolic",
                self.words.text("desktop-pause"),
            ),
            false => (
                "media-playback-start-symbolic",
                self.words.text("desktop-play"),
            ),
        };
        if self.play.icon_name().as_deref() != Some(icon) {
            set_icon(&self.play, icon, name);
        }
        let before = self.overview.replace(replay.overview.clone());
        if before.as_ref().map(Arc::as_ptr) != replay.overview.as_ref().map(Arc::as_ptr) {
            self.marks.queue_draw();
        }
    }
}

fn scale(sender: &Sender) -> gtk::Scale {
    let scale = gtk::Scale::with_range(gtk::Orientation::Horizontal, 0.0, 1.0, 0.01);
    scale.set_round_digits(-1);
    set_name(&scale, sender.words.text("desktop-timeline"));
    // Unlike `value-changed`, this comes only from the player.
    let sender = sender.clone();
    scale.connect_change_value(move |_, _, share| {
        sender.send(Input::Scrub(share.clamp(0.0, 1.0)));
        glib::Propagation::Proceed
    });
    scale
}

/// A tick for each upgrade, and a triangle for each restart.
fn marks(overview: &Rc<RefCell<Option<Arc<Overview>>>>) -> gtk::DrawingArea {
    let area = gtk::DrawingArea::builder()
        .content_height(12)
        .accessible_role(gtk::AccessibleRole::Presentation)
        .build();
    tint(&area, None);
    let overview = overview.clone();
    area.set_draw_func(move |area, cr, width, height| {
        let (span, bottom) = (f64::from(width) - 2.0 * INSET, f64::from(height));
        for mark in overview
            .borrow()
            .iter()
            .flat_map(|overview| &overview.marks)
        {
            let x = INSET + mark.position * span;
            if mark.is_restart {
                [(x - 6.0, 1.0), (x + 6.0, 1.0), (x, bottom)]
                    .into_iter()
                    .for_each(|(x, y)| cr.line_to(x, y));
            } else {
                cr.rectangle(x.round() - 1.0, bottom - 7.0, 2.0, 7.0);
            }
            set_source(cr, area, if mark.is_restart { 1.0 } else { 0.5 });
            let _ = cr.fill();
        }
    });
    area
}

fn more_menu(sender: &Sender) -> (gtk::MenuButton, gio::SimpleAction) {
    let (menu, actions) = (gio::Menu::new(), gio::SimpleActionGroup::new());
    #[rustfmt::skip]
let entries = [
        ("previous-split", "desktop-menu-previous-split", Action::PreviousSplit),
        ("next-split", "desktop-menu-next-split", Action::NextSplit),
        ("route", "desktop-menu-route", Action::Route),
        ("coach", "desktop-menu-coach", Action::Coach),
        ("go-to", "desktop-menu-go-to", Action::GoTo),
        ("continue", "desktop-menu-continue", Action::ContinueFromHere),
        ("undo", "desktop-menu-undo-to-here", Action::UndoToHere),
    ];
    let [.., undo] = entries.map(|(name, label, action)| {
        let sender = sender.clone();
        menu.append(
            Some(sender.words.text(label)),
            Some(&format!("replay.{name}")),
        );
        add_menu_action(&actions, name, move || sender.send(action))
    });
    let button = gtk::MenuButton::builder()
        .icon_name("view-more-symbolic")
        .menu_model(&menu)
        .css_classes(["flat"])
        .direction(gtk::ArrowType::Up)
        .build();
    button.insert_action_group("replay", Some(&actions));
    name_menu_button(&button, sender.words.text("desktop-replay-menu"));
    (button, undo)
}

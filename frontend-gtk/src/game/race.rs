//! The timer of a race, with the ghost under it.

use athanor_core::input::Action;
use athanor_core::view::{Lead, RaceView};
use gtk::prelude::*;

use crate::driver::Sender;
use crate::widgets::*;

pub(super) struct RaceBar {
    pub(super) root: gtk::Box,
    menu: gtk::Button,
    timer: gtk::Inscription,
    difference: gtk::Inscription,
    next: gtk::Inscription,
    category: gtk::Inscription,
    start_over: gtk::Button,
    ghost: gtk::Button,
    ghost_line: gtk::Inscription,
    names: [LiveName; 2],
}

impl RaceBar {
    pub(super) fn new(sender: &Sender) -> Self {
        let (timer, difference) = (
            fixed_line(&["race-timer", "numeric"], 0.0, 6),
            fixed_line(&["heading", "numeric"], 0.0, 10),
        );
        let (category, next) = (
            line(&["caption", "dim-label"], 1.0),
            line(&["caption-heading", "numeric"], 0.0),
        );
        let facts = column(
            0,
            &[
                row(6, &[difference.upcast_ref(), category.upcast_ref()]).upcast_ref(),
                next.upcast_ref(),
            ],
        );
        facts.set_valign(gtk::Align::Center);
        let ghost_line = line(&["caption", "numeric"], 0.0);
        let button = |child: &gtk::Widget, action: Action| {
            let button = gtk::Button::builder()
                .child(child)
                .css_classes(["flat"])
                .hexpand(true)
                .focus_on_click(false)
                .build();
            on_click(&button, sender, action);
            button
        };
        let menu = button(
            row(8, &[timer.upcast_ref(), facts.upcast_ref()]).upcast_ref(),
            Action::Race,
        );
        let ghost = button(ghost_line.upcast_ref(), Action::ShowGhost);
        let start_over = icon_button(
            "view-refresh-symbolic",
            sender.words.text("race-start-over"),
        );
        start_over.add_css_class("flat");
        start_over.set_focus_on_click(false);
        on_click(&start_over, sender, Action::StartOver);
        let root = column(
            0,
            &[
                row(0, &[menu.upcast_ref(), start_over.upcast_ref()]).upcast_ref(),
                ghost.upcast_ref(),
            ],
        );
        root.set_css_classes(&["race"]);
        Self {
            root,
            menu,
            timer,
            difference,
            next,
            category,
            start_over,
            ghost,
            ghost_line,
            names: Default::default(),
        }
    }

    pub(super) fn show(&self, race: Option<&RaceView>) {
        self.root.set_visible(race.is_some());
        let Some(race) = race else { return };
        let (text, lead) = race
            .difference
            .as_ref()
            .map(|(text, lead)| (text.as_str(), *lead))
            .unzip();
        make_room(&self.timer, &race.timer);
        set_line(&self.timer, &race.timer);
        set_line(&self.difference, text.unwrap_or_default());
        for (class, kind) in [
            ("success", Lead::Ahead),
            ("error", Lead::Behind),
            ("warning", Lead::BestSegment),
        ] {
            set_class(&self.difference, class, lead == Some(kind));
        }
        set_line(&self.next, &race.next);
        set_line(&self.category, &race.category);
        self.start_over.set_visible(!race.category.is_empty());
        // The timer is left out, or a screen reader would never stop.
        self.names[0].set(
            &self.menu,
            [&race.category, &race.next].map(String::as_str).join(" "),
        );
        // Its place is kept, so that its arrival moves nothing.
        reveal(&self.ghost, race.ghost.is_some() && !race.is_finished);
        if let Some(ghost) = &race.ghost {
            let parts = [&ghost.name, &ghost.next, &ghost.has]
                .into_iter()
                .filter(|it| !it.is_empty());
            set_line(
                &self.ghost_line,
                &parts.cloned().collect::<Vec<_>>().join(" · "),
            );
            self.names[1].set(&self.ghost, ghost.name.clone());
        }
    }
}

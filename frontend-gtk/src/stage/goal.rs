//! The button for the next upgrade.

use athanor_core::view::{Goal, Standing, Words, say};
use gtk::prelude::*;

use crate::look::{picture, set_picture, tint};
use crate::widgets::*;

pub(crate) struct GoalButton {
    words: Words,
    pub(crate) root: gtk::Button,
    name: LiveName,
    picture: gtk::Image,
    title: gtk::Inscription,
    status: gtk::Inscription,
    progress: gtk::ProgressBar,
}

impl GoalButton {
    /// It is hidden until it is given something to do. A compact one takes a single line.
    pub(crate) fn new(is_compact: bool, words: Words) -> Self {
        let (picture, progress) = (picture(None, if is_compact { 16 } else { 36 }), progress());
        let (heading, status) = (
            line(&["caption"], 0.0),
            line(&["caption"], f32::from(u8::from(is_compact))),
        );
        let title = line(
            &[if is_compact {
                "caption-heading"
            } else {
                "heading"
            }],
            0.0,
        );
        set_line(&heading, words.text("desktop-goal"));
        tint(&progress, None);
        let lines = if is_compact {
            status.set_min_chars(11);
            status.set_hexpand(false);
            column(
                0,
                &[
                    row(6, &[title.upcast_ref(), status.upcast_ref()]).upcast_ref(),
                    progress.upcast_ref(),
                ],
            )
        } else {
            column(
                2,
                &[
                    heading.upcast_ref(),
                    title.upcast_ref(),
                    progress.upcast_ref(),
                    status.upcast_ref(),
                ],
            )
        };
        let content = row(10, &[picture.upcast_ref(), lines.upcast_ref()]);
        let root = gtk::Button::builder()
            .child(&content)
            .css_classes(["goal"])
            .visible(false)
            .build();
        Self {
            words,
            root,
            name: LiveName::default(),
            picture,
            title,
            status,
            progress,
        }
    }

    pub(crate) fn show(&self, goal: Option<&Goal>) {
        let (name, offer) = (
            goal.map_or(self.words.text("desktop-no-goal"), |it| &it.name),
            goal.map(|it| &it.offer),
        );
        set_picture(&self.picture, goal.and_then(|it| it.art));
        set_line(&self.title, name);
        set_line(&self.status, offer.map_or("", |it| &it.status));
        set_progress(&self.progress, offer.map_or(0.0, |it| it.progress));
        set_standing(
            &self.root,
            offer.map_or(Standing::OutOfReach, |it| it.standing),
        );
        let summary = offer.map(|it| it.summary()).unwrap_or_default();
        let name = offer.map_or(name.to_owned(), |_| {
            say!(self.words, "desktop-goal-summary", name, summary)
        });
        self.name
            .set_calmly(&self.root, name, offer.map_or("", |it| &it.status));
    }
}

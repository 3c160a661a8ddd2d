//! The tutorial's step, over the scene. The control that it names is ringed.

use athanor_core::input::Action;
use athanor_core::view::LessonView;
use gtk::prelude::*;

use crate::driver::Sender;
use crate::widgets::*;

pub(super) struct LessonBar {
    pub(super) root: gtk::Box,
    number: gtk::Label,
    text: gtk::Label,
}

impl LessonBar {
    pub(super) fn new(sender: &Sender) -> Self {
        let (number, text) = (paragraph("", &["heading"]), paragraph("", &[]));
        number.set_wrap(false);
        text.set_hexpand(true);
        let skip = gtk::Button::builder()
            .label(sender.words.text("desktop-skip-lesson"))
            .valign(gtk::Align::Center)
            .css_classes(["flat"])
            .build();
        on_click(&skip, sender, Action::SkipLesson);
        let root = row(
            12,
            &[number.upcast_ref(), text.upcast_ref(), skip.upcast_ref()],
        );
        root.add_css_class("lesson");
        Self { root, number, text }
    }

    pub(super) fn show(&self, lesson: Option<&LessonView>) {
        self.root.set_visible(lesson.is_some());
        if let Some(lesson) = lesson {
            set_paragraph(&self.number, &lesson.number);
            set_paragraph(&self.text, &lesson.text);
        }
    }
}

//! The latest cues, and the notice that describes the newest one.

use std::collections::VecDeque;

use athanor_rules::units::Millis;
use athanor_rules::words::{Worded, Words};

use crate::view::{Button, Cue, Happening, Notice, Tone};

const MOST_CUES: usize = 32;
/// News is added to a notice that is younger than this.
const FRESH: Millis = Millis::seconds(1);
const TIME_TO_READ_A_CHARACTER: Millis = Millis::new(60);

#[derive(Default)]
pub(super) struct Notices {
    cues: VecDeque<Cue>,
    /// The current notice and its age.
    notice: Option<(Notice, Millis)>,
}

impl Notices {
    /// Adds a cue without a notice, for something that has its own screen.
    pub(super) fn cue(&mut self, happening: &Happening) {
        let number = self.cues.back().map_or(1, |last| last.number + 1);
        self.cues.push_back(happening.cue(number));
        if self.cues.len() > MOST_CUES {
            self.cues.pop_front();
        }
    }

    pub(super) fn replace(&mut self, happening: &Happening, words: Words) {
        self.cue(happening);
        let button = happening
            .follow_up()
            .map(|(action, id)| Button::plain(words.text(id), action));
        let (text, tone) = (happening.word(words), happening.tone());
        self.notice = Some((Notice { text, tone, button }, Millis::ZERO));
    }

    /// Appends to a recent notice, or replaces an old one. Appending keeps the notice's age, so that it
    /// cannot grow without end.
    pub(super) fn add(&mut self, happening: &Happening, words: Words) {
        match &mut self.notice {
            Some((notice, age)) if notice.tone == Tone::News && *age < FRESH => {
                notice.text = [&*notice.text, &happening.word(words)].join(" ");
                self.cue(happening);
            }
            _ => self.replace(happening, words),
        }
    }

    pub(super) fn pass(&mut self, elapsed: Millis) {
        let aged = self
            .notice
            .take()
            .map(|(notice, age)| (notice, age + elapsed));
        self.notice = aged.filter(|(notice, age)| *age < time_to_read(notice));
    }

    pub(super) fn clear(&mut self) {
        self.notice = None;
    }

    pub(super) fn current(&self) -> Option<Notice> {
        self.notice.as_ref().map(|(notice, _)| notice.clone())
    }

    pub(super) fn cues(&self) -> Vec<Cue> {
        self.cues.iter().cloned().collect()
    }
}

fn time_to_read(notice: &Notice) -> Millis {
    let length = notice.text.chars().count() as u64;
    match notice.tone {
        Tone::Routine => Millis::seconds(2),
        Tone::Problem => Millis::seconds(4),
        Tone::News => Millis::seconds(6).max(TIME_TO_READ_A_CHARACTER.times(length)),
    }
}

//! The latest cues, and the notice that describes the newest one.

use std::collections::VecDeque;

use athanor_rules::pack::Id;
use athanor_rules::units::Millis;
use athanor_rules::words::{Worded, Words};

use crate::view::{Button, Cue, Happening, Notice, Tone};

const MOST_CUES: usize = 32;
/// The journal has any earlier lines.
const MOST_UNREAD: usize = 4;
/// A line of the story comes while the player is looking elsewhere.
const TIME_TO_LOOK_UP: Millis = Millis::seconds(6);
/// News is added to a notice that is younger than this.
const FRESH: Millis = Millis::seconds(1);
const TIME_TO_READ_A_CHARACTER: Millis = Millis::new(60);

#[derive(Default)]
pub(super) struct Notices {
    cues: VecDeque<Cue>,
    /// The current notice and its age.
    notice: Option<(Notice, Millis)>,
    /// The lines of the story that have yet to be read, and for how long the first has been shown.
    story: (VecDeque<String>, Millis),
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

    pub(super) fn add_story(&mut self, lines: &[(Id, String)]) {
        let (unread, _) = &mut self.story;
        unread.extend(lines.iter().map(|(_, line)| line.clone()));
        unread.drain(..unread.len().saturating_sub(MOST_UNREAD));
    }

    /// Only time on the game's own screen counts, since no other shows the story.
    pub(super) fn read_story(&mut self, elapsed: Millis) {
        let (unread, age) = &mut self.story;
        *age = *age + elapsed;
        if unread.front().is_none_or(|it| {
            *age >= TIME_TO_LOOK_UP + TIME_TO_READ_A_CHARACTER.times(it.chars().count() as u64)
        }) {
            (_, *age) = (unread.pop_front(), Millis::ZERO);
        }
    }

    pub(super) fn clear(&mut self) {
        self.notice = None;
    }

    pub(super) fn clear_story(&mut self) {
        self.story = Default::default();
    }

    pub(super) fn story(&self) -> Option<String> {
        self.story.0.front().cloned()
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

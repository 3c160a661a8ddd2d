//! The prompt for a player's own music, or their folder of sounds.

use super::line::Line;
use super::path;
use crate::flow::context::Context;
use crate::flow::dialog::{Dialog, Turn};
use crate::input::{Input, Scope};
use crate::settings::{Change, SoundPath};
use crate::view::{self, FileUse, Screen};

pub(in crate::flow) struct AskSoundPath(SoundPath, Line);

impl AskSoundPath {
    pub(in crate::flow) fn new(which: SoundPath) -> Self {
        Self(which, Line::default())
    }
}

impl Dialog for AskSoundPath {
    type Answer = Change;

    const SCOPE: Scope = Scope::Prompt;

    fn input(&mut self, input: Input) -> Turn<Change> {
        // The setting has to hold from any folder.
        let change =
            |path| Change::SoundPath(self.0, Some(std::path::absolute(&path).unwrap_or(path)));
        self.1.input(input, |text| path(text).map(change))
    }

    fn view(&self, _: &Screen, cx: &Context) -> view::Dialog {
        let words = cx.words();
        let (title, file) = match self.0 {
            SoundPath::Music => (words.text("settings-own-music"), FileUse::Open),
            SoundPath::Pack => (words.text("settings-sound-pack"), FileUse::Folder),
        };
        self.1
            .file_view(title, words.text("settings-set"), file, words)
    }
}

//! The prompt for a maze of the player's own.

use std::path::PathBuf;

use super::line::Line;
use super::prompt::path;
use super::{Dialog, Turn};
use crate::flow::context::Context;
use crate::input::{Input, Scope};
use crate::view::{self, FileUse, Screen};

#[derive(Default)]
pub(in crate::flow) struct AskMazeFile(Line);

impl Dialog for AskMazeFile {
    type Answer = PathBuf;
    const SCOPE: Scope = Scope::Prompt;

    fn input(&mut self, input: Input) -> Turn<PathBuf> {
        self.0.input(input, path)
    }

    fn view(&self, _: &Screen, cx: &Context) -> view::Dialog {
        let words = cx.words();
        self.0.file_view(
            words.text("prompt-maze-title"),
            words.text("menu-descend"),
            FileUse::Open,
            words,
        )
    }
}

//! The prompts for a file to read. Each has a type of its own, so that a flow can tell their answers apart.

use std::marker::PhantomData;
use std::path::PathBuf;

use super::line::Line;
use super::path;
use crate::flow::context::Context;
use crate::flow::dialog::{Dialog, Turn};
use crate::input::{Input, Scope};
use crate::view::{self, FileUse, Screen};

pub(in crate::flow) type AskImport = AskFile<Import>;
pub(in crate::flow) type AskPackFile = AskFile<Pack>;
pub(in crate::flow) type AskMazeFile = AskFile<Maze>;
pub(in crate::flow) type AskGhostFile = AskFile<Ghost>;

#[derive(Default)]
pub(in crate::flow) struct AskFile<P>(Line, PhantomData<P>);

pub(in crate::flow) trait Purpose: 'static {
    /// The ids of the title and of the button.
    const WORDS: [&str; 2];
}

#[derive(Default)]
pub(in crate::flow) struct Import;

impl Purpose for Import {
    const WORDS: [&str; 2] = ["prompt-import-title", "prompt-import-button"];
}

#[derive(Default)]
pub(in crate::flow) struct Pack;

impl Purpose for Pack {
    const WORDS: [&str; 2] = ["prompt-pack-title", "prompt-pack-button"];
}

#[derive(Default)]
pub(in crate::flow) struct Maze;

impl Purpose for Maze {
    const WORDS: [&str; 2] = ["prompt-maze-title", "menu-descend"];
}

#[derive(Default)]
pub(in crate::flow) struct Ghost;

impl Purpose for Ghost {
    const WORDS: [&str; 2] = ["prompt-ghost-title", "prompt-ghost-button"];
}

impl<P: Purpose> Dialog for AskFile<P> {
    type Answer = PathBuf;
    const SCOPE: Scope = Scope::Prompt;

    fn input(&mut self, input: Input) -> Turn<PathBuf> {
        self.0.input(input, path)
    }

    fn view(&self, _: &Screen, cx: &Context) -> view::Dialog {
        let [title, button] = P::WORDS.map(|it| cx.words().text(it));
        self.0.file_view(title, button, FileUse::Open, cx.words())
    }
}

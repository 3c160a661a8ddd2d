//! Dialogs that ask for a line of text.

pub(super) mod command;
pub(super) mod count;
pub(super) mod line;
pub(super) mod open_file;
pub(super) mod order;
pub(super) mod sound_path;
pub(super) mod text;

use std::path::PathBuf;
use std::sync::Arc;

use athanor_history::{Credits, Moment};
use athanor_rules::game::Quantity;
use athanor_rules::pack::Pack;
use athanor_rules::say;
use athanor_rules::units::Seq;
use athanor_rules::words::{Worded, Words};

use super::{Dialog, Turn};
use crate::flow::context::Context;
use crate::host::LibraryRequest;
use crate::input::{Input, Scope};
use crate::library::{Save, SaveError, SaveProblem, Saves};
use crate::view;
use crate::view::{FileUse, Screen};
use line::Line;

#[derive(Default)]
pub(in crate::flow) struct AskMoment(Line);

/// Its answer passes on whether the autopilot may end a life.
pub(in crate::flow) struct AskStrategyFile {
    line: Line,
    restarts: bool,
}

/// Its answer is the request that writes the recording.
pub(in crate::flow) struct AskExport {
    save: Save,
    last: Option<Seq>,
    credits: Credits,
    line: Line,
}

#[derive(Default)]
pub(in crate::flow) struct AskQuantity(Line);

pub(in crate::flow) struct AskName {
    naming: Naming,
    taken: Vec<String>,
    line: Line,
}

/// What a name is wanted for.
#[derive(Clone)]
pub(in crate::flow) enum Naming {
    New(Arc<Pack>),
    Rename(Save),
    Duplicate(Save),
    /// A fork from a moment of a save or a recording.
    Fork(Save, Moment),
}

impl Dialog for AskQuantity {
    type Answer = Quantity;

    const SCOPE: Scope = Scope::Prompt;

    fn input(&mut self, input: Input) -> Turn<Quantity> {
        self.0.input(input, str::parse)
    }

    fn view(&self, _: &Screen, cx: &Context) -> view::Dialog {
        let words = cx.words();
        let forms = words.text("prompt-quantity-text");
        view::Dialog {
            body: vec![forms.to_owned()],
            ..self.0.view(
                words.text("prompt-quantity-title"),
                words.text("prompt-quantity-button"),
                words,
            )
        }
    }
}

impl AskName {
    pub(in crate::flow) fn new(naming: Naming, mut taken: Vec<String>) -> Self {
        let first_free = |stem: &str, taken: &[String]| {
            Saves::first_free(stem, |name| taken.iter().any(|taken| taken == name))
        };
        let suggestion = match &naming {
            Naming::New(pack) => {
                first_free(Saves::check_name(pack.name()).unwrap_or("game"), &taken)
            }
            Naming::Fork(source, moment) => format!("{} at {moment}", source.name()),
            Naming::Duplicate(save) => first_free(&save.name(), &taken),
            Naming::Rename(save) => {
                taken.retain(|name| *name != save.name());
                save.name()
            }
        };
        let line = Line::suggesting(suggestion);
        Self {
            naming,
            taken,
            line,
        }
    }
}

impl Dialog for AskName {
    type Answer = (Naming, String);

    const SCOPE: Scope = Scope::Prompt;

    fn input(&mut self, input: Input) -> Turn<Self::Answer> {
        self.line
            .input(input, |text| match Saves::check_name(text)? {
                name if self.taken.iter().any(|taken| taken == name) => {
                    Err(SaveError::from(SaveProblem::Taken(name.to_owned())))
                }
                name => Ok((self.naming.clone(), name.to_owned())),
            })
    }

    fn view(&self, _: &Screen, cx: &Context) -> view::Dialog {
        let words = cx.words();
        match &self.naming {
            Naming::New(_) => self.line.view(
                words.text("prompt-new-title"),
                words.text("prompt-new-button"),
                words,
            ),
            Naming::Fork(..) => self.line.view(
                words.text("prompt-fork-title"),
                words.text("prompt-fork-button"),
                words,
            ),
            Naming::Rename(save) => self.line.view(
                &say!(words, "prompt-rename-title", name = save.name()),
                words.text("prompt-rename-button"),
                words,
            ),
            Naming::Duplicate(save) => self.line.view(
                &say!(words, "prompt-duplicate-title", name = save.name()),
                words.text("prompt-duplicate-button"),
                words,
            ),
        }
    }
}

impl Dialog for AskMoment {
    type Answer = Moment;

    const SCOPE: Scope = Scope::Prompt;

    fn input(&mut self, input: Input) -> Turn<Moment> {
        self.0.input(input, str::parse)
    }

    fn view(&self, _: &Screen, cx: &Context) -> view::Dialog {
        let words = cx.words();
        let forms = words.text("prompt-moment-text");
        view::Dialog {
            body: vec![forms.to_owned()],
            ..self.0.view(
                words.text("prompt-moment-title"),
                words.text("prompt-moment-button"),
                words,
            )
        }
    }
}

impl AskExport {
    pub(in crate::flow) fn new(save: Save, last: Option<Seq>) -> Self {
        let ending = last
            .map(|last| format!("-{}", last.get()))
            .unwrap_or_default();
        Self {
            line: Line::suggesting(format!("{}{ending}.jsonl", save.name())),
            save,
            last,
            credits: Credits::default(),
        }
    }

    pub(in crate::flow) fn credited(self, credits: Credits) -> Self {
        Self { credits, ..self }
    }
}

impl Dialog for AskExport {
    type Answer = LibraryRequest;

    const SCOPE: Scope = Scope::Prompt;

    fn input(&mut self, input: Input) -> Turn<LibraryRequest> {
        self.line.input(input, |text| {
            path(text).map(|path| {
                LibraryRequest::Export(self.save.clone(), self.last, self.credits.clone(), path)
            })
        })
    }

    fn view(&self, _: &Screen, cx: &Context) -> view::Dialog {
        let words = cx.words();
        self.line.file_view(
            words.text("prompt-export-title"),
            words.text("prompt-export-button"),
            FileUse::Create,
            words,
        )
    }
}

impl AskStrategyFile {
    pub(in crate::flow) fn new(restarts: bool) -> Self {
        Self {
            line: Line::default(),
            restarts,
        }
    }
}

impl Dialog for AskStrategyFile {
    type Answer = (PathBuf, bool);

    const SCOPE: Scope = Scope::Prompt;

    fn input(&mut self, input: Input) -> Turn<Self::Answer> {
        self.line
            .input(input, |text| path(text).map(|path| (path, self.restarts)))
    }

    fn view(&self, _: &Screen, cx: &Context) -> view::Dialog {
        let words = cx.words();
        self.line.file_view(
            words.text("prompt-strategy-title"),
            words.text("prompt-strategy-button"),
            FileUse::Open,
            words,
        )
    }
}

pub(super) fn path(text: &str) -> Result<PathBuf, Blank> {
    athanor_history::session::typed_path(text).ok_or(Blank::Path)
}

/// What a prompt expected, when it was left blank.
pub(super) enum Blank {
    Command,
    Path,
}

impl Worded for Blank {
    fn word(&self, words: Words) -> String {
        let remedy = match self {
            Self::Command => words.text("prompt-no-command"),
            Self::Path => words.text("prompt-no-path"),
        };
        remedy.to_owned()
    }
}

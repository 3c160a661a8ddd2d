//! Dialogs that ask for a line of text.

use std::path::PathBuf;
use std::sync::Arc;

use super::line::Line;
use super::{Dialog, Turn};
use crate::flow::context::Context;
use crate::game::Quantity;
use crate::input::{Input, Scope};
use crate::log::Moment;
use crate::pack::Pack;
use crate::session::{Request, Save, SaveError, Saves};
use crate::text;
use crate::units::Seq;
use crate::view::{self, FileUse, Screen};

#[derive(Default)]
pub(in crate::flow) struct AskMoment(Line);

#[derive(Default)]
pub(in crate::flow) struct AskImport(Line);

#[derive(Default)]
pub(in crate::flow) struct AskPackFile(Line);

#[derive(Default)]
pub(in crate::flow) struct AskCommand(Line);

/// Its answer passes on whether the autopilot may end a life.
pub(in crate::flow) struct AskStrategyFile {
    line: Line,
    restarts: bool,
}

/// Its answer is the request that writes the recording.
pub(in crate::flow) struct AskExport {
    save: Save,
    last: Option<Seq>,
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
    /// To go on from a moment of a save or a recording.
    Fork(Save, Moment),
}

impl Dialog for AskQuantity {
    type Answer = Quantity;

    const SCOPE: Scope = Scope::Prompt;

    fn input(&mut self, input: Input) -> Turn<Quantity> {
        self.0.input(input, str::parse)
    }

    fn view(&self, _: &Screen, _: &Context) -> view::Dialog {
        let forms = "A count like 37, a share of your holdings like 50%, or a total like “to 150”.";
        view::Dialog {
            body: vec![forms.to_owned()],
            ..self.0.view("How many at a time?", "Set")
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
                name if self.taken.iter().any(|taken| taken == name) => Err(SaveError::taken(name)),
                name => Ok((self.naming.clone(), name.to_owned())),
            })
    }

    fn view(&self, _: &Screen, _: &Context) -> view::Dialog {
        match &self.naming {
            Naming::New(_) => self.line.view("Name the new game", "Start"),
            Naming::Fork(..) => self
                .line
                .view("Continue from here in a new save", "Continue"),
            Naming::Rename(save) => self
                .line
                .view(&format!("Rename “{}”", save.name()), "Rename"),
            Naming::Duplicate(save) => self
                .line
                .view(&format!("Name the copy of “{}”", save.name()), "Duplicate"),
        }
    }
}

impl Dialog for AskMoment {
    type Answer = Moment;

    const SCOPE: Scope = Scope::Prompt;

    fn input(&mut self, input: Input) -> Turn<Moment> {
        self.0.input(input, str::parse)
    }

    fn view(&self, _: &Screen, _: &Context) -> view::Dialog {
        let forms = "A game time like 1h5m or 90s, or an event number like @1234.";
        view::Dialog {
            body: vec![forms.to_owned()],
            ..self.0.view("Go to", "Go")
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
        }
    }
}

impl Dialog for AskExport {
    type Answer = Request;

    const SCOPE: Scope = Scope::Prompt;

    fn input(&mut self, input: Input) -> Turn<Request> {
        self.line.input(input, |text| {
            path(text).map(|path| Request::Export(self.save.clone(), self.last, path))
        })
    }

    fn view(&self, _: &Screen, _: &Context) -> view::Dialog {
        self.line
            .file_view("Export a recording to", "Export", FileUse::Create)
    }
}

impl Dialog for AskImport {
    type Answer = PathBuf;

    const SCOPE: Scope = Scope::Prompt;

    fn input(&mut self, input: Input) -> Turn<PathBuf> {
        self.0.input(input, path)
    }

    fn view(&self, _: &Screen, _: &Context) -> view::Dialog {
        self.0
            .file_view("Import the recording at", "Import", FileUse::Open)
    }
}

impl Dialog for AskPackFile {
    type Answer = PathBuf;

    const SCOPE: Scope = Scope::Prompt;

    fn input(&mut self, input: Input) -> Turn<PathBuf> {
        self.0.input(input, path)
    }

    fn view(&self, _: &Screen, _: &Context) -> view::Dialog {
        self.0.file_view("Open the pack at", "Open", FileUse::Open)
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

    fn view(&self, _: &Screen, _: &Context) -> view::Dialog {
        self.line
            .file_view("Run the strategy at", "Run", FileUse::Open)
    }
}

impl AskCommand {
    pub(in crate::flow) fn pasted(text: String) -> Self {
        let mut question = Self::default();
        question.input(Input::Paste(text));
        question
    }
}

impl Dialog for AskCommand {
    type Answer = String;

    const SCOPE: Scope = Scope::Prompt;

    fn input(&mut self, input: Input) -> Turn<String> {
        self.0.input(input, |text| {
            Some(text.to_owned())
                .filter(|text| !text.trim().is_empty())
                .ok_or("type a command")
        })
    }

    fn view(&self, _: &Screen, _: &Context) -> view::Dialog {
        let forms = "Any game command. For testing a pack: “speed 10”, “speed 0”, “grant RESOURCE 5000”, “grant bonus 0.5” or “repack FILE”. Those take a run out of the ranking.";
        view::Dialog {
            body: vec![forms.to_owned()],
            ..self.0.view("Command", "Do")
        }
    }
}

fn path(text: &str) -> Result<PathBuf, &'static str> {
    text::path(text).ok_or("type the path of a file")
}

//! The dialogs of run mode and of ghosts.

use std::convert::Infallible;
use std::path::PathBuf;
use std::sync::Arc;

use athanor_history::Credits;
use athanor_rules::pack::Pack;
use athanor_rules::race::Category;
use athanor_rules::say;
use athanor_rules::text::with_stop;
use athanor_rules::words::{Worded, Words};

use super::inform::{dismiss_on, telling};
use super::prompt::line::Line;
use super::prompt::path;
use super::{Choose, Dialog, InfoDialog, Turn};
use crate::flow::context::Context;
use crate::input::{Input, Scope};
use crate::view::{self, Content, FileUse, ListRow, Screen};

pub(in crate::flow) type ChooseCategory = Choose<(Arc<Pack>, Category)>;

/// With its summary.
pub(in crate::flow) struct Splits(pub(in crate::flow) String, pub(in crate::flow) Vec<ListRow>);

/// What the ghost has and buys next, which keeps updating.
pub(in crate::flow) struct GhostSheet;

pub(in crate::flow) struct AskSplitsFile(Line);

/// Asks for the runner, and then for the video.
pub(in crate::flow) struct AskCredits {
    runner: Option<String>,
    line: Line,
}

impl ChooseCategory {
    pub(in crate::flow) fn new(pack: &Arc<Pack>, words: Words) -> Self {
        let notes = [
            "category-by-hand-note",
            "category-queue-note",
            "category-anything-note",
        ];
        let row = |(category, note): (Category, _)| {
            (
                ListRow {
                    title: category.word(words),
                    note: words.text(note).to_owned(),
                    ..ListRow::default()
                },
                (pack.clone(), category),
            )
        };
        let body = words.text(if pack.can_be_won() {
            "category-text"
        } else {
            "category-no-finish"
        });
        Self::of(
            words.text("category-title"),
            vec![body.to_owned()],
            Category::ALL.into_iter().zip(notes).map(row).collect(),
        )
    }
}

impl InfoDialog for Splits {}
impl InfoDialog for GhostSheet {}

impl Dialog for Splits {
    type Answer = Infallible;

    fn input(&mut self, input: Input) -> Turn<Infallible> {
        dismiss_on(&input)
    }

    fn view(&self, _: &Screen, cx: &Context) -> view::Dialog {
        let words = cx.words();
        telling(
            words.text("race-splits"),
            vec![self.0.clone()],
            Content::List {
                rows: self.1.clone(),
                selected: None,
            },
            words,
        )
    }
}

impl Dialog for GhostSheet {
    type Answer = Infallible;

    fn input(&mut self, input: Input) -> Turn<Infallible> {
        dismiss_on(&input)
    }

    fn view(&self, behind: &Screen, cx: &Context) -> view::Dialog {
        let (words, ghost) = (
            cx.words(),
            behind
                .game()
                .and_then(|it| it.race.as_ref()?.ghost.as_ref()),
        );
        let body = ghost.map(|it| match &it.purchases[..] {
            [] => with_stop(format!("{}: {}", it.name, it.next)),
            purchases => say!(
                words,
                "ghost-text",
                name = it.name,
                purchases = words.list(purchases.iter().cloned())
            ),
        });
        let rows = ghost.map(|it| it.holdings.clone()).unwrap_or_default();
        telling(
            words.text("ghost-title"),
            body.into_iter().collect(),
            Content::List {
                rows,
                selected: None,
            },
            words,
        )
    }
}

impl AskSplitsFile {
    pub(in crate::flow) fn new(category: Category) -> Self {
        Self(Line::suggesting(format!("athanor-{}.lss", category.id())))
    }
}

impl Dialog for AskSplitsFile {
    type Answer = PathBuf;
    const SCOPE: Scope = Scope::Prompt;

    fn input(&mut self, input: Input) -> Turn<PathBuf> {
        self.0.input(input, path)
    }

    fn view(&self, _: &Screen, cx: &Context) -> view::Dialog {
        let words = cx.words();
        self.0.file_view(
            words.text("prompt-splits-title"),
            words.text("prompt-export-button"),
            FileUse::Create,
            words,
        )
    }
}

impl AskCredits {
    pub(in crate::flow) fn new(last_runner: &str) -> Self {
        Self {
            runner: None,
            line: Line::suggesting(last_runner.to_owned()),
        }
    }
}

impl Dialog for AskCredits {
    type Answer = Credits;
    const SCOPE: Scope = Scope::Prompt;

    fn input(&mut self, input: Input) -> Turn<Credits> {
        let runner = self.runner.as_deref();
        let read = |text: &str| match runner {
            None => Credits::new(Some(text), None),
            Some(_) => Credits::new(runner, Some(text).filter(|it| !it.trim().is_empty())),
        };
        match self.line.input(input, read) {
            Turn::Answer(credits) if self.runner.is_none() => {
                *self = Self {
                    runner: credits.runner().map(str::to_owned),
                    line: Line::default(),
                };
                Turn::Stay
            }
            turn => turn,
        }
    }

    fn view(&self, _: &Screen, cx: &Context) -> view::Dialog {
        let words = cx.words();
        let (title, text) = match self.runner {
            None => ("prompt-runner-title", "prompt-runner-text"),
            Some(_) => ("prompt-video-title", "prompt-video-text"),
        };
        view::Dialog {
            body: vec![words.text(text).to_owned()],
            ..self
                .line
                .view(words.text(title), words.text("prompt-next-button"), words)
        }
    }
}

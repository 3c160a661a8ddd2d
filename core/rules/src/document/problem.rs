//! Collects the mistakes in a file, and formats them for display.

use std::cell::{Cell, OnceCell, RefCell};
use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use serde::Serialize;

use crate::text::{excerpt, printable};

/// A file with more mistakes than this is probably the wrong kind of file.
pub(super) const MOST_NOTED: usize = 200;

/// A mistake at a range of bytes.
#[derive(Clone, Debug)]
pub(crate) struct Note {
    pub(crate) span: Range<usize>,
    pub(crate) message: String,
    pub(crate) hint: String,
    /// For a warning, the name by which an author can accept it. `None` for an error.
    pub(crate) warning: Option<&'static str>,
}

#[derive(Default)]
pub(crate) struct Notes {
    noted: RefCell<Vec<Note>>,
    may_guess: bool,
    /// The format that the file states, which decides what keys it may have.
    pub(super) format: Cell<u64>,
    has_guessed: Cell<bool>,
    /// The top-level keys that are not tables. Authors often put them at the end of the file by
    /// mistake.
    pub(super) top_level: OnceCell<Vec<&'static str>>,
}

impl Notes {
    pub(super) fn guessing() -> Self {
        Self {
            may_guess: true,
            ..Self::default()
        }
    }

    /// Returns `guess`, the correction of a typo, unless doubtful guesses are turned off.
    pub(super) fn guess<T>(&self, guess: Option<T>) -> Option<T> {
        guess
            .filter(|_| self.may_guess)
            .inspect(|_| self.has_guessed.set(true))
    }

    pub(super) fn has_guessed(&self) -> bool {
        self.has_guessed.get()
    }

    /// Keeps only the notes that `other` also has. Keeps all if `other` is full, as it may have missed
    /// some.
    pub(super) fn keep_those_in(&self, other: &Self) {
        let others = other.to_vec();
        let is_shared = |note: &Note| {
            others
                .iter()
                .any(|it| (&it.span, &it.message) == (&note.span, &note.message))
        };
        self.noted
            .borrow_mut()
            .retain(|note| other.is_full() || is_shared(note));
    }

    pub(crate) fn add(
        &self,
        span: Range<usize>,
        message: impl Into<String>,
        hint: impl Into<String>,
    ) {
        self.push(Note {
            span,
            message: message.into(),
            hint: hint.into(),
            warning: None,
        });
    }

    pub(crate) fn push(&self, note: Note) {
        if !self.is_full() {
            self.noted.borrow_mut().push(note);
        }
    }

    pub(crate) fn is_full(&self) -> bool {
        self.noted.borrow().len() >= MOST_NOTED
    }

    pub(super) fn is_top_level(&self, key: &str) -> bool {
        self.top_level.get().is_some_and(|keys| keys.contains(&key))
    }

    /// Whether an error has been noted within a span.
    pub(crate) fn has_error_in(&self, span: &Range<usize>) -> bool {
        self.noted
            .borrow()
            .iter()
            .any(|note| note.warning.is_none() && span.contains(&note.span.start))
    }

    pub(super) fn is_empty(&self) -> bool {
        self.noted.borrow().is_empty()
    }

    /// In file order.
    pub(crate) fn problems(&self, source: &str, origin: &str) -> Vec<Problem> {
        let mut notes = self.to_vec();
        notes.sort_by_key(|note| note.span.start);
        notes
            .iter()
            .map(|note| Problem::new(note, source, origin))
            .collect()
    }

    pub(super) fn to_vec(&self) -> Vec<Note> {
        self.noted.borrow().clone()
    }
}

/// One mistake in a file. It displays with its line, the text underlined, and the hint.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Problem {
    /// `error` if it keeps the file from loading, and otherwise `warning`.
    pub level: &'static str,
    /// The file.
    pub file: String,
    /// The line, from 1.
    pub line: usize,
    /// The character on that line, from 1.
    pub column: usize,
    /// The text that is at fault.
    pub text: String,
    /// What is wrong.
    pub message: String,
    /// What to do about it.
    pub hint: String,
    /// For a warning, its name in a pack's `accept`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub accept: Option<&'static str>,
    #[serde(skip)]
    rendered: String,
}

impl Problem {
    pub(super) fn new(note: &Note, source: &str, origin: &str) -> Self {
        let (file, message, hint) = (
            printable(origin),
            excerpt(&note.message),
            excerpt(&note.hint),
        );

        // Only the first line of a long value is shown, which also keeps a large file quick.
        let start = source.floor_char_boundary(note.span.start);
        let shown = super::syntax::line_around(source, start);
        let end = source.ceil_char_boundary(note.span.end.clamp(start, shown.end));
        let line = source[..shown.start]
            .bytes()
            .filter(|byte| *byte == b'\n')
            .count()
            + 1;
        let underline = AnnotationKind::Primary.span(start - shown.start..end - shown.start);
        let snippet = Snippet::source(&source[shown.clone()])
            .line_start(line)
            .path(&file);

        let (level, name) = if note.warning.is_none() {
            (Level::ERROR, "error")
        } else {
            (Level::WARNING, "warning")
        };
        let report = level
            .primary_title(&message)
            .element(snippet.annotation(underline))
            .element(Level::HELP.with_name("hint").message(&hint))
            .elements(note.warning.map(|name| {
                Level::NOTE.message(format!("if it is meant, add: accept = [\"{name}\"]"))
            }));
        let rendered = Renderer::plain().render(&[report]);
        Self {
            level: name,
            accept: note.warning,
            rendered: rendered
                .lines()
                .map(printable)
                .collect::<Vec<_>>()
                .join("\n"),
            column: source[shown.start..start].chars().count() + 1,
            text: excerpt(&source[start..end]),
            file,
            line,
            message,
            hint,
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.rendered)
    }
}

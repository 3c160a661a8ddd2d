//! The line of text in a prompt.

use athanor_rules::text::{printable, sentence};
use athanor_rules::words::{Worded, Words};

use crate::flow::dialog::{Turn, two_buttons};
use crate::input::{Action, Input, Key};
use crate::view;
use crate::view::{ButtonRole, Content, FileUse};

/// As long as a path can be.
const LONGEST_LINE: usize = 4096;

#[derive(Default)]
pub(crate) struct Line {
    text: String,
    is_selected: bool,
    error: Option<Box<dyn Worded>>,
}

struct SeveralLines;

impl Worded for SeveralLines {
    fn word(&self, words: Words) -> String {
        words.text("prompt-several-lines").to_owned()
    }
}

impl Line {
    /// A line with a suggested text, which typing replaces.
    pub(crate) fn suggesting(text: String) -> Self {
        Self {
            text,
            is_selected: true,
            error: None,
        }
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    /// Edits the text. On confirmation, answers with the result of `read`.
    pub(crate) fn input<T, E: Worded + 'static>(
        &mut self,
        input: Input,
        read: impl FnOnce(&str) -> Result<T, E>,
    ) -> Turn<T> {
        let kept = if self.is_selected { "" } else { &self.text };
        let mut error = None;
        let edited = match input {
            Input::Action(Action::Cancel) => return Turn::Dismiss,
            Input::Action(Action::Confirm) => {
                match read(&self.text) {
                    Ok(answer) => return Turn::Answer(answer),
                    Err(error) => self.error = Some(Box::new(error)),
                }
                return Turn::Stay;
            }
            Input::SetText(text) => text,
            Input::Paste(text) => {
                // Keep only the first line. Joined lines would read as one command, or be hidden by a
                // comment.
                let mut lines = text.split(['\r', '\n']).filter(|it| !it.trim().is_empty());
                let first = lines.next().unwrap_or_default();
                error = lines
                    .next()
                    .map(|_| Box::new(SeveralLines) as Box<dyn Worded>);
                format!("{kept}{first}")
            }
            Input::Key(Key::Char(character)) => format!("{kept}{character}"),
            Input::Key(Key::Backspace) => {
                kept.strip_suffix(|_| true).unwrap_or_default().to_owned()
            }
            Input::Key(Key::Ctrl('u')) => String::new(),
            Input::Key(Key::Right | Key::End) => self.text.clone(),
            _ => return Turn::Stay,
        };
        *self = Self {
            text: printable(&edited).chars().take(LONGEST_LINE).collect(),
            is_selected: false,
            error,
        };
        Turn::Stay
    }

    pub(crate) fn view(&self, title: &str, verb: &str, words: Words) -> view::Dialog {
        self.file_view(title, verb, None, words)
    }

    pub(crate) fn file_view(
        &self,
        title: &str,
        verb: &str,
        file: impl Into<Option<FileUse>>,
        words: Words,
    ) -> view::Dialog {
        view::Dialog {
            title: title.to_owned(),
            body: Vec::new(),
            content: Content::Prompt {
                text: self.text.clone(),
                is_selected: self.is_selected,
                error: self.error.as_ref().map(|it| sentence(&it.word(words))),
                file: file.into(),
                is_secret: false,
            },
            buttons: two_buttons(verb, ButtonRole::Suggested, true, words),
        }
    }
}

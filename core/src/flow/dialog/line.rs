//! The line of text in a prompt.

use std::fmt::Display;

use super::{Turn, two_buttons};
use crate::input::{Action, Input, Key};
use crate::text::{printable, sentence};
use crate::view::{self, ButtonRole, Content, FileUse};

/// As long as a path can be.
const LONGEST_LINE: usize = 4096;

#[derive(Default)]
pub(super) struct Line {
    text: String,
    is_selected: bool,
    error: Option<String>,
}

impl Line {
    /// With a text that typing replaces.
    pub(super) fn suggesting(text: String) -> Self {
        Self {
            text,
            is_selected: true,
            error: None,
        }
    }

    /// Edits the text, or answers with what `read` makes of it.
    pub(super) fn input<T, E: Display>(
        &mut self,
        input: Input,
        read: impl FnOnce(&str) -> Result<T, E>,
    ) -> Turn<T> {
        let kept = if self.is_selected { "" } else { &self.text };
        let edited = match input {
            Input::Action(Action::Cancel) => return Turn::Dismiss,
            Input::Action(Action::Confirm) => {
                match read(&self.text) {
                    Ok(answer) => return Turn::Answer(answer),
                    Err(error) => self.error = Some(sentence(&error.to_string())),
                }
                return Turn::Stay;
            }
            Input::SetText(text) => text,
            Input::Paste(text) => format!("{kept}{}", text.trim_end_matches(['\r', '\n'])),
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
            ..Self::default()
        };
        Turn::Stay
    }

    pub(super) fn view(&self, title: &str, verb: &str) -> view::Dialog {
        self.file_view(title, verb, None)
    }

    pub(super) fn file_view(
        &self,
        title: &str,
        verb: &str,
        file: impl Into<Option<FileUse>>,
    ) -> view::Dialog {
        view::Dialog {
            title: title.to_owned(),
            body: Vec::new(),
            content: Content::Prompt {
                text: self.text.clone(),
                is_selected: self.is_selected,
                error: self.error.clone(),
                file: file.into(),
            },
            buttons: two_buttons(verb, ButtonRole::Suggested, true),
        }
    }
}

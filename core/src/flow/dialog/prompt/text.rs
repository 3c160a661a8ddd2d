//! A prompt whose caller says how its text is read.

use super::line::Line;
use crate::flow::context::Context;
use crate::flow::dialog::{Dialog, Turn};
use crate::input::{Input, Scope};
use crate::view::{self, Content, Screen};

/// The error is a phrase, which the prompt shows.
type Read<Answer> = Box<dyn Fn(&str) -> Result<Answer, String>>;

pub(in crate::flow) struct AskText<Answer> {
    title: String,
    text: &'static str,
    line: Line,
    is_secret: bool,
    read: Read<Answer>,
}

impl<Answer> AskText<Answer> {
    pub(in crate::flow) fn new(
        title: &str,
        text: &'static str,
        suggestion: Option<String>,
        read: Read<Answer>,
    ) -> Self {
        Self {
            title: title.to_owned(),
            text,
            line: suggestion.map(Line::suggesting).unwrap_or_default(),
            is_secret: false,
            read,
        }
    }

    /// No view ever holds what is typed.
    pub(in crate::flow) fn secret(self) -> Self {
        Self {
            is_secret: true,
            ..self
        }
    }
}

impl<Answer: 'static> Dialog for AskText<Answer> {
    type Answer = Answer;
    const SCOPE: Scope = Scope::Prompt;

    fn input(&mut self, input: Input) -> Turn<Answer> {
        self.line.input(input, &self.read)
    }

    fn view(&self, _: &Screen, cx: &Context) -> view::Dialog {
        let mut dialog = self
            .line
            .view(&self.title, cx.words().text("menu-continue"), cx.words());
        if let (
            true,
            Content::Prompt {
                text, is_secret, ..
            },
        ) = (self.is_secret, &mut dialog.content)
        {
            (*text, *is_secret) = ("•".repeat(text.chars().count()), true);
        }
        view::Dialog {
            body: vec![self.text.to_owned()],
            ..dialog
        }
    }
}

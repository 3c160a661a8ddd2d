//! Dialogs that ask for a line of text.

use std::fmt::Display;

use super::{Dialog, Turn, two_buttons};
use crate::flow::context::Context;
use crate::game::Quantity;
use crate::input::{Action, Input, Key, Scope};
use crate::session::{Save, SaveError, Saves};
use crate::text::{capitalised, printable};
use crate::view::{self, ButtonRole, Content, Screen};

const LONGEST_LINE: usize = 200;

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
    New,
    Rename(Save),
    Duplicate(Save),
}

#[derive(Default)]
struct Line {
    text: String,
    is_selected: bool,
    error: Option<String>,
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
            let numbered = (2..).map(|number| format!("{stem} {number}"));
            std::iter::once(stem.to_owned())
                .chain(numbered)
                .find(|name| !taken.contains(name))
        };
        let suggestion = match &naming {
            Naming::New => first_free("game", &taken),
            Naming::Duplicate(save) => first_free(&save.name(), &taken),
            Naming::Rename(save) => {
                taken.retain(|name| *name != save.name());
                Some(save.name())
            }
        };
        let line = Line {
            text: suggestion.unwrap_or_default(),
            is_selected: true,
            error: None,
        };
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
            Naming::New => self.line.view("Name the new game", "Start"),
            Naming::Rename(save) => self
                .line
                .view(&format!("Rename “{}”", save.name()), "Rename"),
            Naming::Duplicate(save) => self
                .line
                .view(&format!("Name the copy of “{}”", save.name()), "Duplicate"),
        }
    }
}

impl Line {
    fn input<T, E: Display>(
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
                    Err(error) => {
                        self.error = Some(format!("{}.", capitalised(&error.to_string())))
                    }
                }
                return Turn::Stay;
            }
            Input::SetText(text) => text,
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

    fn view(&self, title: &str, verb: &str) -> view::Dialog {
        view::Dialog {
            title: title.to_owned(),
            body: Vec::new(),
            content: Content::Prompt {
                text: self.text.clone(),
                is_selected: self.is_selected,
                error: self.error.clone(),
            },
            buttons: two_buttons(verb, ButtonRole::Suggested, true),
        }
    }
}

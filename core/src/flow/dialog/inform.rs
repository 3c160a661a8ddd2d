//! Dialogs that tell something and ask nothing.

use std::convert::Infallible;
use std::fmt::Display;

use super::{Dialog, Telling, Turn};
use crate::flow::context::Context;
use crate::input::{Action, Input, Scope};
use crate::text::{printable, sentence};
use crate::view::{self, Button, ButtonRole, Content, HelpSection, Screen};

pub(in crate::flow) struct Help(Scope);

/// The selected item's facts, which stay live.
pub(in crate::flow) struct Details;

pub(in crate::flow) struct Alert {
    title: &'static str,
    text: String,
    problems: Option<String>,
}

impl Help {
    pub(in crate::flow) fn on(scope: Scope) -> Self {
        Self(scope)
    }
}

impl Alert {
    pub(in crate::flow) fn new(title: &'static str, cause: &dyn Display) -> Self {
        let cause = cause.to_string();
        // A file's problems follow their heading after a blank line.
        let (text, problems) = cause
            .split_once("\n\n")
            .map_or((&*cause, None), |(text, problems)| (text, Some(problems)));
        Self {
            title,
            text: sentence(&printable(text)),
            problems: problems.map(|it| it.lines().map(printable).collect::<Vec<_>>().join("\n")),
        }
    }
}

impl Telling for Help {}
impl Telling for Details {}
impl Telling for Alert {}

impl Dialog for Help {
    type Answer = Infallible;

    fn input(&mut self, input: Input) -> Turn<Infallible> {
        dismiss_on(&input)
    }

    fn view(&self, _: &Screen, cx: &Context) -> view::Dialog {
        let advice = "Buy factories, and save up when the next upgrade is near. Every step is saved \
                      as you go, and the work goes on while you are away.";
        let body = (self.0 == Scope::Game)
            .then(|| advice.to_owned())
            .into_iter()
            .collect();
        telling(
            "Help",
            body,
            Content::Help(HelpSection::all(&cx.keymap(self.0))),
        )
    }
}

impl Dialog for Details {
    type Answer = Infallible;

    fn input(&mut self, input: Input) -> Turn<Infallible> {
        dismiss_on(&input)
    }

    fn view(&self, behind: &Screen, _: &Context) -> view::Dialog {
        let detail = behind
            .game()
            .and_then(|game| game.detail())
            .unwrap_or_default();
        telling(
            &detail.title.clone(),
            Vec::new(),
            Content::Details(Box::new(detail)),
        )
    }
}

impl Dialog for Alert {
    type Answer = Infallible;

    fn input(&mut self, input: Input) -> Turn<Infallible> {
        dismiss_on(&input)
    }

    fn view(&self, _: &Screen, _: &Context) -> view::Dialog {
        telling(
            self.title,
            vec![self.text.clone()],
            self.problems
                .clone()
                .map_or(Content::Plain, Content::Problems),
        )
    }
}

pub(super) fn dismiss_on(input: &Input) -> Turn<Infallible> {
    match input {
        Input::Action(Action::Activate | Action::Cancel) => Turn::Dismiss,
        _ => Turn::Stay,
    }
}

pub(super) fn telling(title: &str, body: Vec<String>, content: Content) -> view::Dialog {
    let button = Button {
        label: "Close".to_owned(),
        action: Action::Cancel,
        role: ButtonRole::Plain,
        is_focused: true,
    };
    view::Dialog {
        title: title.to_owned(),
        body,
        content,
        buttons: vec![button],
    }
}

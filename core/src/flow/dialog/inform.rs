//! Dialogs that tell something and ask nothing.

use std::convert::Infallible;

use athanor_rules::text::{printable, sentence};
use athanor_rules::words::{Worded, Words};

use super::{Dialog, InfoDialog, Turn};
use crate::flow::context::Context;
use crate::input::{Action, Input, Scope};
use crate::view;
use crate::view::{Button, ButtonRole, Content, HelpSection, Screen};

pub(in crate::flow) struct Help(Scope);

/// The selected item's facts, which keep updating while the dialog is open.
pub(in crate::flow) struct Details;

pub(in crate::flow) struct Alert {
    /// The id of a message.
    title: &'static str,
    cause: Box<dyn Worded>,
}

impl Help {
    pub(in crate::flow) fn on(scope: Scope) -> Self {
        Self(scope)
    }
}

impl Alert {
    pub(in crate::flow) fn new(title: &'static str, cause: impl Worded + 'static) -> Self {
        Self {
            title,
            cause: Box::new(cause),
        }
    }

    pub(in crate::flow) fn failure(cause: impl Worded + 'static) -> Self {
        Self::new("alert-failure", cause)
    }
}

impl InfoDialog for Help {}
impl InfoDialog for Details {}
impl InfoDialog for Alert {}

impl Dialog for Help {
    type Answer = Infallible;

    fn input(&mut self, input: Input) -> Turn<Infallible> {
        dismiss_on(&input)
    }

    fn view(&self, _: &Screen, cx: &Context) -> view::Dialog {
        let words = cx.words();
        let advice = words.text("dialog-help-text");
        let body = (self.0 == Scope::Game)
            .then(|| advice.to_owned())
            .into_iter()
            .collect();
        telling(
            words.text("dialog-help"),
            body,
            Content::Help(HelpSection::all(&cx.keymap(self.0), words)),
            words,
        )
    }
}

impl Dialog for Details {
    type Answer = Infallible;

    fn input(&mut self, input: Input) -> Turn<Infallible> {
        dismiss_on(&input)
    }

    fn view(&self, behind: &Screen, cx: &Context) -> view::Dialog {
        let words = cx.words();
        let detail = behind
            .game()
            .and_then(|game| game.detail())
            .unwrap_or_default();
        telling(
            &detail.title.clone(),
            Vec::new(),
            Content::Details(Box::new(detail)),
            words,
        )
    }
}

impl Dialog for Alert {
    type Answer = Infallible;

    fn input(&mut self, input: Input) -> Turn<Infallible> {
        dismiss_on(&input)
    }

    fn view(&self, _: &Screen, cx: &Context) -> view::Dialog {
        let words = cx.words();
        let problems = self.cause.report().and_then(|it| it.details());
        let problems = problems.map(|it| it.lines().map(printable).collect::<Vec<_>>().join("\n"));
        telling(
            words.text(self.title),
            vec![sentence(&printable(&self.cause.word(words)))],
            problems.map_or(Content::Plain, Content::Problems),
            words,
        )
    }
}

pub(super) fn dismiss_on(input: &Input) -> Turn<Infallible> {
    match input {
        Input::Action(Action::Activate | Action::Cancel) => Turn::Dismiss,
        _ => Turn::Stay,
    }
}

pub(super) fn telling(
    title: &str,
    body: Vec<String>,
    content: Content,
    words: Words,
) -> view::Dialog {
    let button = Button {
        label: words.text("dialog-close").to_owned(),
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

//! Asking how many of a factory a standing order is to keep.

use athanor_rules::game::{Command, State};
use athanor_rules::pack::{FactoryIx, Label};
use athanor_rules::say;

use super::line::Line;
use crate::flow::context::Context;
use crate::flow::dialog::{Dialog, Turn};
use crate::input::{Input, Scope};
use crate::view::{self, Screen};

pub(in crate::flow) struct AskOrder {
    label: Label,
    line: Line,
}

impl AskOrder {
    pub(in crate::flow) fn new(state: &State, factory: FactoryIx) -> Self {
        let label = state.pack().factories[factory].label.clone();
        let ordered = state
            .orders()
            .find(|it| it.id == label.id)
            .map(|it| it.count);
        let count = ordered.unwrap_or(state.world().count(factory).units().max(1));
        Self {
            label,
            line: Line::suggesting(count.to_string()),
        }
    }
}

impl Dialog for AskOrder {
    type Answer = Command;
    const SCOPE: Scope = Scope::Prompt;

    fn input(&mut self, input: Input) -> Turn<Command> {
        self.line.input(input, |text| {
            format!("keep {} {text}", self.label.id).parse()
        })
    }

    fn view(&self, _: &Screen, cx: &Context) -> view::Dialog {
        let words = cx.words();
        let title = say!(words, "prompt-order-title", name = self.label.name);
        view::Dialog {
            body: vec![words.text("prompt-order-text").to_owned()],
            ..self
                .line
                .view(&title, words.text("prompt-order-button"), words)
        }
    }
}

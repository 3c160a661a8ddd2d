//! The prompt for how many of a stack to split off, sell or drop.

use athanor_rules::game::{State, TownCommand};
use athanor_rules::say;
use athanor_rules::town::Stack;
use athanor_rules::units::typed;
use athanor_rules::words::{Worded, Words};

use super::line::Line;
use crate::flow::context::Context;
use crate::flow::dialog::{Dialog, Turn};
use crate::input::{Action, Input, Scope};
use crate::view::{self, Screen};

pub(in crate::flow) struct AskCount {
    action: Action,
    slot: u64,
    stack: Stack,
    name: String,
    is_below: bool,
    line: Line,
}

/// The most that can be chosen.
struct Range(u64);

impl Worded for Range {
    fn word(&self, words: Words) -> String {
        say!(words, "prompt-count-range", most = words.count(self.0))
    }
}

impl AskCount {
    pub(in crate::flow) fn new(action: Action, slot: u64, stack: Stack, state: &State) -> Self {
        let suggested = if action == Action::Split {
            stack.count / 2
        } else {
            stack.count
        };
        Self {
            action,
            slot,
            name: state.pack().gear.name(&stack.thing).to_owned(),
            stack,
            is_below: state.descent().is_some(),
            line: Line::suggesting(suggested.to_string()),
        }
    }
}

impl Dialog for AskCount {
    /// With the slot, and what it held.
    type Answer = (u64, Stack, TownCommand);

    const SCOPE: Scope = Scope::Prompt;

    fn input(&mut self, input: Input) -> Turn<Self::Answer> {
        let (slot, most) = (
            self.slot,
            self.stack.count - u64::from(self.action == Action::Split),
        );
        self.line.input(input, |text| {
            let count = typed::count(text.trim())
                .filter(|it| (1..=most).contains(it))
                .ok_or(Range(most))?;
            let command = match self.action {
                Action::Split => TownCommand::Split { slot, count },
                Action::Sell => TownCommand::Sell {
                    slot,
                    count: Some(count),
                },
                _ => TownCommand::Drop {
                    slot,
                    count: Some(count),
                },
            };
            Ok::<_, Range>((slot, self.stack.clone(), command))
        })
    }

    fn view(&self, _: &Screen, cx: &Context) -> view::Dialog {
        let words = cx.words();
        let (verb, text) = match self.action {
            Action::Split => ("town-split", "prompt-split-text"),
            Action::Sell => ("town-sell", "prompt-sell-text"),
            _ if self.is_below => ("town-drop", "prompt-leave-text"),
            _ => ("town-drop", "prompt-throw-away-text"),
        };
        view::Dialog {
            body: vec![words.text(text).to_owned()],
            ..self.line.view(
                &words.counted(&self.name, self.stack.count),
                words.text(verb),
                words,
            )
        }
    }
}

//! Asking for an action's keys.

use std::sync::Arc;

use athanor_rules::say;

use super::prompt::line::Line;
use super::{Dialog, Turn};
use crate::flow::context::Context;
use crate::input::{BadKey, CustomKeys, Input, Rebindable, Scope};
use crate::settings::Change;
use crate::view;
use crate::view::Screen;

pub(in crate::flow) struct AskKeys {
    binding: Rebindable,
    others: Arc<CustomKeys>,
    line: Line,
}

impl AskKeys {
    pub(in crate::flow) fn new(binding: Rebindable, others: Arc<CustomKeys>) -> Self {
        let names: Vec<_> = binding.keys.iter().map(|key| key.name()).collect();
        Self {
            binding,
            others,
            line: Line::suggesting(names.join(" ")),
        }
    }
}

impl Dialog for AskKeys {
    type Answer = Change;

    const SCOPE: Scope = Scope::Prompt;

    fn input(&mut self, input: Input) -> Turn<Change> {
        let action = self.binding.action;
        self.line.input(input, |text| {
            let keys: Result<_, BadKey> = text
                .split_whitespace()
                .map(|name| self.others.read(action, name))
                .collect();
            keys.map(|keys| Change::Keys(action, Some(keys)))
        })
    }

    fn view(&self, _: &Screen, cx: &Context) -> view::Dialog {
        let words = cx.words();
        let forms = words.text("settings-keys-text");
        view::Dialog {
            body: vec![forms.to_owned()],
            ..self.line.view(
                &say!(
                    words,
                    "settings-keys-for",
                    text = words.text(self.binding.help)
                ),
                words.text("settings-set"),
                words,
            )
        }
    }
}

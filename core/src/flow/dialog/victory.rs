//! The end of a life.

use athanor_history::session::Outcome;
use athanor_rules::say;
use athanor_rules::units::{Millis, Seq};

use super::repeat::RepeatGuard;
use super::{Dialog, Turn};
use crate::flow::context::Context;
use crate::input::{Action, Input};
use crate::view;
use crate::view::{Button, ButtonRole, Content, Screen, wording};

/// The dialog for a win. If the player chooses to export, its answer is the winning event.
pub(in crate::flow) struct Victory {
    restart: Outcome,
    is_on_export: bool,
    guard: RepeatGuard,
}

impl Victory {
    pub(in crate::flow) fn new(restart: &Outcome) -> Self {
        Self {
            restart: restart.clone(),
            is_on_export: false,
            guard: RepeatGuard::new(),
        }
    }
}

impl Dialog for Victory {
    type Answer = Seq;

    fn input(&mut self, input: Input) -> Turn<Seq> {
        let export = Turn::Answer(self.restart.state.last_event());
        match input {
            Input::Action(Action::Export) => export,
            Input::Action(Action::Cancel) => Turn::Dismiss,
            Input::Action(Action::Activate) if self.guard.admits_press() => {
                if self.is_on_export {
                    export
                } else {
                    Turn::Dismiss
                }
            }
            Input::Action(Action::SwitchButton) => {
                self.is_on_export = !self.is_on_export;
                self.guard.lift();
                Turn::Stay
            }
            _ => Turn::Stay,
        }
    }

    fn pump(&mut self, elapsed: Millis) {
        self.guard.pump(elapsed);
    }

    fn view(&self, _: &Screen, cx: &Context) -> view::Dialog {
        let words = cx.words();
        let Outcome {
            event, state, hash, ..
        } = &self.restart;
        let (world, pack) = (state.world(), state.pack());
        let bonus = wording::bonus(world, words);
        let upgrade = state
            .command_of(event)
            .and_then(|command| pack.item(command.item()?.0));
        let button = |label: &str, action, is_focused| Button {
            label: label.to_owned(),
            action,
            role: ButtonRole::Plain,
            is_focused,
        };
        view::Dialog {
            title: wording::subject(event, state, words),
            body: vec![
                say!(words, "victory-lead", count = words.count(state.restarts())),
                say!(
                    words,
                    "victory-next-life",
                    bonus,
                    life = wording::life(state, words)
                ),
                words.text("victory-export-text").to_owned(),
            ],
            content: Content::Victory {
                time: words.span(world.last_life_time().unwrap_or_default()),
                art: upgrade.and_then(|upgrade| pack.label(upgrade).art()),
                hash: hash.to_string(),
            },
            buttons: vec![
                button(
                    words.text("victory-continue"),
                    Action::Cancel,
                    !self.is_on_export,
                ),
                button(
                    words.text("victory-export"),
                    Action::Export,
                    self.is_on_export,
                ),
            ],
        }
    }
}

//! The end of a life.

use super::repeat::RepeatGuard;
use super::{Dialog, Turn};
use crate::flow::context::Context;
use crate::input::{Action, Input};
use crate::session::Outcome;
use crate::units::{Millis, Seq, notation};
use crate::view::{self, Button, ButtonRole, Content, Screen, wording};

/// Its answer is the winning event, up to which the player wants to export.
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

    fn view(&self, _: &Screen, _: &Context) -> view::Dialog {
        let Outcome {
            event, state, hash, ..
        } = &self.restart;
        let (world, pack) = (state.world(), state.pack());
        let bonus = wording::bonus(world);
        let upgrade = state.act_of(event).and_then(|act| pack.item(act.item()?.0));
        let button = |label: &str, action, is_focused| Button {
            label: label.to_owned(),
            action,
            role: ButtonRole::Plain,
            is_focused,
        };
        view::Dialog {
            title: wording::subject(event, state),
            body: vec![
                format!(
                    "You have won. Life {} took",
                    notation::count(state.restarts())
                ),
                format!(
                    "{} begins afresh, with production {bonus}.",
                    wording::life(state)
                ),
                "Export the run for others to check. Its head hash:".to_owned(),
            ],
            content: Content::Victory {
                time: world.last_life_time().unwrap_or_default().to_string(),
                art: upgrade.and_then(|upgrade| pack.label(upgrade).art()),
                hash: hash.to_string(),
            },
            buttons: vec![
                button("Continue", Action::Cancel, !self.is_on_export),
                button("Export", Action::Export, self.is_on_export),
            ],
        }
    }
}

//! The win: the end of a life, or the pack's goal.

use athanor_history::session::Outcome;
use athanor_rules::game::Event;
use athanor_rules::pack::Item;
use athanor_rules::say;
use athanor_rules::units::{Millis, Seq};

use super::repeat::RepeatGuard;
use super::{Dialog, Turn};
use crate::flow::context::Context;
use crate::input::{Action, Input};
use crate::view;
use crate::view::{Button, Content, Screen, wording};

const BUTTONS: [(&str, Action); 3] = [
    ("victory-continue", Action::Cancel),
    ("victory-export", Action::Export),
    ("victory-coach", Action::Coach),
];

pub(in crate::flow) enum AfterWin {
    /// With the winning event.
    Export(Seq),
    Coach,
}

pub(in crate::flow) struct Victory {
    win: Outcome,
    /// The position of the button that Enter presses.
    focus: usize,
    guard: RepeatGuard,
}

impl Victory {
    /// A reset action is a win too where the pack has no goal, but only the first is celebrated.
    pub(in crate::flow) fn is_due_after(Outcome { event, state, .. }: &Outcome) -> bool {
        let Event::Restart(restart) = event else {
            return false;
        };
        let is_upgrade = matches!(state.pack().item(&restart.id), Some(Item::Upgrade(_)));
        state.pack().goal.is_none() && (is_upgrade || state.restarts() == 1)
    }

    pub(in crate::flow) fn new(win: &Outcome) -> Self {
        Self {
            win: win.clone(),
            focus: 0,
            guard: RepeatGuard::new(),
        }
    }
}

impl Dialog for Victory {
    type Answer = AfterWin;

    fn input(&mut self, input: Input) -> Turn<AfterWin> {
        let action = match input {
            Input::Action(Action::Activate) if self.guard.admits_press() => BUTTONS[self.focus].1,
            Input::Action(action) => action,
            _ => return Turn::Stay,
        };
        match action {
            Action::Cancel => Turn::Dismiss,
            Action::Export => Turn::Answer(AfterWin::Export(self.win.state.last_event())),
            Action::Coach => Turn::Answer(AfterWin::Coach),
            Action::SwitchButton => {
                self.focus = (self.focus + 1) % BUTTONS.len();
                self.guard.lift();
                Turn::Stay
            }
            _ => Turn::Stay,
        }
    }

    fn pump(&mut self, elapsed: Millis) {
        self.guard.pump(elapsed);
    }

    fn view(&self, behind: &Screen, cx: &Context) -> view::Dialog {
        let words = cx.words();
        let Outcome {
            event,
            state,
            hash,
            before,
        } = &self.win;
        let (world, pack) = (state.world(), state.pack());
        let (bonus, life) = (wording::bonus(world, words), wording::life(state, words));
        let upgrade = state
            .command_of(event)
            .and_then(|command| pack.item(command.item()?.0))
            .filter(|_| pack.goal.is_none());
        let lead = say!(words, "victory-lead", count = words.count(state.restarts()));
        let (title, lead, next) = match (&pack.goal, upgrade) {
            (Some(goal), _) => (
                pack.name().to_owned(),
                say!(words, "victory-goal", goal = words.condition(pack, goal)),
                words.text("victory-play-on").to_owned(),
            ),
            (None, Some(Item::Action(_))) => (
                wording::subject(event, state, words),
                lead,
                say!(words, "victory-after-reset", life),
            ),
            (None, _) => (
                wording::subject(event, state, words),
                lead,
                say!(words, "victory-next-life", bonus, life),
            ),
        };
        let time = if pack.goal.is_some() {
            world.won_in()
        } else {
            world.last_life_time()
        };
        let ending = state
            .journal()
            .skip(before.journal().count())
            .last()
            .map(|(_, line)| line.to_owned());
        let race = behind
            .game()
            .and_then(|it| it.race.as_ref())
            .filter(|it| it.is_finished);
        let next = race.map_or(next.clone(), |it| format!("{}. {next}", it.next));
        view::Dialog {
            title,
            body: [lead]
                .into_iter()
                .chain(ending)
                .chain([next, words.text("victory-export-text").to_owned()])
                .collect(),
            content: Content::Victory {
                time: words.span(time.unwrap_or_default()),
                art: upgrade.and_then(|upgrade| pack.label(upgrade).art()),
                hash: hash.to_string(),
                scene: Box::new(view::SceneView::finished(
                    if state.restarts() > before.restarts() {
                        before.world()
                    } else {
                        world
                    },
                )),
            },
            buttons: (0..)
                .zip(BUTTONS)
                .map(|(position, (label, action))| Button {
                    is_focused: position == self.focus,
                    ..Button::plain(words.text(label), action)
                })
                .collect(),
        }
    }
}

//! Directing the adviser, the queue and the autopilot from the game.

use std::path::PathBuf;

use athanor_history::Mark;
use athanor_rules::game::{Actor, Autopilot, Command, Quantity};
use athanor_rules::pack::{Automation, Item};
use athanor_rules::strategy::{Advice, Preferences, Step};

use super::Playing;
use super::queue::QueueEditor;
use crate::flow::context::Context;
use crate::flow::dialog::{
    AskOrder, AskStrategyFile, ChooseStrategy, ConfirmRequest, ConfirmRestart, Resume,
    StrategyChoice,
};
use crate::flow::{Next, dialog, waiting};
use crate::host::{GameRequest, LibraryRequest};
use crate::input::{Action, Key, Scope};
use crate::view::Happening;

impl Playing {
    pub(super) fn direct_bots(
        mut self: Box<Self>,
        action: Action,
        selected: Option<Item>,
        cx: &mut Context,
    ) -> Next {
        let words = cx.words();
        if let Some(Err(refusal)) =
            automation_of(action).map(|it| self.state.world().check_earned(it))
        {
            cx.tell(Happening::Refused(refusal));
            return self;
        }
        let mark = match action {
            Action::Advise | Action::TakeAdvice => Mark::Adviser,
            Action::Autopilot => Mark::Autopilot,
            _ => Mark::Queue,
        };
        if let Some(locked) = self.lock(mark) {
            cx.tell(locked);
            return self;
        }
        match (action, selected) {
            (Action::Advise | Action::TakeAdvice, _) => {
                let world = self.state.world();
                let advice = Advice::new(world, Preferences::STEADY, world.pack().tick);
                let step = advice.and_then(|it| it.step);
                self.select(step.and_then(Step::item));
                self.advised = step
                    .filter(|it| !matches!(it, Step::Sell(..)))
                    .and_then(Step::item);
                match step.filter(|_| action == Action::TakeAdvice) {
                    Some(step) => return self.take_advice(step, cx),
                    None => {
                        let key = cx
                            .keymap(Scope::Game)
                            .key(Action::TakeAdvice)
                            .filter(|_| step.is_some());
                        cx.tell(Happening::Advice(Box::new(self.state.clone()), advice, key));
                    }
                }
            }
            (Action::Enqueue, Some(Item::Action(_)) | None) => cx.tell(Happening::NothingToQueue),
            (Action::Enqueue, Some(Item::Upgrade(upgrade)))
                if self.state.pack().upgrades[upgrade].is_restart() =>
            {
                let question = ConfirmRequest::queued_restart(
                    self.state.world(),
                    upgrade,
                    self.is_rank_at_stake(),
                    words,
                );
                return dialog::call(*self, question);
            }
            (Action::Enqueue, Some(item)) => {
                let quantity = if matches!(item, Item::Factory(_)) {
                    self.cursor.quantity
                } else {
                    Quantity::Count(1)
                };
                let command = Command::Queue(self.state.pack().label(item).id.clone(), quantity);
                return self.send_marked(GameRequest::Command(command), Mark::Queue, cx);
            }
            (Action::Keep, Some(Item::Factory(factory))) => {
                let question = AskOrder::new(&self.state, factory);
                return dialog::call(*self, question);
            }
            (Action::Keep, Some(item @ Item::Upgrade(_))) => {
                let id = self.state.pack().label(item).id.clone();
                let is_new = self.state.orders().all(|it| it.id != id);
                return self.give_typed(Command::Keep(id, is_new.into()), cx);
            }
            (Action::Keep, _) => cx.tell(Happening::NothingToKeep),
            (Action::ShowQueue, _) => return QueueEditor::start(*self),
            (Action::Autopilot, _) => {
                let question =
                    ChooseStrategy::new(self.state.autopilot(), self.is_rank_at_stake(), words);
                return dialog::call(*self, question);
            }
            _ => self.pause_or_resume(cx),
        }
        self
    }

    fn take_advice(self: Box<Self>, step: Step, cx: &mut Context) -> Next {
        let world = self.state.world();
        match (step, step.command(world)) {
            (Step::Challenge(next), _) if let Some(challenge) = next.or(world.challenge()) => {
                let question = ConfirmRestart::challenge(world, challenge, cx.words());
                dialog::call(*self, question)
            }
            (_, Command::Use(id, _) | Command::Buy(id, _)) => {
                self.take(&id, Quantity::exactly(step.count()), Actor::Adviser, cx)
            }
            (_, command) => self.press(command, Actor::Adviser, cx),
        }
    }

    pub(super) fn pause_or_resume(&self, cx: &mut Context) {
        cx.send(GameRequest::Command(if self.state.pause().is_some() {
            Command::Resume
        } else {
            Command::Pause
        }));
    }
}

pub(super) fn key_of(helper: Automation, cx: &Context) -> Option<Key> {
    let action = [
        Action::Advise,
        Action::Enqueue,
        Action::Keep,
        Action::Autopilot,
    ]
    .into_iter()
    .find(|it| automation_of(*it) == Some(helper));
    cx.keymap(Scope::Game)
        .key(action.unwrap_or(Action::Labyrinth))
}

fn automation_of(action: Action) -> Option<Automation> {
    match action {
        Action::Advise | Action::TakeAdvice => Some(Automation::Adviser),
        Action::Enqueue => Some(Automation::Queue),
        Action::Keep => Some(Automation::Orders),
        Action::Autopilot => Some(Automation::Autopilot),
        _ => None,
    }
}

impl Resume<AskOrder> for Playing {
    fn resume(self, order: Command, cx: &mut Context) -> Next {
        Box::new(self).give_typed(order, cx)
    }
}

impl Resume<ChooseStrategy> for Playing {
    fn resume(mut self, (choice, restarts): (StrategyChoice, bool), cx: &mut Context) -> Next {
        // The strategy dialog has already warned about the ranking.
        self.accepts_marks |= !matches!(choice, StrategyChoice::Off);
        let orders = match choice {
            StrategyChoice::Off => Autopilot::default(),
            StrategyChoice::Run(mut orders) => {
                orders.restarts = restarts;
                orders
            }
            StrategyChoice::File => return dialog::call(self, AskStrategyFile::new(restarts)),
        };
        cx.send(GameRequest::Command(Command::Autopilot(orders)));
        Box::new(self)
    }
}

impl Resume<AskStrategyFile> for Playing {
    fn resume(self, (path, restarts): (PathBuf, bool), cx: &mut Context) -> Next {
        waiting::ask(self, LibraryRequest::ReadStrategy(path, restarts), cx)
    }
}

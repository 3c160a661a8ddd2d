//! Directing the adviser, the queue and the autopilot from the game.

use std::path::PathBuf;

use athanor_history::Mark;
use athanor_rules::game::{Actor, Autopilot, Command, Quantity};
use athanor_rules::pack::Item;
use athanor_rules::strategy::{Advice, Preferences, Step};

use super::Playing;
use super::queue::QueueEditor;
use crate::flow::context::Context;
use crate::flow::dialog::{
    AskStrategyFile, ChooseStrategy, ConfirmRequest, Resume, StrategyChoice,
};
use crate::flow::{Next, dialog, waiting};
use crate::host::{GameRequest, LibraryRequest};
use crate::input::{Action, Scope};
use crate::view::Happening;

impl Playing {
    pub(super) fn direct_bots(
        mut self: Box<Self>,
        action: Action,
        selected: Option<Item>,
        cx: &mut Context,
    ) -> Next {
        let words = cx.words();
        match (action, selected) {
            (Action::Advise | Action::TakeAdvice, _) => {
                let world = self.state.world();
                let advice = Advice::new(world, Preferences::STEADY, world.pack().tick);
                let step = advice.and_then(|it| it.step);
                self.select(step.map(Step::item));
                self.advised = step.map(Step::item);
                match step.filter(|_| action == Action::TakeAdvice) {
                    Some(step) => {
                        let id = self.state.pack().label(step.item()).id.clone();
                        return self.take(&id, Quantity::Count(step.count()), Actor::Adviser, cx);
                    }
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

    pub(super) fn pause_or_resume(&self, cx: &mut Context) {
        cx.send(GameRequest::Command(if self.state.pause().is_some() {
            Command::Resume
        } else {
            Command::Pause
        }));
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

//! Using, buying and selling from the game screen. Whatever ends a life asks first.

use athanor_rules::game::{Actor, Command, Mark, Quantity};
use athanor_rules::pack::{Id, Item};

use super::Playing;
use crate::flow::context::Context;
use crate::flow::dialog::{self, ChooseChallenge, ConfirmRestart, Resume, Tree};
use crate::flow::{Next, waiting};
use crate::host::GameRequest;
use crate::view::{Cursor, Happening};

impl Playing {
    /// Uses or buys an item.
    pub(super) fn take(
        self: Box<Self>,
        id: &Id,
        quantity: Quantity,
        actor: Actor,
        cx: &mut Context,
    ) -> Next {
        let (pack, item) = (self.state.pack(), self.state.pack().item(id));
        let command = match item {
            Some(Item::Action(_)) => Command::Use(id.clone(), 1),
            Some(Item::Upgrade(_)) => Command::Buy(id.clone(), Quantity::Count(1)),
            Some(Item::Factory(_)) | None => Command::Buy(id.clone(), quantity),
        };
        let Some(reset) = item.filter(|it| pack.resets(*it).is_some()) else {
            return self.press(command, actor, cx);
        };
        // Refuse here instead of sending it. A tick later it might succeed, without the confirmation.
        if let Err(refusal) = self.state.decide(&command) {
            cx.tell(Happening::Refused(refusal));
            return self;
        }
        let question = ConfirmRestart::new(self.state.world(), reset, cx.words());
        dialog::call(*self, question)
    }

    pub(super) fn press(self: Box<Self>, command: Command, actor: Actor, cx: &mut Context) -> Next {
        let press = GameRequest::Press(command, actor);
        if actor == Actor::Adviser {
            return self.send_marked(press, Mark::Adviser, cx);
        }
        cx.send(press);
        self
    }

    /// For anything but a factory, the rules say why that cannot be done.
    pub(super) fn sell(&self, item: Option<Item>, cx: &mut Context) {
        let Some(item) = item else { return };
        let count = match item {
            Item::Factory(factory) => Quantity::exactly(Cursor::to_sell(
                self.state.world(),
                factory,
                self.cursor.quantity,
            )),
            Item::Action(_) | Item::Upgrade(_) => Quantity::Count(1),
        };
        cx.send(GameRequest::Press(
            Command::Sell(self.state.pack().label(item).id.clone(), count),
            Actor::Player,
        ));
    }
}

impl Resume<ChooseChallenge> for Playing {
    fn resume(self, id: Id, cx: &mut Context) -> Next {
        let Some(challenge) = self.state.pack().challenge(&id) else {
            return Box::new(self);
        };
        let question = ConfirmRestart::challenge(self.state.world(), challenge, cx.words());
        dialog::call(self, question)
    }
}

impl Resume<ConfirmRestart> for Playing {
    fn resume(self, command: Command, cx: &mut Context) -> Next {
        waiting::ask(self, GameRequest::Command(command), cx)
    }
}

impl Resume<Tree> for Playing {
    fn resume(self, (id, tree): (Id, Tree), cx: &mut Context) -> Next {
        // Only what ends a life needs a question.
        if self
            .state
            .pack()
            .item(&id)
            .is_some_and(|it| self.state.pack().resets(it).is_some())
        {
            return Box::new(self).take(&id, Quantity::Count(1), Actor::Player, cx);
        }
        // The dialog shows why, and a refusal would be told only once it is closed.
        let purchase = Command::Buy(id, Quantity::Count(1));
        if self.state.decide(&purchase).is_ok() {
            cx.send(GameRequest::Press(purchase, Actor::Player));
        }
        dialog::call(self, tree)
    }
}

//! Waiting for the answer to a request that opens a dialog, so that keys typed ahead reach it.

use super::context::Context;
use super::dialog::Caller;
use super::{Finished, Flow, Message, Next, replay};
use crate::input::{Action, Input, Scope};
use crate::session::Request;
use crate::units::Millis;
use crate::view::View;

pub(super) fn ask(caller: impl Caller, request: Request, cx: &mut Context) -> Next {
    cx.send(request);
    Box::new(Waiting {
        caller,
        typed_ahead: Vec::new(),
    })
}

struct Waiting<C> {
    caller: C,
    typed_ahead: Vec<Input>,
}

impl<C: Caller> Flow for Waiting<C> {
    fn message(mut self: Box<Self>, message: Message, cx: &mut Context) -> Next {
        match message {
            Message::Input(Input::Action(Action::Quit)) => return Box::new(Finished),
            Message::Input(input) => self.typed_ahead.push(input),
            Message::Reply(reply) => {
                if let Some(answer) = self.caller.overhear(reply) {
                    let next = Box::new(self.caller).message(Message::Reply(answer), cx);
                    return replay(next, self.typed_ahead, cx);
                }
            }
        }
        self
    }

    fn pump(self: Box<Self>, _: Millis, _: &mut Context) -> Next {
        self
    }

    fn scope(&self) -> Option<Scope> {
        Some(Scope::Waiting)
    }

    fn view(&self, cx: &Context) -> View {
        self.caller.view(cx)
    }
}

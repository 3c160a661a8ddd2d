//! Waiting for the answer to a request, so that keys typed ahead reach the screen that it leads to.

use athanor_rules::units::Millis;

use super::context::Context;
use super::dialog::{Caller, deliver};
use super::{Finished, Flow, Message, Next, replay};
use crate::host::{Reply, Request, RequestId};
use crate::input::{Action, Input, Scope};
use crate::view::View;

pub(super) fn ask(caller: impl Caller, request: impl Into<Request>, cx: &mut Context) -> Next {
    Box::new(Waiting {
        caller,
        request: cx.ask(request),
        deferred: Vec::new(),
        typed_ahead: Vec::new(),
    })
}

struct Waiting<C> {
    caller: C,
    request: RequestId,
    /// Other replies that may switch to another flow. They wait, since the keys were not typed for that
    /// flow.
    deferred: Vec<Reply>,
    typed_ahead: Vec<Input>,
}

impl<C: Caller> Flow for Waiting<C> {
    fn message(mut self: Box<Self>, message: Message, cx: &mut Context) -> Next {
        match message {
            Message::Input(Input::Action(Action::Quit)) => return Box::new(Finished),
            Message::Input(input) => self.typed_ahead.push(input),
            Message::Reply(request, reply) if request == Some(self.request) => {
                let next = Box::new(self.caller).message(Message::Reply(request, reply), cx);
                return deliver(replay(next, self.typed_ahead, cx), self.deferred, cx);
            }
            Message::Reply(_, reply) => self.deferred.extend(self.caller.take_update(reply)),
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

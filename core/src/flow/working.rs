//! Waiting for a job of the host, with its progress shown and a way to give up.

use athanor_rules::race::Which;
use athanor_rules::units::Millis;

use super::context::Context;
use super::dialog::{Caller, deliver, over};
use super::{Finished, Flow, Message, Next};
use crate::host::{RaceReply, RaceRequest, Reply, RequestId};
use crate::input::{Action, Input, Scope};
use crate::library::Save;
use crate::view::{self, Button, Content, View};

/// A job that is done by then shows no dialog.
const MOMENT: Millis = Millis::new(250);

/// `title` is the id of a message. The caller gets the job's reply.
pub(super) fn ask(
    caller: impl Caller,
    request: RaceRequest,
    title: &'static str,
    cx: &mut Context,
) -> Next {
    Box::new(Working {
        caller,
        request: cx.ask(request),
        title,
        percent: 0,
        waited: Millis::ZERO,
        deferred: Vec::new(),
    })
}

/// Asks for the coach's findings, or else for the route.
pub(super) fn study(
    caller: impl Caller,
    action: Action,
    source: Save,
    which: Which,
    cx: &mut Context,
) -> Next {
    match action {
        Action::Coach => ask(
            caller,
            RaceRequest::Coach(source, which),
            "coach-working",
            cx,
        ),
        _ => ask(
            caller,
            RaceRequest::Route(source, which),
            "race-reading",
            cx,
        ),
    }
}

struct Working<C> {
    caller: C,
    request: RequestId,
    title: &'static str,
    percent: u8,
    waited: Millis,
    deferred: Vec<Reply>,
}

impl<C: Caller> Flow for Working<C> {
    fn message(mut self: Box<Self>, message: Message, cx: &mut Context) -> Next {
        match message {
            Message::Input(Input::Action(Action::Quit)) => return Box::new(Finished),
            Message::Input(Input::Action(Action::Cancel)) => {
                cx.send(RaceRequest::Stop);
                return deliver(Box::new(self.caller), self.deferred, cx);
            }
            Message::Input(_) => {}
            Message::Reply(request, _) if request == Some(self.request) => {
                return deliver(
                    Box::new(self.caller).message(message, cx),
                    self.deferred,
                    cx,
                );
            }
            Message::Reply(_, Reply::Race(RaceReply::Progress(percent))) => self.percent = percent,
            Message::Reply(_, reply) => self.deferred.extend(self.caller.take_update(reply)),
        }
        self
    }

    fn pump(mut self: Box<Self>, elapsed: Millis, _: &mut Context) -> Next {
        self.waited = self.waited + elapsed;
        self
    }

    fn scope(&self) -> Option<Scope> {
        Some(Scope::Dialog)
    }

    fn view(&self, cx: &Context) -> View {
        let (words, behind) = (cx.words(), self.caller.view(cx));
        if self.waited < MOMENT {
            return behind;
        }
        let dialog = view::Dialog {
            title: words.text(self.title).to_owned(),
            body: Vec::new(),
            content: Content::Progress(self.percent),
            buttons: vec![Button::plain(words.text("button-cancel"), Action::Cancel)],
        };
        over(behind.screen, dialog, Scope::Dialog, cx)
    }
}

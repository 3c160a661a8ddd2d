//! Which screen is active and what may happen next: one state machine for every frontend.
//!
//! A flow is consumed by each message and returns the next one. Control moves in no other way, so
//! there is no "dialog is open" flag to forget.

mod app;
mod attract;
mod context;
mod dialog;
mod entering;
mod notices;
mod opening;
mod picker;
mod playing;
mod settings;
#[cfg(test)]
mod tests;
mod tutorial;
mod viewer;
mod waiting;
mod watching;
mod working;

pub use app::{App, Launch};
use athanor_rules::units::Millis;

use self::context::Context;
use crate::host::{Reply, RequestId};
use crate::input::{Action, Input, Scope};
use crate::view::{Screen, View};

/// How far Page Up and Page Down move in a list.
const PAGE: usize = 10;

type Next = Box<dyn Flow>;

enum Message {
    Input(Input),
    /// With the request that it answers, if any.
    Reply(Option<RequestId>, Reply),
}

trait Flow {
    fn message(self: Box<Self>, message: Message, cx: &mut Context) -> Next;

    /// Wall-clock time has passed. Game time arrives as messages from the session.
    fn pump(self: Box<Self>, elapsed: Millis, cx: &mut Context) -> Next;

    /// Which keys the flow listens to. `None` once the program should exit.
    fn scope(&self) -> Option<Scope>;

    /// How soon it wants to be pumped again, if it moves by itself. The redraw rate limits it.
    fn frame_time(&self) -> Option<Millis> {
        None
    }

    /// How long until its next step, if it has to keep time. The redraw rate does not limit that.
    fn until_step(&self) -> Option<Millis> {
        None
    }

    fn view(&self, cx: &Context) -> View;
}

struct Finished;

impl Flow for Finished {
    fn message(self: Box<Self>, _: Message, _: &mut Context) -> Next {
        self
    }

    fn pump(self: Box<Self>, _: Millis, _: &mut Context) -> Next {
        self
    }

    fn scope(&self) -> Option<Scope> {
        None
    }

    fn view(&self, _: &Context) -> View {
        View::of(Screen::Loading, Vec::new())
    }
}

/// Turns a key into the action that it has in this flow, if any, and passes it on.
fn give(flow: Next, input: Input, cx: &mut Context) -> Next {
    let action = match (&input, flow.scope()) {
        (Input::Key(key), Some(scope)) => cx.keymap(scope).action(*key),
        _ => None,
    };
    flow.message(Message::Input(action.map_or(input, Input::Action)), cx)
}

/// Passes on what was typed ahead.
fn replay(flow: Next, inputs: Vec<Input>, cx: &mut Context) -> Next {
    inputs
        .into_iter()
        .fold(flow, |flow, input| give(flow, input, cx))
}

/// The new selection after `action` in a list of `length` rows. `None` if the action does not move it.
fn moved(position: usize, length: usize, action: Action) -> Option<usize> {
    let last = length.checked_sub(1)?;
    let target = match action {
        Action::Up => position.saturating_sub(1),
        Action::Down => position + 1,
        Action::PageUp => position.saturating_sub(PAGE),
        Action::PageDown => position + PAGE,
        Action::First => 0,
        Action::Last => last,
        _ => return None,
    };
    Some(target.min(last))
}

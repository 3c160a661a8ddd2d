//! Dialogs: subroutine flows that hold their caller and resume it with a typed answer.

mod challenges;
mod choose;
mod confirm;
mod inform;
mod keys;
mod lists;
mod moments;
mod prompt;
mod race;
mod repeat;
mod tree;
mod victory;

use std::convert::Infallible;

use athanor_rules::units::Millis;
use athanor_rules::words::Words;

pub(super) use self::challenges::ChooseChallenge;
pub(super) use self::choose::{
    Choose, ChoosePack, ChooseStrategy, NOTES as STRATEGY_NOTES, PackChoice, StrategyChoice,
};
pub(super) use self::confirm::{
    ConfirmDelete, ConfirmRequest, ConfirmRestart, ConfirmRewind, ConfirmUndo, DamagedSave,
    OfferRepair, OfferRepaired, Question, RepairedSave, Rewind,
};
pub(super) use self::inform::{Alert, Details, Help};
pub(super) use self::keys::AskKeys;
pub(super) use self::lists::{Achievements, Journal, Stores, WhileAway};
pub(super) use self::moments::{ChooseMoment, Visit};
pub(super) use self::prompt::command::AskCommand;
pub(super) use self::prompt::count::AskCount;
pub(super) use self::prompt::open_file::{AskGhostFile, AskImport, AskMazeFile, AskPackFile};
pub(super) use self::prompt::order::AskOrder;
pub(super) use self::prompt::sound_path::AskSoundPath;
pub(super) use self::prompt::text::AskText;
pub(super) use self::prompt::{
    AskExport, AskMoment, AskName, AskQuantity, AskStrategyFile, Naming,
};
pub(super) use self::race::{AskCredits, AskSplitsFile, ChooseCategory, GhostSheet, Splits};
pub(super) use self::tree::Tree;
pub(super) use self::victory::{AfterWin, Victory};
use super::context::Context;
use super::{Finished, Flow, Message, Next, moved};
use crate::host::Reply;
use crate::input::{Action, Input, Scope};
use crate::view;
use crate::view::{Button, ButtonRole, Hint, Screen, View};

pub(super) trait Dialog: 'static {
    type Answer;

    const SCOPE: Scope = Scope::Dialog;

    fn input(&mut self, input: Input) -> Turn<Self::Answer>;

    fn pump(&mut self, _elapsed: Millis) {}

    fn view(&self, behind: &Screen, cx: &Context) -> view::Dialog;
}

/// The result of one input to a dialog.
pub(super) enum Turn<Answer> {
    Stay,
    Dismiss,
    Answer(Answer),
}

/// A flow that can wait beneath a dialog.
pub(super) trait Caller: Flow + Sized + 'static {
    /// Handles a reply that only changes what is shown. Returns any other reply unhandled.
    fn take_update(&mut self, reply: Reply) -> Option<Reply>;
}

/// A flow that knows what to do with the answer of the dialog `D`.
pub(super) trait Resume<D: Dialog>: Caller {
    fn resume(self, answer: D::Answer, cx: &mut Context) -> Next;
}

/// A dialog that only tells something, which any flow can call.
pub(super) trait InfoDialog: Dialog<Answer = Infallible> {}

impl<C: Caller, D: InfoDialog> Resume<D> for C {
    fn resume(self, answer: Infallible, _: &mut Context) -> Next {
        match answer {}
    }
}

pub(super) fn call<D: Dialog>(caller: impl Resume<D>, dialog: D) -> Next {
    Box::new(Subroutine {
        caller,
        dialog,
        deferred: Vec::new(),
    })
}

struct Subroutine<C, D> {
    caller: C,
    dialog: D,
    /// Replies that may switch to another flow. They are kept until the caller resumes.
    deferred: Vec<Reply>,
}

impl<C: Resume<D>, D: Dialog> Flow for Subroutine<C, D> {
    fn message(mut self: Box<Self>, message: Message, cx: &mut Context) -> Next {
        let turn = match message {
            Message::Input(Input::Action(Action::Quit)) => return Box::new(Finished),
            Message::Input(input) => self.dialog.input(input),
            Message::Reply(_, reply) => {
                self.deferred.extend(self.caller.take_update(reply));
                Turn::Stay
            }
        };
        let resumed = match turn {
            Turn::Stay => return self,
            Turn::Dismiss => Box::new(self.caller),
            Turn::Answer(answer) => self.caller.resume(answer, cx),
        };
        deliver(resumed, self.deferred, cx)
    }

    fn pump(mut self: Box<Self>, elapsed: Millis, _: &mut Context) -> Next {
        self.dialog.pump(elapsed);
        self
    }

    fn scope(&self) -> Option<Scope> {
        Some(D::SCOPE)
    }

    fn view(&self, cx: &Context) -> View {
        let screen = self.caller.view(cx).screen;
        let dialog = self.dialog.view(&screen, cx);
        over(screen, dialog, D::SCOPE, cx)
    }
}

/// Gives a flow the replies that came while it waited.
pub(super) fn deliver(flow: Next, deferred: Vec<Reply>, cx: &mut Context) -> Next {
    deferred.into_iter().fold(flow, |flow, reply| {
        flow.message(Message::Reply(None, reply), cx)
    })
}

/// A dialog over a screen, with a hint for each of its buttons.
pub(super) fn over(screen: Screen, dialog: view::Dialog, scope: Scope, cx: &Context) -> View {
    let (keymap, words) = (&cx.keymap(scope), cx.words());
    let labels: Vec<_> = dialog
        .buttons
        .iter()
        .rev()
        .map(|button| (button.action, words.uncapitalised(&button.label)))
        .collect();
    let hints = Hint::list(
        keymap,
        labels
            .iter()
            .map(|(action, label)| (*action, label.as_str())),
    );
    View {
        dialog: Some(dialog),
        ..View::of(screen, hints)
    }
}

/// Moves the selection in a list of `length` rows, if the input is a key or a click that does so.
fn select_row(selected: &mut usize, length: usize, input: &Input) {
    let target = match input {
        Input::Action(action) => moved(*selected, length, *action),
        Input::SelectRow(position) => Some(*position).filter(|it| *it < length),
        _ => None,
    };
    *selected = target.unwrap_or(*selected);
}

/// A cancel button, and a button labelled `verb` that confirms.
fn two_buttons(verb: &str, role: ButtonRole, is_on_verb: bool, words: Words) -> Vec<Button> {
    vec![
        Button {
            label: words.text("button-cancel").to_owned(),
            action: Action::Cancel,
            role: ButtonRole::Plain,
            is_focused: !is_on_verb,
        },
        Button {
            label: verb.to_owned(),
            action: Action::Confirm,
            role,
            is_focused: is_on_verb,
        },
    ]
}

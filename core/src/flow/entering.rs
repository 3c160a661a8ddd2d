//! The way into run mode: a pack, a category, and a fair start.

use std::path::PathBuf;
use std::sync::Arc;

use athanor_rules::game::State;
use athanor_rules::pack::Pack;
use athanor_rules::race::Category;
use athanor_rules::units::Millis;

use super::context::Context;
use super::dialog::{
    self, Alert, AskPackFile, Caller, ChooseCategory, ChoosePack, PackChoice, Resume,
};
use super::opening::Opening;
use super::{Flow, Message, Next, waiting};
use crate::host::{LibraryReply, LibraryRequest, OpenRequest, Reply};
use crate::input::{Action, Input, Scope};
use crate::view::{self, Button, Content, View};

const COUNTDOWN: Millis = Millis::seconds(3);

/// It stands between its dialogs and the flow that they return to, and steps aside when one is dismissed.
pub(super) struct Entering<C> {
    caller: C,
    /// The pack of the game that is open.
    current: Option<Arc<Pack>>,
    countdown: Option<(Millis, OpenRequest)>,
}

impl<C: Caller> Entering<C> {
    pub(super) fn start(caller: C, current: Option<Arc<Pack>>, cx: &mut Context) -> Next {
        waiting::ask(
            Self {
                caller,
                current,
                countdown: None,
            },
            LibraryRequest::ListPacks,
            cx,
        )
    }

    /// The clock waits for the first command, unless the game gains without one. Then there is a countdown.
    pub(super) fn begin(caller: C, pack: Arc<Pack>, category: Category, cx: &mut Context) -> Next {
        let gains = State::new(pack.clone(), 0)
            .resources()
            .any(|it| !it.rate.is_zero());
        let request = OpenRequest::Attempt(pack, category);
        match gains {
            true => Box::new(Self {
                caller,
                current: None,
                countdown: Some((COUNTDOWN, request)),
            }),
            false => Opening::start(request, cx),
        }
    }
}

impl<C: Caller> Flow for Entering<C> {
    fn message(mut self: Box<Self>, message: Message, cx: &mut Context) -> Next {
        match message {
            Message::Reply(_, Reply::Library(LibraryReply::Packs(packs))) => {
                let question = ChoosePack::new(packs, cx.words())
                    .with_unlisted(self.current.as_ref(), cx.words());
                dialog::call(*self, question)
            }
            Message::Reply(_, Reply::Library(LibraryReply::Pack(pack))) => {
                dialog::call(*self, ChooseCategory::new(&pack, cx.words()))
            }
            Message::Input(Input::Action(Action::Cancel)) if self.countdown.is_some() => {
                Box::new(self.caller)
            }
            Message::Input(ref input)
                if self.countdown.is_some() && *input != Action::Quit.into() =>
            {
                self
            }
            Message::Reply(request, reply) => match self.take_update(reply) {
                Some(reply) if self.countdown.is_none() => {
                    Box::new(self.caller).message(Message::Reply(request, reply), cx)
                }
                _ => self,
            },
            Message::Input(_) => Box::new(self.caller).message(message, cx),
        }
    }

    fn pump(mut self: Box<Self>, elapsed: Millis, cx: &mut Context) -> Next {
        match self.countdown.take() {
            Some((left, request)) if left <= elapsed => Opening::start(request, cx),
            Some((left, request)) => Box::new(Self {
                countdown: Some((left - elapsed, request)),
                ..*self
            }),
            None => Box::new(self.caller).pump(elapsed, cx),
        }
    }

    fn scope(&self) -> Option<Scope> {
        self.countdown
            .as_ref()
            .map_or(self.caller.scope(), |_| Some(Scope::Dialog))
    }

    fn until_step(&self) -> Option<Millis> {
        self.countdown
            .as_ref()
            .map(|(left, _)| Millis::new(100).min(*left))
    }

    fn view(&self, cx: &Context) -> View {
        let (words, behind) = (cx.words(), self.caller.view(cx));
        let Some((left, _)) = self.countdown else {
            return behind;
        };
        let dialog = view::Dialog {
            title: words.text("race-ready").to_owned(),
            body: vec![words.text("race-countdown").to_owned()],
            content: Content::Progress((100 - left.get() * 100 / COUNTDOWN.get()) as u8),
            buttons: vec![Button::plain(words.text("button-cancel"), Action::Cancel)],
        };
        dialog::over(behind.screen, dialog, Scope::Dialog, cx)
    }
}

impl<C: Caller> Caller for Entering<C> {
    fn take_update(&mut self, reply: Reply) -> Option<Reply> {
        self.caller.take_update(reply)
    }
}

impl<C: Caller> Resume<ChoosePack> for Entering<C> {
    fn resume(self, choice: PackChoice, cx: &mut Context) -> Next {
        match choice {
            PackChoice::Listed(Ok(pack)) => {
                dialog::call(self, ChooseCategory::new(&pack, cx.words()))
            }
            PackChoice::Listed(Err(error)) => dialog::call(self, Alert::failure(error)),
            PackChoice::File => dialog::call(self, AskPackFile::default()),
        }
    }
}

impl<C: Caller> Resume<AskPackFile> for Entering<C> {
    fn resume(self, path: PathBuf, cx: &mut Context) -> Next {
        waiting::ask(self, LibraryRequest::LoadPack(path), cx)
    }
}

impl<C: Caller> Resume<ChooseCategory> for Entering<C> {
    fn resume(self, (pack, category): (Arc<Pack>, Category), cx: &mut Context) -> Next {
        Self::begin(self.caller, pack, category, cx)
    }
}

//! Waiting while the bots work through a long absence.

use athanor_rules::units::Millis;

use super::Playing;
use crate::flow::context::Context;
use crate::flow::dialog::Caller;
use crate::flow::{Finished, Flow, Message, Next, dialog};
use crate::host::{GameReply, GameRequest, Reply};
use crate::input::{Action, Input, Scope};
use crate::view;
use crate::view::{Button, Content, View};

pub(super) struct CatchingUp {
    playing: Playing,
    share: f64,
}

impl CatchingUp {
    pub(super) fn start(playing: Playing, share: f64) -> Next {
        Box::new(Self { playing, share })
    }
}

impl Flow for CatchingUp {
    fn message(mut self: Box<Self>, message: Message, cx: &mut Context) -> Next {
        match message {
            Message::Input(Input::Action(Action::Quit)) => return Box::new(Finished),
            Message::Input(Input::Action(Action::Cancel)) => cx.send(GameRequest::Interrupt),
            Message::Input(_) => {}
            Message::Reply(_, reply) => match self.playing.take_update(reply) {
                Some(Reply::Game(GameReply::Behind(Some(share)))) => self.share = share,
                Some(other) => {
                    return Box::new(self.playing).message(Message::Reply(None, other), cx);
                }
                None => {}
            },
        }
        self
    }

    fn pump(self: Box<Self>, _: Millis, _: &mut Context) -> Next {
        self
    }

    fn scope(&self) -> Option<Scope> {
        Some(Scope::Dialog)
    }

    fn view(&self, cx: &Context) -> View {
        let words = cx.words();
        let text = words.text("catch-up-text");
        let dialog = view::Dialog {
            title: words.text("catch-up-title").to_owned(),
            body: vec![text.to_owned()],
            content: Content::Progress((self.share * 100.0) as u8),
            buttons: vec![Button::plain(words.text("catch-up-stop"), Action::Cancel)],
        };
        dialog::over(self.playing.view(cx).screen, dialog, Scope::Dialog, cx)
    }
}

//! The queue, open for reordering and removing while the bots go on.

use super::Playing;
use crate::flow::context::Context;
use crate::flow::dialog::{self, Caller};
use crate::flow::{Finished, Flow, Message, Next, moved};
use crate::game::{Command, Queued};
use crate::input::{Action, Input, Scope};
use crate::session::{Reply, Request};
use crate::units::{Millis, Seq};
use crate::view::{self, Button, Content, View};

pub(super) struct QueueEditor {
    playing: Playing,
    /// The event that queued the selected purchase, since places shift as the first is bought.
    selected: Option<Seq>,
    /// Where that was last seen, for when it is gone.
    place: usize,
}

impl QueueEditor {
    pub(super) fn start(playing: Playing) -> Next {
        Box::new(Self {
            playing,
            selected: None,
            place: 0,
        })
    }

    fn entries(&self) -> Vec<Seq> {
        self.playing
            .state
            .bots()
            .queue
            .iter()
            .map(|(seq, _)| *seq)
            .collect()
    }

    fn position(&self, entries: &[Seq]) -> usize {
        let found = entries.iter().position(|seq| Some(*seq) == self.selected);
        found.unwrap_or(self.place.min(entries.len().saturating_sub(1)))
    }

    fn input(mut self: Box<Self>, input: Input, cx: &mut Context) -> Next {
        let entries = self.entries();
        let at = self.position(&entries);
        let (entry, place) = (
            entries.get(at).map(|seq| Queued::Event(*seq)),
            at as u64 + 1,
        );
        let mut target = at;
        match (input, entry) {
            (Input::Action(Action::Quit), _) => return Box::new(Finished),
            (Input::Action(Action::Cancel | Action::Activate | Action::OpenFile), _) => {
                return Box::new(self.playing);
            }
            (Input::Action(Action::PauseBots), Some(_)) => self.playing.pause_or_resume(cx),
            (Input::Action(Action::Remove), Some(entry)) => {
                cx.send(Request::Command(Command::Unqueue(entry)))
            }
            (Input::Action(Action::MoveUp), Some(entry)) if at > 0 => {
                cx.send(Request::Command(Command::Requeue(entry, place - 1)))
            }
            (Input::Action(Action::MoveDown), Some(entry)) if at + 1 < entries.len() => {
                cx.send(Request::Command(Command::Requeue(entry, place + 1)))
            }
            (Input::Action(action), _) => target = moved(at, entries.len(), action).unwrap_or(at),
            (Input::SelectRow(position), _) => target = position,
            _ => {}
        }
        (self.selected, self.place) = (entries.get(target).copied(), target);
        self
    }
}

impl Flow for QueueEditor {
    fn message(mut self: Box<Self>, message: Message, cx: &mut Context) -> Next {
        match message {
            Message::Input(input) => self.input(input, cx),
            Message::Reply(_, reply) => match self.playing.overhear(reply) {
                None | Some(Reply::Done(_) | Reply::Refused(_)) => self,
                Some(other) => Box::new(self.playing).message(Message::Reply(None, other), cx),
            },
        }
    }

    fn pump(self: Box<Self>, _: Millis, _: &mut Context) -> Next {
        self
    }

    fn scope(&self) -> Option<Scope> {
        Some(Scope::Dialog)
    }

    fn view(&self, cx: &Context) -> View {
        let (state, entries) = (&self.playing.state, self.entries());
        let key = cx
            .keymap(Scope::Game)
            .key(Action::Enqueue)
            .map(|key| key.to_string())
            .unwrap_or_default();
        let body = match (entries.is_empty(), state.pause()) {
            (true, _) => format!("It is empty. In the game, {key} queues what is selected."),
            (false, Some(_)) => "It is paused. The times are for when you resume.".to_owned(),
            (false, None) => {
                "Each is bought in turn as soon as it is affordable, also while you are away."
                    .to_owned()
            }
        };
        let buttons = vec![
            Button {
                is_focused: true,
                ..Button::plain("Close", Action::Cancel)
            },
            Button::plain(
                if state.pause().is_some() {
                    "Resume"
                } else {
                    "Pause"
                },
                Action::PauseBots,
            ),
            Button::plain("Remove", Action::Remove),
            Button::plain("Later", Action::MoveDown),
            Button::plain("Sooner", Action::MoveUp),
        ];
        let content = Content::List {
            rows: view::queue_rows(state),
            selected: Some(self.position(&entries)),
        };
        let dialog = view::Dialog {
            title: "Queue".to_owned(),
            body: vec![body],
            content,
            buttons,
        };
        dialog::over(
            self.playing.view(cx).screen,
            dialog,
            &cx.keymap(Scope::Dialog),
        )
    }
}

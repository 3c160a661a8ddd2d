//! The screen for queued purchases and standing orders. The bots keep running meanwhile.

use athanor_rules::game::{Command, Queued};
use athanor_rules::say;
use athanor_rules::units::{Millis, Seq};

use super::Playing;
use crate::flow::context::Context;
use crate::flow::dialog::Caller;
use crate::flow::{Finished, Flow, Message, Next, dialog, moved};
use crate::host::{GameReply, GameRequest, Reply};
use crate::input::{Action, Input, Scope};
use crate::view;
use crate::view::{Button, Content, View};

pub(super) struct QueueEditor {
    playing: Playing,
    /// The event that queued the selected purchase, since places shift as the first is bought.
    selected: Option<Seq>,
    /// The selection's last position, used if that purchase leaves the queue.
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
        let rows = entries.len() + self.playing.state.orders().count();
        let found = entries.iter().position(|seq| Some(*seq) == self.selected);
        found.unwrap_or(self.place.min(rows.saturating_sub(1)))
    }

    fn input(mut self: Box<Self>, input: Input, cx: &mut Context) -> Next {
        let entries = self.entries();
        let at = self.position(&entries);
        let (entry, place) = (
            entries.get(at).map(|seq| Queued::Event(*seq)),
            at as u64 + 1,
        );
        let orders: Vec<_> = self
            .playing
            .state
            .orders()
            .map(|it| it.id.clone())
            .collect();
        let (mut target, rows) = (at, entries.len() + orders.len());
        match (input, entry) {
            (Input::Action(Action::Quit), _) => return Box::new(Finished),
            (Input::Action(Action::Cancel | Action::Activate | Action::OpenFile), _) => {
                return Box::new(self.playing);
            }
            (Input::Action(Action::Remove), None)
                if let Some(id) = orders.get(at - entries.len()) =>
            {
                cx.send(GameRequest::Command(Command::Keep(id.clone(), 0)))
            }
            (Input::Action(Action::PauseBots), _) if rows > 0 => self.playing.pause_or_resume(cx),
            (Input::Action(Action::Remove), Some(entry)) => {
                cx.send(GameRequest::Command(Command::Unqueue(entry)))
            }
            (Input::Action(Action::MoveUp), Some(entry)) if at > 0 => {
                cx.send(GameRequest::Command(Command::Requeue(entry, place - 1)))
            }
            (Input::Action(Action::MoveDown), Some(entry)) if at + 1 < entries.len() => {
                cx.send(GameRequest::Command(Command::Requeue(entry, place + 1)))
            }
            (Input::Action(action), _) => target = moved(at, rows, action).unwrap_or(at),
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
            Message::Reply(_, reply) => match self.playing.take_update(reply) {
                None
                | Some(Reply::Game(GameReply::Done(_)) | Reply::Game(GameReply::Refused(_))) => {
                    self
                }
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
        let words = cx.words();
        let (state, entries) = (&self.playing.state, self.entries());
        let key = cx
            .keymap(Scope::Game)
            .key(Action::Enqueue)
            .map(|key| key.to_string())
            .unwrap_or_default();
        let body = match (
            entries.is_empty() && state.orders().next().is_none(),
            state.pause(),
        ) {
            (true, _) => say!(words, "queue-empty", key),
            (false, Some(_)) => words.text("queue-paused").to_owned(),
            (false, None) => words.text("queue-running").to_owned(),
        };
        let buttons = vec![
            Button {
                is_focused: true,
                ..Button::plain(words.text("queue-close"), Action::Cancel)
            },
            Button::plain(
                if state.pause().is_some() {
                    words.text("queue-resume")
                } else {
                    words.text("queue-pause")
                },
                Action::PauseBots,
            ),
            Button::plain(words.text("queue-remove"), Action::Remove),
            Button::plain(words.text("queue-later"), Action::MoveDown),
            Button::plain(words.text("queue-sooner"), Action::MoveUp),
        ];
        let mut rows = view::queue_rows(state, words);
        for (position, row) in rows.iter_mut().enumerate() {
            let count = if position < entries.len() { 3 } else { 1 };
            row.control =
                view::Control::Buttons(buttons[2..][..count].iter().rev().cloned().collect());
        }
        let content = Content::List {
            rows,
            selected: Some(self.position(&entries)),
        };
        let dialog = view::Dialog {
            title: words.text("queue-title").to_owned(),
            body: vec![body],
            content,
            buttons,
        };
        dialog::over(self.playing.view(cx).screen, dialog, Scope::Dialog, cx)
    }
}

//! A conversation: a subroutine of the town, which it holds and goes back to.

use athanor_history::session::Outcome;
use athanor_rules::game::TownCommand;
use athanor_rules::units::Millis;

use super::InTown;
use crate::flow::context::Context;
use crate::flow::dialog::{Caller, deliver};
use crate::flow::{Finished, Flow, Message, Next, moved, waiting};
use crate::host::{GameReply, GameRequest, Reply};
use crate::input::{Action, Input, Scope};
use crate::view::{self, Area, Happening, Hint, Screen, View};

pub(super) struct Talking {
    town: Box<InTown>,
    selected: usize,
}

impl Talking {
    /// Goes on with whatever `talk` or `say` has led to.
    pub(super) fn after(mut town: Box<InTown>, outcome: &Outcome, cx: &mut Context) -> Next {
        match outcome.word_gains(cx.words()) {
            Some(gains) => cx.tell(Happening::Gained(gains)),
            None => cx.notices.cue(&Happening::Spoken),
        }
        if outcome.state.talk().is_some_and(|it| it.opens_shop) {
            town.cursor.select(Area::Shop.at(0));
        }
        if outcome.state.speech().is_some() {
            Box::new(Self { town, selected: 0 })
        } else {
            town
        }
    }

    fn input(mut self: Box<Self>, input: Input, cx: &mut Context) -> Next {
        let answers = self.town.playing.state.answers().count();
        let chosen = match input {
            Input::Action(Action::Quit) => return Box::new(Finished),
            Input::Action(Action::Cancel) => return self.town,
            Input::Action(Action::Activate) => Some(self.selected),
            Input::Choose(row, _) => Some(row),
            Input::SelectRow(row) => {
                self.selected = row;
                None
            }
            Input::Action(action) => {
                self.selected = moved(self.selected, answers, action).unwrap_or(self.selected);
                None
            }
            _ => None,
        };
        match chosen {
            Some(_) if answers == 0 => self.town,
            Some(row) => waiting::ask(
                *self,
                GameRequest::Command(TownCommand::Say(row.min(answers - 1) as u64 + 1).into()),
                cx,
            ),
            None => self,
        }
    }
}

impl Flow for Talking {
    fn message(mut self: Box<Self>, message: Message, cx: &mut Context) -> Next {
        match message {
            Message::Input(input) => return self.input(input, cx),
            Message::Reply(_, reply) => match self.take_update(reply) {
                Some(Reply::Game(GameReply::Refused(refusal))) => {
                    cx.tell(Happening::Refused(refusal))
                }
                Some(reply) => return deliver(self.town, vec![reply], cx),
                None => {}
            },
        }
        self
    }

    fn pump(mut self: Box<Self>, _: Millis, cx: &mut Context) -> Next {
        self.town
            .playing
            .news
            .drain(..)
            .for_each(|it| cx.add_news(it));
        if self.town.playing.state.speech().is_some() {
            self
        } else {
            self.town
        }
    }

    fn scope(&self) -> Option<Scope> {
        Some(Scope::Town)
    }

    fn view(&self, cx: &Context) -> View {
        let (mut view, words) = (self.town.view(cx), cx.words());
        if let Screen::Town(town) = &mut view.screen {
            town.talk = view::talk(&self.town.playing.state, self.selected, words);
        }
        View {
            hints: Hint::list(
                &cx.keymap(Scope::Town),
                [
                    (Action::Activate, words.text("hint-choose")),
                    (Action::Cancel, words.text("hint-back")),
                ],
            ),
            ..view
        }
    }
}

impl Caller for Talking {
    fn take_update(&mut self, reply: Reply) -> Option<Reply> {
        self.town.take_update(reply)
    }
}

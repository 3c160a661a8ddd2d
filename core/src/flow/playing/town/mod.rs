//! The town's screen: a flow nested in the game, which goes on beneath it. During a descent it is the satchel alone.

mod cursor;
mod talking;

use athanor_rules::game::{Command, Event, TownCommand};
use athanor_rules::town::Stack;
use athanor_rules::units::{Millis, Seq};

use self::cursor::Cursor;
use self::talking::Talking;
use super::Playing;
use super::labyrinth::Below;
use crate::flow::context::Context;
use crate::flow::dialog::{self, AskCount, Caller, ConfirmUndo, Help, Resume};
use crate::flow::{Finished, Flow, Message, Next, waiting};
use crate::host::{GameReply, GameRequest, Reply};
use crate::input::{Action, Frontend, Input, Scope};
use crate::view::{Area, Happening, Hint, Screen, Spot, TownContent, TownView, View, absence};

pub(super) struct InTown {
    playing: Playing,
    cursor: Cursor,
    carried: Option<Spot>,
    /// Whether leaving leads to the labyrinth, and not upstairs.
    came_from_below: bool,
}

impl InTown {
    pub(super) fn start(playing: Playing, came_from_below: bool, cx: &mut Context) -> Next {
        cx.notices.clear();
        Box::new(Self {
            cursor: Cursor::start(&playing.state),
            playing,
            carried: None,
            came_from_below,
        })
    }

    fn input(mut self: Box<Self>, input: Input, cx: &mut Context) -> Next {
        let (state, spot) = (&self.playing.state, self.cursor.spot(&self.playing.state));
        let content = TownContent::at(spot, state);
        let command = match (input, self.carried) {
            (Input::Action(Action::Quit), _) => return Box::new(Finished),
            (Input::Action(Action::Help), _) => return dialog::call(*self, Help::on(Scope::Town)),
            (Input::Action(Action::Cancel), None) => {
                cx.notices.clear();
                return self.leave();
            }
            (Input::Action(Action::Labyrinth), _) if state.labyrinth().is_some() => {
                cx.notices.clear();
                return Box::new(Below::new(self.playing));
            }
            (Input::Action(Action::Undo), _) => return self.undo(None, cx),
            (Input::Action(Action::Redo), _) => {
                return waiting::ask(*self, GameRequest::Command(Command::Redo), cx);
            }
            (Input::Action(Action::Cancel), Some(_)) => {
                self.carried = None;
                None
            }
            (Input::Action(Action::Carry | Action::Activate), Some(from)) => {
                self.carried = None;
                from.dragged_to(spot, state)
            }
            (Input::Action(Action::Activate), None) => content.usual_command(spot, state),
            (Input::Action(Action::Collect), _) => Some(TownCommand::Collect),
            (
                Input::Action(
                    action @ (Action::Carry | Action::Split | Action::Sell | Action::Drop),
                ),
                None,
            ) => {
                return match content {
                    TownContent::Stack(stack) if spot.area == Area::Satchel => {
                        self.handle_stack(action, spot, stack, cx)
                    }
                    _ => self,
                };
            }
            (Input::Action(action), _) => {
                self.cursor.step(action, state, cx.settings.keys.frontend());
                None
            }
            (Input::SelectCell(spot), _) => {
                self.cursor.select(spot);
                None
            }
            (Input::Drag(from, to), _) => {
                self.cursor
                    .select(if from.area == to.area { to } else { from });
                from.dragged_to(to, state)
            }
            _ => None,
        };
        match command {
            Some(command) => self.give(command, cx),
            None => self,
        }
    }

    /// Dropping always asks how many, so that no slip of a finger throws anything away.
    fn handle_stack(
        mut self: Box<Self>,
        action: Action,
        spot: Spot,
        stack: Stack,
        cx: &mut Context,
    ) -> Next {
        let slot = spot.number();
        match action {
            Action::Carry => self.carried = Some(spot),
            Action::Sell if stack.count == 1 || self.playing.state.descent().is_some() => {
                return self.give(TownCommand::Sell { slot, count: None }, cx);
            }
            Action::Split if stack.count <= 2 => {
                return self.give(TownCommand::Split { slot, count: 1 }, cx);
            }
            _ => {
                let question = AskCount::new(action, slot, stack, &self.playing.state);
                return dialog::call(*self, question);
            }
        }
        self
    }

    fn give(mut self: Box<Self>, command: TownCommand, cx: &mut Context) -> Next {
        self.carried = None;
        waiting::ask(*self, GameRequest::Command(command.into()), cx)
    }

    fn undo(self, confirmed: Option<Seq>, cx: &mut Context) -> Next {
        let request = self.playing.undo_request(confirmed, cx);
        waiting::ask(self, request, cx)
    }

    fn leave(self) -> Next {
        if self.came_from_below {
            Box::new(Below::new(self.playing))
        } else {
            Box::new(self.playing)
        }
    }

    fn reply(mut self: Box<Self>, reply: Reply, cx: &mut Context) -> Next {
        match self.take_update(reply) {
            Some(Reply::Game(GameReply::Done(outcome)))
                if !outcome.state.has_won() || outcome.before.has_won() =>
            {
                match &outcome.event {
                    Event::Town(it) | Event::Talk(it)
                        if matches!(it.command, TownCommand::Talk(_) | TownCommand::Say(_)) =>
                    {
                        return Talking::after(self, &outcome, cx);
                    }
                    _ => cx.tell(Happening::Done(outcome)),
                }
            }
            Some(Reply::Game(GameReply::Refused(refusal))) => cx.tell(Happening::Refused(refusal)),
            Some(Reply::Game(GameReply::AskBeforeUndo { entry, costs_rank })) => {
                let question =
                    ConfirmUndo::new(&self.playing.state, &entry, costs_rank, cx.words());
                return dialog::call(*self, question);
            }
            Some(Reply::Failed(error)) => cx.tell(Happening::Failed(error)),
            Some(Reply::Game(GameReply::Returned(it)))
                if !absence::is_eventful(&it, cx.words()) => {}
            // These have screens of their own, over the game.
            Some(
                reply @ Reply::Game(
                    GameReply::Done(_)
                    | GameReply::Behind(Some(_))
                    | GameReply::Returned(_)
                    | GameReply::Steered(crate::host::Steered::Failed(_)),
                ),
            ) => return Box::new(self.playing).reply(reply, cx),
            Some(_) | None => {}
        }
        self
    }
}

impl Flow for InTown {
    fn message(self: Box<Self>, message: Message, cx: &mut Context) -> Next {
        match message {
            Message::Input(input) => self.input(input, cx),
            Message::Reply(_, reply) => self.reply(reply, cx),
        }
    }

    fn pump(mut self: Box<Self>, _: Millis, cx: &mut Context) -> Next {
        if self.playing.state.town().is_none() || self.playing.win.is_some() {
            return Box::new(self.playing);
        }
        self.playing.news.drain(..).for_each(|it| cx.add_news(it));
        self
    }

    fn scope(&self) -> Option<Scope> {
        Some(Scope::Town)
    }

    fn view(&self, cx: &Context) -> View {
        let (state, beneath, keymap, words) = (
            &self.playing.state,
            self.playing.view(cx),
            cx.keymap(Scope::Town),
            cx.words(),
        );
        let Some(town) = beneath.screen.game().and_then(|it| {
            TownView::new(
                it.clone(),
                state,
                self.cursor.spot(state),
                self.carried,
                &keymap,
            )
        }) else {
            return beneath;
        };
        let labels: Vec<_> = town
            .verbs
            .iter()
            .map(|it| (it.action, cx.words().uncapitalised(&it.label)))
            .collect();
        let general = [
            (Action::NextTab, "hint-tab"),
            (Action::Cancel, "hint-back"),
            (Action::Undo, "hint-undo"),
        ]
        .map(|(action, id)| (action, words.text(id)));
        let verbs = labels
            .iter()
            .map(|(action, label)| (*action, label.as_str()))
            .filter(|_| keymap.frontend() == Frontend::Terminal);
        let hints = Hint::list(
            &keymap,
            [(Action::Help, words.text("hint-help"))]
                .into_iter()
                .chain(verbs)
                .chain(general),
        );
        View::of(Screen::Town(Box::new(town)), hints)
    }
}

impl Caller for InTown {
    fn take_update(&mut self, reply: Reply) -> Option<Reply> {
        self.playing.take_update(reply)
    }
}

impl Resume<ConfirmUndo> for InTown {
    fn resume(mut self, confirmed: Seq, cx: &mut Context) -> Next {
        self.playing.accepts_marks |= self.playing.is_rank_at_stake();
        self.undo(Some(confirmed), cx)
    }
}

impl Resume<AskCount> for InTown {
    /// Another window may have put something else into the slot meanwhile.
    fn resume(self, (slot, stack, command): (u64, Stack, TownCommand), cx: &mut Context) -> Next {
        let is_the_same = self
            .playing
            .state
            .satchel()
            .get(slot)
            .is_some_and(|it| it.thing == stack.thing);
        if is_the_same {
            Box::new(self).give(command, cx)
        } else {
            Box::new(self)
        }
    }
}

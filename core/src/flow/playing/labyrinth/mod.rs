//! The labyrinth's screen: a flow nested in the game, which goes on beneath it.
//!
//! It holds a [`Steering`] while this window steers. Otherwise it follows the log, and shows a menu
//! unless another window is steering.

mod following;
mod haunting;
mod menu;
mod screen;
mod steering;

use std::path::PathBuf;

use athanor_rules::game::{DescentCommand, DescentRefusal, Event};
use athanor_rules::labyrinth::{Ability, Descent, Hindrance, IncidentKind, Order, Side};
use athanor_rules::units::Millis;

use self::following::Following;
use self::haunting::Companion;
pub(super) use self::haunting::Haunting;
use self::menu::{Choice, Page};
use self::steering::Steering;
use super::Playing;
use crate::flow::context::Context;
use crate::flow::dialog::{self, Alert, AskMazeFile, Caller, Help, Resume};
use crate::flow::{Finished, Flow, Message, Next, waiting};
use crate::host::{GameReply, GameRequest, LibraryReply, LibraryRequest, Reply, Steered, Update};
use crate::input::{Action, Frontend, Input, Scope};
use crate::settings::{Change, LABYRINTH_SPEEDS};
use crate::view::{Happening, Turns, View, absence};

const RETRY_AFTER: Millis = Millis::seconds(1);

pub(super) struct Below {
    playing: Playing,
    steering: Option<Steering>,
    following: Following,
    /// What the gate shows: the next descent, before its first step.
    preview: Option<Descent>,
    page: Page,
    selected: usize,
    /// How many requests to save steps are unanswered.
    in_flight: usize,
    /// After a failure, how long until the next try.
    retry_in: Millis,
    had_focus: bool,
}

impl Below {
    /// Where lines are typed, the labyrinth is played by turns, and has no screen.
    pub(super) fn can_be_shown(cx: &Context) -> bool {
        cx.settings.keys.frontend() != Frontend::Plain
    }

    pub(super) fn new(playing: Playing) -> Self {
        Self {
            preview: playing.state.next_descent(0, Side::Heroes, None).ok(),
            playing,
            steering: None,
            following: Following::default(),
            page: Page::Main,
            selected: 0,
            in_flight: 0,
            retry_in: Millis::ZERO,
            had_focus: false,
        }
    }

    pub(super) fn start_floor(mut self, cx: &mut Context) -> Next {
        cx.notices.clear();
        cx.notices.cue(&Happening::Descended);
        let Playing {
            state,
            haunting,
            race,
            ..
        } = &mut self.playing;
        if let Some((descent, labyrinth)) = state.descent().zip(state.labyrinth()) {
            haunting.begin_floor(descent, labyrinth, race.traces());
        }
        self.steering = state.descent().map(Steering::new);
        Box::new(self)
    }

    fn input(mut self: Box<Self>, input: Input, cx: &mut Context) -> Next {
        let turns = Turns(cx.settings.board_turns);
        let has_menu = self.menu(cx).is_some();
        let order = match input {
            Input::Action(Action::Quit) => {
                self.pause(cx);
                return Box::new(Finished);
            }
            Input::Action(Action::Help) => {
                self.pause(cx);
                return dialog::call(*self, Help::on(Scope::Labyrinth));
            }
            Input::Action(Action::TurnBoard) => return self.choose(Choice::TurnBoard, cx),
            Input::Action(Action::Town) if self.playing.state.town().is_some() => {
                return self.choose(Choice::Town, cx);
            }
            _ if has_menu => return self.menu_input(input, cx),
            // Upstairs, a game whose file has gone can be rescued.
            Input::Action(Action::Cancel)
                if self.steering.as_ref().is_none_or(Steering::is_saving) =>
            {
                return self.leave(cx);
            }
            Input::Action(Action::Cancel | Action::PlayPause | Action::Activate) => {
                self.pause(cx);
                None
            }
            Input::Action(Action::Leap) => Some(Order::Use(Ability::Leap)),
            Input::Action(Action::BreakWall) => Some(Order::Use(Ability::Break)),
            Input::Action(Action::SlowTime) => Some(Order::Use(Ability::Slow)),
            Input::Action(Action::ApplyItem) => self
                .descent()
                .zip(self.playing.state.labyrinth())
                .and_then(|(it, labyrinth)| it.first_remedy(labyrinth))
                .map(Order::Apply),
            Input::Action(Action::CastOrSteer(position))
                if self.descent().is_some_and(|it| it.side == Side::Heroes) =>
            {
                Some(Order::Cast(position as u64 + 1))
            }
            Input::Action(Action::CastOrSteer(position)) => {
                u8::try_from(position + 1).ok().map(Order::Switch)
            }
            Input::Action(action) => action.direction().map(|it| Order::Turn(turns.in_maze(it))),
            Input::PointAt(x, y) => self
                .descent()
                .and_then(|it| turns.floor_near(&it.maze, x, y))
                .map(Order::GoTo),
            _ => None,
        };
        let refusal = self.descent().and_then(|descent| match order? {
            Order::Use(ability) if !descent.is_charged(ability) => {
                Some(DescentRefusal::Uncharged(ability))
            }
            Order::Cast(place) => descent.target(0, place).err().map(DescentRefusal::Cast),
            _ => None,
        });
        if let Some(refusal) = refusal {
            // A held key repeats while its spell is being cast.
            (refusal != DescentRefusal::Cast(Hindrance::Busy))
                .then(|| cx.tell(Happening::Refused(refusal.into())));
        } else if let Some((steering, order)) = self.steering.as_mut().zip(order) {
            // Whatever was refused before is out of date.
            matches!(order, Order::Cast(_) | Order::Apply(_)).then(|| cx.notices.clear());
            steering.order(order, cx.settings.labyrinth_speed);
        }
        self.pump(Millis::ZERO, cx)
    }

    fn menu_input(mut self: Box<Self>, input: Input, cx: &mut Context) -> Next {
        let Some(menu) = self.menu(cx) else {
            return self;
        };
        let count = menu.entries.len();
        self.selected = self.selected.min(count - 1);
        match input {
            Input::Action(Action::RunUp | Action::Up) => {
                self.selected = (self.selected + count - 1) % count
            }
            Input::Action(Action::RunDown | Action::Down) => {
                self.selected = (self.selected + 1) % count
            }
            Input::SelectRow(row) if row < count => self.selected = row,
            Input::Choose(row, _) if row < count => {
                self.selected = row;
                return self.choose(menu.entries[row].0.clone(), cx);
            }
            Input::Action(Action::Activate) => {
                let choice = menu.entries[self.selected].0.clone();
                return self.choose(choice, cx);
            }
            Input::Action(Action::PlayPause) => return self.choose(Choice::Continue, cx),
            Input::Action(Action::Cancel) if self.page != Page::Main => {
                return self.choose(Choice::Open(Page::Main), cx);
            }
            Input::Action(Action::Cancel) => return self.leave(cx),
            _ => {}
        }
        self
    }

    fn choose(mut self: Box<Self>, choice: Choice, cx: &mut Context) -> Next {
        match choice {
            // The haul that the menu shows counts every step.
            Choice::Give(_)
                if self
                    .steering
                    .as_ref()
                    .is_some_and(|it| !it.unsaved().is_empty()) =>
            {
                cx.tell(Happening::StillSaving)
            }
            Choice::Give(command) => {
                return waiting::ask(*self, GameRequest::Command(command.into()), cx);
            }
            Choice::Race(companion) => {
                let maze = if let Companion::Floor(it) = companion {
                    self.playing.race.traces().get(it).map(|it| &it.maze)
                } else {
                    None
                };
                let descend = DescentCommand::descend(Side::Heroes, maze);
                (self.playing.haunting.companion, self.page) = (Some(companion), Page::Main);
                return self.choose(Choice::Give(descend), cx);
            }
            Choice::Open(page) => (self.page, self.selected) = (page, 0),
            Choice::Continue => {
                let logged = self.playing.state.descent().filter(|it| it.can_move());
                self.steering = self.steering.take().or_else(|| logged.map(Steering::new));
                self.steering.iter_mut().for_each(Steering::resume);
                self.selected = 0;
            }
            Choice::OwnMaze => return dialog::call(*self, AskMazeFile::default()),
            Choice::NextSpeed => {
                let slower = LABYRINTH_SPEEDS
                    .into_iter()
                    .find(|it| *it < cx.settings.labyrinth_speed);
                cx.change(Change::LabyrinthSpeed(slower.unwrap_or(100)));
            }
            Choice::TurnBoard => cx.change(Change::BoardTurns((cx.settings.board_turns + 1) % 4)),
            Choice::Town if let Err(refusal) = self.playing.state.open_town() => {
                cx.tell(Happening::Refused(refusal))
            }
            Choice::Town => {
                self.pause(cx);
                return super::town::InTown::start(self.playing, true, cx);
            }
            Choice::Leave => return self.leave(cx),
            Choice::Nothing => {}
        }
        self
    }

    /// Hands over every step, without waiting for earlier answers.
    fn pause(&mut self, cx: &mut Context) {
        self.steering.iter_mut().for_each(Steering::pause);
        self.save_steps(cx);
    }

    fn leave(mut self, cx: &mut Context) -> Next {
        self.pause(cx);
        Box::new(self.playing)
    }

    fn save_steps(&mut self, cx: &mut Context) {
        if let Some(rows) = self
            .steering
            .as_ref()
            .map(Steering::unsaved)
            .filter(|it| !it.is_empty())
        {
            cx.send(GameRequest::Steer(rows.to_vec()));
            self.in_flight += 1;
        }
    }

    fn reply(mut self: Box<Self>, reply: Reply, cx: &mut Context) -> Next {
        match self.take_update(reply) {
            None => {}
            Some(Reply::Game(GameReply::Done(outcome))) => {
                if outcome.event == Event::Surface {
                    self.playing.haunting = Haunting::default();
                }
                if !matches!(outcome.event, Event::Send(_)) {
                    self.selected = 0;
                }
                match outcome.event {
                    Event::Descend(_) | Event::Deeper(_) => return self.start_floor(cx),
                    _ => cx.tell(Happening::Done(outcome)),
                }
            }
            Some(Reply::Game(GameReply::Refused(refusal))) => cx.tell(Happening::Refused(refusal)),
            Some(Reply::Failed(error)) => cx.tell(Happening::Failed(error)),
            Some(Reply::Library(LibraryReply::Command(Ok(command)))) => {
                return waiting::ask(*self, GameRequest::Command(command), cx);
            }
            Some(Reply::Library(LibraryReply::Command(Err(error)))) => {
                return dialog::call(*self, Alert::failure(error));
            }
            // These have screens of their own, over the game.
            Some(Reply::Game(GameReply::Returned(it)))
                if !absence::is_eventful(&it, cx.words()) => {}
            Some(reply @ Reply::Game(GameReply::Behind(Some(_)) | GameReply::Returned(_))) => {
                self.pause(cx);
                return Box::new(self.playing).reply(reply, cx);
            }
            Some(_) => {}
        }
        self.pump(Millis::ZERO, cx)
    }

    fn note_steered(&mut self, steered: Steered) {
        self.in_flight = self.in_flight.saturating_sub(1);
        match (steered, &mut self.steering) {
            (Steered::Saved(step), Some(steering)) => steering.note_saved(step),
            (Steered::Overtaken, Some(_)) => {
                self.steering = None;
                self.playing
                    .news
                    .push(Happening::Refused(DescentRefusal::Steered.into()));
            }
            (Steered::Failed(error), _) => {
                self.retry_in = RETRY_AFTER;
                self.playing.news.push(Happening::Failed(error.into()));
            }
            (Steered::TooSoon, _) => self.retry_in = RETRY_AFTER,
            (_, None) => {}
        }
    }

    /// The descent on the screen, if one is under way.
    fn descent(&self) -> Option<&Descent> {
        self.steering
            .as_ref()
            .map(Steering::known)
            .or(self.following.shown())
            .or(self.playing.state.descent())
    }

    fn tell_incidents(&self, cx: &mut Context) {
        let Some((descent, labyrinth)) = self.descent().zip(self.playing.state.labyrinth()) else {
            return;
        };
        for incident in descent
            .incidents
            .iter()
            .filter(|it| it.step == descent.step)
        {
            match incident.kind {
                IncidentKind::Feat(feat) => {
                    cx.add_news(Happening::Feat(Box::new(labyrinth.feats[feat].clone())))
                }
                IncidentKind::Found if let Some(it) = descent.latest_find() => cx.tell(
                    Happening::Found(athanor_rules::words::stack(it, &labyrinth.gear, cx.words())),
                ),
                IncidentKind::NoRoom => cx.tell(Happening::NoRoom),
                kind => cx.notices.cue(&Happening::Incident(kind)),
            }
        }
    }
}

impl Flow for Below {
    fn message(self: Box<Self>, message: Message, cx: &mut Context) -> Next {
        match message {
            Message::Input(input) => self.input(input, cx),
            Message::Reply(_, reply) => self.reply(reply, cx),
        }
    }

    fn pump(mut self: Box<Self>, elapsed: Millis, cx: &mut Context) -> Next {
        if std::mem::replace(&mut self.had_focus, cx.has_focus)
            && !cx.has_focus
            && self.steering.as_ref().is_some_and(Steering::is_running)
        {
            self.pause(cx);
        }
        self.steering
            .take_if(|it| it.is_done() || it.is_overtaken_by(self.playing.state.descent()));
        let Some(labyrinth) = self
            .playing
            .state
            .labyrinth()
            .filter(|_| self.playing.win.is_none() || self.steering.is_some())
        else {
            return self.leave(cx);
        };
        let has_moved = match &mut self.steering {
            Some(steering) => steering.pump(elapsed, labyrinth),
            None => self.following.pump(elapsed, labyrinth),
        };
        if has_moved {
            cx.idle = Millis::ZERO;
            self.tell_incidents(cx);
        }
        self.steering.take_if(|it| it.is_done());
        self.retry_in = self.retry_in - elapsed;
        if self.in_flight == 0 && self.retry_in == Millis::ZERO {
            self.save_steps(cx);
        }
        self.playing.news.drain(..).for_each(|it| cx.add_news(it));
        self
    }

    fn scope(&self) -> Option<Scope> {
        Some(Scope::Labyrinth)
    }

    fn until_step(&self) -> Option<Millis> {
        self.steering
            .as_ref()
            .map_or(self.following.until_step(), Steering::until_step)
    }

    fn view(&self, cx: &Context) -> View {
        self.screen(cx)
    }
}

impl Caller for Below {
    fn take_update(&mut self, reply: Reply) -> Option<Reply> {
        match reply {
            Reply::Game(GameReply::Steered(steered)) => self.note_steered(steered),
            Reply::Update(Update::State(ref state)) => {
                match self.steering {
                    None => self.following.note(&self.playing.state, state),
                    Some(_) => self.following = Following::default(),
                }
                let outlook = |it: &athanor_rules::game::State| {
                    (
                        it.world().records().next_number(),
                        it.labyrinth().map(|labyrinth| it.outfit(labyrinth)),
                    )
                };
                if state.pack() != self.playing.state.pack()
                    || outlook(state) != outlook(&self.playing.state)
                {
                    self.preview = state.next_descent(0, Side::Heroes, None).ok();
                }
                // Its indices would not fit another pack.
                self.steering
                    .take_if(|_| state.pack() != self.playing.state.pack());
                return self.playing.take_update(reply);
            }
            reply => return self.playing.take_update(reply),
        }
        None
    }
}

impl Resume<AskMazeFile> for Below {
    fn resume(self, path: PathBuf, cx: &mut Context) -> Next {
        waiting::ask(self, LibraryRequest::ReadMaze(path), cx)
    }
}

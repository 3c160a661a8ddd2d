//! What the game screen does with the host's replies.

use athanor_history::session::Outcome;
use athanor_rules::game::Event;
use athanor_rules::game::World;
use athanor_rules::pack::Item;
use athanor_rules::units::Millis;

use super::Playing;
use super::catching_up::CatchingUp;
use super::labyrinth::Below;
use crate::flow::context::Context;
use crate::flow::dialog::{self, Alert, Caller, ConfirmUndo, Victory, WhileAway};
use crate::flow::opening::Opening;
use crate::flow::watching::{Origin, Watching};
use crate::flow::{Next, replay};
use crate::host::{GameReply, LibraryReply, Reply, Steered, Update};
use crate::input::Input;
use crate::view::{Cursor, Happening, absence, news_between};

/// How much news to keep while a dialog is open.
const MOST_NEWS: usize = 6;

/// After so long without input, the player is not aiming at anything.
const LOOKING_AWAY: Millis = Millis::seconds(3);

impl Playing {
    pub(super) fn reply(mut self: Box<Self>, reply: Reply, cx: &mut Context) -> Next {
        match reply {
            Reply::Update(update) => {
                self.update(update);
                let newcomer = self.newcomer.take_if(|_| cx.idle >= LOOKING_AWAY);
                self.select(newcomer);
            }
            Reply::Game(reply) => return self.game_reply(reply, cx),
            Reply::Library(LibraryReply::Command(Ok(command))) => {
                return self.give_typed(command, cx);
            }
            Reply::Library(LibraryReply::Command(Err(error))) => {
                return dialog::call(*self, Alert::failure(error));
            }
            Reply::Library(LibraryReply::Exported(path)) => cx.tell(Happening::Exported(path)),
            Reply::Watching(source, end, gallery) => {
                let seek = self.moment_to_watch.take().map(Input::Seek);
                let watching = Watching::start(source, *end, gallery, Origin::Game(self), cx);
                return replay(watching, seek.into_iter().collect(), cx);
            }
            Reply::Opened { ref save, .. } => {
                self.can_rescue()
                    .then(|| cx.tell(Happening::Rescued(save.name())));
                return Opening::finish(reply, cx);
            }
            Reply::Damaged(..) => return Opening::finish(reply, cx),
            Reply::Failed(error) => cx.tell(Happening::Failed(error)),
            Reply::Race(reply) => return self.race_reply(reply, cx),
            Reply::League(reply) => self.take_late_reply(reply, cx),
            Reply::Library(_) | Reply::Replay(_) => {}
        }
        self
    }

    fn game_reply(mut self: Box<Self>, reply: GameReply, cx: &mut Context) -> Next {
        let words = cx.words();
        match reply {
            GameReply::Done(outcome) if Victory::is_due_after(&outcome) => {
                return self.show_victory(outcome, cx);
            }
            GameReply::Done(outcome)
                if matches!(outcome.event, Event::Descend(_) | Event::Deeper(_))
                    && Below::can_be_shown(cx) =>
            {
                return Below::new(*self).start_floor(cx);
            }
            GameReply::Done(outcome) => {
                if std::mem::take(&mut self.may_tidy) {
                    self.cursor.tidy_upgrades(self.state.world());
                }
                cx.tell(Happening::Done(outcome));
            }
            GameReply::Undone(count) => cx.tell(Happening::Undone(count)),
            GameReply::BadStrategy(error) => return dialog::call(*self, Alert::failure(error)),
            GameReply::Refused(refusal) => cx.tell(Happening::Refused(refusal)),
            GameReply::Steered(Steered::Failed(error)) => cx.tell(Happening::Failed(error.into())),
            GameReply::Locked(category, mark) => cx.tell(Happening::Locked(category, mark)),
            GameReply::TooFast => cx.tell(Happening::TooFast),
            GameReply::AskBeforeUndo { entry, costs_rank } => {
                let question = ConfirmUndo::new(&self.state, &entry, costs_rank, words);
                return dialog::call(*self, question);
            }
            GameReply::Behind(Some(share)) => return CatchingUp::start(*self, share),
            GameReply::Returned(absence) if absence::is_eventful(&absence, words) => {
                cx.notices.clear();
                return dialog::call(*self, WhileAway(*absence));
            }
            GameReply::Behind(None)
            | GameReply::Returned(_)
            | GameReply::Sampled(_)
            | GameReply::Steered(_) => {}
        }
        self
    }

    pub(super) fn show_victory(mut self: Box<Self>, win: Box<Outcome>, cx: &mut Context) -> Next {
        let victory = Victory::new(&win);
        cx.notices.clear();
        if win.state.pack().goal.is_none() {
            cx.notices.cue(&Happening::Done(win));
            self.cursor = Cursor::start(self.state.world());
        }
        dialog::call(*self, victory)
    }

    fn update(&mut self, update: Update) {
        match update {
            Update::State(state) => {
                self.cursor = self.cursor.carried(self.state.world(), state.world());
                self.newcomer = newcomer(self.state.world(), state.world())
                    .or(self.newcomer.filter(|_| self.state.pack() == state.pack()));
                self.news.extend(news_between(&self.state, &state));
                self.news.drain(..self.news.len().saturating_sub(MOST_NEWS));
                self.state = *state;
            }
            Update::Rank(rank) => self.take_in_rank(rank),
            Update::Won(win) => self.win = Some(win),
            Update::Reloaded(outcome) => self.news.insert(0, Happening::Done(outcome)),
            Update::Faults(faults) => self.news.push(Happening::Faults(faults)),
            Update::Trouble(trouble) => self.trouble = trouble,
            Update::PackTrouble(trouble) => self.pack_trouble = trouble,
            Update::Gallery(gallery) => {
                self.gallery = gallery;
                // The game has moved to another pack.
                self.race.rival = None;
            }
            Update::Witnessed(witnessed) => self.take_in_witnessed(witnessed),
            Update::Standings(standings) => self.race.take_in_standings(*standings),
            Update::Milestones(milestones) => self.race.take_in_milestones(milestones),
        }
        self.race.follow(&self.state);
    }
}

impl Caller for Playing {
    fn take_update(&mut self, reply: Reply) -> Option<Reply> {
        let Reply::Update(update) = reply else {
            return Some(reply);
        };
        self.update(update);
        None
    }
}

/// In a game that unfolds, a new factory would otherwise appear out of sight, at the end of the list.
fn newcomer(before: &World, after: &World) -> Option<Item> {
    let pack = Some(after.pack()).filter(|it| it.unfolds() && *it == before.pack())?;
    let mut factories = pack.factories.keys().map(Item::Factory);
    factories.find(|it| after.is_open(*it) && !before.is_open(*it))
}

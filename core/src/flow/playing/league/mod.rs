//! The league, as a dialog over the game. It never waits: a page shows what is known, and fills in when the league answers.

mod pages;
mod questions;
mod status;
mod trade;

use std::path::PathBuf;

use athanor_client::protocol::{Board, Lot, Shared, Trade};
use athanor_rules::text::{printable, sentence};
use athanor_rules::units::Millis;
use athanor_rules::words::Worded;

use self::pages::Page;
use self::questions::Question;
use self::trade::Table;
use super::Playing;
use crate::flow::context::Context;
use crate::flow::dialog::{
    self, Alert, AskPackFile, AskText, Caller, ChoosePack, PackChoice, Resume,
};
use crate::flow::opening::Opening;
use crate::flow::{Finished, Flow, Message, Next, moved, waiting};
use crate::host::{
    Done, Joined, LeagueReply, LeagueRequest, LibraryReply, LibraryRequest, OpenRequest, Purpose,
    Reply, Seen, Task,
};
use crate::input::{Action, Input, Scope};
use crate::view::View;

pub(super) struct League {
    playing: Playing,
    /// That of the game's pack, which takes a while to work out.
    fingerprint: String,
    known: Known,
    page: Page,
    selected: usize,
    /// The pages that lead here, each with its selection.
    trail: Vec<(Page, usize)>,
    /// What the league has last said. It stays until the player moves on.
    said: Vec<String>,
    /// Why the page could not be fetched.
    trouble: Option<String>,
    is_busy: bool,
    /// `None` while a look is under way.
    since_look: Option<Millis>,
    /// Replies that may switch to another flow. They wait until this one has ended.
    deferred: Vec<Reply>,
}

/// `None` is what has not come yet.
#[derive(Default)]
struct Known {
    account: Option<Option<Joined>>,
    boards: Option<Vec<Board>>,
    vault: Option<Vec<Lot>>,
    trades: Option<Vec<Trade>>,
    table: Option<Table>,
    library: Option<Vec<(bool, Shared)>>,
}

/// What choosing a row, or answering a question, leads to.
#[derive(Clone)]
pub(in crate::flow) enum Step {
    Go(Page),
    Ask(Question),
    Do(Task),
    ChoosePack,
    /// The id of a message, which says why the row does nothing.
    Explain(&'static str),
}

impl League {
    pub(super) fn start(playing: Playing, cx: &mut Context) -> Next {
        let mut league = Self {
            fingerprint: playing.state.pack().fingerprint(),
            playing,
            known: Known::default(),
            page: Page::Home,
            selected: 0,
            trail: Vec::new(),
            said: Vec::new(),
            trouble: None,
            is_busy: false,
            since_look: None,
            deferred: Vec::new(),
        };
        league.look(cx);
        Box::new(league)
    }

    fn look(&mut self, cx: &mut Context) {
        self.since_look = None;
        self.page
            .wanted()
            .into_iter()
            .for_each(|it| cx.send(LeagueRequest::Look(it)));
    }

    fn input(mut self: Box<Self>, input: Input, cx: &mut Context) -> Next {
        let rows = self.rows(cx.words());
        let step = match input {
            Input::Action(Action::Quit) => return Box::new(Finished),
            Input::Action(Action::Cancel) => return self.back(cx),
            Input::SelectRow(position) => {
                self.selected = position.min(rows.len().saturating_sub(1));
                None
            }
            Input::Action(action @ (Action::Confirm | Action::Remove | Action::SwitchButton))
                if matches!(self.page, Page::Trade(_)) =>
            {
                self.act_on_table(action)
            }
            Input::Action(Action::Activate | Action::Confirm) => {
                rows.into_iter().nth(self.selected).map(|(_, step)| step)
            }
            Input::Action(action) => {
                self.selected = moved(self.selected, rows.len(), action).unwrap_or(self.selected);
                None
            }
            _ => None,
        };
        match step {
            Some(step) => self.take(step, cx),
            None => self,
        }
    }

    fn take(mut self, step: Step, cx: &mut Context) -> Next {
        self.said.clear();
        match step {
            Step::Go(page) => self.go(page, cx),
            Step::Explain(id) => self.said.push(cx.words().text(id).to_owned()),
            _ if self.is_busy => self
                .said
                .push(cx.words().text("league-still-busy").to_owned()),
            Step::Ask(question) => return self.ask(question, cx),
            Step::ChoosePack => return waiting::ask(self, LibraryRequest::ListPacks, cx),
            Step::Do(task) => {
                self.is_busy = true;
                cx.send(LeagueRequest::Do(task));
            }
        }
        Box::new(self)
    }

    fn go(&mut self, page: Page, cx: &mut Context) {
        self.trail.push((
            std::mem::replace(&mut self.page, page),
            std::mem::take(&mut self.selected),
        ));
        self.trouble = None;
        self.look(cx);
    }

    fn back(mut self: Box<Self>, cx: &mut Context) -> Next {
        let Some((page, selected)) = self.trail.pop() else {
            return self.leave(cx, |playing, _| Box::new(playing));
        };
        (self.page, self.selected, self.trouble, self.said) = (page, selected, None, Vec::new());
        self.look(cx);
        self
    }

    fn leave(self, cx: &mut Context, next: impl FnOnce(Playing, &mut Context) -> Next) -> Next {
        dialog::deliver(next(self.playing, cx), self.deferred, cx)
    }

    fn take_in(&mut self, seen: Seen) {
        match seen {
            Seen::Account(account) => self.known.account = Some(account),
            Seen::Boards(boards) => self.known.boards = Some(boards),
            Seen::Vault(lots) => self.known.vault = Some(lots),
            Seen::Trades(trades) => self.known.trades = Some(trades),
            Seen::Library(entries) => self.known.library = Some(entries),
            Seen::Trade(trade, lots) => {
                self.known.vault = Some(lots);
                self.lay_table(*trade);
            }
        }
    }

    fn finish(mut self: Box<Self>, done: Done, cx: &mut Context) -> Next {
        self.said = done.lines(cx.words());
        match done {
            Done::Created(save, run) => {
                cx.run_to_race = run;
                return Opening::start(OpenRequest::Open(save), cx);
            }
            Done::Fetched(path, purpose) => return self.use_run(path, purpose, cx),
            Done::Joined | Done::LoggedOut => {
                (self.known, self.trail, self.page, self.selected) =
                    (Known::default(), Vec::new(), Page::Home, 0);
                cx.send(LeagueRequest::WitnessNow);
            }
            Done::Traded(trade) => {
                if matches!(self.page, Page::Trades) {
                    self.go(Page::Trade(trade.trade), cx);
                }
                self.lay_table(*trade);
            }
            Done::Submitted(_) | Done::Moved(_) | Done::Installed(..) => {}
        }
        self.look(cx);
        self
    }

    fn use_run(self, path: PathBuf, purpose: Purpose, cx: &mut Context) -> Next {
        self.leave(cx, |playing, cx| match purpose {
            Purpose::Watch => waiting::ask(playing, OpenRequest::Watch(path), cx),
            Purpose::Race | Purpose::RaceAnew => playing.race_recording(path, cx),
        })
    }
}

impl Flow for League {
    fn message(mut self: Box<Self>, message: Message, cx: &mut Context) -> Next {
        let words = cx.words();
        let reply = match message {
            Message::Input(input) => return self.input(input, cx),
            Message::Reply(_, reply) => self.take_update(reply),
        };
        match reply {
            Some(Reply::League(LeagueReply::Seen(seen))) => {
                self.since_look = Some(Millis::ZERO);
                self.trouble = seen
                    .map(|it| self.take_in(it))
                    .err()
                    .map(|it| sentence(&printable(&it.word(words))));
            }
            Some(Reply::League(LeagueReply::Done(done))) => {
                self.is_busy = false;
                match done {
                    Ok(done) => return self.finish(done, cx),
                    Err(error) => self.said = vec![sentence(&printable(&error.word(words)))],
                }
                self.look(cx);
            }
            Some(Reply::Library(LibraryReply::Packs(packs))) => {
                let question = ChoosePack::new(packs, words)
                    .with_unlisted(Some(self.playing.state.shared_pack()), words);
                return dialog::call(*self, question);
            }
            Some(Reply::Library(LibraryReply::Pack(pack))) => {
                return self.take(Step::Do(Task::NewGame(pack)), cx);
            }
            Some(Reply::Failed(error)) => return dialog::call(*self, Alert::failure(error)),
            other => self.deferred.extend(other),
        }
        self.selected = self.selected.min(self.rows(words).len().saturating_sub(1));
        self
    }

    fn pump(mut self: Box<Self>, elapsed: Millis, cx: &mut Context) -> Next {
        self.known.table.iter_mut().for_each(|it| it.pass(elapsed));
        self.since_look = self.since_look.map(|it| it + elapsed);
        if !self.is_busy
            && self
                .since_look
                .zip(self.page.refresh())
                .is_some_and(|(since, every)| since >= every)
        {
            self.look(cx);
        }
        self
    }

    fn scope(&self) -> Option<Scope> {
        Some(Scope::Dialog)
    }

    fn view(&self, cx: &Context) -> View {
        dialog::over(
            self.playing.view(cx).screen,
            self.dialog(cx.words()),
            Scope::Dialog,
            cx,
        )
    }
}

impl Caller for League {
    fn take_update(&mut self, reply: Reply) -> Option<Reply> {
        self.playing.take_update(reply)
    }
}

impl Resume<AskText<Step>> for League {
    fn resume(self, step: Step, cx: &mut Context) -> Next {
        self.take(step, cx)
    }
}

impl Resume<dialog::Question<Step>> for League {
    fn resume(self, step: Step, cx: &mut Context) -> Next {
        self.take(step, cx)
    }
}

impl Resume<ChoosePack> for League {
    fn resume(self, choice: PackChoice, cx: &mut Context) -> Next {
        match choice {
            PackChoice::Listed(Ok(pack)) => self.take(Step::Do(Task::NewGame(pack)), cx),
            PackChoice::Listed(Err(error)) => dialog::call(self, Alert::failure(error)),
            PackChoice::File => dialog::call(self, AskPackFile::default()),
        }
    }
}

impl Resume<AskPackFile> for League {
    fn resume(self, path: PathBuf, cx: &mut Context) -> Next {
        waiting::ask(self, LibraryRequest::LoadPack(path), cx)
    }
}

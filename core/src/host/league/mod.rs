//! The requests that go to a league. Each is a job, so nothing waits for the network.

mod protocol;
mod witness;

use std::sync::Arc;

use athanor_client::{Client, LeagueError};
use athanor_history::Source;
use athanor_history::session::Clock;
use athanor_rules::pack::{Gallery, Pack};

pub(crate) use self::protocol::{
    Done, Joined, LeagueReply, LeagueRequest, Purpose, Seen, Task, Wanted,
};
pub(super) use self::witness::Witness;
pub(crate) use self::witness::Witnessed;
use super::jobs::Kind;
use super::{Host, Reply, RequestId};
use crate::library::{LeagueFiles, Packs, Save, SaveError, Saves};

/// What a job needs of the host.
struct Errand {
    files: Option<LeagueFiles>,
    saves: Saves,
    packs: Packs,
    clock: Arc<dyn Clock>,
    /// The open game.
    save: Save,
    pack: Arc<Pack>,
    gallery: Gallery,
}

impl Host {
    pub(super) fn answer_league(&mut self, id: RequestId, request: LeagueRequest) {
        // If this fails, the last few ticks are merely not sent.
        let _ = self.commit_time();
        let Some(game) = &self.game else { return };
        let errand = Errand {
            files: self.library.league.clone(),
            saves: self.library.saves.clone(),
            packs: self.library.packs.clone(),
            clock: self.clock.clone(),
            save: game.save.clone(),
            pack: game.session.head().state().shared_pack().clone(),
            gallery: game.gallery().clone(),
        };
        // What an earlier look would tell is out of date.
        self.jobs.stop(Kind::LeagueLook);
        match request {
            LeagueRequest::Look(wanted) => self.jobs.start(Kind::LeagueLook, Some(id), move |_| {
                Ok(Reply::League(LeagueReply::Seen(errand.look(wanted))))
            }),
            LeagueRequest::Do(task) => self.jobs.start(Kind::LeagueTask, Some(id), move |_| {
                Ok(Reply::League(LeagueReply::Done(errand.carry_out(task))))
            }),
            LeagueRequest::WitnessNow => self.witness.hurry(),
        }
    }
}

impl Errand {
    fn files(&self) -> Result<&LeagueFiles, LeagueError> {
        self.files.as_ref().ok_or(LeagueError::NotJoined)
    }

    fn client(&self) -> Result<Client, LeagueError> {
        self.files()?.client()
    }

    fn look(&self, wanted: Wanted) -> Result<Seen, SaveError> {
        Ok(match wanted {
            Wanted::Account => Seen::Account(self.client().ok().map(Joined::from)),
            Wanted::Boards => Seen::Boards(self.client()?.boards()?),
            Wanted::Vault => Seen::Vault(self.client()?.vault()?),
            Wanted::Trades => Seen::Trades(self.client()?.trades()?),
            Wanted::Trade(trade) => {
                Seen::Trade(self.client()?.trade(trade)?.into(), self.client()?.vault()?)
            }
            Wanted::Library => {
                let (files, entries) = (self.files()?, self.client()?.library()?);
                Seen::Library(
                    entries
                        .into_iter()
                        .map(|it| (files.is_installed(it.kind, &it.name, &self.packs), it))
                        .collect(),
                )
            }
        })
    }

    fn carry_out(&self, task: Task) -> Result<Done, SaveError> {
        let (save, clock) = (self.save.path(), self.clock.clone());
        Ok(match task {
            Task::Join(address, credentials, is_new) => {
                Client::join(&self.files()?.account(), address, &credentials, is_new)
                    .map(|_| Done::Joined)?
            }
            Task::LogOut => self
                .client()?
                .log_out(&self.files()?.account())
                .map(|()| Done::LoggedOut)?,
            Task::NewGame(pack) => Done::Created(self.new_game(&pack)?, None),
            Task::Submit => Done::Submitted(self.client()?.submit(&Source::open(save)?)?),
            Task::Deposit(deposit, goods) => {
                Done::Moved(self.client()?.deposit(save, deposit, Some(&goods), clock)?)
            }
            Task::Withdraw(lot) => Done::Moved(self.client()?.withdraw(save, lot, clock)?),
            Task::FinishTransfers => Done::Moved(self.client()?.finish_transfers(save, clock)?),
            Task::OpenTrade(player) => Done::Traded(self.client()?.open_trade(&player)?.into()),
            Task::Offer(trade, portion) => {
                Done::Traded(self.client()?.offer(trade, portion)?.into())
            }
            Task::Agree(trade, version) => {
                Done::Traded(self.client()?.agree(trade, version)?.into())
            }
            Task::Cancel(trade) => Done::Traded(self.client()?.cancel(trade)?.into()),
            Task::Install(name, replace) => {
                let bundle = self.client()?.fetch(&name)?;
                Done::Installed(
                    bundle.kind,
                    self.files()?.install(&bundle, &self.packs, replace)?,
                )
            }
            Task::FetchRun(run, purpose) => {
                let path = self.files()?.run(run);
                self.client()?.fetch_run(run, &path)?;
                match purpose {
                    Purpose::RaceAnew => {
                        let pack = Source::open(&path)?
                            .walk(None)?
                            .head()
                            .state()
                            .shared_pack()
                            .clone();
                        Done::Created(self.new_game(&pack)?, Some(path))
                    }
                    Purpose::Race | Purpose::Watch => Done::Fetched(path, purpose),
                }
            }
        })
    }

    fn new_game(&self, pack: &Pack) -> Result<Save, SaveError> {
        let save = self.saves.vacant_like(&format!("{} league", pack.name()))?;
        let gallery = if *pack == *self.pack {
            self.gallery.clone()
        } else {
            Gallery::default()
        };
        Ok(self
            .client()?
            .new_game(save.path(), pack, &gallery, &*self.clock)
            .map(|()| save)?)
    }
}

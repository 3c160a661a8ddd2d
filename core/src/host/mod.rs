//! Everything that touches the disk for a window, behind requests and replies.
//!
//! [`Host`] passes each request to the service that it is for: the open game, the library of saves
//! and packs, the replay that is being watched, the league, or a job that reads whole histories.

mod game;
mod jobs;
mod league;
mod library;
mod opening;
mod protocol;
mod race;
mod worker;

use std::path::Path;
use std::sync::Arc;

use athanor_history::session::Clock;
use athanor_history::{LogError, LogErrorKind, ReplayCursor};
use athanor_rules::units::Millis;

use self::game::OpenGame;
pub(crate) use self::game::protocol::{GameReply, GameRequest, PlayedRow, Rank, Steered, Update};
use self::jobs::Jobs;
use self::league::Witness;
pub(crate) use self::league::{
    Done, Joined, LeagueReply, LeagueRequest, Purpose, Seen, Task, Wanted, Witnessed,
};
pub(crate) use self::library::{Library, LibraryReply, LibraryRequest};
pub(crate) use self::opening::OpenRequest;
pub(crate) use self::protocol::{Addressed, Reply, Request, RequestId};
use self::race::Remembered;
pub(crate) use self::race::{
    Audit, GhostChoice, Past, RaceReply, RaceRequest, Rival, Standings, Verdict,
};
pub(crate) use self::worker::Worker;
use crate::library::follow::Follower;
use crate::library::{Save, SaveError};

/// How often to look whether a job is done.
const JOB_REST: Millis = Millis::new(30);

pub(crate) struct Host {
    library: Library,
    game: Option<OpenGame>,
    replay: Option<ReplayCursor>,
    jobs: Jobs,
    witness: Witness,
    remembered: Remembered,
    audit: Option<Audit>,
    /// The pack file to follow, and the save that follows it.
    following: Option<(Follower, Option<Save>)>,
    clock: Arc<dyn Clock>,
    frontend: String,
    frame_time: Millis,
}

impl Host {
    pub(crate) fn new(
        library: Library,
        followed: Option<&Path>,
        clock: Arc<dyn Clock>,
        frontend: &str,
        audit: Option<Audit>,
    ) -> Self {
        Self {
            library,
            following: followed.map(|path| (Follower::new(path), None)),
            clock,
            frontend: frontend.to_owned(),
            game: None,
            replay: None,
            jobs: Jobs::default(),
            witness: Witness::default(),
            remembered: Remembered::default(),
            audit,
            frame_time: Millis::ZERO,
        }
    }

    /// Handles a request. Returns any updates that it caused, followed by its answer.
    pub(crate) fn handle(&mut self, id: RequestId, request: Request) -> Vec<Addressed> {
        let answer = self
            .answer(id, request)
            .unwrap_or_else(|error| Some(Reply::Failed(error)));
        // Only the save that the first request opens follows the pack.
        self.following.take_if(|(_, save)| save.is_none());
        let changes = self.game.iter_mut().flat_map(OpenGame::changes);
        changes
            .map(|news| (None, news))
            .chain(answer.map(|it| (Some(id), it)))
            .chain(self.jobs.news())
            .collect()
    }

    fn answer(&mut self, id: RequestId, request: Request) -> Result<Option<Reply>, SaveError> {
        match request {
            Request::Open(request) => self.answer_opening(request),
            Request::Game(request) => self.game.as_mut().map_or(Ok(None), |it| it.answer(request)),
            Request::Library(request) => {
                match request {
                    LibraryRequest::List => self.leave(),
                    // If this fails, the recording merely lacks the last few ticks.
                    LibraryRequest::Export(..) => drop(self.commit_time()),
                    _ => {}
                }
                Ok(self
                    .library
                    .answer(request, &*self.clock)?
                    .map(Reply::Library))
            }
            Request::Replay(request) => {
                let reply = self
                    .replay
                    .as_mut()
                    .map(|it| it.handle(request))
                    .transpose()?;
                Ok(reply.map(Reply::Replay))
            }
            Request::Race(request) => {
                self.answer_race(id, request);
                Ok(None)
            }
            Request::League(request) => {
                self.answer_league(id, request);
                Ok(None)
            }
            Request::SetFrameTime(time) => {
                self.frame_time = time;
                Ok(None)
            }
        }
    }

    /// Lets time pass, and reports what changed.
    pub(crate) fn pump(&mut self) -> Vec<Addressed> {
        let Some(game) = &mut self.game else {
            return self.jobs.news();
        };
        let following = self
            .following
            .as_mut()
            .filter(|(_, save)| save.as_ref() == Some(&game.save));
        let news = game.pump(following.map(|(it, _)| it), self.frame_time);
        news.into_iter()
            .chain(self.keep_witnessed())
            .map(|news| (None, news))
            .chain(self.jobs.news())
            .collect()
    }

    /// Does a little of the work that can wait. Call it straight after [`Self::pump`].
    pub(crate) fn maintain(&mut self) {
        self.game.iter_mut().for_each(OpenGame::maintain);
    }

    /// How long until [`Self::pump`] is next needed. `None` if no game is open and no job runs.
    pub(super) fn time_until_pump(&self) -> Option<Millis> {
        self.game
            .iter()
            .map(OpenGame::time_until_pump)
            .chain(self.jobs.is_busy().then_some(JOB_REST))
            .min()
    }

    pub(crate) fn commit_time(&mut self) -> Result<(), LogError> {
        self.game
            .as_mut()
            .map_or(Ok(()), |game| game.session.commit_time())
    }

    /// For a program that is ending.
    pub(crate) fn finish(&mut self) -> Result<(), LogError> {
        let closed = self.close();
        self.witness.wait_for_parting();
        closed
    }

    /// If another file has taken the save's place, the game is kept under a new name.
    fn close(&mut self) -> Result<(), LogError> {
        let Some(mut game) = self.game.take() else {
            return Ok(());
        };
        let closed = game.session.close();
        if let Some(files) = self
            .library
            .league
            .clone()
            .filter(|_| game.is_in_a_league())
        {
            self.witness.part(files, game.save.clone());
        }
        closed.map_err(|error| {
            let is_replaced = error.kind().calls_for_rescue() && game.save.path().exists();
            match is_replaced.then(|| game.rescue(&self.library.saves)) {
                Some(Ok(copy)) => {
                    LogError::new(error.path(), LogErrorKind::KeptIn(copy.path().to_owned()))
                }
                _ => error,
            }
        })
    }

    /// Closes the save and ignores errors, so that the player can always leave. Its commands are
    /// already committed, and its last ticks are due again when it is next opened.
    fn leave(&mut self) {
        let _ = self.close();
        self.replay = None;
        self.jobs.stop_all();
    }
}

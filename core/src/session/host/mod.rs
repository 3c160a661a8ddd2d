//! Everything that touches the disk for a window, behind requests and replies.

mod game;
mod requests;

use std::path::Path;
use std::sync::Arc;

use self::game::OpenGame;
use super::clock::Clock;
use super::follow::Follower;
use super::packs::Packs;
use super::protocol::{Addressed, Presentation, Reply, Request, RequestId};
use super::reel::Reel;
use super::saves::{Save, Saves};
use crate::log::{LogError, LogErrorKind};
use crate::units::Millis;

pub(crate) struct Host {
    saves: Saves,
    packs: Packs,
    /// The pack file to follow, and the save that follows it.
    following: Option<(Follower, Option<Save>)>,
    clock: Arc<dyn Clock>,
    frontend: String,
    game: Option<OpenGame>,
    reel: Option<Reel>,
    presentation: Presentation,
}

impl Host {
    pub(crate) fn new(
        saves: Saves,
        packs: Packs,
        followed: Option<&Path>,
        clock: Arc<dyn Clock>,
        frontend: &str,
    ) -> Self {
        Self {
            saves,
            packs,
            following: followed.map(|path| (Follower::new(path), None)),
            clock,
            frontend: frontend.to_owned(),
            game: None,
            reel: None,
            presentation: Presentation::default(),
        }
    }

    /// The answer to a request, after the state that it led to.
    pub(crate) fn handle(&mut self, id: RequestId, request: Request) -> Vec<Addressed> {
        let answer = self
            .answer(request)
            .unwrap_or_else(|error| Some(Reply::Failed(error)));
        // Only the save that the first request opens follows the pack.
        self.following.take_if(|(_, save)| save.is_none());
        let changes = self.game.iter_mut().flat_map(OpenGame::changes);
        changes
            .map(|news| (None, news))
            .chain(answer.map(|it| (Some(id), it)))
            .collect()
    }

    /// Lets time pass, and reports what changed.
    pub(crate) fn pump(&mut self) -> Vec<Addressed> {
        let Some(game) = &mut self.game else {
            return Vec::new();
        };
        let following = self
            .following
            .as_mut()
            .filter(|(_, save)| save.as_ref() == Some(&game.save));
        let news = game.pump(following.map(|(it, _)| it), self.presentation.frame_time);
        news.into_iter().map(|news| (None, news)).collect()
    }

    /// How long until [`Self::pump`] is next needed. With no game open, it is not.
    pub(super) fn rest(&self) -> Option<Millis> {
        self.game.as_ref().map(OpenGame::rest)
    }

    pub(crate) fn commit_time(&mut self) -> Result<(), LogError> {
        self.game
            .as_mut()
            .map_or(Ok(()), |game| game.session.commit_time())
    }

    /// If another file has taken the save's place, the game is kept under a new name.
    pub(crate) fn close(&mut self) -> Result<(), LogError> {
        let Some(mut game) = self.game.take() else {
            return Ok(());
        };
        game.session.close().map_err(|error| {
            let is_replaced = error.kind().calls_for_rescue() && game.save.path().exists();
            match is_replaced.then(|| game.rescue(&self.saves)) {
                Some(Ok(copy)) => {
                    LogError::new(error.path(), LogErrorKind::KeptIn(copy.path().to_owned()))
                }
                _ => error,
            }
        })
    }

    /// A save that cannot be closed must not trap the player in it. Its commands are committed,
    /// and its last ticks are due again when it is next opened.
    fn leave(&mut self) {
        let _ = self.close();
        self.reel = None;
    }
}

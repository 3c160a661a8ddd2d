//! What flows ask of a [`Host`](super::Host), and what it answers. Each service declares its own part.

use athanor_history::{LogError, ReplayReply, ReplayRequest};
use athanor_rules::game::{Refusal, State};
use athanor_rules::pack::Gallery;
use athanor_rules::strategy::StrategyError;
use athanor_rules::units::Millis;

use super::{
    GameReply, GameRequest, LeagueReply, LeagueRequest, LibraryReply, LibraryRequest, OpenRequest,
    RaceReply, RaceRequest, Rank, Update,
};
use crate::library::{Attempts, Save, SaveError};

/// Matches a reply to its request.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct RequestId(u64);

impl RequestId {
    pub(crate) fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

/// A reply, with the id of the request that it answers. Unrequested updates have no id.
pub(crate) type Addressed = (Option<RequestId>, Reply);

#[derive(Clone, Debug)]
pub(crate) enum Request {
    Open(OpenRequest),
    Game(GameRequest),
    Library(LibraryRequest),
    Replay(ReplayRequest),
    Race(RaceRequest),
    League(LeagueRequest),
    /// Sets the least time between two states that differ only by ticks.
    SetFrameTime(Millis),
}

#[derive(Clone, Debug)]
pub(crate) enum Reply {
    Opened {
        save: Save,
        state: Box<State>,
        away: Millis,
        gallery: Gallery,
        rank: Rank,
        /// In run mode, those that it is one of.
        attempts: Option<Attempts>,
        /// The state when the game was left, if the absence was too short for a summary.
        left: Option<Box<State>>,
    },
    /// A save does not open, and a repair may help.
    Damaged(Save, LogError),
    /// A source is open for the viewer, and this is its state at the end.
    Watching(Save, Box<State>, Gallery),
    Update(Update),
    Game(GameReply),
    Library(LibraryReply),
    Replay(ReplayReply),
    Race(RaceReply),
    League(LeagueReply),
    Failed(SaveError),
}

impl From<OpenRequest> for Request {
    fn from(request: OpenRequest) -> Self {
        Self::Open(request)
    }
}

impl From<GameRequest> for Request {
    fn from(request: GameRequest) -> Self {
        Self::Game(request)
    }
}

impl From<LibraryRequest> for Request {
    fn from(request: LibraryRequest) -> Self {
        Self::Library(request)
    }
}

impl From<RaceRequest> for Request {
    fn from(request: RaceRequest) -> Self {
        Self::Race(request)
    }
}

impl From<LeagueRequest> for Request {
    fn from(request: LeagueRequest) -> Self {
        Self::League(request)
    }
}

impl From<Refusal> for Reply {
    fn from(refusal: Refusal) -> Self {
        Self::Game(GameReply::Refused(refusal))
    }
}

impl From<LogError> for Reply {
    fn from(error: LogError) -> Self {
        Self::Failed(error.into())
    }
}

impl From<StrategyError> for Reply {
    fn from(error: StrategyError) -> Self {
        Self::Game(GameReply::BadStrategy(error))
    }
}

//! What flows ask of a [`Host`](super::Host), and what it answers.

use std::path::PathBuf;
use std::sync::Arc;

use super::live::Outcome;
use super::packs::PackListing;
use super::reel::{ReelReply, ReelRequest};
use super::saves::{Listing, Save, SaveError};
use super::survey::Findings;
use crate::game::{Actor, Command, CommandError, Deed, Refusal, State};
use crate::log::{Head, LogError, Mark, Moment, Repair};
use crate::pack::{Gallery, Id, Pack, PackError};
use crate::settings::{Change, SettingsFile};
use crate::units::{Millis, Notation, Seq};

/// Tells the answer to a request from those to others, and from news.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct RequestId(u64);

impl RequestId {
    pub(crate) fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

/// A reply, with the request that it answers. News answers none.
pub(crate) type Addressed = (Option<RequestId>, Reply);

/// How the open game stands for the ranking.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Rank {
    /// The run has no mark, and one now would count against it.
    AtStake,
    /// It has these.
    Marked(Vec<Mark>),
    /// It was won without one, or cannot be won.
    Settled,
}

impl Rank {
    pub(super) fn of(head: &Head) -> Self {
        match head.run_marks().collect::<Vec<_>>() {
            _ if head.is_rank_at_stake() => Self::AtStake,
            none if none.is_empty() => Self::Settled,
            marks => Self::Marked(marks),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Request {
    /// Opens the latest save, or starts the first.
    Continue,
    Open(Save),
    /// Opens the save that a command-line argument names, or watches it if it is a recording.
    Find(PathBuf),
    Create(String, Arc<Pack>),
    ListPacks,
    LoadPack(PathBuf),
    /// Reads a typed command, and any file that it names.
    ReadCommand(String),
    /// Reads a strategy file into a command, which may or may not allow restarts.
    ReadStrategy(PathBuf, bool),
    Command(Command),
    /// A use or a buy from a key, which is dropped if it comes too fast for a ranked run.
    Press(Command, Actor),
    /// Undoes, unless that should be asked about and is not the command that was `confirmed`.
    Undo {
        confirmed: Option<Seq>,
        /// Whether to ask before it takes the run out of the ranking.
        guards_rank: bool,
    },
    /// Closes the game, if one is open, and lists the saves.
    List,
    Rename(Save, String),
    Duplicate(Save, String),
    Delete(Save),
    /// Brings back the save that was deleted last.
    Restore,
    /// Copies what is sound in a save into a new one, and lists that.
    Repair(Save),
    /// Goes on in a new copy of the open game, whose file has gone or was replaced.
    Rescue,
    /// Pauses the bots in the middle of catching up.
    Interrupt,
    /// Undoes every command after this event.
    UndoAfter(Seq),
    /// Opens a save or a recording for the viewer, beside any open game.
    Watch(PathBuf),
    Reel(ReelRequest),
    /// Opens a new save of this name, which goes on from a moment of a source.
    Fork(Save, Moment, String),
    /// Writes a recording of a save, up to an event if one is given.
    Export(Save, Option<Seq>, PathBuf),
    Import(PathBuf),
    /// Looks further into the open game's history, with samples from this game time on.
    Survey(Millis),
    Present(Presentation),
    KeepSetting(SettingsFile, Change),
}

/// How the window wants its replies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Presentation {
    pub(crate) notation: Notation,
    /// The least time between two states that differ only by ticks.
    pub(crate) frame_time: Millis,
}

#[derive(Clone, Debug)]
pub(crate) enum Reply {
    Opened {
        save: Save,
        state: Box<State>,
        away: Millis,
        gallery: Gallery,
        rank: Rank,
        /// What happened during an absence too short for a summary.
        left: Option<Box<State>>,
    },
    /// The open game has changed.
    State(Box<State>),
    Rank(Rank),
    /// The queue has ended a life.
    Won(Box<Outcome>),
    /// The game has moved to the followed pack.
    Reloaded(Box<Outcome>),
    /// Why the open game cannot be saved, or `None` once it can again.
    Trouble(Option<LogError>),
    /// The pictures of the open game, after it has moved to another pack.
    Gallery(Gallery),
    /// Why the followed pack does not load, or `None` once it does again.
    PackTrouble(Option<PackError>),
    /// The share of a long absence that the bots have caught up on, or `None` once it is all of it.
    Behind(Option<f64>),
    /// The game has caught up on an absence.
    Returned(Box<Absence>),
    Packs(Vec<PackListing>),
    Pack(Arc<Pack>),
    Command(Result<Command, CommandError>),
    Done(Box<Outcome>),
    Refused(Refusal),
    TooFast,
    AskBeforeUndo {
        deed: Deed,
        costs_rank: bool,
    },
    Listed {
        saves: Vec<Listing>,
        /// The one that the request made, if any.
        made: Option<Save>,
        /// The name of the one that can be restored.
        deleted: Option<String>,
    },
    /// A save does not open, and a repair may help.
    Damaged(Save, LogError),
    Repaired(Save, Box<Repair>),
    /// So many commands were undone.
    Undone(u64),
    /// A source is open for the viewer, and this is its state at the end.
    Watching(Save, Box<State>, Gallery),
    Reel(ReelReply),
    Survey(Findings),
    /// Why a setting was not written.
    SettingNotKept(String),
    Exported(PathBuf),
    Failed(SaveError),
}

#[derive(Clone, Debug)]
pub(crate) struct Absence {
    /// On the wall clock.
    pub(crate) length: Millis,
    pub(crate) before: State,
    pub(crate) after: State,
    pub(crate) bought: Vec<(Id, u64)>,
}

impl From<Refusal> for Reply {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<LogError> for Reply {
    fn from(error: LogError) -> Self {
        Self::Failed(error.into())
    }
}

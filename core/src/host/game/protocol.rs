//! The requests to the open game, and its replies.

use std::sync::Arc;

use athanor_history::session::{Absence, Outcome};
use athanor_history::{Head, LogError, Mark, Milestone, Sampled};
use athanor_rules::game::{Actor, Command, Refusal, State, Steps, UndoEntry};
use athanor_rules::labyrinth::Descent;
use athanor_rules::pack::{Gallery, PackError};
use athanor_rules::race::Category;
use athanor_rules::strategy::StrategyError;
use athanor_rules::units::{Millis, Seq};

use crate::host::{Standings, Witnessed};

#[derive(Clone, Debug)]
pub(crate) enum GameRequest {
    Command(Command),
    /// A use or a buy from a key, which is dropped if it comes too fast for a ranked run.
    Press(Command, Actor),
    /// Undoes the latest command. If that needs confirmation, asks first, unless `confirmed` names that
    /// command.
    Undo {
        confirmed: Option<Seq>,
        /// Whether to ask before it takes the run out of the ranking.
        guards_rank: bool,
    },
    /// Undoes every command after this event.
    UndoAfter(Seq),
    /// Pauses the bots in the middle of catching up.
    Interrupt,
    /// Runs the sampler one step further, with samples from this game time on.
    Sample(Millis),
    /// Saves those of the rows that the log does not have yet. Asking twice does no harm.
    Steer(Vec<PlayedRow>),
}

/// Steps that a window has shown, with the descent on both sides of them.
#[derive(Clone, Debug)]
pub(crate) struct PlayedRow {
    pub(crate) before: Descent,
    pub(crate) steps: Steps,
    pub(crate) after: Descent,
}

#[derive(Clone, Debug)]
pub(crate) enum Steered {
    /// The log has every step up to this one.
    Saved(u64),
    /// The descent has gone another way, in another window.
    Overtaken,
    /// The clock has been corrected, and the audit would refuse them just now.
    TooSoon,
    Failed(LogError),
}

impl From<LogError> for Steered {
    fn from(error: LogError) -> Self {
        Self::Failed(error)
    }
}

impl From<Refusal> for Steered {
    fn from(_: Refusal) -> Self {
        Self::Overtaken
    }
}

impl From<StrategyError> for Steered {
    fn from(_: StrategyError) -> Self {
        Self::Overtaken
    }
}

/// An answer, or news that may lead to another screen.
#[derive(Clone, Debug)]
pub(crate) enum GameReply {
    Done(Box<Outcome>),
    Refused(Refusal),
    /// The autopilot's file does not fit the game.
    BadStrategy(StrategyError),
    TooFast,
    /// The category of the attempt does not allow this mark.
    Locked(Category, Mark),
    AskBeforeUndo {
        entry: UndoEntry,
        costs_rank: bool,
    },
    /// This many commands were undone.
    Undone(u64),
    Sampled(Sampled),
    Steered(Steered),
    /// The share of a long absence that the bots have caught up on, or `None` once it is all of it.
    Behind(Option<f64>),
    /// The game has caught up on an absence.
    Returned(Box<Absence>),
}

/// An update that only changes what is shown, so it is handled even while a dialog is open.
#[derive(Clone, Debug)]
pub(crate) enum Update {
    State(Box<State>),
    Rank(Rank),
    Standings(Box<Standings>),
    Witnessed(Witnessed),
    /// Sent only during a race.
    Milestones(Arc<Vec<Milestone>>),
    /// Formulas of the followed pack have no proper result.
    Faults(Vec<String>),
    /// The queue has ended a life, or the pack's goal is reached.
    Won(Box<Outcome>),
    /// The game has moved to the followed pack.
    Reloaded(Box<Outcome>),
    /// Why the game cannot be saved, or `None` once it can again.
    Trouble(Option<LogError>),
    /// The game's pictures, after it has moved to another pack.
    Gallery(Gallery),
    /// Why the followed pack does not load, or `None` once it does again.
    PackTrouble(Option<PackError>),
}

/// The open game's status in the ranking.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Rank {
    /// The run has no mark yet, and a new one would take it out of the ranking.
    AtStake,
    /// The run has these marks.
    Marked(Vec<Mark>),
    /// The run was won without a mark, or the game cannot be won.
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

//! What a player can ask for.

pub(super) mod mistake;
pub(super) mod parse;

use std::fmt;
use std::sync::Arc;

use super::bots::event::Autopilot;
use crate::pack::{Id, Pack};
use crate::units::{Amount, Seq};

/// A request that [`State::decide`](super::State::decide) grants or refuses.
///
/// It parses from a line such as `buy butterfly max`, in any letter case, up to a `#`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Use an action a number of times.
    Use(Id, u64),
    /// Buy factories or an upgrade, all or nothing.
    Buy(Id, Quantity),
    /// Take back the latest command that has not been undone.
    Undo,
    /// Put back the command that was last undone.
    Redo,
    /// Multiply the game time that each tick credits. 0 pauses.
    Speed(u64),
    /// Add to the resource with this id, or for `bonus`, to the production bonus.
    Grant(Id, Amount),
    /// Move the game to this pack.
    Repack(Arc<Pack>),
    /// Buy this when it is affordable, after what is queued already.
    Queue(Id, Quantity),
    /// Take a purchase out of the queue.
    Unqueue(Queued),
    /// Move a purchase to a place in the queue, from 1.
    Requeue(Queued, u64),
    /// Start the autopilot, or turn it off.
    Autopilot(Autopilot),
    /// Pause the queue and the autopilot.
    Pause,
    /// Resume the queue and the autopilot.
    Resume,
    /// Sell factories, or take workers off a job.
    Sell(Id, Quantity),
    /// Enter this challenge, or leave the one that is under way.
    Challenge(Option<Id>),
    /// Buy more whenever fewer than so many are owned. 0 withdraws that order.
    Keep(Id, u64),
    /// Something in the labyrinth. Get one by parsing a line such as `go left 20`.
    Descent(super::DescentCommand),
    /// Something with items or townsfolk. Get one by parsing a line such as `shop sell 3`.
    Town(super::TownCommand),
    #[doc(hidden)]
    League(Box<super::LeagueCommand>),
}

/// A purchase in the queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Queued {
    /// The one at this place, from 1.
    Place(u64),
    /// The one that this event queued, wherever it is now.
    Event(Seq),
}

/// How many to buy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Quantity {
    /// Exactly this many.
    Count(u64),
    /// As many as this percentage of the holdings pays for.
    Percent(u8),
    /// As many as the holdings pay for.
    Max,
    /// As many as bring the total to this number.
    UpTo(u64),
    /// Exactly so many, where that is too many for [`Self::Count`].
    Large(Amount),
}

/// Writes the form that the parser reads: `10`, `25%`, `max` or `to 150`.
impl fmt::Display for Quantity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Count(count) => write!(f, "{count}"),
            Self::Percent(share) => write!(f, "{share}%"),
            Self::Large(count) => write!(f, "{count}"),
            Self::Max => write!(f, "max"),
            Self::UpTo(total) => write!(f, "to {total}"),
        }
    }
}

impl Quantity {
    #[doc(hidden)]
    pub fn exactly(count: Amount) -> Self {
        if count > Amount::CEILING {
            Self::Large(count)
        } else {
            Self::Count(count.units())
        }
    }
}

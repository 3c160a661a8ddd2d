//! What can happen in a game. Events record what was done, never the balances that result.
//!
//! Each event's fields are declared in alphabetical order, which makes their JSON canonical.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::bots::event::{Autopilot, Keep, Memo, Pause, Reorder};
use super::{Dealing, Deeper, Deposit, Descend, Errand, Receipt, Refusal, Settle, Steps, Ticket};
use crate::game::encoding::no_fields;
use crate::pack::Id;
use crate::units::{Amount, Millis, Seq};

/// One thing that happened, or a run of ticks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Event {
    /// The first event of every log.
    Created(Created),
    /// Time passed while the game was open.
    Tick(Ticks),
    /// Time passed while the game was closed or asleep.
    Away(Away),
    /// The log's clock moved to a new instant, without crediting any game time.
    #[serde(serialize_with = "no_fields")]
    Anchor,
    /// An action was used.
    Use(Use),
    /// Factories or an upgrade were bought.
    Buy(Buy),
    /// An upgrade was bought, or an action used, that ends the life.
    Restart(Restart),
    /// Something was given for free, to test a pack.
    Grant(Grant),
    /// The game was moved to another pack.
    Repack(Repack),
    /// The game time that a tick credits was changed.
    Speed(Speed),
    /// The target command was taken back.
    Undo(Target),
    /// The target undo was taken back.
    Redo(Target),
    /// A purchase was added to the end of the queue.
    Enqueue(Buy),
    /// The purchase that the target event queued was removed from the queue.
    Dequeue(Target),
    /// A purchase was moved within the queue.
    Reorder(Reorder),
    /// The autopilot was given a strategy, or turned off.
    Autopilot(Autopilot),
    /// The autopilot's strategy changed its state.
    Memo(Memo),
    /// The queue and the autopilot were paused.
    Pause(Pause),
    /// The queue and the autopilot were resumed.
    #[serde(serialize_with = "no_fields")]
    Resume,
    /// The history so far was copied from another log, to be continued in this one.
    #[serde(serialize_with = "no_fields")]
    Forked,
    /// A frontend opened the save.
    Opened(Opened),
    /// A frontend closed the save cleanly.
    Closed(Closed),
    /// Has no effect. A log's work budget grows with its rows, so these pay for an unusually expensive
    /// row.
    #[serde(serialize_with = "no_fields")]
    Padding,
    /// Factories were sold, or workers taken off a job.
    Sell(Buy),
    /// A challenge was entered or left.
    Challenge(Challenge),
    /// A standing order was given or withdrawn.
    Keep(Keep),
    /// A descent into the labyrinth began.
    Descend(Descend),
    /// The descent moved on, by steps of 50 ms.
    Steps(Steps),
    /// The descent went down from a cleared floor.
    Deeper(Deeper),
    /// The descent ended, and its haul was paid.
    #[serde(serialize_with = "no_fields")]
    Surface,
    /// A homunculus was sent to make descents.
    Send(Errand),
    /// Items were rearranged, traded or granted in town, or an answer changed something.
    Town(Dealing),
    /// The satchel was changed during a descent.
    Satchel(Dealing),
    /// A conversation began or moved on, and changed nothing.
    Talk(Dealing),
    /// The game belongs to a league. This can only be its second event.
    League(Box<Ticket>),
    /// Goods left the game for the league's vault. Undo cannot cross this, or the next two.
    Deposit(Deposit),
    /// The league took the last deposit, or refused it.
    Settle(Settle),
    /// Goods came from the vault.
    Withdraw(Box<Receipt>),
}

/// The fields of [`Event::Created`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Created {
    /// The pack's full text, so that the save does not depend on the pack's file.
    pub pack: Arc<str>,
    /// The version of the rules by which the pack is read and played.
    pub rules: u32,
    /// The source of all chance in this game.
    pub seed: u32,
    /// Whether the game began on a simulated clock.
    #[serde(default, skip_serializing_if = "is_default")]
    pub simulated: bool,
}

/// The fields of [`Event::Tick`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Ticks {
    /// How many ticks share the row. Each has its own event number.
    #[serde(skip)]
    pub count: u64,
    /// How many of them were caught up after a late timer.
    #[serde(default, skip_serializing_if = "is_default")]
    pub late: u64,
    /// The game time that each tick credits.
    pub ms: Millis,
}

/// The fields of [`Event::Away`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Away {
    /// The game time credited for the gap, or for this part of it.
    pub ms: Millis,
    /// Whether the absence continues in a later row. An absence is split wherever a bot acts.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unfinished: bool,
}

impl Away {
    #[doc(hidden)]
    pub fn whole(ms: Millis) -> Event {
        Event::Away(Self {
            ms,
            unfinished: false,
        })
    }
}

/// The fields of [`Event::Use`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Use {
    /// How many times, from 1 to 10.
    pub count: u64,
    /// The action.
    pub id: Id,
}

/// The fields of [`Event::Buy`], [`Event::Sell`] and [`Event::Enqueue`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Buy {
    /// How many. "Max" or a percentage is recorded as the resulting number.
    pub count: u64,
    /// The factory or upgrade.
    pub id: Id,
    /// How many, if that is over 10^18. `count` is then 10^18.
    #[serde(default, skip_serializing_if = "is_default")]
    pub large: Option<Amount>,
}

impl Buy {
    pub(crate) fn new(id: &Id, total: Amount) -> Self {
        Self {
            count: total.min(Amount::LARGEST_LIMIT).units(),
            id: id.clone(),
            large: Some(total).filter(|it| *it > Amount::LARGEST_LIMIT),
        }
    }

    /// How many, at any size.
    pub fn total(&self) -> Amount {
        self.large.unwrap_or(self.count.into())
    }

    /// Refuses a count that is written in any but the one canonical way.
    pub(crate) fn checked_total(&self) -> Result<Amount, Refusal> {
        let is_canonical = self.count <= Amount::LARGEST_LIMIT.units()
            && self
                .large
                .is_none_or(|it| *self == Self::new(&self.id, it.wide().floor().into()));
        is_canonical.then(|| self.total()).ok_or(Refusal::NoCount)
    }
}

/// The fields of [`Event::Challenge`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Challenge {
    /// The one that is entered. Without one, the challenge that was under way is left.
    #[serde(default, skip_serializing_if = "is_default")]
    pub id: Option<Id>,
}

/// The fields of [`Event::Restart`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Restart {
    /// The upgrade or the action.
    pub id: Id,
}

/// The fields of [`Event::Grant`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Grant {
    /// How much.
    pub amount: Amount,
    /// The resource. With `None`, the amount is added to the production bonus.
    #[serde(default, skip_serializing_if = "is_default")]
    pub resource: Option<Id>,
}

/// The fields of [`Event::Repack`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Repack {
    /// The new pack's full text.
    pub pack: Arc<str>,
}

/// The fields of [`Event::Speed`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Speed {
    /// What a tick's length is multiplied by. 0 pauses the game.
    pub factor: u64,
}

/// The fields of [`Event::Undo`], [`Event::Redo`] and [`Event::Dequeue`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Target {
    /// The event that is taken back.
    pub target: Seq,
}

/// The fields of [`Event::Opened`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Opened {
    /// Which frontend, such as `terminal`.
    pub frontend: String,
    /// The version of Athanor.
    pub version: String,
}

/// The fields of [`Event::Closed`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Closed {
    /// The event that began this play session. Play sessions can overlap.
    pub opened: Seq,
}

impl Event {
    /// How many event numbers it takes: 1, except for a run of ticks or steps.
    pub fn count(&self) -> u64 {
        match self {
            Self::Tick(ticks) => ticks.count,
            Self::Steps(steps) => steps.count,
            _ => 1,
        }
    }

    /// Whether it is a command that undo can take back, or an undo or a redo.
    pub fn is_command(&self) -> bool {
        match self {
            Self::Use(_)
            | Self::Buy(_)
            | Self::Restart(_)
            | Self::Grant(_)
            | Self::Repack(_)
            | Self::Sell(_)
            | Self::Challenge(_)
            | Self::Undo(_)
            | Self::Surface
            | Self::Send(_)
            | Self::Town(_)
            | Self::Redo(_) => true,
            Self::Created(_)
            | Self::Tick(_)
            | Self::Away(_)
            | Self::Anchor
            | Self::Forked
            | Self::Opened(_)
            | Self::Closed(_)
            | Self::Padding
            | Self::Speed(_)
            | Self::Enqueue(_)
            | Self::Dequeue(_)
            | Self::Reorder(_)
            | Self::Autopilot(_)
            | Self::Memo(_)
            | Self::Pause(_)
            | Self::Keep(_)
            | Self::Descend(_)
            | Self::Steps(_)
            | Self::Deeper(_)
            | Self::Satchel(_)
            | Self::Talk(_)
            | Self::League(_)
            | Self::Deposit(_)
            | Self::Settle(_)
            | Self::Withdraw(_)
            | Self::Resume => false,
        }
    }

    /// Whether a player or a bot asked for the event. False for passing time and for the log's
    /// bookkeeping.
    #[doc(hidden)]
    pub fn is_asked_for(&self) -> bool {
        match self {
            Self::Created(_)
            | Self::Tick(_)
            | Self::Away(_)
            | Self::Anchor
            | Self::Forked
            | Self::Opened(_)
            | Self::Closed(_)
            | Self::League(_)
            | Self::Padding => false,
            Self::Use(_)
            | Self::Buy(_)
            | Self::Restart(_)
            | Self::Grant(_)
            | Self::Repack(_)
            | Self::Speed(_)
            | Self::Undo(_)
            | Self::Redo(_)
            | Self::Enqueue(_)
            | Self::Dequeue(_)
            | Self::Reorder(_)
            | Self::Autopilot(_)
            | Self::Memo(_)
            | Self::Pause(_)
            | Self::Sell(_)
            | Self::Challenge(_)
            | Self::Keep(_)
            | Self::Descend(_)
            | Self::Steps(_)
            | Self::Deeper(_)
            | Self::Surface
            | Self::Send(_)
            | Self::Town(_)
            | Self::Satchel(_)
            | Self::Talk(_)
            | Self::Deposit(_)
            | Self::Settle(_)
            | Self::Withdraw(_)
            | Self::Resume => true,
        }
    }

    /// The game time that it credits.
    pub fn game_time(&self) -> Millis {
        match self {
            Self::Tick(ticks) => ticks.ms.times(ticks.count),
            Self::Away(away) => away.ms,
            _ => Millis::ZERO,
        }
    }

    /// The target of an undo or a redo. [`State::apply`](super::State::apply) needs the state from just
    /// before that target.
    pub fn looks_back_to(&self) -> Option<Seq> {
        match self {
            Self::Undo(event) | Self::Redo(event) => Some(event.target),
            _ => None,
        }
    }
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

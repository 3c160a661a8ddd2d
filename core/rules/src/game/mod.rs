//! The rules. [`State::decide`] turns a [`Command`] into an [`Event`] or a [`Refusal`], and
//! [`State::apply`] is the one reducer. Nothing here touches a clock or a file.

mod actor;
mod apply;
mod bots;
mod command;
mod decide;
mod descent;
pub(crate) mod encoding;
pub(crate) mod event;
mod league;
pub mod make;
mod mark;
mod refusal;
mod rules;
mod shortfall;
mod state;
mod stored;
#[cfg(test)]
mod tests;
mod town;
mod world;

pub use actor::Actor;
pub(crate) use apply::HIGHEST_SPEED;
pub(crate) use bots::LONGEST_QUEUE;
pub use bots::event::{Autopilot, Keep, Memo, Pause, Reorder, Stop};
pub use bots::{AutopilotState, LARGEST_STRATEGY, MOST_UNATTENDED_MOVES};
pub use command::mistake::{CommandError, Mistake, Verb};
#[doc(hidden)]
pub use command::parse::VERBS;
pub use command::{Command, Quantity, Queued};
pub use descent::{
    Deeper, Descend, DescentCommand, DescentRefusal, Errand, LONGEST_SILENCE, MOST_SENT,
    MindChoice, Steps,
};
pub use event::{
    Away, Buy, Challenge, Closed, Created, Event, Grant, Opened, Repack, Restart, Speed, Target,
    Ticks, Use,
};
pub use league::{
    Deposit, Good, Goods, Holding, LeagueCommand, LeagueRefusal, MOST_TRADED, Membership, Pending,
    Receipt, Settle, Ticket,
};
pub use mark::{Mark, UnknownMark};
pub use refusal::Refusal;
pub(crate) use refusal::Suggestion;
pub use rules::{Version, World};
pub(crate) use shortfall::{PackCondition, Shortfall, Wanted};
pub use state::{FactoryState, GivenCommand, ResourceState, State, UndoEntry};
pub use stored::StoredState;
pub use town::{Dealing, Talk, TownCommand};
pub(crate) use world::MOST_USES;
pub use world::{Economy, Output, Purchase};

pub use crate::forecast::{Outlook, UpgradeDelay, Wait};
pub use encoding::DecodeError;

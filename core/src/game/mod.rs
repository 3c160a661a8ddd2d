//! The rules. [`State::decide`] turns a [`Command`] into an [`Event`] or a [`Refusal`], and
//! [`State::apply`] is the one reducer. Nothing here touches a clock or a file.

mod actor;
mod apply;
mod bot_event;
mod bots;
mod command;
mod conditions;
mod decide;
mod encoding;
mod event;
pub(crate) mod forecast;
mod life_clock;
mod luck;
mod outlook;
mod production;
mod refusal;
mod repack;
mod shop;
mod state;
mod stored;
#[cfg(test)]
pub(crate) mod tests;
mod time;
mod trade;
mod weight;
mod world;

pub use actor::Actor;
pub use bot_event::{Autopilot, Memo, Pause, Reorder};
pub(crate) use bots::{LARGEST_STRATEGY, MOST_UNATTENDED_MOVES, Pilot, UNATTENDED};
pub use command::{Command, CommandError, Quantity, Queued};
pub use encoding::DecodeError;
pub use event::{
    Away, Buy, Closed, Created, Event, Grant, Opened, Repack, Restart, Speed, Target, Ticks, Use,
};
pub(crate) use outlook::{Outlook, Wait};
pub(crate) use production::Output;
pub use refusal::Refusal;
pub(crate) use shop::Purchase;
pub(crate) use state::{Act, Deed};
pub use state::{FactoryState, ResourceState, State};
pub(crate) use stored::StoredState;
pub(crate) use trade::MOST_USES;
pub(crate) use world::World;

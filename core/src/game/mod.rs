//! The rules. [`State::decide`] turns a [`Command`] into an [`Event`] or a [`Refusal`], and
//! [`State::apply`] is the one reducer. Nothing here touches a clock or a file.

mod apply;
mod command;
mod decide;
mod event;
pub(crate) mod forecast;
mod production;
mod refusal;
mod shop;
mod state;
mod stored;
#[cfg(test)]
pub(crate) mod tests;
mod world;

pub use command::{Command, CommandError, Quantity};
pub use event::{
    Away, Buy, Closed, Created, DecodeError, Event, Opened, Restart, Target, Ticks, Use,
};
pub(crate) use production::Output;
pub use refusal::Refusal;
pub(crate) use shop::{Purchase, Wait};
pub(crate) use state::{Act, Deed};
pub use state::{FactoryState, ResourceState, State};
pub(crate) use stored::StoredState;
pub(crate) use world::World;

//! The labyrinth: a maze chase in whole numbers and fixed steps.
//!
//! A [`Descent`] is a reducer of its own, which [`State::apply`](crate::game::State::apply) feeds
//! with the player's [`Steps`](crate::game::Steps). It is part of rules 2, so the mazes that a seed gives, the way that
//! runners move and the built-in minds cannot change once they are released.

mod descent;
mod maze;
mod mind;
mod parts;
mod pilot;
mod records;
#[cfg(test)]
mod tests;

pub use self::descent::{
    Affliction, Casting, Descent, Fighter, Flash, Hindrance, Incident, IncidentKind, Leg,
    MOST_STEPS, Moves, Order, Outfit, Phase, Pile, Runner, STEP, Status, TILE, Zone,
};
pub use self::maze::{Direction, LARGEST_MAZE, Maze, Place, Size, Tile};
pub(crate) use self::mind::load::{STATES, read as read_mind};
pub use self::mind::{LARGEST_MIND, Mind};
pub use self::parts::*;
pub use self::pilot::{Pilot, Trip};
pub use self::records::{Haul, Records};

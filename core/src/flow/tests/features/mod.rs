//! The parts of the game, as a player meets them.

pub(super) mod bots;
pub(super) mod cues;
pub(super) mod economies;
pub(super) mod labyrinth;
pub(super) mod newcomer;
pub(super) mod racing;
pub(super) mod ranking;
pub(super) mod town;
pub(super) mod unfolding;

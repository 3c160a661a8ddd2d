//! The tools for making games, and the games that were made with them.

pub(super) mod bots;
pub(super) mod economies;
pub(super) mod opus;
pub(super) mod packs;

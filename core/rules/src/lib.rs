//! The rules of Athanor: packs, the reducer and the bots. It has no database, clock or terminal.
//!
//! Other programs use `athanor-core`, which re-exports the stable API. Start reading at
//! [`game::State::apply`].

#![allow(
    missing_docs,
    reason = "what athanor-core re-exports is documented, and the rest is internal"
)]

// The fixtures are shared with other crates, so they refer to this crate by its name.
#[cfg(test)]
extern crate self as athanor_rules;

mod dice;
pub mod document;
#[cfg(test)]
#[path = "../../fixtures/games.rs"]
mod fixtures;
mod forecast;
pub mod formula;
pub mod game;
pub mod labyrinth;
pub mod pack;
pub mod race;
pub mod spell;
pub mod strategy;
pub mod text;
pub mod town;
pub mod units;
mod v1;
mod v2;
pub mod words;

//! Version 1 of the rules: its arithmetic and its world.
//!
//! This version is frozen. Saves depend on every digit and byte, and `frozen.rs` pins them. A change of
//! behaviour belongs in a new version beside this one.

mod arithmetic;
pub(crate) mod bounds;
mod fingerprint;
#[cfg(test)]
mod frozen;
mod prices;
pub(crate) mod world;

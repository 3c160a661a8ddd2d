//! Rules 1: how a format 1 pack is read, what its numbers come to, and how events are written.
//!
//! They are frozen. Saves depend on every digit and byte, and `frozen.rs` pins them. A change of
//! behaviour belongs in a new version beside this one.

pub(crate) mod encoding;
#[cfg(test)]
mod frozen;
pub(crate) mod load;
pub(crate) mod world;

pub(crate) use load::Names;

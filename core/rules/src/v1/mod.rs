//! Version 1 of the rules: the pack loader, the arithmetic, and the encoding of events.
//!
//! This version is frozen. Saves depend on every digit and byte, and `frozen.rs` pins them. A change of
//! behaviour belongs in a new version beside this one.

pub(crate) mod encoding;
#[cfg(test)]
mod frozen;
pub(crate) mod load;
pub(crate) mod world;

pub(crate) use load::Names;

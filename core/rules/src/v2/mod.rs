//! Rules 2: wide numbers, formulas, chains, converters, jobs, layers and challenges.
//!
//! A world is its holdings at a *base*, and the time since. Holdings are a closed formula of the two,
//! so a tick rounds nothing. The base moves only at a command and at a boundary, whose time follows
//! from the base alone. That is why the splitting law holds in floating point.

mod fingerprint;
pub(crate) mod load;
#[cfg(test)]
mod tests;
pub(crate) mod world;

pub(crate) use self::load::Layout;

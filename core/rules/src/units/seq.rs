//! Event numbers.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The number of an event. The first is 1, and every tick has its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Seq(u64);

impl Seq {
    /// The number of the event that creates a game.
    pub const FIRST: Self = Self(1);

    /// Event number `number`.
    pub const fn new(number: u64) -> Self {
        Self(number)
    }

    /// The number itself.
    pub const fn get(self) -> u64 {
        self.0
    }

    #[doc(hidden)]
    pub fn plus(self, count: u64) -> Self {
        Self(self.0.saturating_add(count))
    }

    #[doc(hidden)]
    pub fn next(self) -> Self {
        self.plus(1)
    }

    #[doc(hidden)]
    pub fn previous(self) -> Self {
        Self(self.0.saturating_sub(1))
    }
}

/// As the command line names a moment: `@1234`.
impl fmt::Display for Seq {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("@{}", self.0))
    }
}

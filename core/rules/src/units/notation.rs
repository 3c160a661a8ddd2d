//! The ways in which a player can have large numbers written.

pub(crate) const SUFFIXES: [&str; 6] = ["K", "M", "B", "T", "Qa", "Qi"];

/// How large numbers are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Notation {
    /// `1234 5678`
    #[default]
    Fours,
    /// `12,345,678`
    Threes,
    /// `12.34M`
    Short,
    /// `1.234e7`
    Scientific,
}

impl Notation {
    pub const ALL: [Self; 4] = [Self::Fours, Self::Threes, Self::Short, Self::Scientific];
    /// What files call them, in the same order.
    pub const NAMES: [&str; 4] = ["fours", "threes", "short", "scientific"];
}

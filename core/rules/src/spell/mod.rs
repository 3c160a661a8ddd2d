//! Spells, and the scrolls that hold them.
//!
//! A log holds no spell, only what led to it. So the way that a seed becomes a scroll is part of rules 2.

mod generate;
mod parts;
#[cfg(test)]
mod tests;

use std::fmt;

use serde::{Deserialize, Serialize};

pub use self::generate::Recipe;
pub use self::parts::{BrickRule, HIGHEST_LEVEL, Magic, RARITIES, Rarity};
use crate::pack::Id;
use crate::units::Seq;

/// A number with one decimal place, which is fine enough to show a jitter of 5%.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Tenths(pub u64);

/// All that a fight needs to know.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spell {
    pub element: Id,
    pub level: u64,
    pub damage: Tenths,
    /// In tiles, along the corridors.
    pub range: Tenths,
    pub cast_ms: u64,
    pub mana: Tenths,
    pub wisdom: Tenths,
    pub bricks: Vec<Brick>,
}

/// It holds its numbers and not its seed, so it stays the same in another pack.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scroll {
    pub name: String,
    pub spell: Spell,
    /// From 1 to 5.
    pub rarity: u64,
    pub value: u64,
    pub trade_offs: Vec<TradeOff>,
    pub origin: Origin,
}

/// What tells a scroll from all others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Origin {
    /// The event that made it. For a drop, that is the `descend` or the `send`.
    pub event: Seq,
    /// Among the scrolls of that event, from 1.
    pub number: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TradeOff {
    pub better: Attribute,
    pub worse: Attribute,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Attribute {
    Damage,
    Range,
    CastMs,
    Mana,
    Wisdom,
}

/// Something that a spell does beyond hurting one foe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Brick {
    Splash,
    Ground,
    Line,
    Chain,
    Vampiric,
    Ethereal,
    Lingering,
    Curse,
    Snare,
    Silence,
}

impl Attribute {
    pub const ALL: [Self; 5] = [
        Self::Damage,
        Self::Range,
        Self::CastMs,
        Self::Mana,
        Self::Wisdom,
    ];

    /// Whether less of it is better.
    pub fn is_cost(self) -> bool {
        !matches!(self, Self::Damage | Self::Range)
    }
}

impl Brick {
    #[rustfmt::skip]
    pub const ALL: [Self; 10] = [
        Self::Splash, Self::Ground, Self::Line, Self::Chain, Self::Vampiric,
        Self::Ethereal, Self::Lingering, Self::Curse, Self::Snare, Self::Silence,
    ];
    #[rustfmt::skip]
    pub const NAMES: [&str; 10] = [
        "splash", "ground", "line", "chain", "vampiric",
        "ethereal", "lingering", "curse", "snare", "silence",
    ];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|it| it.name() == name)
    }

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// Whether it hits more than one foe. A spell has at most one such brick.
    pub fn is_area(self) -> bool {
        self <= Self::Chain
    }

    /// Whether it stays on whoever it hits.
    pub fn is_status(self) -> bool {
        self >= Self::Lingering
    }
}

impl Spell {
    pub fn has(&self, brick: Brick) -> bool {
        self.bricks.contains(&brick)
    }

    pub fn area(&self) -> Option<Brick> {
        self.bricks.iter().copied().find(|it| it.is_area())
    }

    /// In tenths, or for the casting time in milliseconds.
    pub fn attribute(&self, attribute: Attribute) -> u64 {
        [
            self.damage.0,
            self.range.0,
            self.cast_ms,
            self.mana.0,
            self.wisdom.0,
        ][attribute as usize]
    }
}

impl Origin {
    pub(crate) fn of(event: Seq) -> Self {
        Self { event, number: 1 }
    }
}

impl Tenths {
    pub(crate) fn whole(number: u64) -> Self {
        Self(number.saturating_mul(10))
    }

    pub fn to_f64(self) -> f64 {
        self.0 as f64 / 10.0
    }
}

impl std::iter::Sum for Tenths {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        Self(all.fold(0, |sum, it| sum.saturating_add(it.0)))
    }
}

impl fmt::Display for Tenths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_f64().fmt(f)
    }
}

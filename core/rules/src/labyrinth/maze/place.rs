//! Places and directions on a grid.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// `0,0` is the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub x: u8,
    pub y: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Place {
    /// Beyond the left or the top, it wraps to a place that no maze has.
    pub(crate) fn next(self, direction: Direction) -> Self {
        let (x, y) = direction.offset();
        Self {
            x: self.x.wrapping_add_signed(x),
            y: self.y.wrapping_add_signed(y),
        }
    }

    /// In moves, if there were no walls.
    pub(crate) fn span(self, other: Self) -> u16 {
        u16::from(self.x.abs_diff(other.x)) + u16::from(self.y.abs_diff(other.y))
    }

    /// The way to a place next to it.
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        Direction::ALL
            .into_iter()
            .find(|it| self.next(*it) == other)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

impl FromStr for Place {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let place = text.split_once(',').and_then(|(x, y)| {
            Some(Self {
                x: x.trim().parse().ok()?,
                y: y.trim().parse().ok()?,
            })
        });
        place.ok_or("write a column and a row, as in 5,3; 0,0 is the top left")
    }
}

impl Direction {
    /// Clockwise.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];
    pub const NAMES: [&str; 4] = ["up", "right", "down", "left"];

    pub fn named(name: &str) -> Option<Self> {
        Self::NAMES
            .iter()
            .position(|it| *it == name)
            .map(|it| Self::ALL[it])
    }

    /// After so many quarter turns clockwise.
    pub fn turned(self, quarters: u8) -> Self {
        Self::ALL[(self as usize + usize::from(quarters)) % 4]
    }

    pub fn opposite(self) -> Self {
        self.turned(2)
    }

    pub fn offset(self) -> (i8, i8) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }
}

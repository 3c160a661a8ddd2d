//! What a player or a mind tells a runner, and how a log stores it.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::labyrinth::{Ability, Direction, Place};

/// More keys than this cannot be pressed within one step.
const MOST_AT_ONCE: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// Go that way as soon as possible.
    Turn(Direction),
    /// Follow the shortest route, and stop there.
    GoTo(Place),
    Use(Ability),
    /// Steer the monster with this number, from 1.
    Switch(u8),
    /// The spell at this place of the spellbook.
    Cast(u64),
    /// The item in this slot of the satchel.
    Apply(u64),
}

/// The orders among some steps, each with the number of steps before it. A log has `0:left 12:5,3 14:leap`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Moves(Vec<(u64, Order)>);

/// One floor of a descent.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Leg {
    pub moves: Moves,
    pub steps: u64,
}

impl Moves {
    /// Returns whether it was added. It is not if it is out of order, or one too many for its step.
    pub fn push(&mut self, step: u64, order: Order) -> bool {
        let fits = self.0.last().is_none_or(|(last, _)| *last <= step)
            && self.at(step).count() < MOST_AT_ONCE;
        self.0.extend(fits.then_some((step, order)));
        fits
    }

    pub fn at(&self, step: u64) -> impl Iterator<Item = Order> {
        let first = self.0.partition_point(|(it, _)| *it < step);
        self.0[first..]
            .iter()
            .take_while(move |(it, _)| *it == step)
            .map(|(_, order)| *order)
    }

    /// Only the orders within the first `count` steps.
    pub fn before(&self, count: u64) -> Self {
        Self(
            self.0
                .iter()
                .copied()
                .take_while(|(it, _)| *it < count)
                .collect(),
        )
    }

    pub(crate) fn fit_in(&self, count: u64) -> bool {
        self.0.last().is_none_or(|(last, _)| *last < count)
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Turn(direction) => f.write_str(Direction::NAMES[*direction as usize]),
            Self::GoTo(place) => place.fmt(f),
            Self::Use(ability) => f.write_str(Ability::NAMES[*ability as usize]),
            Self::Switch(number) => number.fmt(f),
            Self::Cast(place) => write!(f, "cast{place}"),
            Self::Apply(slot) => write!(f, "apply{slot}"),
        }
    }
}

impl FromStr for Order {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let number_after = |verb| text.strip_prefix(verb)?.parse().ok();
        let named = Direction::named(text)
            .map(Self::Turn)
            .or(Ability::named(text).map(Self::Use));
        named
            .or(text.parse().ok().map(Self::GoTo))
            .or(text.parse().ok().map(Self::Switch))
            .or(number_after("cast").map(Self::Cast))
            .or(number_after("apply").map(Self::Apply))
            .ok_or(())
    }
}

impl From<Moves> for String {
    fn from(moves: Moves) -> Self {
        moves
            .0
            .iter()
            .map(|(step, order)| format!("{step}:{order}"))
            .collect::<Vec<_>>()
            .join(" ")
    }
}

impl TryFrom<String> for Moves {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let mut moves = Self::default();
        for word in text.split_terminator(' ') {
            let read = word
                .split_once(':')
                .and_then(|(step, order)| Some((step.parse().ok()?, order.parse().ok()?)));
            read.filter(|(step, order)| moves.push(*step, *order))
                .ok_or("the moves are not steps and orders, in order")?;
        }
        Ok(moves)
    }
}

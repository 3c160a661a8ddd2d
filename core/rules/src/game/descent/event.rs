//! The fields of the labyrinth's events. They hold inputs, and nothing that follows from them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::game::event::is_default;
use crate::labyrinth::{Moves, STEP, Side, Trip};
use crate::pack::Id;
use crate::units::Millis;

/// The fields of [`Event::Descend`](crate::game::Event::Descend).
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Descend {
    /// The text of the player's own maze.
    #[serde(default, skip_serializing_if = "is_default")]
    pub maze: Option<Arc<str>>,
    #[doc(hidden)]
    #[serde(default, skip_serializing_if = "is_default")]
    pub side: Side,
}

/// The fields of [`Event::Steps`](crate::game::Event::Steps).
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Steps {
    /// How many steps share the row. Each has its own event number.
    #[serde(skip)]
    pub count: u64,
    #[doc(hidden)]
    #[serde(default, skip_serializing_if = "is_default")]
    pub moves: Moves,
    /// Whether the player paused after them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub pauses: bool,
    /// The percentage of the full speed at which they were played, if the player chose a lower one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub speed: Option<u8>,
    /// Whether they are one turn of a turn-based game.
    #[serde(default, skip_serializing_if = "is_default")]
    pub turn: bool,
}

/// The fields of [`Event::Deeper`](crate::game::Event::Deeper).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Deeper {
    /// What the player chose to make harder.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hardship: Option<Id>,
}

/// The fields of [`Event::Send`](crate::game::Event::Send).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Errand {
    #[doc(hidden)]
    pub descents: Vec<Trip>,
    /// The name of the mind that gave the orders. Replay does not need the mind itself.
    pub mind: String,
}

#[doc(hidden)]
impl Steps {
    /// How long one of them takes to play.
    pub fn pace(&self) -> Millis {
        Millis::new(STEP.get() * 100 / u64::from(self.speed.unwrap_or(100).max(1)))
    }

    /// Only the first `count` of them.
    pub fn first(&self, count: u64) -> Self {
        Self {
            count,
            moves: self.moves.before(count),
            pauses: false,
            ..self.clone()
        }
    }
}

impl Errand {
    #[doc(hidden)]
    pub fn steps(&self) -> u64 {
        self.descents
            .iter()
            .flatten()
            .fold(0, |sum, leg| sum.saturating_add(leg.steps))
    }
}

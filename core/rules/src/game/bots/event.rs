//! The fields of the events that direct the queue and the autopilot.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::game::event::is_default;
use crate::pack::Id;
use crate::units::Seq;

/// The fields of [`Event::Keep`](crate::game::Event::Keep): a standing order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Keep {
    /// More are bought whenever fewer are owned. It is 1 for an upgrade, and 0 withdraws the order.
    pub count: u64,
    /// The factory or upgrade.
    pub id: Id,
}

/// The fields of [`Event::Reorder`](crate::game::Event::Reorder).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Reorder {
    /// The purchase's new place in the queue, from 1.
    pub place: u64,
    /// The event that queued the purchase.
    pub target: Seq,
}

/// The fields of [`Event::Autopilot`](crate::game::Event::Autopilot). The default turns it off.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Autopilot {
    /// How many times a second it uses an action, on top of its strategy.
    #[serde(default, skip_serializing_if = "is_default")]
    pub clicks: u64,
    /// Whether the autopilot may restart, which ends a life.
    #[serde(default, skip_serializing_if = "is_default")]
    pub restarts: bool,
    /// The full text of a strategy file.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rules: Option<Arc<str>>,
    /// The name of that file, or else of a built-in strategy.
    #[serde(default, skip_serializing_if = "is_default")]
    pub strategy: Option<Arc<str>>,
    /// Whether it stands in for the player, as in a simulation. It then needs no earned `automation`, and
    /// also sends the homunculus and goes to town.
    #[serde(default, skip_serializing_if = "is_default")]
    pub trial: bool,
}

impl Autopilot {
    #[doc(hidden)]
    pub fn built_in(name: &str) -> Self {
        Self {
            strategy: Some(name.into()),
            ..Self::default()
        }
    }
}

/// The fields of [`Event::Memo`](crate::game::Event::Memo).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Memo {
    /// The new state of a file strategy, or the plan that a built-in strategy has made.
    pub state: Arc<str>,
}

/// The fields of [`Event::Pause`](crate::game::Event::Pause).
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Pause {
    /// Why the autopilot stopped itself: a phrase, or `unattended` if it reached its limit of moves.
    #[serde(default, skip_serializing_if = "is_default")]
    pub reason: Option<Arc<str>>,
}

/// Why the autopilot stops itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stop {
    /// It has made as many moves as it may without the player.
    Unattended,
    NoWayToWin,
    /// It changes its state again and again while no time passes.
    Undecided,
    PlanTooLong,
    /// Its `go-to` rules lead through these states in a circle.
    Loop(Vec<String>),
    Refused,
    /// The first problem that its strategy has with the pack.
    BadStrategy(String),
}

impl Pause {
    /// Whether the autopilot has made as many moves as it may without the player.
    pub fn is_unattended(&self) -> bool {
        self.stop() == Some(Stop::Unattended)
    }

    /// Why the autopilot stopped, if it did so itself.
    #[doc(hidden)]
    pub fn stop(&self) -> Option<Stop> {
        self.reason.as_deref().map(Stop::decode)
    }
}

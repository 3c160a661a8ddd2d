//! The labyrinth in the one reducer: its commands, its events, and what they do to a state.
//!
//! A descent under way lies outside the world, so the economy goes on beside it. Only its haul
//! enters the world, which is why `surface` and `send` are the commands that undo takes back.

mod apply;
mod command;
mod decide;
mod errand;
mod event;
mod refusal;

use serde::{Deserialize, Serialize};

pub use self::command::{DescentCommand, MindChoice};
pub use self::event::{Deeper, Descend, Errand, Steps};
pub use self::refusal::DescentRefusal;
use super::State;
use crate::labyrinth::{Descent, Labyrinth, Phase, Side};
use crate::units::Millis;

/// How many descents a homunculus can have before it.
pub const MOST_SENT: u64 = 20;
/// A window that steers commits every second. One that has been silent for this long has gone.
pub const LONGEST_SILENCE: Millis = Millis::seconds(3);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Underway {
    pub(super) descent: Descent,
    latest: Option<LatestRow>,
}

/// Other windows play it back, and tell by its age whether the descent is still steered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct LatestRow {
    /// With a count of 0, since that is not among the fields that are stored.
    steps: Steps,
    count: u64,
    time: Millis,
}

#[doc(hidden)]
impl State {
    pub fn descent(&self) -> Option<&Descent> {
        self.underway.as_ref().map(|it| &it.descent)
    }

    /// The pack's labyrinth, once it is open.
    pub fn labyrinth(&self) -> Option<&Labyrinth> {
        self.pack()
            .labyrinth
            .as_ref()
            .filter(|it| self.underway.is_some() || self.world().shows(&it.label))
    }

    /// All that an undo needs of this state. A maze with its routes can be large.
    pub fn without_descent(&self) -> Self {
        Self {
            underway: None,
            ..self.clone()
        }
    }

    /// Whether a homunculus would make the same descents from both.
    pub fn has_next_descent_of(&self, other: &Self) -> bool {
        let next = |it: &Self| {
            it.next_descent(0, Side::Heroes, None)
                .ok()
                .filter(|_| it.underway.is_none())
        };
        self.pack() == other.pack() && next(self) == next(other) && self.sack() == other.sack()
    }

    pub fn latest_steps(&self) -> Option<Steps> {
        self.underway.as_ref()?.latest.as_ref().map(|it| Steps {
            count: it.count,
            ..it.steps.clone()
        })
    }

    /// Whether some window is steering the descent in real time.
    pub fn is_steered(&self) -> bool {
        self.underway
            .as_ref()
            .filter(|it| it.descent.phase == Phase::Running)
            .and_then(|it| it.latest.as_ref())
            .is_some_and(|LatestRow { steps, time, .. }| {
                !steps.pauses
                    && !steps.turn
                    && self.speed() > 0
                    && self.time() - *time < LONGEST_SILENCE.times(self.speed())
            })
    }
}

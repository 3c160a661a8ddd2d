//! The labyrinth in the one reducer: its commands, its events, and what they do to a state.
//!
//! A descent under way lies outside the world, so the economy goes on beside it. Only its haul
//! enters the world, which is why `surface` and `send` are the commands that undo takes back.

mod apply;
mod command;
mod decide;
mod event;
mod refusal;

use serde::{Deserialize, Serialize};

pub use self::command::{DescentCommand, MindChoice};
pub use self::event::{Deeper, Descend, Errand, Steps};
pub use self::refusal::DescentRefusal;
use super::State;
use crate::labyrinth::{Descent, Labyrinth, Phase};
use crate::units::Millis;

/// How many descents a homunculus can have before it.
pub const MOST_SENT: u64 = 20;
/// A window that steers commits every second. One that has been silent for this long has gone.
pub const LONGEST_SILENCE: Millis = Millis::seconds(3);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Underway {
    pub(super) descent: Descent,
    /// The latest row of steps, with its count and its game time. Other windows play it back.
    latest: Option<(Steps, u64, Millis)>,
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

    pub fn latest_steps(&self) -> Option<Steps> {
        self.underway
            .as_ref()?
            .latest
            .as_ref()
            .map(|(steps, count, _)| Steps {
                count: *count,
                ..steps.clone()
            })
    }

    /// Whether some window is steering the descent in real time.
    pub fn is_steered(&self) -> bool {
        self.underway
            .as_ref()
            .filter(|it| it.descent.phase == Phase::Running)
            .and_then(|it| it.latest.as_ref())
            .is_some_and(|(steps, _, time)| {
                !steps.pauses
                    && !steps.turn
                    && self.speed() > 0
                    && self.time() - *time < LONGEST_SILENCE.times(self.speed())
            })
    }
}

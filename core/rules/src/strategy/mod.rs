//! Bots: the purchase queue, standing orders, the autopilot's strategies, and the adviser.
//!
//! A bot looks at the game after each tick, and its answer depends on the state alone. It may name a
//! time before which it would do nothing, but that is only an optimisation. So a bot does the same
//! whether the game is open or closed, and whenever it is opened or closed.

mod advice;
mod best;
mod driver;
mod file;
mod goal;
mod greedy;
mod periodic;
mod queue;
mod stand_in;
mod standing;
mod step;
#[cfg(test)]
mod tests;
mod timing;

pub use self::advice::{Advice, Preferences, Reason};
use self::best::Best;
pub use self::driver::{Driver, Search};
pub use self::goal::{Need, bottleneck, next_resource, obstacle_to_winning};
use self::periodic::PeriodicBuyer;
pub use self::queue::queue_waits;
pub use self::standing::LONGEST_SAVING;
pub use self::step::Step;
pub(crate) use self::timing::until_possible;
use crate::document::Report;
use crate::game::{Autopilot, AutopilotState, Command, State, Stop};
use crate::pack::Pack;
use crate::text::printable;
use crate::units::Millis;

/// The built-in strategies, each with a line about it.
pub const BUILT_IN: &[(&str, &str)] = &[
    (
        "lazy",
        "Looks every half hour, and buys only what pays back at once",
    ),
    (
        "casual",
        "Looks every three minutes, and buys what pays back soonest",
    ),
    (
        "best",
        "Takes some seconds to plan the whole life, and then never misses a tick",
    ),
    (
        "greedy",
        "Looks every three minutes, and buys the most of whatever it can afford",
    ),
];

/// A way to play. `step` is the game time from one tick to the next.
trait Strategy: Send {
    fn look(&self, state: &State, autopilot: &AutopilotState, step: Millis) -> Move;

    /// If it is away at that game time, when it will be back.
    fn back_at(&self, _: Millis) -> Option<Millis> {
        None
    }
}

enum Move {
    Give(Command),
    /// Do nothing before this game time.
    LookAt(Millis),
    /// Do nothing until somebody else gives a command.
    Idle,
    /// Change the strategy's own state, and look again at once.
    Remember(String),
    /// Pause, for this reason.
    Stop(Stop),
}

/// A strategy that cannot be found or read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct StrategyError(#[doc(hidden)] pub Report);

/// The JSON Schema of strategy files, for completion in editors.
pub fn schema() -> String {
    crate::document::schema("Athanor strategy", file::KEYS)
}

/// Checks that the strategy in `orders` loads for this pack.
pub fn check(orders: &Autopilot, pack: &Pack) -> Result<(), StrategyError> {
    match orders.strategy {
        Some(_) => load(orders, pack).map(drop).map_err(StrategyError),
        None => Ok(()),
    }
}

fn load(orders: &Autopilot, pack: &Pack) -> Result<Box<dyn Strategy>, Report> {
    Ok(
        match (
            &orders.rules,
            orders.strategy.as_deref().unwrap_or_default(),
        ) {
            (Some(rules), name) => file::parse(rules, name, pack)?,
            (None, name)
                if let Some(at) = PeriodicBuyer::NAMES.iter().position(|it| *it == name) =>
            {
                Box::new(PeriodicBuyer::ALL[at])
            }
            (None, "best") => Box::new(Best),
            (None, other) => {
                return Err(format!(
                    "this version of Athanor has no strategy `{}`",
                    printable(other)
                )
                .into());
            }
        },
    )
}

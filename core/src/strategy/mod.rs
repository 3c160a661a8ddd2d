//! Bots: the purchase queue, the autopilot's strategies, and the adviser.
//!
//! A bot looks at the game after each tick, and what it does there depends on the state alone. It
//! may name a later time before which it would do nothing, but that only saves work. So a bot does
//! the same whether the game is open, closed, or opened and closed at any point.

mod advice;
mod best;
mod driver;
mod file;
mod goal;
mod habit;
mod queue;
#[cfg(test)]
mod tests;
mod timing;

use std::path::Path;

pub(crate) use self::advice::{Advice, Reason, Taste};
pub(crate) use self::driver::{Driver, Search};
pub(crate) use self::goal::{Need, Step, next_resource};
pub use self::goal::{bottleneck, obstacle_to_winning};
pub(crate) use self::queue::queue_waits;
use self::{best::Best, file::Rulebook, habit::Habit};
use crate::game::{Autopilot, Command, LARGEST_STRATEGY, Pilot, Refusal, State};
use crate::pack::Pack;
use crate::text::{self, printable};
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
];

/// A way to play. `step` is the game time from one tick to the next.
trait Strategy: Send {
    fn look(&self, state: &State, pilot: &Pilot, step: Millis) -> Move;
}

enum Move {
    Give(Command),
    /// Nothing before this game time.
    LookAt(Millis),
    /// Nothing, until somebody else gives a command.
    Idle,
    /// Change its own state, and look again at once.
    Remember(String),
    /// Pause, for this reason.
    Stop(String),
}

/// A strategy that cannot be found or read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct StrategyError(String);

/// Orders to run the built-in strategy of that name, or else the file at that path. They are
/// checked against the game's pack when they are given.
pub fn find(name_or_path: &Path, restarts: bool) -> Result<Autopilot, StrategyError> {
    let (name, names) = (name_or_path.to_string_lossy(), || {
        BUILT_IN.iter().map(|(name, _)| *name)
    });
    if let Some(name) = names().find(|known| known.eq_ignore_ascii_case(&name)) {
        return Ok(Autopilot {
            restarts,
            rules: None,
            strategy: Some(name.into()),
        });
    }
    let rules =
        text::read_file(name_or_path, LARGEST_STRATEGY as u64).map_err(|error| {
            match error.kind() {
                std::io::ErrorKind::NotFound => {
                    let hint = text::suggest(
                        text::nearest(&name, names()),
                        "give lazy, casual, best or the path of a strategy file",
                    );
                    StrategyError(format!(
                        "there is no strategy `{}`; {hint}",
                        printable(&name)
                    ))
                }
                _ => StrategyError(format!(
                    "cannot read the strategy {}: {error}",
                    printable(&name)
                )),
            }
        })?;
    // The log goes to other people, so it gets the file's name but not its folder.
    let name = printable(
        &name_or_path
            .file_name()
            .unwrap_or_default()
            .to_string_lossy(),
    );
    Ok(Autopilot {
        restarts,
        rules: Some(rules.into()),
        strategy: Some(name.into()),
    })
}

/// The JSON Schema of strategy files, for completion in editors.
pub fn schema() -> String {
    crate::document::schema("Athanor strategy", file::KEYS)
}

/// Refuses orders whose strategy does not fit the pack.
pub(crate) fn check(orders: &Autopilot, pack: &Pack) -> Result<(), Refusal> {
    match orders.strategy {
        Some(_) => load(orders, pack).map(drop).map_err(Refusal::BadStrategy),
        None => Ok(()),
    }
}

fn load(orders: &Autopilot, pack: &Pack) -> Result<Box<dyn Strategy>, String> {
    Ok(
        match (
            &orders.rules,
            orders.strategy.as_deref().unwrap_or_default(),
        ) {
            (Some(rules), name) => Box::new(Rulebook::parse(rules, name, pack)?),
            (None, "lazy") => Box::new(Habit::LAZY),
            (None, "casual") => Box::new(Habit::CASUAL),
            (None, "best") => Box::new(Best),
            (None, other) => {
                return Err(format!(
                    "this version of Athanor has no strategy `{}`",
                    printable(other)
                ));
            }
        },
    )
}

//! Playing a log: crediting time by a clock, and committing commands. Nothing else appends to a save.

mod clock;
mod due;
mod files;
pub mod line;
mod live;
mod outcome;
mod script;
#[cfg(test)]
mod tests;

pub use clock::{Clock, ManualClock, SystemClock};
pub use files::{find_mind, find_strategy, read_file, read_maze, typed_path};
pub use line::read_command;
pub use live::{Absence, Session, SessionError};
pub use outcome::Outcome;
pub use script::{Script, ScriptError};

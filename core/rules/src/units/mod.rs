//! The basic quantities: amounts, spans of time, instants and event numbers.

mod amount;
pub mod axis;
mod millis;
mod notation;
mod seq;
mod timestamp;
pub(crate) mod typed;

pub use amount::Amount;
pub use millis::{DurationError, Millis};
pub use notation::Notation;
pub(crate) use notation::SUFFIXES;
pub use seq::Seq;
pub use timestamp::Timestamp;

//! The basic quantities: amounts, spans of time, instants and event numbers.

pub(crate) mod amount;
pub mod axis;
mod millis;
mod notation;
mod seq;
mod timestamp;
pub mod typed;
mod wide;

pub use amount::Amount;
pub(crate) use amount::AmountError;
pub use millis::{DurationError, Millis};
pub use notation::Notation;
pub(crate) use notation::SUFFIXES;
pub use seq::Seq;
pub use timestamp::Timestamp;
pub use wide::Wide;

//! The quantities that every other module speaks in, and how they are written.

mod amount;
mod millis;
pub(crate) mod notation;
mod seq;
mod timestamp;
pub(crate) mod typed;

pub use amount::Amount;
pub use millis::{DurationError, Millis};
pub(crate) use notation::Notation;
pub use seq::Seq;
pub use timestamp::Timestamp;

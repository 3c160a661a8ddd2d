//! The log: rows of events in a hash chain, kept in one SQLite file, and the fold over them.

mod append;
mod error;
mod file;
mod fold;
mod head;
mod moment;
mod read;
mod row;
mod seek;
mod snapshot;
#[cfg(test)]
mod tests;

pub(crate) use append::Append;
pub use error::{Damage, Fault, LogError, LogErrorKind};
pub use file::Log;
pub use head::Head;
pub use moment::{Moment, MomentError};
pub use row::{Actor, Hash, Row};

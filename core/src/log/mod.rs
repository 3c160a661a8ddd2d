//! The log: rows of events in a hash chain, kept in an SQLite file or a recording, and the fold over them.

mod ahead;
mod append;
mod art;
mod budget;
mod carve;
mod chronicle;
mod copy;
mod error;
mod file;
mod fold;
mod head;
mod milestones;
mod moment;
mod read;
mod recording;
mod repair;
mod row;
mod seek;
mod sittings;
mod snapshot;
mod source;
mod tape;
#[cfg(test)]
mod tests;
mod timeline;
mod walk;
mod whole;

pub(crate) use append::Append;
pub(crate) use chronicle::{Annals, Chronicle};
pub use error::{Damage, Fault, LogError, LogErrorKind};
pub use file::Log;
pub(crate) use file::{COMMAND_PATIENCE, WINDOW_PATIENCE};
pub use head::Head;
pub(crate) use head::LONGEST_DELAY;
pub use milestones::{Milestone, Milestones};
pub use moment::{Moment, MomentError};
pub use repair::{Repair, repair};
pub use row::{Hash, Row};
pub use sittings::{Sitting, Sittings};
pub use snapshot::{Mismatch, SnapshotCheck};
pub use source::Source;
pub(crate) use tape::Tape;
pub use timeline::Timeline;
pub use walk::Walk;

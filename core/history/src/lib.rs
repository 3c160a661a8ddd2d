//! The history of a game of Athanor: rows of events in a hash chain, kept in SQLite or a recording.
//!
//! Other programs use `athanor-core`, which re-exports the stable API. Start reading at [`Head`] for
//! the fold, and at [`session::Session`] for how rows are written.

#![allow(
    missing_docs,
    reason = "what athanor-core re-exports is documented, and the rest is internal"
)]

mod analysis;
pub mod atomic_file;
mod chain;
mod error;
#[cfg(test)]
#[path = "../../fixtures/save.rs"]
mod fixture_save;
#[cfg(test)]
#[path = "../../fixtures/games.rs"]
mod fixtures;
mod recovery;
mod save;
pub mod session;
mod snapshot;
mod source;
#[cfg(test)]
mod tests;
mod words;

// The fixtures are shared with other crates, so they refer to this crate by its name.
#[cfg(test)]
extern crate self as athanor_history;

pub use analysis::history_index::{HistoryIndex, HistoryIndexer};
pub use analysis::livesplit::{SplitsError, livesplit};
pub use analysis::milestones::{Milestone, Milestones, attempt_so_far};
pub use analysis::play_sessions::{PlaySession, PlaySessions};
pub use analysis::recorded_run::{Pace, RecordedRun};
pub use analysis::replay_cursor::{Frame, ReplayCursor, ReplayReply, ReplayRequest};
pub use analysis::sampler::{Sampled, Sampler};
pub use analysis::timeline::Timeline;
pub use athanor_rules::game::{Mark, UnknownMark};
pub use chain::head::{Head, LONGEST_DELAY};
pub use chain::marks::MOST_IN_A_SECOND;
pub use chain::moment::{Moment, MomentError};
pub use chain::row::{Hash, Row};
pub use error::{Damage, Fault, LogError, LogErrorKind};
pub use recovery::repair::{Repair, repair};
pub use save::file::{Log, WINDOW_PATIENCE};
pub use save::journal::{journals_of, set_aside_journals};
pub use snapshot::{Mismatch, SnapshotCheck};
pub use source::Source;
pub use source::credits::{Credits, CreditsError};
pub use source::demo_player::DemoPlayer;
pub use source::walk::Walk;
pub use words::MESSAGES;

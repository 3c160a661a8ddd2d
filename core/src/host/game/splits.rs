//! Keeping a window told of the milestones of a game that is being raced.

use std::sync::Arc;

use athanor_history::session::Session;
use athanor_history::{HistoryIndexer, Milestone};
use athanor_rules::units::Seq;

#[derive(Default)]
pub(super) struct Splits {
    indexer: HistoryIndexer,
    /// The last event that was indexed, and what was told then.
    told: Option<(Seq, Arc<Vec<Milestone>>)>,
}

impl Splits {
    /// Reads a little more of the log. A failed read is tried again at the next call.
    pub(super) fn news(&mut self, session: &Session) -> Option<Arc<Vec<Milestone>>> {
        let last = session.head().state().last_event();
        if self.told.as_ref().is_some_and(|(it, _)| *it == last) {
            return None;
        }
        let milestones = self
            .indexer
            .index_more(session.log(), last)
            .ok()??
            .milestones;
        let before = self.told.replace((last, milestones.clone()));
        before
            .is_none_or(|(_, it)| it != milestones)
            .then_some(milestones)
    }
}

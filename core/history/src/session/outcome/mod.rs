//! What a command did.

pub(super) mod dealings;

use athanor_rules::game::{Event, State};
use athanor_rules::pack::Item;

use crate::{Hash, Head};

/// What a command did. It displays as a sentence that says so.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    #[doc(hidden)]
    pub event: Event,
    #[doc(hidden)]
    pub before: State,
    #[doc(hidden)]
    pub state: State,
    #[doc(hidden)]
    pub hash: Hash,
}

impl Outcome {
    /// Whether chance decided what it gave.
    #[doc(hidden)]
    pub fn has_drawn(&self) -> bool {
        let pack = self.state.pack();
        matches!(&self.event, Event::Use(it) if matches!(pack.item(&it.id), Some(Item::Action(action)) if !pack.actions[action].outcomes.is_empty()))
    }

    pub(super) fn new(event: Event, before: State, after: &Head) -> Self {
        Self {
            event,
            before,
            state: after.state().clone(),
            hash: after.hash(),
        }
    }
}

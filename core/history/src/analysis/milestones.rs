//! The upgrades and restarts in a history that were not undone, like a speedrunner's splits.

use std::sync::Arc;

use athanor_rules::game::{Buy, Event, Restart, State};
use athanor_rules::pack::{Id, Item};
use athanor_rules::units::{Millis, Seq};

use crate::chain::row::Row;

/// An upgrade that was bought, or a life that was ended, and not undone.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Milestone {
    /// Its event.
    pub seq: Seq,
    /// The game time.
    pub time: Millis,
    /// Which life it belongs to, from 1.
    pub life: u64,
    /// How long that life had taken by then.
    pub split: Millis,
    /// The id of the upgrade, or of the action that ended the life.
    pub id: Id,
    /// Its name.
    pub name: String,
    /// Whether it ended the life.
    pub is_restart: bool,
}

/// Collects milestones from the rows of a [`Walk`](crate::Walk).
#[derive(Clone, Debug, Default)]
pub struct Milestones {
    standing: Arc<Vec<Milestone>>,
    undone: Vec<Milestone>,
}

impl Milestones {
    /// Processes a row, given the state after it.
    pub fn note(&mut self, row: &Row, state: &State) {
        match &row.event {
            Event::Undo(undo) => self
                .undone
                .extend(Arc::make_mut(&mut self.standing).pop_if(|last| last.seq == undo.target)),
            Event::Redo(_) => {
                let back = state.undoable().map(|entry| entry.seq);
                Arc::make_mut(&mut self.standing)
                    .extend(self.undone.pop_if(|last| Some(last.seq) == back));
            }
            Event::Buy(Buy { id, .. }) | Event::Restart(Restart { id, .. })
                if matches!(
                    state.pack().item(id),
                    Some(Item::Upgrade(_) | Item::Action(_))
                ) =>
            {
                let (world, is_restart) = (state.world(), matches!(row.event, Event::Restart(_)));
                let split = world
                    .last_life_time()
                    .filter(|_| is_restart)
                    .unwrap_or(world.life_time());
                let (life, name) = (
                    state.restarts() + u64::from(!is_restart),
                    state.pack().name_of(id).to_owned(),
                );
                Arc::make_mut(&mut self.standing).push(Milestone {
                    seq: row.seq,
                    time: state.time(),
                    life,
                    split,
                    id: id.clone(),
                    name,
                    is_restart,
                });
            }
            _ => {}
        }
    }

    /// The milestones that were not undone, in order.
    pub fn into_standing(self) -> Vec<Milestone> {
        Arc::unwrap_or_clone(self.standing)
    }

    pub(super) fn standing(&self) -> Arc<Vec<Milestone>> {
        self.standing.clone()
    }
}

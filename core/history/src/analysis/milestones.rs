//! The upgrades and restarts in a history that were not undone, like a speedrunner's splits.

use std::sync::Arc;

use athanor_rules::game::{Buy, Event, Restart, State};
use athanor_rules::pack::{Id, Item};
use athanor_rules::race::{Attempt, Span, Split};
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

/// The splits of the run or the life that is being played, without replaying it.
pub fn attempt_so_far(milestones: &[Milestone], state: &State, span: Span) -> Attempt {
    let life = match span {
        Span::Life => Some(state.restarts() + 1),
        Span::Run => state.pack().goal.is_none().then_some(1),
    };
    let own = || {
        milestones
            .iter()
            .filter(|it| life.is_none_or(|life| it.life == life))
    };
    let (origin, finish) = match life {
        Some(_) => (None, own().find(|it| it.is_restart).map(|it| it.split)),
        None => (
            Some(state.time() - span.clock(state)),
            state.world().won_in(),
        ),
    };
    let (mut splits, mut last) = (Vec::new(), Seq::FIRST);
    for it in own() {
        let time = origin.map_or(it.split, |origin| it.time - origin);
        if finish.is_none_or(|finish| time <= finish) {
            Split::note(&mut splits, &it.id, &it.name, time, it.seq);
            last = it.seq;
        }
    }
    finish
        .into_iter()
        .for_each(|time| Split::finish(&mut splits, time, last));
    Attempt { splits }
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

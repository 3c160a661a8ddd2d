//! A state without its pack and without what can be worked out again, as snapshots keep it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::bots::Bots;
use super::state::{Deed, Record, State};
use super::world::{Legacy, Life, World};
use crate::pack::{Factory, FactoryIx, Pack};
use crate::units::{Millis, Seq};

#[derive(Serialize, Deserialize)]
pub(crate) struct StoredState {
    life: Life,
    legacy: Legacy,
    pack_event: Seq,
    record: Record,
    bots: Bots,
    undoable: Option<Deed>,
    redoable: Option<(Seq, Deed)>,
}

impl StoredState {
    pub(crate) fn of(state: &State) -> Self {
        Self {
            life: state.world.life.clone(),
            legacy: state.world.legacy.clone(),
            pack_event: state.pack_event,
            record: state.record,
            bots: state.bots.clone(),
            undoable: state.undoable.clone(),
            redoable: state.redoable.clone(),
        }
    }

    /// For an undo to return to, which leaves the bots as they are.
    pub(crate) fn without_bots(state: &State) -> Self {
        Self {
            bots: Bots::default(),
            ..Self::of(state)
        }
    }

    pub(crate) fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a state holds only strings and numbers")
    }

    /// The event that holds the text of its pack.
    pub(crate) fn pack_event(&self) -> Seq {
        self.pack_event
    }

    /// `None` if it does not fit the pack.
    pub(crate) fn restore(self, pack: Arc<Pack>) -> Option<State> {
        let Self {
            life,
            legacy,
            pack_event,
            record,
            bots,
            undoable,
            redoable,
        } = self;
        fits(&life, &legacy, &pack).then(|| State {
            world: World::assemble(life, legacy, pack),
            pack_event,
            record,
            bots,
            undoable,
            redoable,
        })
    }
}

/// Whether every index is in range and every timer runs out, whoever wrote the snapshot.
fn fits(life: &Life, legacy: &Legacy, pack: &Pack) -> bool {
    let dies_out = |factory: FactoryIx| {
        let kind = pack.factories.get(factory).zip(life.factories.get(factory));
        kind.is_some_and(|(kind, count): (&Factory, &u64)| *count <= kind.most_kept())
    };
    [life.stock.len(), legacy.own_bonus.len(), legacy.lost.len()] == [pack.resources.len(); 3]
        && life.factories.len() == pack.factories.len()
        && life.upgrades.len() == pack.upgrades.len()
        && life.gates.len() == pack.gates.len()
        && legacy.achievements.len() == pack.achievements.len()
        && legacy.luck.is_some() == pack.rest.is_some()
        && legacy
            .luck
            .is_none_or(|luck| luck.active_for() != Some(Millis::ZERO))
        && life
            .expiries
            .keys()
            .all(|upgrade| pack.upgrades.get(*upgrade).is_some())
        && life.decays.keys().copied().all(dies_out)
}

//! A state without its pack and without what can be worked out again, as snapshots keep it.

use serde::{Deserialize, Serialize};

use super::state::{Deed, Record, State};
use super::world::{Legacy, Life, World};
use crate::units::Seq;

#[derive(Serialize, Deserialize)]
pub(crate) struct StoredState {
    life: Life,
    legacy: Legacy,
    record: Record,
    undoable: Option<Deed>,
    redoable: Option<(Seq, Deed)>,
}

impl StoredState {
    pub(crate) fn of(state: &State) -> Self {
        Self {
            life: state.world.life.clone(),
            legacy: state.world.legacy.clone(),
            record: state.record,
            undoable: state.undoable.clone(),
            redoable: state.redoable.clone(),
        }
    }

    /// `None` if it does not fit the pack of `origin`.
    pub(crate) fn restore(self, origin: &State) -> Option<State> {
        let pack = origin.world.pack.clone();
        let Self {
            life,
            legacy,
            record,
            undoable,
            redoable,
        } = self;
        let fits = life.stock.len() == pack.resources.len()
            && legacy.lost.len() == pack.resources.len()
            && life.factories.len() == pack.factories.len()
            && life.upgrades.len() == pack.upgrades.len();
        fits.then(|| State {
            world: World::assemble(life, legacy, pack),
            record,
            undoable,
            redoable,
        })
    }
}

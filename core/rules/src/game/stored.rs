//! A state without its pack, as snapshots keep it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::bots::Bots;
use super::descent::Underway;
use super::rules::StoredWorld;
use super::state::{Record, State, UndoEntry};
use crate::pack::Pack;
use crate::units::Seq;

#[derive(Serialize, Deserialize)]
pub struct StoredState {
    #[serde(flatten)]
    world: StoredWorld,
    pack_event: Seq,
    record: Record,
    bots: Bots,
    underway: Option<Arc<Underway>>,
    talk: Option<super::Talk>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    league: Option<Arc<super::Membership>>,
    undoable: Option<UndoEntry>,
    redoable: Option<(Seq, UndoEntry)>,
}

impl StoredState {
    pub fn of(state: &State) -> Self {
        Self {
            world: state.world.stored(),
            pack_event: state.pack_event,
            record: state.record,
            bots: state.bots.clone(),
            underway: state.underway.clone(),
            talk: state.talk,
            league: state.league.clone(),
            undoable: state.undoable.clone(),
            redoable: state.redoable.clone(),
        }
    }

    /// The state without the bots. That is enough for an undo to restore, since undo does not affect
    /// them.
    pub fn without_bots(state: &State) -> Self {
        Self {
            bots: Bots::default(),
            ..Self::of(state)
        }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a state holds only strings and numbers")
    }

    /// The event that holds the text of its pack.
    pub fn pack_event(&self) -> Seq {
        self.pack_event
    }

    /// `None` if it does not fit the pack.
    pub fn restore(self, pack: Arc<Pack>) -> Option<State> {
        let Self {
            world,
            pack_event,
            record,
            bots,
            underway,
            talk,
            league,
            undoable,
            redoable,
        } = self;
        talk.is_none_or(|it| it.fits(&pack)).then_some(())?;
        underway
            .iter()
            .all(|it| {
                pack.labyrinth
                    .as_ref()
                    .is_some_and(|labyrinth| it.descent.fits(labyrinth))
            })
            .then_some(())?;
        Some(State {
            world: world.restore(pack)?,
            pack_event,
            record,
            bots,
            underway,
            talk,
            league,
            undoable,
            redoable,
        })
    }
}

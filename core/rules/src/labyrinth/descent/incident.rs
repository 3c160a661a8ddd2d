//! What has just happened on the board.

use serde::{Deserialize, Serialize};

use super::Descent;
use crate::labyrinth::{Ability, Place, Side};
use crate::pack::FeatIx;
use crate::spell::Brick;

/// Something to show and to hear. It has no effect on the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Incident {
    pub step: u64,
    pub kind: IncidentKind,
    pub place: Place,
    pub points: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum IncidentKind {
    Mote,
    Elixir,
    Fruit,
    Catch,
    Hurt,
    LifeLost,
    Cleared,
    Ability(Ability),
    Feat(FeatIx),
    Cast,
    /// A spell with this brick is released.
    Brick(Brick),
    Miss,
    /// `side` is the victim's. What `drains` takes mana in place of health.
    Hit {
        damage: u64,
        is_critical: bool,
        drains: bool,
        side: Side,
    },
    /// Of a spell that lingers.
    Pulse {
        damage: u64,
        drains: bool,
    },
    Healed(u64),
    Beaten,
    Found,
    /// Something stays on the floor, since the satchel is full.
    NoRoom,
    /// An item is used up, and gives back so much health.
    Applied(u64),
}

impl Descent {
    pub(super) fn note(&mut self, kind: IncidentKind, place: Place) {
        self.incidents.push(Incident {
            step: self.step,
            kind,
            place,
            points: 0,
        });
    }

    /// What an order does is shown with the step that follows it.
    pub(super) fn note_before_step(&mut self, kind: IncidentKind, place: Place) {
        self.incidents.push(Incident {
            step: self.step + 1,
            kind,
            place,
            points: 0,
        });
    }
}

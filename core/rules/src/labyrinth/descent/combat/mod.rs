//! Spells on the board: casting them, what they hit, and the statuses that they leave.
//!
//! It has dice of its own, so a descent without a spell runs as it would in a pack without any.

mod casting;
mod hits;
mod statuses;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use self::casting::Hindrance;
use crate::labyrinth::{Creature, Labyrinth, Place, Side};
use crate::pack::Id;
use crate::spell::{Brick, Spell, Tenths};

/// The part of a runner that fights.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fighter {
    pub full_health: u64,
    pub mana: Tenths,
    pub full_mana: Tenths,
    /// Each with its place, from 1.
    pub spells: Arc<[(u64, Spell)]>,
    pub casting: Option<Casting>,
    pub afflictions: Vec<Affliction>,
    /// A monster leaves its drops only once on a floor.
    pub(super) has_dropped: bool,
    /// The steps that it will sleep once it is back in its lair.
    pub(super) rest: u64,
}

/// A spell that is paid for, and not yet released.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Casting {
    pub place: u64,
    pub since: u64,
    pub until: u64,
    /// Where the target stood as it began.
    pub aim: Place,
}

/// A status that a brick has left on a runner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Affliction {
    pub brick: Brick,
    until: u64,
    /// In percent or, if it lingers, the damage of each pulse.
    strength: u64,
    /// Whether what lingers drains mana.
    drains: bool,
}

/// Ground on which a spell lingers. Minds keep off it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Zone {
    pub tiles: Vec<Place>,
    pub element: Id,
    /// Whom it hurts.
    pub against: Side,
    affliction: Affliction,
}

/// A spell that has just been released. It is only to be shown.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Flash {
    pub step: u64,
    pub element: Id,
    pub bricks: Vec<Brick>,
    /// From the caster, along the corridors.
    pub path: Vec<Place>,
    pub area: Vec<Place>,
}

impl Fighter {
    /// A monster or a companion, as strong as the floor's level makes it.
    pub(super) fn of(creature: &Creature, labyrinth: &Labyrinth, level: u64) -> Self {
        let Some(magic) = &labyrinth.gear.magic else {
            return Self {
                full_health: 1,
                ..Self::default()
            };
        };
        let spells = creature.spells.iter().map(|it| {
            let plain = magic.plain(&it.element, level, &it.bricks);
            Spell {
                damage: Tenths(plain.damage.0 * it.power / 100),
                cast_ms: it.cast_ms.unwrap_or(plain.cast_ms),
                ..plain
            }
        });
        Self {
            full_health: magic.scaled(creature.health, level),
            full_mana: Tenths::whole(magic.scaled(creature.mana, level)),
            spells: (1..).zip(spells).collect(),
            ..Self::default()
        }
    }

    pub fn spell(&self, place: u64) -> Option<&Spell> {
        self.spells
            .iter()
            .find(|(it, _)| *it == place)
            .map(|(_, it)| it)
    }

    /// The strength of that status, if it has it.
    pub(super) fn suffers(&self, brick: Brick) -> Option<u64> {
        self.afflictions
            .iter()
            .find(|it| it.brick == brick)
            .map(|it| it.strength)
    }

    /// What is left of a number after a snare or a curse.
    pub(super) fn weakened(&self, number: u64, by: Brick) -> u64 {
        self.suffers(by).map_or(number, |it| {
            number
                .saturating_mul(100_u64.saturating_sub(it))
                .div_ceil(100)
        })
    }

    pub(super) fn gain_mana(&mut self, mana: Tenths) {
        self.mana = Tenths(self.mana.0.saturating_add(mana.0)).min(self.full_mana);
    }
}

impl super::Runner {
    pub(super) fn recover(&mut self) {
        let fighter = &mut self.fighter;
        (self.health, fighter.mana, fighter.casting) =
            (fighter.full_health, fighter.full_mana, None);
        fighter.afflictions.clear();
    }

    /// Returns by how much.
    pub(super) fn heal(&mut self, amount: u64) -> u64 {
        let healed = amount.min(self.fighter.full_health.saturating_sub(self.health));
        self.health += healed;
        healed
    }
}

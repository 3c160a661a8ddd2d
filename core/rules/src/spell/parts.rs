//! Spells as a pack describes them. Times are in steps, and shares in percent.

use typed_index_collections::TiVec;

use super::Brick;
use crate::pack::{Color, ElementIx, Id, Label, ResourceIx};

pub const HIGHEST_LEVEL: u64 = 100;
pub const RARITIES: usize = 5;

#[derive(Clone, Debug)]
pub struct Magic {
    /// Each attribute at level 1, in the units of [`Spell::attribute`](super::Spell::attribute).
    pub(crate) normal: [u64; 5],
    /// What each level adds to damage, mana and wisdom, and to the monsters' health and mana.
    pub(crate) growth: u64,
    pub(crate) is_tradable: bool,
    /// What a normal spell of level 1 costs in the shop.
    pub value: Option<(ResourceIx, u64)>,
    /// By damage and then by range: good, normal and bad.
    pub(crate) names: [[String; 3]; 3],
    /// There is at least one.
    pub elements: TiVec<ElementIx, Label>,
    /// Those that can be drawn.
    pub bricks: Vec<BrickRule>,
    pub rarities: [Rarity; RARITIES],
    /// How far damage varies, up and down.
    pub(crate) spread: u64,
    pub(crate) miss: u64,
    /// The chance of double damage.
    pub(crate) critical: u64,
    /// The share of its mana that a caster gets back each second.
    pub(crate) recovery: u64,
    /// The casts that lead from skill 1 to 2. Each next level takes so many more.
    pub(crate) practice: u64,
}

#[derive(Clone, Debug)]
pub struct BrickRule {
    pub brick: Brick,
    /// An adjective or, for an area, the noun that replaces the base name.
    pub name: String,
    pub(crate) weight: u64,
    /// What it adds to the casting time, the mana and the wisdom.
    pub(crate) share: u64,
    pub strength: u64,
    /// In moves.
    pub reach: u64,
    pub lasts: u64,
    /// How many a chain hits, with the first.
    pub foes: u64,
}

#[derive(Clone, Debug, Default)]
pub struct Rarity {
    pub name: String,
    pub color: Option<Color>,
    pub(crate) weight: u64,
}

impl Magic {
    pub fn element(&self, id: &Id) -> Option<&Label> {
        self.elements.iter().find(|it| it.id == *id)
    }

    pub fn brick(&self, brick: Brick) -> Option<&BrickRule> {
        self.bricks.iter().find(|it| it.brick == brick)
    }

    /// From 1.
    pub fn rarity(&self, rarity: u64) -> &Rarity {
        &self.rarities[(rarity as usize).clamp(1, RARITIES) - 1]
    }

    /// What a number of level 1 is at this level.
    pub fn scaled(&self, number: u64, level: u64) -> u64 {
        number.saturating_mul(100 + self.growth * (level.clamp(1, HIGHEST_LEVEL) - 1)) / 100
    }

    /// The skill that so many hundredths of a cast have earned, and the casts until the next level.
    pub fn skill(&self, practice: u64) -> (u64, u64) {
        let needed = |level: u64| 100 * self.practice * level * (level - 1) / 2;
        let level = (1..HIGHEST_LEVEL)
            .find(|it| practice < needed(it + 1))
            .unwrap_or(HIGHEST_LEVEL);
        (
            level,
            needed(level + 1).saturating_sub(practice).div_ceil(100),
        )
    }
}

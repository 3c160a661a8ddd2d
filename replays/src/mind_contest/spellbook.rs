//! The kinds of spellbook that a contest can compare.

use std::fmt;
use std::str::FromStr;

use athanor_rules::labyrinth::{Labyrinth, Outfit};
use athanor_rules::spell::{Brick, Origin, RARITIES, Recipe};
use athanor_rules::units::Seq;

/// A lent book has so many spells, whatever the hero's wisdom and skill.
const SPELLS: usize = 2;
/// A brick that this many scrolls do not have counts as one that is never drawn.
const MOST_TRIES: u64 = 5000;

/// Each descent gets new spells of the kind, at the level of its first floor.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "it is hidden")]
pub enum Spellbook {
    Empty,
    Rarity(u64),
    /// Of rarity 2, so that it is the only one.
    Brick(Brick),
}

impl Spellbook {
    /// The hero's mana grows with the level too, as that of the monsters does.
    pub(super) fn fit_out(
        self,
        outfit: &mut Outfit,
        labyrinth: &Labyrinth,
        floor: u64,
        [seed, number]: [u64; 2],
    ) {
        let (Some(magic), level) = (&labyrinth.gear.magic, labyrinth.level(floor)) else {
            return;
        };
        let (rarity, brick, count) = match self {
            Self::Empty => (1, None, 0),
            Self::Rarity(rarity) => (rarity, None, SPELLS),
            Self::Brick(brick) => (2, Some(brick), SPELLS),
        };
        let recipe = Recipe {
            element: None,
            rarity: Some(rarity),
        };
        let spells = (0..MOST_TRIES).map(|it| {
            magic
                .scroll(
                    &recipe,
                    level,
                    &[seed, number, it],
                    Origin {
                        event: Seq::FIRST,
                        number,
                    },
                )
                .spell
        });
        outfit.spells = (1..)
            .zip(
                spells
                    .filter(|it| brick.is_none_or(|brick| it.has(brick)))
                    .take(count),
            )
            .collect();
        outfit.mana.0 = magic.scaled(outfit.mana.0, level);
    }
}

impl FromStr for Spellbook {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let rarity = text
            .parse()
            .ok()
            .filter(|it| (1..=RARITIES as u64).contains(it))
            .map(Self::Rarity);
        let found = rarity
            .or(Brick::named(text).map(Self::Brick))
            .or((text == "none").then_some(Self::Empty));
        found.ok_or_else(|| {
            format!(
                "give `none`, a rarity from 1 to {RARITIES}, or one of {}",
                Brick::NAMES.join(", ")
            )
        })
    }
}

impl fmt::Display for Spellbook {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("none"),
            Self::Rarity(rarity) => rarity.fmt(f),
            Self::Brick(brick) => f.write_str(brick.name()),
        }
    }
}

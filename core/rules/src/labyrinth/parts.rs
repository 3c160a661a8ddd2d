//! The labyrinth as a pack describes it. Times are in steps, and speeds and shares in percent.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use typed_index_collections::TiVec;

use super::{Maze, Mind, Size};
use crate::pack::{Color, CreatureIx, FeatIx, HardshipIx, Id, Label, Term, Terms};
use crate::spell::{Brick, HIGHEST_LEVEL};
use crate::town::{Gear, Lot};

#[derive(Clone, Debug)]
pub struct Labyrinth {
    pub label: Label,
    /// Whether a window opens on it, and not on the shop.
    pub comes_first: bool,
    /// What one mote pays.
    pub pays: Terms,
    pub(crate) lives: Term,
    pub(crate) health: Term,
    /// The health that a touch costs.
    pub touch: u64,
    pub(crate) mana: Term,
    pub(crate) speed: Term,
    /// The share of the haul that a defeat costs.
    pub loss: u64,
    /// The share of its haul that a homunculus keeps for itself.
    pub homunculus_keeps: u64,
    /// What each floor beyond the last adds to the monsters' speed.
    pub(crate) quicken: u64,

    pub(crate) scores: Scores,
    /// There is at least one.
    pub(crate) floors: Vec<Floor>,
    /// The heroes, the player's own first, and then the monsters.
    pub creatures: TiVec<CreatureIx, Creature>,
    pub hardships: TiVec<HardshipIx, Hardship>,
    pub feats: TiVec<FeatIx, Feat>,
    pub minds: Vec<Arc<Mind>>,
    pub gear: Arc<Gear>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    #[default]
    Heroes,
    Monsters,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Scores {
    pub(crate) mote: u64,
    pub(crate) elixir: u64,
    /// For the first on one elixir. It doubles with each one more.
    pub(crate) catch: u64,
    /// With a spell.
    pub(crate) beat: u64,
    /// Times the floor's number, like the next.
    pub(crate) fruit: u64,
    pub(crate) floor: u64,
}

#[derive(Clone, Debug)]
pub struct Floor {
    pub name: Option<String>,
    pub color: Option<Color>,
    /// Without one, a maze of `size` is generated.
    pub(crate) maze: Option<Maze>,
    pub(crate) size: Size,
    pub(crate) monsters: Vec<CreatureIx>,
    pub(crate) speed: u64,
    pub(crate) fright: u64,
    pub(crate) hunt: u64,
    pub(crate) scatter: u64,
    /// The time between one monster's waking and the next's.
    pub(crate) wake: u64,
    /// What each mote adds to the haul.
    pub(crate) worth: u64,
    pub(crate) level: u64,
}

#[derive(Clone, Debug)]
pub struct Creature {
    pub label: Label,
    pub side: Side,
    /// What a terminal shows.
    pub symbol: char,
    pub mind: Arc<Mind>,
    /// Of its side's speed.
    pub(crate) speed: u64,
    /// Whether it passes through walls.
    pub(crate) drifts: bool,
    /// Whether it ignores elixirs, and stays away once beaten.
    pub(crate) guards: bool,
    /// Both at level 1. Heroes have the outfit's.
    pub(crate) health: u64,
    pub(crate) mana: u64,
    /// The percentage of an element's damage that it takes, where that is not 100.
    pub resistances: BTreeMap<Id, u64>,
    pub(crate) spells: Vec<OwnSpell>,
    pub(crate) drops: Vec<Drop>,
}

/// A spell that a creature has by nature.
#[derive(Clone, Debug)]
pub(crate) struct OwnSpell {
    pub(crate) element: Id,
    pub(crate) bricks: Vec<Brick>,
    /// Of a normal spell's damage.
    pub(crate) power: u64,
    pub(crate) cast_ms: Option<u64>,
}

#[derive(Clone, Debug)]
pub(crate) struct Drop {
    pub(crate) lot: Lot,
    pub(crate) count: u64,
    pub(crate) chance: u64,
}

impl Creature {
    pub(crate) fn takes(&self, element: &Id) -> u64 {
        self.resistances.get(element).copied().unwrap_or(100)
    }
}

/// Something that the player can make harder between floors, for the rest of the descent.
#[derive(Clone, Debug)]
pub struct Hardship {
    pub label: Label,
    /// What it adds to the haul and the score.
    pub reward: u64,
    /// What it adds to the foes' speed.
    pub(crate) speed: u64,
    /// How many tiles far the player can see.
    pub(crate) sight: Option<u64>,
    pub(crate) forbids_reversing: bool,
    pub(crate) monster: Option<CreatureIx>,
}

#[derive(Clone, Debug)]
pub struct Feat {
    pub label: Label,
    pub(crate) deed: Deed,
    pub(crate) count: u64,
    pub earns: Option<Prize>,
}

/// What a feat counts, within one descent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deed {
    /// On one elixir.
    Catches,
    Floors,
    /// Floors cleared without being touched.
    Flawless,
    Fruit,
    Score,
    /// Those in force when a floor is cleared.
    Hardships,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prize {
    /// One more on the next floor.
    Elixir,
    Life,
    /// For good.
    Ability(Ability),
}

/// Each can be used once on a floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ability {
    Leap,
    Break,
    Slow,
}

impl Ability {
    pub const ALL: [Self; 3] = [Self::Leap, Self::Break, Self::Slow];
    pub const NAMES: [&str; 3] = ["leap", "break", "slow"];

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::NAMES
            .iter()
            .position(|it| *it == name)
            .map(|it| Self::ALL[it])
    }
}

impl Labyrinth {
    /// The floor with this number, from 1. The last one repeats.
    pub fn floor(&self, number: u64) -> &Floor {
        &self.floors[(number.max(1) as usize).min(self.floors.len()) - 1]
    }

    /// Each floor beyond the last is a level higher.
    pub fn level(&self, floor: u64) -> u64 {
        self.floor(floor)
            .level
            .saturating_add(self.beyond_last(floor))
            .min(HIGHEST_LEVEL)
    }

    /// How far a floor is below the last that the pack describes.
    pub(super) fn beyond_last(&self, number: u64) -> u64 {
        number.saturating_sub(self.floors.len() as u64)
    }

    /// The pack's own mind of that name, or else a built-in one.
    pub fn mind(&self, name: &str) -> Option<Arc<Mind>> {
        self.minds
            .iter()
            .find(|it| it.name == name)
            .cloned()
            .or_else(|| Mind::built_in(name))
    }

    /// Everything of it that has an id, with the kind of its section.
    pub(crate) fn labels(&self) -> impl Iterator<Item = (&'static str, &Label)> {
        let kind = |side| {
            if side == Side::Heroes {
                "hero"
            } else {
                "monster"
            }
        };
        [("labyrinth", &self.label)]
            .into_iter()
            .chain(
                self.creatures
                    .iter()
                    .map(move |it| (kind(it.side), &it.label)),
            )
            .chain(self.hardships.iter().map(|it| ("hardship", &it.label)))
            .chain(self.feats.iter().map(|it| ("feat", &it.label)))
    }

    /// Every term that is read as an action's `gives` is.
    pub(crate) fn terms(&self) -> impl Iterator<Item = Term> {
        self.pays
            .iter()
            .map(|(_, it)| *it)
            .chain([self.lives, self.health, self.mana, self.speed])
    }

    /// Roughly how much work so many steps and new floors are, in the units of a reader's budget.
    pub fn cost(&self, steps: u64, floors: u64, descent: Option<&super::Descent>) -> u64 {
        let areas = self
            .floors
            .iter()
            .map(|it| it.maze.as_ref().map_or(it.size.area(), Maze::area));
        let area = areas
            .chain(descent.map(|it| it.maze.area()))
            .max()
            .unwrap_or(0);
        let of_runner = |it: &Creature| {
            (10 + area / 40) * (1 + it.mind.size() / 8 + u64::from(self.gear.magic.is_some()))
        };
        let of_all = |all: &mut dyn Iterator<Item = CreatureIx>| {
            all.map(|it| of_runner(&self.creatures[it])).sum::<u64>()
        };
        let heroes: u64 = self
            .creatures
            .iter()
            .filter(|it| it.side == Side::Heroes)
            .map(of_runner)
            .sum();
        let busiest = self
            .floors
            .iter()
            .map(|it| of_all(&mut it.monsters.iter().copied()))
            .max()
            .unwrap_or(0);
        let step =
            heroes + busiest + of_all(&mut self.hardships.iter().filter_map(|it| it.monster));
        // Making a maze, and searching it from every tile, each grow with the square of its area.
        steps
            .saturating_mul(step)
            .saturating_add(floors.saturating_mul(area * area / 8))
    }
}

#[doc(hidden)]
impl crate::pack::Pack {
    /// Whether the labyrinth pays this resource.
    pub fn is_hauled(&self, resource: crate::pack::ResourceIx) -> bool {
        self.labyrinth
            .iter()
            .flat_map(|it| &it.pays)
            .any(|(it, _)| *it == resource)
    }

    /// Whether owning this changes the hero, or what a haul pays.
    pub fn helps_below(&self, item: crate::pack::Item) -> bool {
        use crate::formula::Reading;
        use crate::pack::Item;
        let Some(labyrinth) = &self.labyrinth else {
            return false;
        };
        let gates = labyrinth.creatures.iter().filter_map(|it| it.label.gate);
        let mut needed = gates.flat_map(|it| &self.gates[it].condition.upgrades);
        let mut read = labyrinth
            .terms()
            .chain(self.town.iter().map(|it| it.wisdom))
            .flat_map(|it| self.inputs_of(it))
            .filter_map(|it| it.reading());
        match item {
            Item::Factory(it) => {
                read.any(|reading| [Reading::Owned(it), Reading::Bought(it)].contains(&reading))
            }
            Item::Upgrade(it) => {
                read.any(|reading| reading == Reading::Upgrade(it))
                    || needed.any(|upgrade| *upgrade == it)
            }
            Item::Action(_) => false,
        }
    }
}

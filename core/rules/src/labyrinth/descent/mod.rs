//! A descent: everything on the board, from the first step until the player surfaces.

mod combat;
mod floor;
mod gains;
mod incident;
mod loot;
mod meeting;
mod order;
mod runner;
mod steering;
mod step;

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use self::combat::{Affliction, Casting, Fighter, Flash, Hindrance, Zone};
pub use self::incident::{Incident, IncidentKind};
pub use self::loot::Pile;
pub use self::order::{Leg, Moves, Order};
pub use self::runner::{Runner, Status, TILE};
use super::{Ability, Labyrinth, Maze, Place, Side};
use crate::dice::Dice;
use crate::pack::{CreatureIx, FeatIx, HardshipIx, Id};
use crate::spell::{Origin, Spell, Tenths};
use crate::town::{Satchel, Stack};
use crate::units::{Millis, Seq};

pub const STEP: Millis = Millis::new(50);
/// The most steps in one row, and on one floor of a homunculus: five minutes.
pub const MOST_STEPS: u64 = 6000;

/// What the economy has made of the hero. It is fixed when a descent begins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outfit {
    pub(crate) lives: u64,
    pub health: u64,
    pub(crate) speed: u64,
    pub(crate) heroes: Vec<CreatureIx>,
    pub abilities: Vec<Ability>,
    pub mana: Tenths,
    /// Each with its place in the spellbook.
    pub spells: Arc<[(u64, Spell)]>,
    /// The luck bonus, in hundredths.
    pub(crate) luck: u64,
    /// How often the satchel and the spellbook had been emptied.
    pub(crate) emptied: [u64; 2],
    /// As it was taken down.
    pub satchel: Satchel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// Everyone is at the start, as a floor begins or after a lost life.
    Ready,
    Running,
    /// The player has won the floor.
    Cleared,
    Defeated,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Descent {
    /// The game's seed, and how many descents came before.
    seed: [u64; 2],
    /// The one that the player steers.
    pub side: Side,
    /// The player's own maze, which every floor then has.
    own_maze: Option<Maze>,
    pub outfit: Outfit,
    pub phase: Phase,
    pub floor: u64,
    pub step: u64,
    pub score: u64,
    /// The hero's, whichever side the player is on.
    pub lives: u64,
    pub hardships: Vec<HardshipIx>,
    pub maze: Maze,
    /// The first is the hero who has the lives.
    pub runners: Vec<Runner>,
    /// The position of the one that the player steers.
    pub steered: usize,
    /// Those of the last second.
    pub incidents: Vec<Incident>,
    pub flashes: Vec<Flash>,
    pub zones: Vec<Zone>,
    pub piles: Vec<Pile>,
    pub satchel: Satchel,
    /// What the next scroll that is dropped will be known by.
    pub(crate) next_scroll: Origin,
    pub(super) on_floor: OnFloor,
    tally: Tally,
    dice: Dice,
    combat_dice: Dice,
}

/// What starts anew with each floor.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct OnFloor {
    all_motes: u64,
    motes_left: u64,
    /// The step of the latest mote, or of the latest start.
    pub(super) mote_taken_at: u64,
    /// The steps of hunting and scattering since the runners last started. Fright stops it.
    clock: u64,
    pub(super) fright_left: u64,
    slow_left: u64,
    /// Where it lies, and the step at which it goes.
    fruit: Option<(Place, u64)>,
    used: Vec<Ability>,
    /// The monsters caught on the latest elixir.
    catches: u64,
    was_touched: bool,
    /// For each side, the position of the foe that last caught one of it.
    pub(super) attackers: [Option<usize>; 2],
}

/// What adds up over the whole descent.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Tally {
    /// In hundredths of a mote.
    haul: u64,
    floors: u64,
    flawless: u64,
    fruit: u64,
    /// Each with the floor on which it was done.
    feats: Vec<(FeatIx, u64)>,
    practice: BTreeMap<Id, u64>,
    luck_uses: u64,
    latest_find: Option<Stack>,
}

impl Descent {
    pub fn begin(
        labyrinth: &Labyrinth,
        outfit: Outfit,
        seed: [u64; 2],
        side: Side,
        own_maze: Option<Maze>,
    ) -> Self {
        let mut descent = Self {
            maze: floor::maze_of(labyrinth, 1, seed, own_maze.as_ref()),
            seed,
            side,
            own_maze,
            lives: outfit.lives,
            satchel: outfit.satchel.clone(),
            outfit,
            phase: Phase::Ready,
            floor: 1,
            step: 0,
            score: 0,
            hardships: Vec::new(),
            runners: Vec::new(),
            steered: 0,
            incidents: Vec::new(),
            on_floor: OnFloor::default(),
            tally: Tally::default(),
            dice: Dice::new("descent", &seed),
            combat_dice: Dice::new("combat", &seed),
            flashes: Vec::new(),
            zones: Vec::new(),
            piles: Vec::new(),
            next_scroll: Origin::of(Seq::FIRST),
        };
        descent.populate(labyrinth);
        descent
    }

    /// How many descents came before it.
    pub fn number(&self) -> u64 {
        self.seed[1]
    }

    pub(super) fn dice_for(&self, purpose: &str) -> Dice {
        Dice::new(purpose, &self.seed)
    }

    pub fn has_own_maze(&self) -> bool {
        self.own_maze.is_some()
    }

    pub fn can_move(&self) -> bool {
        matches!(self.phase, Phase::Ready | Phase::Running)
    }

    pub fn motes_left(&self) -> u64 {
        self.on_floor.motes_left
    }

    pub fn fruit(&self) -> Option<Place> {
        self.on_floor.fruit.map(|(place, _)| place)
    }

    /// How many more steps the monsters flee.
    pub fn fright_left(&self) -> u64 {
        self.on_floor.fright_left
    }

    pub fn is_slowed(&self) -> bool {
        self.on_floor.slow_left > 0
    }

    /// How many tiles far the player can see, if it is dark.
    pub fn sight(&self, labyrinth: &Labyrinth) -> Option<u64> {
        self.hardships
            .iter()
            .filter_map(|it| labyrinth.hardships[*it].sight)
            .min()
    }

    /// Whether the player can see a place. An elixir lights up everything.
    pub fn can_see(&self, labyrinth: &Labyrinth, place: Place) -> bool {
        let here = self.runners[self.steered].place();
        let square = |one: u8, other| u64::from(one.abs_diff(other)).pow(2);
        self.fright_left() > 0
            || self
                .sight(labyrinth)
                .is_none_or(|it| square(here.x, place.x) + square(here.y, place.y) <= it * (it + 1))
    }

    /// Whether every index is in range and no count can overflow, whoever wrote the snapshot.
    pub(crate) fn fits(&self, labyrinth: &Labyrinth) -> bool {
        let creatures = self
            .runners
            .iter()
            .map(|it| it.creature)
            .chain(self.outfit.heroes.iter().copied());
        let noted_feats = self.incidents.iter().filter_map(|it| {
            if let IncidentKind::Feat(feat) = it.kind {
                Some(feat)
            } else {
                None
            }
        });
        let (tally, on_floor) = (&self.tally, &self.on_floor);
        let counts = [
            self.floor,
            self.step,
            self.lives,
            self.outfit.speed,
            tally.floors,
            tally.flawless,
            tally.fruit,
            on_floor.clock,
            on_floor.catches,
            on_floor.all_motes,
            on_floor.fright_left,
        ];
        self.steered < self.runners.len()
            && !self.outfit.heroes.is_empty()
            && self.piles.iter().all(|it| self.maze.contains(it.place))
            && counts.iter().all(|it| *it < 1 << 40)
            && self.runners.iter().all(|it| it.fits(&self.maze))
            && creatures
                .into_iter()
                .all(|it| labyrinth.creatures.get(it).is_some())
            && self
                .hardships
                .iter()
                .all(|it| labyrinth.hardships.get(*it).is_some())
            && tally
                .feats
                .iter()
                .map(|(it, _)| *it)
                .chain(noted_feats)
                .all(|it| labyrinth.feats.get(it).is_some())
    }
}

//! Minds: states and rules that steer a runner of either side.

pub(super) mod load;
mod look;
mod moves;
mod safety;

use std::sync::{Arc, LazyLock};

use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};

use super::{Direction, Place};

/// In bytes.
pub const LARGEST_MIND: u64 = 64 << 10;

static BUILT_IN: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../minds");

#[derive(Debug, PartialEq, Eq)]
pub struct Mind {
    pub name: String,
    pub description: String,
    /// There is at least one, in which it starts.
    states: Vec<Vec<Rule>>,
}

/// What a runner's mind keeps between looks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Memory {
    state: usize,
    /// The step at which it entered that state, once it has looked.
    since: Option<u64>,
    looked_at: Option<Place>,
}

#[derive(Debug, PartialEq, Eq)]
struct Rule {
    when: When,
    target: Target,
    /// In millionths.
    chance: Option<u64>,
    then: Then,
}

/// Every part that is given has to hold. Times are in steps.
#[derive(Debug, Default, PartialEq, Eq)]
struct When {
    within: Option<u64>,
    beyond: Option<u64>,
    in_sight: Option<bool>,
    /// Each side, and whether it has to be a wall.
    walls: Vec<(Bearing, bool)>,
    frightened: Option<bool>,
    scattering: Option<bool>,
    fright_left: Option<u64>,
    health_below: Option<u64>,
    armed: Option<bool>,
    after: Option<u64>,
    since_mote: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Bearing {
    Fixed(Direction),
    Ahead,
    Behind,
}

/// The foe that a rule is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Target {
    Nearest,
    /// The nearest that could hurt it.
    Threat,
    /// The nearest that flees.
    Prey,
    ClosestToTeam,
    BestAttacker,
    LastAttacker,
    LastTeamAttacker,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Then {
    Do(Move),
    /// The same, but only along ways that no foe can close in time.
    DoSafely(Move),
    GoTo(usize),
    /// That spell, or else the best. It chooses no way, so the other rules are still tried.
    Cast(Option<u64>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Move {
    Pursue,
    /// Aims so many tiles ahead of the target.
    Ambush(u16),
    /// Keeps so many tiles away, unless the target has its back turned.
    Stalk(u16),
    Flee,
    Guard(Post),
    Wander,
    Seek(Goods),
    Go(Direction),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Post {
    Corner,
    Start,
    Lair,
    Nearest(Goods),
    At(Place),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Goods {
    Mote,
    Elixir,
    Fruit,
    /// Anything that lies about, other than a mote.
    Item,
    /// What a monster has dropped, if there is room for it.
    Loot,
}

impl Memory {
    pub(super) fn forget_look(&mut self) {
        self.looked_at = None;
    }
}

impl Mind {
    pub fn built_in(name: &str) -> Option<Arc<Self>> {
        static MINDS: LazyLock<Vec<Arc<Mind>>> = LazyLock::new(|| {
            let parse = |name| {
                Mind::parse(name, Mind::source(name)?, name)
                    .ok()
                    .map(Arc::new)
            };
            Mind::names()
                .map(|name| parse(name).expect("a built-in mind is valid"))
                .collect()
        });
        MINDS.iter().find(|it| it.name == name).cloned()
    }

    /// Those that are built in.
    pub fn names() -> impl Iterator<Item = &'static str> {
        BUILT_IN
            .files()
            .filter_map(|it| it.path().file_stem()?.to_str())
    }

    /// The text of one that is built in.
    pub fn source(name: &str) -> Option<&'static str> {
        BUILT_IN.get_file(format!("{name}.toml"))?.contents_utf8()
    }

    /// Whether it ever goes for motes, as a hero has to.
    pub fn gathers(&self) -> bool {
        self.states.iter().flatten().any(|it| {
            matches!(
                it.then,
                Then::Do(Move::Seek(Goods::Mote)) | Then::DoSafely(Move::Seek(Goods::Mote))
            )
        })
    }

    /// How many rules it has.
    pub(super) fn size(&self) -> u64 {
        self.states.iter().map(Vec::len).sum::<usize>() as u64
    }
}

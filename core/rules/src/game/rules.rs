//! The one place that dispatches on the version of the rules.
//!
//! A pack's format is the version that it is played under. To add one, add a variant to each enum
//! here, and the compiler lists what it has to provide.

use std::collections::BTreeSet;
use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, de};

use super::{Economy, Refusal};
use crate::document::{Document, Value};
use crate::pack::{Pack, PackError};
use crate::town::TownRefusal;
use crate::units::{Amount, Millis};
use crate::{v1, v2};

/// A version of the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Version {
    V1,
    V2,
}

/// Everything that a player has, under one version of the rules. Undo takes it back as a whole.
///
/// It dereferences to its [`Economy`]. The methods that are the same for all versions are in `world/`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(
    clippy::large_enum_variant,
    reason = "worlds are cloned often, and a box would add an allocation to each"
)]
pub enum World {
    V1(v1::world::World),
    V2(v2::world::World),
}

/// A [`World`] as a snapshot keeps it.
#[derive(Serialize)]
#[serde(tag = "rules")]
pub(super) enum StoredWorld {
    #[serde(rename = "1")]
    V1(Box<v1::world::StoredWorld>),
    #[serde(rename = "2")]
    V2(Box<v2::world::StoredWorld>),
}

impl Version {
    pub const LATEST: Self = Self::V2;

    /// `None` if this program does not have it.
    pub fn from_number(number: u32) -> Option<Self> {
        match number {
            1 => Some(Self::V1),
            2 => Some(Self::V2),
            _ => None,
        }
    }

    /// As the first event of a log records it.
    pub fn number(self) -> u32 {
        match self {
            Self::V1 => 1,
            Self::V2 => 2,
        }
    }

    /// Reads the pack that a game of this version was created with.
    pub fn load_pack(self, source: &str, origin: &str) -> Result<Pack, PackError> {
        Pack::parse_up_to(self, source, origin)
    }

    pub(crate) fn number_in(self, value: &Value<'_>) -> Option<Amount> {
        match self {
            Self::V1 => value.amount(),
            Self::V2 => value.wide_amount(),
        }
    }

    /// Of a resource and of a factory, in a pack that states none.
    pub(crate) fn default_limits(self) -> [Amount; 2] {
        match self {
            Self::V1 => [Amount::LARGEST_LIMIT, 9999.into()],
            Self::V2 => [Amount::MAX; 2],
        }
    }

    /// Checks what depends on several sections, once all are read.
    pub(crate) fn finish_pack(self, pack: &mut Pack, document: &Document<'_>) {
        match self {
            Self::V1 => v1::bounds::settle(pack, document),
            Self::V2 => v2::load::finish(pack, document),
        }
    }

    /// What the fingerprint is the hash of.
    pub(crate) fn economy_of(self, pack: &Pack) -> serde_json::Value {
        match self {
            Self::V1 => pack.economy_under_rules_1(),
            Self::V2 => pack.economy_under_rules_2(),
        }
    }

    /// Whether a purchase does no more than add to some rates and limits, and a restart is always the
    /// win. Bots can then plan a whole life.
    pub(crate) fn has_plain_rates(self) -> bool {
        match self {
            Self::V1 => true,
            Self::V2 => false,
        }
    }

    pub(super) fn can_hold(self, amount: Amount) -> bool {
        match self {
            Self::V1 => amount.is_fixed(),
            Self::V2 => amount >= Amount::ZERO,
        }
    }
}

impl World {
    pub(crate) fn new(pack: Arc<Pack>, seed: u32) -> Self {
        match pack.rules {
            Version::V1 => Self::V1(v1::world::World::new(pack)),
            Version::V2 => Self::V2(v2::world::World::new(pack, seed)),
        }
    }

    /// A game can move on to later rules, but not back, since earlier ones cannot hold all of it.
    pub(super) fn repack(
        &mut self,
        source: &str,
        seed: u32,
        game_time: Millis,
    ) -> Result<(), Refusal> {
        let pack = Arc::new(Pack::parse(source, "inside it")?);
        *self = match (&*self, pack.rules) {
            _ if *pack == *self.pack() => return Err(Refusal::SamePack),
            (Self::V1(world), Version::V1) => Self::V1(world.repacked(pack, game_time)),
            (_, Version::V1) => return Err(Refusal::EarlierFormat),
            (_, Version::V2) => {
                self.check_gear(&pack)?;
                Self::V2(v2::world::World::repacked(self, pack, seed, game_time))
            }
        };
        Ok(())
    }

    /// A repack destroys no item, not even one that a homunculus is still bringing.
    fn check_gear(&self, pack: &Pack) -> Result<(), TownRefusal> {
        let held = self
            .belongings()
            .stacks()
            .chain(self.records().away.into_iter().flat_map(|(_, it)| it.loot));
        let lost = held.filter(|it| pack.gear.label(&it.thing).is_none());
        let names: BTreeSet<_> = lost
            .map(|it| self.pack().gear.name(&it.thing).to_owned())
            .collect();
        names
            .is_empty()
            .then_some(())
            .ok_or(TownRefusal::WouldLose(names.into_iter().collect()))
    }

    pub(super) fn stored(&self) -> StoredWorld {
        match self {
            Self::V1(world) => StoredWorld::V1(v1::world::StoredWorld::of(world).into()),
            Self::V2(world) => StoredWorld::V2(world.stored().into()),
        }
    }
}

impl Deref for World {
    type Target = dyn Economy;

    #[inline]
    fn deref(&self) -> &Self::Target {
        match self {
            Self::V1(world) => world,
            Self::V2(world) => world,
        }
    }
}

impl DerefMut for World {
    #[inline]
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            Self::V1(world) => world,
            Self::V2(world) => world,
        }
    }
}

impl StoredWorld {
    /// `None` if it does not fit the pack.
    pub(super) fn restore(self, pack: Arc<Pack>) -> Option<World> {
        match (self, pack.rules) {
            (Self::V1(world), Version::V1) => world.restore(pack).map(World::V1),
            (Self::V2(world), Version::V2) => world.restore(pack).map(World::V2),
            (Self::V1(_) | Self::V2(_), _) => None,
        }
    }
}

/// By hand, since the derived reader of a tagged enum cannot read a map whose keys are numbers.
impl<'de> Deserialize<'de> for StoredWorld {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let fields = serde_json::Value::deserialize(deserializer)?;
        let number = fields["rules"].as_str().and_then(|it| it.parse().ok());
        let world = match number.and_then(Version::from_number) {
            Some(Version::V1) => serde_json::from_value(fields).map(Self::V1),
            Some(Version::V2) => serde_json::from_value(fields).map(Self::V2),
            None => return Err(de::Error::custom("unknown rules")),
        };
        world.map_err(de::Error::custom)
    }
}

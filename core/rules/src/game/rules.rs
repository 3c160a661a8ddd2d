//! The one place that dispatches on the version of the rules.
//!
//! A game keeps the version that it was created with. To add one, add a variant to both enums, and
//! the compiler lists what it has to do.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, de};

use super::refusal::Refusal;
use super::state::GivenCommand;
use crate::document::{Document, Fields};
use crate::pack::{Pack, PackError};
use crate::units::Millis;
use crate::v1::world::{StoredWorld, World};
use crate::{document, v1};

/// A version of the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Version {
    V1,
}

/// Everything that a player has, tagged with the version of the rules. Undo restores it as a whole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Rules {
    V1(World),
}

/// [`Rules`] as a snapshot keeps them.
#[derive(Serialize)]
#[serde(tag = "rules")]
pub(super) enum StoredRules {
    #[serde(rename = "1")]
    V1(StoredWorld),
}

/// Written by hand, since the derived impl for a tagged enum cannot read a map with numeric keys.
impl<'de> Deserialize<'de> for StoredRules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let fields = serde_json::Value::deserialize(deserializer)?;
        let number = fields["rules"].as_str().and_then(|it| it.parse().ok());
        let rules = match number.and_then(Version::from_number) {
            Some(Version::V1) => serde_json::from_value(fields).map(Self::V1),
            None => return Err(de::Error::custom("unknown rules")),
        };
        rules.map_err(de::Error::custom)
    }
}

impl Version {
    /// The version that new games use.
    pub const LATEST: Self = Self::V1;

    /// `None` if this program does not know that version.
    pub fn from_number(number: u32) -> Option<Self> {
        match number {
            1 => Some(Self::V1),
            _ => None,
        }
    }

    /// The number that the first event of a log records.
    pub fn number(self) -> u32 {
        match self {
            Self::V1 => 1,
        }
    }

    /// Reads a pack's text as this version does. `origin` is what error messages call it.
    pub fn load_pack(self, source: &str, origin: &str) -> Result<Pack, PackError> {
        document::load(source, origin, |document| self.read_pack(source, document))
            .map_err(|problems| PackError::invalid(origin, problems))
    }

    /// Reads as much of the pack as possible, and records its problems in the document.
    pub(crate) fn read_pack<'a>(self, source: &str, document: &'a Document<'a>) -> Option<Pack> {
        match self {
            Self::V1 => v1::load::pack(source, document),
        }
    }

    pub(crate) fn pack_fields(self) -> Fields {
        match self {
            Self::V1 => v1::load::keys::PACK,
        }
    }
}

impl Rules {
    pub(super) fn new(version: Version, pack: Arc<Pack>) -> Self {
        match version {
            Version::V1 => Self::V1(World::new(pack)),
        }
    }

    pub(super) fn version(&self) -> Version {
        match self {
            Self::V1(_) => Version::V1,
        }
    }

    /// Read-only access, for the bots and the screens.
    pub(super) fn world(&self) -> &World {
        match self {
            Self::V1(world) => world,
        }
    }

    pub(super) fn advance(&mut self, time: Millis) {
        match self {
            Self::V1(world) => world.advance(time),
        }
    }

    /// Carries out a command. On a refusal, nothing changes.
    pub(super) fn perform(&mut self, command: &GivenCommand) -> Result<(), Refusal> {
        match self {
            Self::V1(world) => world.perform(command),
        }
    }

    pub(super) fn repack(&mut self, source: &str, game_time: Millis) -> Result<(), Refusal> {
        let pack = self.version().load_pack(source, "inside it")?;
        if pack == *self.world().pack() {
            return Err(Refusal::SamePack);
        }
        match self {
            Self::V1(world) => *world = world.repacked(Arc::new(pack), game_time),
        }
        Ok(())
    }

    pub(super) fn stored(&self) -> StoredRules {
        match self {
            Self::V1(world) => StoredRules::V1(StoredWorld::of(world)),
        }
    }
}

impl StoredRules {
    /// `None` if the stored world does not fit the pack.
    pub(super) fn restore(self, pack: Arc<Pack>) -> Option<Rules> {
        match self {
            Self::V1(world) => world.restore(pack).map(Rules::V1),
        }
    }
}

//! A world as snapshots store it: without its pack, and without derived values.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Legacy, Life, World};
use crate::pack::{Factory, FactoryIx, Pack};
use crate::units::Millis;

#[derive(Serialize, Deserialize)]
pub(crate) struct StoredWorld {
    life: Life,
    legacy: Legacy,
}

impl StoredWorld {
    pub(crate) fn of(world: &World) -> Self {
        Self {
            life: world.life.clone(),
            legacy: world.legacy.clone(),
        }
    }

    pub(crate) fn restore(self, pack: Arc<Pack>) -> Option<World> {
        fits(&self.life, &self.legacy, &pack).then(|| World::assemble(self.life, self.legacy, pack))
    }
}

/// Checks that every index is in range and every timer ends, since a snapshot cannot be trusted.
fn fits(life: &Life, legacy: &Legacy, pack: &Pack) -> bool {
    let dies_out = |factory: FactoryIx| {
        let kind = pack.factories.get(factory).zip(life.factories.get(factory));
        kind.is_some_and(|(kind, count): (&Factory, &u64)| *count <= kind.most_kept())
    };
    [life.stock.len(), legacy.own_bonus.len(), legacy.lost.len()] == [pack.resources.len(); 3]
        && life.factories.len() == pack.factories.len()
        && life.upgrades.len() == pack.upgrades.len()
        && life.gates.len() == pack.gates.len()
        && legacy.achievements.len() == pack.achievements.len()
        && legacy.luck.is_some() == pack.rest.is_some()
        && legacy
            .luck
            .is_none_or(|luck| luck.active_for() != Some(Millis::ZERO))
        && life
            .expiries
            .keys()
            .all(|upgrade| pack.upgrades.get(*upgrade).is_some())
        && life.decays.keys().copied().all(dies_out)
}

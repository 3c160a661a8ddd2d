//! The part of the state that undo takes back: everything the player has.

mod economy;
mod life_clock;
mod luck;
mod production;
mod repack;
mod shop;
mod stored;
mod time;

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use typed_index_collections::{TiVec, ti_vec};

pub(crate) use self::life_clock::LifeClock;
pub(crate) use self::luck::Luck;
use self::production::Production;
pub(crate) use self::stored::StoredWorld;
use crate::game::Economy;
use crate::pack::*;
use crate::units::{Amount, Millis};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct World {
    pub(crate) pack: Arc<Pack>,
    pub(crate) life: Life,
    pub(super) legacy: Legacy,
    /// Derived from the fields above, and recomputed when they change.
    pub(super) production: Production,
}

/// What a restart takes away.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Life {
    pub(crate) stock: TiVec<ResourceIx, Amount>,
    pub(crate) factories: TiVec<FactoryIx, u64>,
    pub(super) upgrades: TiVec<UpgradeIx, bool>,
    /// Which `requires` conditions have held at some point.
    pub(super) gates: TiVec<GateIx, bool>,
    /// The time that each temporary upgrade has left.
    pub(crate) expiries: BTreeMap<UpgradeIx, Millis>,
    /// The time until each decaying factory's count next drops.
    pub(crate) decays: BTreeMap<FactoryIx, Millis>,
    pub(super) clock: LifeClock,
}

/// What lasts over restarts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Legacy {
    pub(super) bonus: Amount,
    /// Each resource's own bonus, on top of `bonus`.
    pub(super) own_bonus: TiVec<ResourceIx, Amount>,
    pub(super) restarts: u64,
    pub(super) last_life: Option<Millis>,
    /// What did not fit in the stores.
    pub(super) lost: TiVec<ResourceIx, Amount>,
    pub(super) achievements: TiVec<AchievementIx, bool>,
    pub(super) luck: Option<Luck>,
}

impl Life {
    pub(super) fn new(pack: &Pack) -> Self {
        let at_start = pack
            .factories
            .iter_enumerated()
            .filter(|(_, it)| it.start != Term::ZERO);
        Self {
            stock: pack.resources.iter().map(|it| it.start.fixed()).collect(),
            factories: pack
                .factories
                .iter()
                .map(|it| it.start.fixed().units())
                .collect(),
            upgrades: ti_vec![false; pack.upgrades.len()],
            gates: ti_vec![false; pack.gates.len()],
            expiries: BTreeMap::new(),
            decays: at_start
                .filter_map(|(factory, it)| Some((factory, it.decay?.every)))
                .collect(),
            clock: LifeClock::NEW,
        }
    }
}

impl Legacy {
    pub(super) fn new(pack: &Pack, game_time: Millis) -> Self {
        Self {
            bonus: Amount::ZERO,
            own_bonus: ti_vec![Amount::ZERO; pack.resources.len()],
            restarts: 0,
            last_life: None,
            lost: ti_vec![Amount::ZERO; pack.resources.len()],
            achievements: ti_vec![false; pack.achievements.len()],
            luck: pack.rest.map(|_| Luck::new(game_time)),
        }
    }
}

impl World {
    pub(crate) fn new(pack: Arc<Pack>) -> Self {
        let mut world = Self::assemble(Life::new(&pack), Legacy::new(&pack, Millis::ZERO), pack);
        world.check_conditions();
        world
    }

    pub(super) fn assemble(life: Life, legacy: Legacy, pack: Arc<Pack>) -> Self {
        let production = Production::new(&pack, &life, &legacy);
        Self {
            pack,
            life,
            legacy,
            production,
        }
    }

    pub(super) fn owned(&self, factory: FactoryIx) -> u64 {
        self.life.factories[factory]
    }

    #[inline]
    fn meets(&self, condition: &Condition) -> bool {
        condition
            .resources
            .iter()
            .all(|(resource, least)| self.stock(*resource) >= *least)
            && condition
                .factories
                .iter()
                .all(|(factory, least)| self.count(*factory) >= *least)
            && condition.upgrades.iter().all(|upgrade| self.owns(*upgrade))
            && self.legacy.restarts >= condition.restarts
    }

    /// Adds to a store, and counts what does not fit as lost.
    #[inline]
    pub(super) fn gain(&mut self, resource: ResourceIx, amount: Amount) {
        let (total, limit) = (
            self.stock(resource).saturating_add(amount),
            self.limit(resource),
        );
        self.life.stock[resource] = total.min(limit);
        if total > limit {
            // Cap this well below where `total` saturates, or the splitting law would not hold.
            let lost = &mut self.legacy.lost[resource];
            *lost = lost
                .saturating_add(total.saturating_sub(limit))
                .min(Amount::LARGEST_LIMIT);
        }
    }

    pub(super) fn start_clock(&mut self) {
        self.life.clock.start(self.pack.tick);
    }

    /// Does not update the rates. Call [`Self::recount`] afterwards.
    pub(super) fn set_count(&mut self, factory: FactoryIx, count: u64) {
        self.life.factories[factory] = count;
        match self.pack.factories[factory].decay {
            Some(decay) if count > 0 => _ = self.life.decays.entry(factory).or_insert(decay.every),
            Some(_) => _ = self.life.decays.remove(&factory),
            None => {}
        }
    }

    pub(super) fn add_upgrade(&mut self, upgrade: UpgradeIx) {
        let kind = &self.pack.upgrades[upgrade];
        for rival in &kind.excludes {
            self.life.upgrades[*rival] = false;
            self.life.expiries.remove(rival);
        }
        self.life.upgrades[upgrade] = true;
        self.life
            .expiries
            .extend(kind.duration.map(|duration| (upgrade, duration)));
        self.rebuild();
    }

    pub(super) fn restart(&mut self, upgrade: UpgradeIx) {
        for effect in &self.pack.upgrades[upgrade].effects {
            if let Effect::Restart { bonus, resource } = effect {
                let total =
                    resource.map_or(&mut self.legacy.bonus, |it| &mut self.legacy.own_bonus[it]);
                *total = total.saturating_add(bonus.fixed());
            }
        }
        self.legacy.restarts = self.legacy.restarts.saturating_add(1);
        self.legacy.last_life = Some(self.life.clock.time(self.pack.tick));
        self.life = Life::new(&self.pack);
        self.rebuild();
    }

    /// Recomputes the rates after a change in counts, bonuses or luck.
    pub(super) fn recount(&mut self) {
        self.production.recount(&self.life, &self.legacy);
    }

    /// Recomputes rates and limits after a change in upgrades. Holdings above a lowered limit are lost.
    pub(super) fn rebuild(&mut self) {
        self.production = Production::new(&self.pack, &self.life, &self.legacy);
        for resource in self.pack.resources.keys() {
            self.gain(resource, Amount::ZERO);
        }
    }
}

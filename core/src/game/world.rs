//! The part of the state that undo takes back: everything the player has.

use std::sync::Arc;

use typed_index_collections::{TiVec, ti_vec};

use super::production::Production;
use crate::pack::{ActionIx, Condition, FactoryIx, Pack, ResourceIx, UpgradeIx};
use crate::units::{Amount, Millis};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct World {
    pub(super) pack: Arc<Pack>,
    pub(super) life: Life,
    pub(super) legacy: Legacy,
    /// Follows from the fields above, and is worked out again whenever they change it.
    pub(super) production: Production,
}

/// What a restart takes away.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(super) struct Life {
    pub(super) stock: TiVec<ResourceIx, Amount>,
    pub(super) factories: TiVec<FactoryIx, u64>,
    pub(super) upgrades: TiVec<UpgradeIx, bool>,
    /// Game time since the life's first command.
    pub(super) clock: Option<Millis>,
}

/// What lasts over restarts.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(super) struct Legacy {
    pub(super) bonus: Amount,
    pub(super) restarts: u64,
    pub(super) last_life: Option<Millis>,
    /// What did not fit in the stores.
    pub(super) lost: TiVec<ResourceIx, Amount>,
}

impl Life {
    fn new(pack: &Pack) -> Self {
        Self {
            stock: ti_vec![Amount::ZERO; pack.resources.len()],
            factories: ti_vec![0; pack.factories.len()],
            upgrades: ti_vec![false; pack.upgrades.len()],
            clock: None,
        }
    }
}

impl World {
    pub(super) fn new(pack: Arc<Pack>) -> Self {
        let lost = ti_vec![Amount::ZERO; pack.resources.len()];
        let legacy = Legacy {
            bonus: Amount::ZERO,
            restarts: 0,
            last_life: None,
            lost,
        };
        Self::assemble(Life::new(&pack), legacy, pack)
    }

    pub(super) fn assemble(life: Life, legacy: Legacy, pack: Arc<Pack>) -> Self {
        let production = Production::new(&pack, &life, legacy.bonus);
        Self {
            pack,
            life,
            legacy,
            production,
        }
    }

    pub(crate) fn pack(&self) -> &Pack {
        &self.pack
    }

    pub(crate) fn stock(&self, resource: ResourceIx) -> Amount {
        self.life.stock[resource]
    }

    pub(crate) fn limit(&self, resource: ResourceIx) -> Amount {
        self.pack.resources[resource].limit
    }

    pub(crate) fn count(&self, factory: FactoryIx) -> u64 {
        self.life.factories[factory]
    }

    pub(crate) fn owns(&self, upgrade: UpgradeIx) -> bool {
        self.life.upgrades[upgrade]
    }

    /// What restarts have made of all production: 1, 1.1, 1.2…
    pub(crate) fn bonus_factor(&self) -> Amount {
        Amount::ONE.saturating_add(self.legacy.bonus)
    }

    pub(crate) fn life_time(&self) -> Millis {
        self.life.clock.unwrap_or_default()
    }

    pub(crate) fn last_life_time(&self) -> Option<Millis> {
        self.legacy.last_life
    }

    pub(crate) fn is_enabled(&self, action: ActionIx) -> bool {
        !self.pack.actions[action]
            .until
            .as_ref()
            .is_some_and(|until| self.meets(until))
    }

    /// The action that has a key of its own: the first that is enabled.
    pub(crate) fn first_action(&self) -> Option<ActionIx> {
        self.pack
            .actions
            .keys()
            .find(|action| self.is_enabled(*action))
    }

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

    /// Lets game time pass, in one step however long it is.
    ///
    /// Gains are exact and caps only cut, so advancing by `a` and then `b` equals advancing by
    /// `a + b`. Time away, runs of ticks, seeking and undo all rest on that.
    pub(super) fn advance(&mut self, time: Millis) {
        for resource in self.pack.resources.keys() {
            self.gain(resource, self.rate(resource).over(time));
        }
        self.life.clock = self.life.clock.map(|clock| clock + time);
    }

    pub(super) fn gain(&mut self, resource: ResourceIx, amount: Amount) {
        let (total, limit) = (
            self.stock(resource).saturating_add(amount),
            self.limit(resource),
        );
        self.life.stock[resource] = total.min(limit);
        if total > limit {
            let lost = &mut self.legacy.lost[resource];
            *lost = lost.saturating_add(total.saturating_sub(limit));
        }
    }

    pub(super) fn spend(&mut self, price: &[(ResourceIx, Amount)]) {
        for (resource, amount) in price {
            self.life.stock[*resource] = self.stock(*resource).saturating_sub(*amount);
        }
    }

    pub(super) fn start_clock(&mut self) {
        self.life.clock.get_or_insert_default();
    }

    pub(super) fn add_factories(&mut self, factory: FactoryIx, count: u64) {
        self.life.factories[factory] = self.count(factory).saturating_add(count);
        self.production.recount(&self.life, self.legacy.bonus);
    }

    pub(super) fn add_upgrade(&mut self, upgrade: UpgradeIx) {
        self.life.upgrades[upgrade] = true;
        self.production = Production::new(&self.pack, &self.life, self.legacy.bonus);
    }

    pub(super) fn restart(&mut self, bonus: Amount) {
        self.legacy.bonus = self.legacy.bonus.saturating_add(bonus);
        self.legacy.restarts = self.legacy.restarts.saturating_add(1);
        self.legacy.last_life = Some(self.life_time());
        self.life = Life::new(&self.pack);
        self.production = Production::new(&self.pack, &self.life, self.legacy.bonus);
    }
}

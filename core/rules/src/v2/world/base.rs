//! Everything that a player has at one moment. Later holdings are worked out from it.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use typed_index_collections::{TiVec, ti_vec};

use crate::formula::{Evaluator, Reading, Readings, Stepped};
use crate::labyrinth::Records;
use crate::pack::*;
use crate::town::{Belongings, Thing};
use crate::units::{Millis, Wide};
use crate::v1::world::{LifeClock, Luck};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Base {
    pub(super) stores: TiVec<ResourceIx, Stock>,
    /// For each resource and then each layer: what was gained since that layer was last reset.
    pub(super) earned: Vec<Wide>,
    pub(super) factories: TiVec<FactoryIx, Owned>,
    pub(super) upgrades: TiVec<UpgradeIx, bool>,
    /// `n`, for each price of an action or an upgrade that reads it.
    pub(super) times_paid: BTreeMap<FormulaIx, u64>,
    /// For each of the pack's `stepped` readings: its value, and the next.
    pub(super) steps: Vec<[Wide; 2]>,
    pub(super) timers: Timers,
    pub(super) gates: TiVec<GateIx, bool>,
    pub(super) achievements: TiVec<AchievementIx, bool>,
    pub(super) journal: Vec<StoryIx>,
    pub(super) challenge: Option<ChallengeIx>,
    pub(super) done: TiVec<ChallengeIx, u64>,
    pub(super) resets: TiVec<LayerIx, u64>,
    pub(super) legacy: Legacy,
    pub(super) records: Records,
    pub(super) belongings: Arc<Belongings>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Stock {
    pub(super) held: Wide,
    /// What did not fit, over all lives.
    pub(super) lost: Wide,
    /// What restarts have added to this resource alone.
    pub(super) bonus: Wide,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Owned {
    pub(super) count: Wide,
    /// The part of the count that was bought.
    pub(super) bought: Wide,
    /// How many were ever bought, less those sold. Losing some does not lower it.
    pub(super) n: Wide,
}

/// The time that each has left.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Timers {
    pub(super) expiries: BTreeMap<UpgradeIx, Millis>,
    /// Until a factory next decays or grows. None does both.
    pub(super) paces: BTreeMap<FactoryIx, Millis>,
    /// The end of one changes no rate, so it is not a boundary.
    pub(super) cooldowns: BTreeMap<ActionIx, Millis>,
}

/// What depends on no id, and so passes whole to another pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Legacy {
    pub(super) bonus: Wide,
    pub(super) luck: Option<Luck>,
    pub(super) restarts: u64,
    pub(super) life: LifeClock,
    pub(super) last_life: Option<Millis>,
    /// Like `life`, but no reset starts it again.
    pub(super) run: LifeClock,
    pub(super) won_in: Option<Millis>,
    pub(super) seed: u32,
    pub(super) draws: u64,
}

impl Owned {
    pub(super) fn lose(&mut self, count: Wide) {
        self.count = (self.count - count).at_least_zero();
        self.bought = self.bought.min(self.count);
    }
}

impl Base {
    /// A game at its start. `game_time` sets where the minutes of luck begin.
    pub(super) fn new(pack: &Pack, seed: u32, game_time: Millis) -> Self {
        let mut base = Self {
            stores: ti_vec![Stock::default(); pack.resources.len()],
            earned: vec![Wide::ZERO; pack.resources.len() * pack.layers.len()],
            factories: ti_vec![Owned::default(); pack.factories.len()],
            upgrades: ti_vec![false; pack.upgrades.len()],
            times_paid: BTreeMap::new(),
            steps: vec![[Wide::ZERO, Wide::ONE]; pack.layout.steps.len()],
            timers: Timers::default(),
            gates: ti_vec![false; pack.gates.len()],
            achievements: ti_vec![false; pack.achievements.len()],
            journal: Vec::new(),
            challenge: None,
            done: ti_vec![0; pack.challenges.len()],
            resets: ti_vec![0; pack.layers.len()],
            records: Records::default(),
            belongings: Arc::default(),
            legacy: Legacy {
                bonus: Wide::ZERO,
                luck: pack.rest.map(|_| Luck::new(game_time)),
                restarts: 0,
                life: LifeClock::NEW,
                last_life: None,
                run: LifeClock::NEW,
                won_in: None,
                seed,
                draws: 0,
            },
        };
        base.hand_out_starts(pack, LayerIx::NEVER_RESET);
        base
    }

    /// Whether every index is in range and every timer runs out, whoever wrote the snapshot.
    pub(super) fn fits(&self, pack: &Pack) -> bool {
        let lengths = |it: &Self| {
            [
                it.stores.len(),
                it.earned.len(),
                it.factories.len(),
                it.upgrades.len(),
                it.steps.len(),
                it.gates.len(),
                it.achievements.len(),
                it.done.len(),
                it.resets.len(),
            ]
        };
        let has_pace = |it: &FactoryIx| {
            pack.factories
                .get(*it)
                .is_some_and(|it| it.decay.or(it.growth).is_some())
        };
        lengths(self) == lengths(&Self::new(pack, 0, Millis::ZERO))
            && self
                .journal
                .iter()
                .all(|it| pack.stories.get(*it).is_some())
            && self
                .challenge
                .is_none_or(|it| pack.challenges.get(it).is_some())
            && self
                .timers
                .expiries
                .keys()
                .all(|it| pack.upgrades.get(*it).is_some())
            && self
                .timers
                .cooldowns
                .keys()
                .all(|it| pack.actions.get(*it).is_some())
            && self.timers.paces.keys().all(has_pace)
            && self.legacy.luck.is_some() == pack.rest.is_some()
            && self.next_timer() != Some(Millis::ZERO)
    }

    pub(super) fn next_timer(&self) -> Option<Millis> {
        let timers = self
            .timers
            .expiries
            .values()
            .chain(self.timers.paces.values());
        timers
            .copied()
            .chain(self.legacy.luck.and_then(Luck::active_for))
            .chain(self.records.away.iter().map(|(left, _)| *left))
            .min()
    }

    /// One for each layer.
    pub(super) fn earned_mut(&mut self, resource: ResourceIx) -> &mut [Wide] {
        let layers = self.resets.len();
        &mut self.earned[usize::from(resource) * layers..][..layers]
    }

    pub(super) fn earn(&mut self, resource: ResourceIx, amount: Wide) {
        self.earned_mut(resource)
            .iter_mut()
            .for_each(|it| *it = *it + amount);
    }

    /// What does not fit is cut off when the world settles.
    pub(super) fn store(&mut self, resource: ResourceIx, amount: Wide) {
        self.stores[resource].held = self.stores[resource].held + amount;
    }

    /// How many are at work.
    pub(super) fn occupied(&self, pack: &Pack, worker: FactoryIx) -> Wide {
        let jobs = pack.factories.iter().zip(&self.factories);
        let places = jobs.flat_map(|(kind, owned)| {
            kind.occupies
                .iter()
                .map(move |(it, each)| (it, each, owned))
        });
        places
            .filter(|(it, ..)| **it == worker)
            .map(|(_, each, owned)| each.wide() * owned.count)
            .sum()
    }

    pub(super) fn at<'a>(&'a self, pack: &'a Pack) -> AtBase<'a> {
        AtBase { pack, base: self }
    }

    pub(super) fn value(&self, pack: &Pack, term: Term) -> Wide {
        Evaluator::new(pack, &self.at(pack)).term(term)
    }
}

/// The readings at the base itself. They lack rates, which only an action's `gives` may read.
pub(super) struct AtBase<'a> {
    pack: &'a Pack,
    base: &'a Base,
}

impl Readings for AtBase<'_> {
    fn read(&self, reading: Reading) -> Wide {
        let Self { pack, base } = self;
        match reading {
            Reading::Owned(factory) => base.factories[factory].count,
            Reading::Bought(factory) => base.factories[factory].bought,
            Reading::Upgrade(upgrade) => base.upgrades[upgrade].into(),
            Reading::Achievement(achievement) => base.achievements[achievement].into(),
            Reading::Held(resource) => base.stores[resource].held,
            Reading::Rate(_) => Wide::ZERO,
            Reading::Earned(resource, layer) => {
                let layer = layer.unwrap_or(pack.resources[resource].label.layer);
                base.earned[usize::from(resource) * pack.layers.len() + usize::from(layer)]
            }
            Reading::Resets(layer) => base.resets[layer].into(),
            Reading::Achievements => {
                (base.achievements.iter().filter(|it| **it).count() as u64).into()
            }
            Reading::In(challenge) => (base.challenge == Some(challenge)).into(),
            Reading::Done(challenge) => base.done[challenge].into(),
            Reading::Flag(flag) => pack
                .town
                .as_ref()
                .map_or(0, |it| base.belongings.flag(&it.flags[flag].id))
                .into(),
            Reading::Carried(item) => base
                .belongings
                .satchel
                .count(&Thing::Item(pack.gear.items[item].label.id.clone()))
                .into(),
            Reading::Skill(element) => pack
                .gear
                .magic
                .as_ref()
                .map_or(0, |it| {
                    base.belongings
                        .skill(&it.elements[element].id, &pack.gear)
                        .0
                })
                .into(),
            Reading::Descents => base.records.descents.into(),
            Reading::Deepest => base.records.deepest.into(),
            Reading::Score => base.records.best_score.into(),
            Reading::Feat(feat) => pack
                .labyrinth
                .as_ref()
                .is_some_and(|it| base.records.feats.contains(&it.feats[feat].label.id))
                .into(),
        }
    }

    fn stepped(&self, stepped: Stepped) -> Wide {
        self.pack
            .layout
            .steps
            .binary_search(&stepped)
            .map_or(Wide::ZERO, |at| self.base.steps[at][0])
    }
}

//! From factories, upgrades, bonuses and luck to rates and limits.

use std::collections::BTreeMap;
use std::sync::Arc;

use typed_index_collections::{TiVec, ti_vec};

use super::luck::Luck;
use super::{Legacy, Life};
use crate::game::Output;
use crate::pack::{Effect, FactoryIx, Pack, ResourceIx, Store, Term};
use crate::units::Amount;
use crate::v1::arithmetic::divided;

/// In billionths. With six places, a rate times whole milliseconds is exact.
const RATE_STEP: u32 = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Production {
    pub(super) upgraded: Arc<UpgradeEffects>,
    pub(super) rates: TiVec<ResourceIx, Amount>,
}

/// The values that change only when the owned upgrades do.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct UpgradeEffects {
    pub(super) outputs: TiVec<FactoryIx, Vec<Output>>,
    pub(super) resource_limits: TiVec<ResourceIx, Amount>,
    pub(super) factory_limits: TiVec<FactoryIx, u64>,
    output_count: usize,
}

impl Production {
    pub(super) fn new(pack: &Pack, life: &Life, legacy: &Legacy) -> Self {
        let owned = pack
            .upgrades
            .iter()
            .zip(&life.upgrades)
            .filter(|(_, owned)| **owned);
        let (on_limits, on_outputs): (Vec<Effect>, Vec<Effect>) = owned
            .flat_map(|(upgrade, _)| &upgrade.effects)
            .map(|effect| effect.map(Term::fixed))
            .partition(|effect| effect.store().is_some());
        let limit = |store| pack.limit_with(store, &on_limits);
        let mut on_factories: TiVec<FactoryIx, Vec<&Effect>> =
            ti_vec![Vec::new(); pack.factories.len()];
        for (effect, scope) in on_outputs.iter().filter_map(|it| Some((it, it.scope()?))) {
            match scope.factory {
                Some(factory) => on_factories[factory].push(effect),
                None => on_factories.iter_mut().for_each(|it| it.push(effect)),
            }
        }
        let outputs: TiVec<_, Vec<_>> = on_factories
            .iter_enumerated()
            .map(|(it, effects)| outputs(pack, it, effects))
            .collect();
        let upgraded = UpgradeEffects {
            output_count: outputs.iter().map(Vec::len).sum(),
            outputs,
            resource_limits: pack
                .resources
                .keys()
                .map(|it| limit(Store::Resource(it)))
                .collect(),
            factory_limits: pack
                .factories
                .keys()
                .map(|it| limit(Store::Factory(it)).units())
                .collect(),
        };

        let mut production = Self {
            upgraded: Arc::new(upgraded),
            rates: ti_vec![Amount::ZERO; pack.resources.len()],
        };
        production.recount(life, legacy);
        production
    }

    pub(super) fn output_count(&self) -> usize {
        self.upgraded.output_count
    }

    pub(super) fn recount(&mut self, life: &Life, legacy: &Legacy) {
        self.rates.raw.fill(Amount::ZERO);
        let kinds = self.upgraded.outputs.iter().zip(&life.factories);
        for (outputs, count) in kinds.filter(|(_, count)| **count > 0) {
            for output in outputs {
                let rate = &mut self.rates[output.resource];
                *rate = rate
                    .saturating_add(output.each.checked_times(*count).unwrap_or(Amount::CEILING));
            }
        }
        for (resource, rate) in self.rates.iter_mut_enumerated() {
            *rate = Amount::from_nanos(
                divided::<RATE_STEP>(legacy.boosted(resource, *rate).nanos())
                    * u128::from(RATE_STEP),
            );
        }
    }
}

impl Legacy {
    pub(super) fn bonus_factor(&self, resource: Option<ResourceIx>) -> Amount {
        let own = resource.map_or(Amount::ZERO, |resource| self.own_bonus[resource]);
        Amount::ONE.saturating_add(self.bonus).saturating_add(own)
    }

    /// Multiplies `rate` by the bonus, and then by luck.
    pub(super) fn boosted(&self, resource: ResourceIx, rate: Amount) -> Amount {
        let rate = self.bonus_factor(Some(resource)).saturating_mul(rate);
        self.luck
            .map(Luck::factor)
            .map_or(rate, |luck| rate.saturating_mul(luck))
    }
}

/// The base, plus every addition, times every multiplier in the order of the pack.
fn outputs(pack: &Pack, factory: FactoryIx, effects: &[&Effect]) -> Vec<Output> {
    let mut bases: BTreeMap<ResourceIx, Amount> = pack.factories[factory]
        .production
        .iter()
        .map(|(it, rate)| (*it, rate.fixed()))
        .collect();
    for effect in effects {
        if let Effect::ProductionAdd { scope, .. } = effect
            && let Some(resource) = scope.resource
        {
            bases.entry(resource).or_default();
        }
    }

    let output = |(resource, base): (ResourceIx, Amount)| {
        let added = effects
            .iter()
            .fold(Amount::ZERO, |sum, effect| match effect {
                Effect::ProductionAdd { amount, scope } if scope.covers(factory, resource) => {
                    sum.saturating_add(*amount)
                }
                _ => sum,
            });
        let multiplied = |start: Amount| {
            effects.iter().fold(start, |product, effect| match effect {
                Effect::ProductionMultiply { factor, scope } if scope.covers(factory, resource) => {
                    product.saturating_mul(*factor)
                }
                _ => product,
            })
        };
        let each = multiplied(base.saturating_add(added));
        Output {
            resource,
            base,
            added,
            multiplier: multiplied(Amount::ONE),
            each,
        }
    };
    bases.into_iter().map(output).collect()
}

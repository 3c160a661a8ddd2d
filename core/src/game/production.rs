//! From factories, upgrades and the bonus to rates.

use std::collections::BTreeMap;
use std::sync::Arc;

use typed_index_collections::{TiVec, ti_vec};

use super::world::{Life, World};
use crate::pack::{Effect, FactoryIx, Pack, ResourceIx};
use crate::units::Amount;

/// With six places, a rate times whole milliseconds is exact.
const RATE_PLACES: u32 = 6;

/// What one factory makes of one resource each second before the bonus, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Output {
    pub(crate) resource: ResourceIx,
    pub(crate) base: Amount,
    pub(crate) added: Amount,
    /// All multipliers together, for display. `each` rounds after every one of them.
    pub(crate) multiplier: Amount,
    pub(crate) each: Amount,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Production {
    outputs: Arc<TiVec<FactoryIx, Vec<Output>>>,
    rates: TiVec<ResourceIx, Amount>,
}

impl Production {
    pub(super) fn new(pack: &Pack, life: &Life, bonus: Amount) -> Self {
        let owned = pack
            .upgrades
            .iter()
            .zip(&life.upgrades)
            .filter(|(_, owned)| **owned);
        let effects: Vec<Effect> = owned
            .flat_map(|(upgrade, _)| &upgrade.effects)
            .copied()
            .collect();
        let outputs = pack
            .factories
            .keys()
            .map(|factory| outputs(pack, factory, &effects))
            .collect();

        let mut production = Self {
            outputs: Arc::new(outputs),
            rates: TiVec::new(),
        };
        production.recount(life, bonus);
        production
    }

    /// Works the rates out again after a change in the number of factories.
    pub(super) fn recount(&mut self, life: &Life, bonus: Amount) {
        self.rates = ti_vec![Amount::ZERO; life.stock.len()];
        for (outputs, count) in self.outputs.iter().zip(&life.factories) {
            for output in outputs {
                let rate = &mut self.rates[output.resource];
                *rate = rate.saturating_add(Amount::whole(*count).saturating_mul(output.each));
            }
        }
        for rate in &mut self.rates {
            *rate = Amount::ONE
                .saturating_add(bonus)
                .saturating_mul(*rate)
                .floor_to(RATE_PLACES);
        }
    }
}

/// The base, plus every addition, times every multiplier in the order of the pack.
fn outputs(pack: &Pack, factory: FactoryIx, effects: &[Effect]) -> Vec<Output> {
    let mut bases: BTreeMap<ResourceIx, Amount> =
        pack.factories[factory].production.iter().copied().collect();
    for effect in effects {
        if let Effect::ProductionAdd { scope, .. } = effect
            && let Some(resource) = scope.resource
            && scope.covers_factory(factory)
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

impl World {
    /// The gain each second.
    pub(crate) fn rate(&self, resource: ResourceIx) -> Amount {
        self.production.rates[resource]
    }

    /// What all the factories of a kind add to a rate through one of their outputs.
    pub(crate) fn contribution(&self, factory: FactoryIx, output: &Output) -> Amount {
        Amount::whole(self.count(factory))
            .saturating_mul(output.each)
            .saturating_mul(self.bonus_factor())
    }

    pub(crate) fn outputs(&self, factory: FactoryIx) -> &[Output] {
        &self.production.outputs[factory]
    }
}

//! A quick lower bound on a payback time. Trying a purchase out rebuilds every rate, which a large pack
//! cannot afford for each of its items, so only those that could be the best are tried.

use super::investment::Investment;
use crate::game::{Purchase, World};
use crate::pack::{Effect, FactoryIx};
use crate::units::{Amount, Millis};

/// More than the rules' rounding can add to a rate: a share of the gain, and an amount.
const SLACK: (f64, f64) = (1.000_001, 2e-6);

/// Zero where there is no quick bound.
pub(super) fn least_payback(world: &World, investment: &Investment) -> Millis {
    let is_simple = investment.first == investment.last && world.pack().rest.is_none();
    is_simple
        .then(|| bound(world, investment.last))
        .flatten()
        .unwrap_or_default()
}

fn bound(world: &World, purchase: Purchase) -> Option<Millis> {
    let gained = match purchase {
        Purchase::Factories(factory, count) => most_gained(world, factory, count, 1.0),
        Purchase::Upgrade(upgrade) => {
            let kind = Some(&world.pack().upgrades[upgrade]).filter(|it| it.excludes.is_empty())?;
            match kind.effects[..] {
                [Effect::ProductionMultiply { factor, scope }] => {
                    let (factory, rise) = (scope.factory?, world.value(factor).to_f64() - 1.0);
                    most_gained(world, factory, world.count(factory), rise.max(0.0))
                }
                _ => return None,
            }
        }
        Purchase::Use(_) => return None,
    };
    let costs = world
        .price(purchase)
        .resources
        .into_iter()
        .map(|(it, amount)| {
            Some(world.rate(it))
                .filter(|rate| !rate.is_zero())
                .map(|rate| amount.share_of(rate))
        });
    let spent: f64 = costs.sum::<Option<f64>>()?;
    // An empty sum is minus zero.
    (spent > 0.0).then(|| Millis::new((spent / gained.abs() * 1000.0) as u64))
}

/// What `times` the output of so many would add, as shares of the present rates.
fn most_gained(world: &World, factory: FactoryIx, count: Amount, times: f64) -> f64 {
    let outputs = world.outputs(factory);
    let made = outputs
        .iter()
        .filter(|it| !world.rate(it.resource).is_zero());
    let gain = |it| (world.contribution(count, it).to_f64() + SLACK.1) * times * SLACK.0 + SLACK.1;
    made.map(|it| gain(it) / world.rate(it.resource).to_f64())
        .sum()
}

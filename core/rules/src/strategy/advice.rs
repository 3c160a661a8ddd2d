//! The payback rule: what to buy next, and why.
//!
//! The rule saves for the next subgoal on the way to the win. If other purchases would pay for
//! themselves before then, it first buys the one that does so soonest.

use super::goal;
use super::goal::{Need, Step, Subgoal};
use crate::game::{Outlook, Purchase, World};
use crate::pack::Item;
use crate::units::Millis;

#[derive(Clone, Copy, Debug)]
pub struct Preferences {
    /// A purchase must pay back within this percentage of the wait for the next subgoal.
    pub(super) patience: u64,
    /// The same percentage, for when the next subgoal is the win itself.
    pub(super) final_patience: u64,
    /// Factories are bought in batches of this percentage of those owned.
    pub(super) batch: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    /// `None` means buy nothing, and let the stores fill.
    pub step: Option<Step>,
    pub wait: Millis,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    PaysBack(Millis),
    Serves(Need),
}

impl Preferences {
    pub const STEADY: Self = Self {
        patience: 400,
        final_patience: 100,
        batch: 10,
    };
}

impl Advice {
    /// Waits are rounded up to `every`, which is how often the player looks.
    pub fn new(world: &World, preferences: Preferences, every: Millis) -> Option<Self> {
        let outlook = Outlook::of(world);
        let subgoal = goal::next_subgoal(&outlook);
        let horizon = subgoal.as_ref().map_or(Millis::new(u64::MAX), |subgoal| {
            let patience = if subgoal.need == Need::Win {
                preferences.final_patience
            } else {
                preferences.patience
            };
            Millis::new(subgoal.wait.round_up_to(every).times(patience).get() / 100)
        });

        let investments = purchases(world, preferences).filter_map(|purchase| {
            let wait = outlook.wait_for(purchase).time()?.round_up_to(every);
            let payback =
                (wait < horizon).then(|| payback(world, purchase, wait, subgoal.as_ref()))??;
            Some((
                wait + payback,
                Self {
                    step: Some(Step::Buy(purchase)),
                    wait,
                    reason: Reason::PaysBack(payback),
                },
            ))
        });
        let best = investments
            .filter(|(time, _)| *time < horizon)
            .min_by_key(|(time, _)| *time);

        let milestone = || {
            subgoal.as_ref().map(|it| Self {
                step: it.step,
                wait: it.wait.round_up_to(every),
                reason: Reason::Serves(it.need),
            })
        };
        let advice = best.map(|(_, advice)| advice).or_else(milestone)?;
        let first = if let Some(Step::Buy(purchase)) = advice.step {
            goal::use_before_disabled(world, purchase)
        } else {
            None
        };
        Some(first.map_or(advice, |(step, need)| Self {
            step: Some(step),
            wait: Millis::ZERO,
            reason: Reason::Serves(need),
        }))
    }
}

fn purchases(world: &World, preferences: Preferences) -> impl Iterator<Item = Purchase> {
    let purchase = move |item| match item {
        Item::Factory(factory) if world.room(factory) > 0 => {
            let batch = (world.count(factory).saturating_mul(preferences.batch) / 100)
                .clamp(1, world.room(factory));
            // On a steep price curve, a batch costs far more than it earns.
            let is_gentle = |batch: &u64| {
                let [one, all] = [1, *batch]
                    .map(|count| world.price(Purchase::Factories(factory, count)).resources);
                one.iter().zip(all).all(|((_, one), (_, all))| {
                    all.to_f64() <= (one.to_f64() + 1.0) * *batch as f64 * 1.2
                })
            };
            let halves = std::iter::successors(Some(batch), |batch| Some(batch / 2))
                .take_while(|batch| *batch > 1);
            Some(Purchase::Factories(
                factory,
                halves.into_iter().find(is_gentle).unwrap_or(1),
            ))
        }
        Item::Upgrade(upgrade) if !world.owns(upgrade) => Some(Purchase::Upgrade(upgrade)),
        _ => None,
    };
    world
        .items()
        .filter_map(purchase)
        .filter(|purchase| !world.is_restart(*purchase))
}

fn is_switch(world: &World, purchase: Purchase) -> bool {
    matches!(purchase, Purchase::Upgrade(it) if world.pack().upgrades[it].excludes.iter().any(|rival| world.owns(*rival)))
}

/// The payback time. `None` if the purchase would expire or decay first, or would delay the subgoal.
fn payback(
    world: &World,
    purchase: Purchase,
    wait: Millis,
    subgoal: Option<&Subgoal>,
) -> Option<Millis> {
    let (price, after) = (world.price(purchase), world.with(purchase));
    let payback = world.payback(&price, &after)?;
    let lifetime = match purchase {
        Purchase::Upgrade(upgrade) => after.expiry(upgrade),
        Purchase::Factories(factory, _) => world.pack().factories[factory]
            .decay
            .map(|it| it.every.times(after.count(factory).div_ceil(it.amount))),
    };

    let is_sound = match subgoal {
        // Of two upgrades that exclude each other, the one not owned always looks good. Require a clear
        // gain, or the bot would switch back and forth.
        Some(subgoal) if is_switch(world, purchase) => {
            let waits = world
                .steady_wait(&subgoal.price)
                .time()
                .zip(after.steady_wait(&subgoal.price).time());
            waits.is_some_and(|(before, after)| (wait + after).times(5) < before.times(4))
        }
        Some(subgoal) => subgoal
            .price
            .factories
            .iter()
            .all(|(factory, count)| after.count(*factory) >= world.count(*factory).min(*count)),
        None => !is_switch(world, purchase),
    };
    (is_sound && lifetime.is_none_or(|lifetime| payback < lifetime)).then_some(payback)
}

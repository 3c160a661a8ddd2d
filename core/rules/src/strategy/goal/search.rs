//! The search itself: what has to happen before an item can be used or bought.

use std::collections::BTreeSet;

use super::obstacle::slowest;
use super::{FAR, Need, Subgoal};
use crate::game::{Outlook, Purchase, Quantity, Wait, World};
use crate::pack::{ActionIx, Cause, FactoryIx, Item, Price, Store};
use crate::strategy::Step;
use crate::units::{Amount, Millis};

/// Limits recursion, to protect the stack. No pack needs a longer chain of subgoals.
const DEEPEST: usize = 200;
/// Many factories are bought in about so many batches.
const BATCHES: u64 = 10;
/// Under rules 1, so many are bought one at a time. Scripts that use a bot rely on that.
const FEW: u64 = 100;

pub(super) struct GoalSearch<'a> {
    pub(super) outlook: &'a Outlook,
    pub(super) world: &'a World,
    seen: BTreeSet<Item>,
    pub(super) followed: BTreeSet<crate::formula::Reading>,
    pub(super) approached: BTreeSet<crate::pack::GateIx>,
    depth: usize,
}

/// Any purchase is preferred to a manual action, and then the shortest wait.
pub(super) fn soonest(subgoals: impl Iterator<Item = Subgoal>) -> Option<Subgoal> {
    subgoals.min_by_key(|it| {
        (
            matches!(it.step, Some(Step::Use(..) | Step::Sell(..))),
            it.wait,
        )
    })
}

impl<'a> GoalSearch<'a> {
    pub(super) fn new(outlook: &'a Outlook) -> Self {
        Self {
            outlook,
            world: outlook.world(),
            seen: BTreeSet::new(),
            followed: BTreeSet::new(),
            approached: BTreeSet::new(),
            depth: 0,
        }
    }

    pub(super) fn soonest(&mut self, items: Vec<Item>, need: Need) -> Option<Subgoal> {
        soonest(
            items
                .into_iter()
                .filter_map(|item| self.toward(Purchase::of(item, Amount::ONE), need)),
        )
    }

    pub(super) fn toward(&mut self, purchase: Purchase, need: Need) -> Option<Subgoal> {
        let item = purchase.item();
        if self.depth == DEEPEST || !self.seen.insert(item) {
            return None;
        }
        self.depth += 1;
        let subgoal = match (self.world.hiding(item), item) {
            (Some(condition), _) => self.meet(condition, Need::Opens(item)),
            (None, Item::Action(action)) => self.by_hand(action, need),
            (None, Item::Factory(factory)) if self.world.room(factory).is_zero() => {
                self.arrive(factory, need)
            }
            (None, Item::Factory(factory)) => {
                self.feed(factory).or_else(|| self.buy(purchase, need))
            }
            (None, Item::Upgrade(_)) => self.buy(purchase, need),
        };
        self.depth -= 1;
        subgoal
    }

    fn by_hand(&mut self, action: ActionIx, need: Need) -> Option<Subgoal> {
        let (world, kind) = (self.world, &self.world.pack().actions[action]);
        if !world.is_enabled(action) {
            return None;
        } else if kind.gifts().next().is_some()
            && world
                .expected_gifts(action)
                .iter()
                .all(|(_, it)| it.is_zero())
        {
            return self.increase_any(kind.gifts().map(|(_, term)| *term), need);
        }
        let mut subgoal = self.buy(Purchase::Use(action), need)?;
        if subgoal.step == Some(Step::Buy(Purchase::Use(action))) {
            subgoal.step = Step::most_uses(world, action).or(Some(Step::Use(action, 1)));
            subgoal.wait = subgoal.wait.max(world.cooldown(action).unwrap_or_default());
            subgoal.total = subgoal.wait;
        }
        Some(subgoal)
    }

    fn buy(&mut self, purchase: Purchase, need: Need) -> Option<Subgoal> {
        let (price, item) = (self.world.price(purchase), purchase.item());
        match self.outlook.wait_for(purchase) {
            Wait::For(wait) | Wait::Over(wait) => {
                Some(Subgoal::new(Some(Step::Buy(purchase)), price, wait, need))
            }
            _ => self
                .gather(price, Need::PaysFor(item))
                .or_else(|| self.cheapen(item)),
        }
    }

    /// Resources come first where factories may decay, or workers are busy, while those are saved up.
    pub(super) fn gather(&mut self, price: Price, need: Need) -> Option<Subgoal> {
        let (world, pack) = (self.world, self.world.pack());
        let resources = Price {
            factories: Vec::new(),
            ..price.clone()
        };
        let lacking = price
            .factories
            .iter()
            .filter(|(factory, count)| world.free(*factory) < *count);
        let lacking = lacking
            .copied()
            .min_by_key(|(it, _)| pack.factories[*it].decay.is_some());
        let is_for_price = matches!(need, Need::PaysFor(_));
        let lasts = lacking.is_some_and(|(it, _)| {
            pack.factories[it].decay.is_none() && !(is_for_price && pack.is_worker(it))
        });
        match self.outlook.wait_to_hold(|_| resources.clone()) {
            Wait::For(wait) | Wait::Over(wait) if wait > Millis::ZERO && !lasts => {
                Some(Subgoal::new(None, resources, wait, need))
            }
            Wait::For(_) | Wait::Over(_) => {
                let (factory, count) = lacking?;
                self.obtain(factory, count, need)
                    .or_else(|| self.free_up(factory, need))
            }
            Wait::BeyondStorage(resource) => self.raise(Store::Resource(resource)),
            Wait::NoIncome(resource) if world.rate(resource) > Amount::ZERO => {
                Some(Subgoal::new(None, resources, FAR, need))
            }
            Wait::NoIncome(resource) => {
                let (_, amount) = resources.resources.iter().find(|(it, _)| *it == resource)?;
                self.make_enough(resource, *amount)
            }
            Wait::RunsOut | Wait::Lacks(_) => self.make(slowest(world, &price)?),
        }
    }

    /// The next batch toward having `count` free.
    pub(super) fn obtain(
        &mut self,
        factory: FactoryIx,
        count: Amount,
        need: Need,
    ) -> Option<Subgoal> {
        let world = self.world;
        if !world.breeding_rate(factory).is_zero() {
            let price = Price {
                resources: Vec::new(),
                factories: vec![(factory, count)],
            };
            return Some(Subgoal::new(
                None,
                price.clone(),
                world.steady_wait(&price).time().unwrap_or(FAR),
                need,
            ));
        }
        let (lacking, batch) = (
            count.saturating_sub(world.free(factory)).ceil(),
            next_batch(world, factory, count),
        );
        let subgoal = self.toward(Purchase::Factories(factory, batch), need)?;
        // Only batches that stay bought add up. Any other step is taken once.
        let adds_up = subgoal.step.and_then(Step::item) == Some(Item::Factory(factory))
            && world.pack().factories[factory].decay.is_none();
        Some(if adds_up && !is_few(world, count) {
            self.repeated(subgoal, lacking.share_of(batch))
        } else {
            subgoal
        })
    }

    /// A subgoal that has to be reached so many times over.
    pub(super) fn repeated(&self, subgoal: Subgoal, times: f64) -> Subgoal {
        let parts = subgoal
            .price
            .resources
            .iter()
            .filter(|(it, _)| self.world.rate(*it) > Amount::ZERO);
        let seconds = parts
            .map(|(it, amount)| amount.share_of(self.world.rate(*it)))
            .fold(0.0, f64::max);
        let each = (seconds * 1000.0).max(subgoal.total.get() as f64);
        let others = Millis::new((each * (times - 1.0)) as u64);
        Subgoal {
            total: (subgoal.total + others).min(FAR.max(subgoal.total)),
            ..subgoal
        }
    }

    fn cheapen(&mut self, item: Item) -> Option<Subgoal> {
        let Item::Upgrade(upgrade) = item else {
            return None;
        };
        let discounts = self.world.pack().upgrades[upgrade]
            .cost_changes
            .iter()
            .filter(|it| it.factor < Amount::ONE);
        let ways = discounts.filter_map(|change| match change.cause {
            Cause::PerFactory(factory) => Some(Item::Factory(factory)),
            Cause::WithUpgrade(other) => (!self.world.owns(other)).then_some(Item::Upgrade(other)),
        });
        self.soonest(ways.collect(), Need::Cheapens(item))
    }
}

fn is_few(world: &World, count: Amount) -> bool {
    world.pack().rules.has_plain_rates() && count <= FEW.into()
}

/// How many to buy next toward `count` free ones. One at a time, a large count would never be reached.
pub(in crate::strategy) fn next_batch(world: &World, factory: FactoryIx, count: Amount) -> Amount {
    let lacking = count
        .saturating_sub(world.free(factory))
        .ceil()
        .min(world.room_at_once(factory));
    if lacking <= Amount::ONE || is_few(world, count) {
        return Amount::ONE;
    }
    let least = world.gentle_batch(factory, (count / BATCHES.into()).floor().min(lacking));
    let price = world.price(Purchase::Factories(factory, least));
    let fits = price
        .resources
        .iter()
        .all(|(it, amount)| *amount <= world.limit(*it) && world.rate(*it) > Amount::ZERO);
    world
        .count_for(factory, Quantity::Max)
        .max(if fits { least } else { Amount::ONE })
        .min(lacking)
}

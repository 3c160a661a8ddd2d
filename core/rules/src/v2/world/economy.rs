//! Rules 2, as the rest of the game sees them.

use std::borrow::Cow;
use std::sync::Arc;

use super::flows::Flows;
use super::{Stretch, World};
use crate::formula::{Evaluator, Reading, Readings};
use crate::game::{Economy, Output, Purchase};
use crate::labyrinth::{Haul, Records};
use crate::pack::*;
use crate::town::{Belongings, Deal};
use crate::units::{Amount, Millis, Wide};
use crate::v1::world::{LifeClock, Luck};

/// One step over a number takes about this many times as long as under rules 1.
const COST_OF_WIDTH: u64 = 8;
/// Beyond so many steps of decay or growth, counting them is itself too slow.
const MOST_COUNTED: u64 = 10_000;

impl Economy for World {
    fn shared_pack(&self) -> &Arc<Pack> {
        &self.stretch.pack
    }

    fn read(&self, reading: Reading) -> Amount {
        Readings::read(self, reading).into()
    }

    fn value(&self, term: Term) -> Amount {
        Evaluator::new(&self.stretch.pack, self).term(term).into()
    }

    fn stock(&self, resource: ResourceIx) -> Amount {
        Economy::read(self, Reading::Held(resource))
    }

    fn rate(&self, resource: ResourceIx) -> Amount {
        Economy::read(self, Reading::Rate(resource))
    }

    fn limit(&self, resource: ResourceIx) -> Amount {
        self.stretch.yields.limits[resource].into()
    }

    fn lost(&self, resource: ResourceIx) -> Amount {
        let stretch = &self.stretch;
        let over = stretch.unlimited(resource, Wide::seconds(self.elapsed))
            - stretch.yields.limits[resource];
        (stretch.base.stores[resource].lost + over.at_least_zero()).into()
    }

    fn count(&self, factory: FactoryIx) -> Amount {
        Economy::read(self, Reading::Owned(factory))
    }

    fn occupied(&self, factory: FactoryIx) -> Amount {
        let (pack, base) = (&self.stretch.pack, &self.stretch.base);
        if pack.is_worker(factory) {
            base.occupied(pack, factory).into()
        } else {
            Amount::ZERO
        }
    }

    fn factory_limit(&self, factory: FactoryIx) -> Amount {
        self.stretch.yields.factories[factory].limit.into()
    }

    fn outputs(&self, factory: FactoryIx) -> Cow<'_, [Output]> {
        let outputs = self.stretch.yields.factories[factory]
            .makes
            .iter()
            .map(|it| Output {
                resource: it.resource,
                base: it.base.into(),
                added: it.added.into(),
                multiplier: it.multiplier.into(),
                each: it.each.into(),
            });
        outputs.collect()
    }

    fn contribution(&self, count: Amount, output: &Output) -> Amount {
        (count.wide()
            * self
                .stretch
                .base
                .boosted(output.resource, output.each.wide()))
        .into()
    }

    fn breeds(&self, factory: FactoryIx) -> Counts {
        self.stretch.yields.factories[factory]
            .breeds
            .iter()
            .map(|(it, rate)| (*it, (*rate).into()))
            .collect()
    }

    fn breeding_rate(&self, factory: FactoryIx) -> Amount {
        self.stretch
            .flows
            .bred
            .get(factory)
            .map_or(Amount::ZERO, |it| {
                it.slope(Wide::seconds(self.elapsed)).into()
            })
    }

    fn shortage(&self, factory: FactoryIx) -> Option<(ResourceIx, Amount)> {
        let (_, input, share) = self
            .stretch
            .flows
            .shortages
            .iter()
            .find(|(it, ..)| *it == factory)?;
        Some((*input, (*share).into()))
    }

    fn owns(&self, upgrade: UpgradeIx) -> bool {
        self.stretch.base.upgrades[upgrade]
    }

    fn has_opened(&self, gate: GateIx) -> bool {
        self.stretch.base.gates[gate]
    }

    fn has_achieved(&self, achievement: AchievementIx) -> bool {
        self.stretch.base.achievements[achievement]
    }

    fn journal(&self) -> &[StoryIx] {
        &self.stretch.base.journal
    }

    fn challenge(&self) -> Option<ChallengeIx> {
        self.stretch.base.challenge
    }

    fn restarts(&self) -> u64 {
        self.stretch.base.legacy.restarts
    }

    fn won_in(&self) -> Option<Millis> {
        self.stretch.base.legacy.won_in
    }

    fn bonus_factor(&self, resource: Option<ResourceIx>) -> Amount {
        self.stretch.base.bonus_factor(resource).into()
    }

    fn luck(&self) -> Option<Luck> {
        self.stretch
            .base
            .legacy
            .luck
            .and_then(|_| self.stretch.legacy_after(self.elapsed).luck)
    }

    fn life_clock(&self) -> LifeClock {
        self.stretch.legacy_after(self.elapsed).life
    }

    fn run_clock(&self) -> LifeClock {
        self.stretch.legacy_after(self.elapsed).run
    }

    fn last_life_time(&self) -> Option<Millis> {
        self.stretch.base.legacy.last_life
    }

    fn price(&self, purchase: Purchase) -> Price {
        let (pack, item) = (&self.stretch.pack, purchase.item());
        let (resources, workers) = match purchase {
            Purchase::Factories(it, count) => (
                self.factory_price(it, count.wide(), false),
                &pack.factories[it].occupies[..],
            ),
            Purchase::Use(_) | Purchase::Upgrade(_) => (self.single_price(item), &[][..]),
        };
        let mut factories = std::collections::BTreeMap::<_, Amount>::new();
        for (factory, each) in pack.costs(item).factories.iter().chain(workers) {
            let total = factories.entry(*factory).or_default();
            *total = *total + *each * purchase.count();
        }
        Price {
            resources,
            factories: factories.into_iter().collect(),
        }
    }

    fn next_gifts(&self, action: ActionIx) -> Bundle {
        self.gifts(action)
            .into_iter()
            .map(|(it, gift)| (it, gift.into()))
            .collect()
    }

    fn most_at_once(&self, factory: FactoryIx) -> Option<u64> {
        self.most_added_up(factory)
    }

    fn refund(&self, factory: FactoryIx, count: Amount) -> Bundle {
        self.refund_for(factory, count)
    }

    fn next_boundary(&self) -> Option<Millis> {
        self.stretch.length().map(|length| length - self.elapsed)
    }

    fn expiry(&self, upgrade: UpgradeIx) -> Option<Millis> {
        self.stretch
            .base
            .timers
            .expiries
            .get(&upgrade)
            .map(|left| *left - self.elapsed)
    }

    fn next_change(&self, factory: FactoryIx) -> Option<Millis> {
        self.stretch
            .base
            .timers
            .paces
            .get(&factory)
            .map(|left| *left - self.elapsed)
    }

    fn cooldown(&self, action: ActionIx) -> Option<Millis> {
        let left = self.stretch.base.timers.cooldowns.get(&action)?;
        (*left > self.elapsed).then(|| *left - self.elapsed)
    }

    fn time_to_reach(&self, reading: Reading, least: Amount) -> Option<Millis> {
        self.stretch
            .time_to_reach(reading, least.wide())
            .map(|time| time - self.elapsed)
    }

    fn time_to_fall_below(&self, resource: ResourceIx, least: Amount) -> Option<Millis> {
        self.stretch
            .time_to_fall_below(resource, least.wide())
            .map(|time| time - self.elapsed)
    }

    fn can_improve_by_itself(&self) -> bool {
        true
    }

    fn lasting_gains(&self, time: Millis) -> Vec<Wide> {
        let (stretch, seconds) = (&self.stretch, Wide::seconds(time));
        let gains = |flows: &Flows| {
            stretch
                .pack
                .resources
                .keys()
                .map(|it| flows.net(it).gain(seconds))
                .collect()
        };
        if self.elapsed == Millis::ZERO && stretch.pack.layout.consumed.is_empty() {
            return gains(&stretch.flows);
        }
        let mut now = Stretch::clone(stretch);
        now.move_base(self.elapsed);
        gains(&Flows::new(&now.pack, &now.base, &now.yields, time))
    }

    fn rewind_to_base(&mut self) -> Millis {
        std::mem::replace(&mut self.elapsed, Millis::ZERO)
    }

    fn advance(&mut self, time: Millis) {
        self.pass(time);
    }

    fn buy(&mut self, purchase: Purchase, price: &Price) {
        self.take(purchase, price, true);
    }

    fn exchange(&mut self, purchase: Purchase) {
        self.take(purchase, &self.price(purchase), false);
    }

    fn sell(&mut self, factory: FactoryIx, count: Amount) {
        self.sell_factories(factory, count);
    }

    fn set_challenge(&mut self, challenge: Option<ChallengeIx>) {
        self.switch_challenge(challenge);
    }

    fn records(&self) -> Records {
        self.records_now()
    }

    fn pay(&self, motes: u64) -> Bundle {
        self.pay_for(motes)
            .into_iter()
            .map(|(it, amount)| (it, amount.into()))
            .collect()
    }

    fn bring_home(&mut self, haul: Haul, after: Option<Millis>) {
        self.take_haul(haul, after);
    }

    fn belongings(&self) -> &Belongings {
        &self.stretch.base.belongings
    }

    fn deal(&mut self, after: Belongings, deal: &Deal) {
        self.carry_out(after, deal);
    }

    fn use_luck(&mut self) {
        if self.luck().is_some_and(|it| it.active_for().is_none()) {
            self.change(|base, pack| base.note_play(pack));
        }
    }

    fn start_clocks(&mut self) {
        if !self.stretch.base.legacy.life.is_running() {
            self.change(|base, pack| base.start_clocks(pack));
        }
    }

    fn grant(&mut self, resource: Option<ResourceIx>, amount: Amount) {
        self.change(|base, pack| {
            base.start_clocks(pack);
            match resource {
                Some(resource) => base.receive(&[(resource, amount.wide())]),
                None => base.legacy.bonus = base.legacy.bonus + amount.wide(),
            }
        });
    }

    fn step_cost(&self) -> u64 {
        COST_OF_WIDTH * self.stretch.pack.layout.size
    }

    fn cost_of_trading(&self, factory: FactoryIx, count: u64) -> u64 {
        let pack = &self.stretch.pack;
        let sizes = pack.factories[factory]
            .cost
            .resources
            .iter()
            .map(|(_, it)| it.formula().map_or(5, |it| pack.layout.sizes[it]));
        self.most_added_up(factory).map_or(0, |most| {
            count.min(most) * COST_OF_WIDTH * sizes.sum::<u64>()
        })
    }

    fn boundaries_within(&self, time: Millis) -> u64 {
        if self.next_boundary().is_none_or(|next| next > time) {
            return 0;
        }
        let paces = self
            .stretch
            .pack
            .factories
            .iter_enumerated()
            .filter_map(|(factory, kind)| {
                let (pace, count) = (kind.decay.or(kind.growth)?, Economy::count(self, factory));
                let left = if kind.decay.is_some() {
                    count
                } else {
                    self.factory_limit(factory).saturating_sub(count)
                };
                Some(
                    left.units()
                        .div_ceil(pace.amount)
                        .min(time.count_of(pace.every) + 1),
                )
            });
        match paces.sum() {
            many @ MOST_COUNTED.. => many,
            _ => self.clone().pass(time),
        }
    }

    fn bytes(&self) -> u64 {
        500 + 100 * self.stretch.pack.layout.size
    }
}

//! Rules 1, as the rest of the game sees them.

use std::borrow::Cow;
use std::sync::Arc;

use super::{LifeClock, Luck, World};
use crate::formula::Reading;
use crate::game::{Economy, Output, Purchase};
use crate::pack::*;
use crate::units::{Amount, Millis, Wide};

impl Economy for World {
    fn shared_pack(&self) -> &Arc<Pack> {
        &self.pack
    }

    /// Rules 1 keep no record of what was earned, so the holding stands in for it.
    fn read(&self, reading: Reading) -> Amount {
        match reading {
            Reading::Owned(factory) | Reading::Bought(factory) => self.count(factory),
            Reading::Upgrade(upgrade) => u64::from(self.owns(upgrade)).into(),
            Reading::Achievement(it) => u64::from(self.has_achieved(it)).into(),
            Reading::Held(resource) | Reading::Earned(resource, _) => self.stock(resource),
            Reading::Rate(resource) => self.rate(resource),
            Reading::Resets(_) => self.legacy.restarts.into(),
            Reading::Achievements => {
                (self.legacy.achievements.iter().filter(|it| **it).count() as u64).into()
            }
            Reading::In(_)
            | Reading::Done(_)
            | Reading::Descents
            | Reading::Deepest
            | Reading::Score
            | Reading::Flag(_)
            | Reading::Carried(_)
            | Reading::Skill(_)
            | Reading::Feat(_) => Amount::ZERO,
        }
    }

    fn stock(&self, resource: ResourceIx) -> Amount {
        self.life.stock[resource]
    }

    fn rate(&self, resource: ResourceIx) -> Amount {
        self.production.rates[resource]
    }

    fn limit(&self, resource: ResourceIx) -> Amount {
        self.production.upgraded.resource_limits[resource]
    }

    fn lost(&self, resource: ResourceIx) -> Amount {
        self.legacy.lost[resource]
    }

    fn count(&self, factory: FactoryIx) -> Amount {
        self.owned(factory).into()
    }

    fn factory_limit(&self, factory: FactoryIx) -> Amount {
        self.production.upgraded.factory_limits[factory].into()
    }

    fn outputs(&self, factory: FactoryIx) -> Cow<'_, [Output]> {
        Cow::Borrowed(&self.production.upgraded.outputs[factory])
    }

    fn contribution(&self, count: Amount, output: &Output) -> Amount {
        self.legacy
            .boosted(output.resource, count.saturating_mul(output.each))
    }

    fn owns(&self, upgrade: UpgradeIx) -> bool {
        self.life.upgrades[upgrade]
    }

    fn has_opened(&self, gate: GateIx) -> bool {
        self.life.gates[gate]
    }

    fn has_achieved(&self, achievement: AchievementIx) -> bool {
        self.legacy.achievements[achievement]
    }

    fn restarts(&self) -> u64 {
        self.legacy.restarts
    }

    fn bonus_factor(&self, resource: Option<ResourceIx>) -> Amount {
        self.legacy.bonus_factor(resource)
    }

    fn luck(&self) -> Option<Luck> {
        self.legacy.luck
    }

    fn life_clock(&self) -> LifeClock {
        self.life.clock
    }

    fn last_life_time(&self) -> Option<Millis> {
        self.legacy.last_life
    }

    fn price(&self, purchase: Purchase) -> Price {
        self.price_of(purchase)
    }

    fn next_boundary(&self) -> Option<Millis> {
        let timers = self.life.expiries.values().chain(self.life.decays.values());
        timers
            .copied()
            .chain(self.luck().and_then(Luck::active_for))
            .min()
    }

    fn expiry(&self, upgrade: UpgradeIx) -> Option<Millis> {
        self.life.expiries.get(&upgrade).copied()
    }

    fn next_change(&self, factory: FactoryIx) -> Option<Millis> {
        self.life.decays.get(&factory).copied()
    }

    fn time_to_reach(&self, reading: Reading, least: Amount) -> Option<Millis> {
        let (Reading::Held(resource) | Reading::Earned(resource, _)) = reading else {
            return None;
        };
        (least.is_fixed() && least <= self.limit(resource)).then(|| {
            least
                .saturating_sub(self.stock(resource))
                .time_at(self.rate(resource))
        })?
    }

    /// Only the end of an upgrade that holds production down can.
    fn can_improve_by_itself(&self) -> bool {
        !self.life.expiries.is_empty()
    }

    fn lasting_gains(&self, time: Millis) -> Vec<Wide> {
        self.production
            .rates
            .iter()
            .map(|it| it.wide() * Wide::seconds(time))
            .collect()
    }

    fn advance(&mut self, time: Millis) {
        self.pass(time);
    }

    fn buy(&mut self, purchase: Purchase, price: &Price) {
        self.start_clock();
        self.make_minute_active();
        self.take(purchase, price);
    }

    fn exchange(&mut self, purchase: Purchase) {
        self.take(purchase, &self.price_of(purchase));
    }

    fn grant(&mut self, resource: Option<ResourceIx>, amount: Amount) {
        match resource {
            Some(resource) => self.gain(resource, amount),
            None => {
                self.legacy.bonus = self.legacy.bonus.saturating_add(amount);
                self.recount();
            }
        }
        self.start_clock();
    }

    fn check_conditions(&mut self) {
        for gate in self.pack.gates.keys() {
            self.life.gates[gate] =
                self.life.gates[gate] || self.meets(&self.pack.gates[gate].condition);
        }
        for index in self.pack.achievements.keys() {
            self.legacy.achievements[index] =
                self.has_achieved(index) || self.meets(&self.pack.achievements[index].when);
        }
    }

    fn step_cost(&self) -> u64 {
        let pack = &self.pack;
        let parts = pack.resources.len()
            + pack.factories.len()
            + pack.gates.len()
            + pack.achievements.len();
        (10 + parts + self.production.output_count()) as u64
    }

    /// An upper bound.
    fn boundaries_within(&self, time: Millis) -> u64 {
        let decays = self.life.decays.keys().filter_map(|factory| {
            let decay = self.pack.factories[*factory].decay?;
            Some(
                self.owned(*factory)
                    .div_ceil(decay.amount)
                    .min(time.count_of(decay.every) + 1),
            )
        });
        decays.fold(self.life.expiries.len() as u64, u64::saturating_add)
    }

    fn bytes(&self) -> u64 {
        let (pack, timers) = (
            &self.pack,
            self.life.decays.len() + self.life.expiries.len(),
        );
        (500 + 64 * pack.resources.len()
            + 72 * pack.factories.len()
            + pack.upgrades.len()
            + 40 * timers
            + 80 * self.production.output_count()) as u64
    }
}

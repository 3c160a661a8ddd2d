//! What is on sale, and how many a budget buys.

use super::Purchase;
use crate::game::{Quantity, World};
use crate::pack::{ActionIx, Bundle, Effect, FactoryIx, Item, Price, Terms, UpgradeIx};
use crate::units::{Amount, Wide};

impl World {
    pub fn is_restart(&self, purchase: Purchase) -> bool {
        self.pack().resets(purchase.item()).is_some()
    }

    /// The upgrades that are in sight and not owned.
    pub fn upgrades_on_sale(&self) -> impl Iterator<Item = UpgradeIx> {
        self.pack()
            .upgrades
            .keys()
            .filter(|it| !self.owns(*it) && self.is_open(Item::Upgrade(*it)))
    }

    /// The upgrades on sale that would not replace one that is owned.
    pub fn new_upgrades(&self) -> impl Iterator<Item = UpgradeIx> {
        self.upgrades_on_sale()
            .filter(|it| !self.is_switch(*it) && !self.pack().is_in_a_tree(Item::Upgrade(*it)))
    }

    pub fn is_switch(&self, upgrade: UpgradeIx) -> bool {
        self.pack().upgrades[upgrade]
            .excludes
            .iter()
            .any(|rival| self.owns(*rival))
    }

    /// What some terms of the pack come to now.
    pub fn amounts(&self, terms: &Terms) -> Bundle {
        terms
            .iter()
            .map(|(it, term)| (*it, self.value(*term)))
            .collect()
    }

    pub fn effects(&self, upgrade: UpgradeIx) -> Vec<Effect> {
        self.pack().upgrades[upgrade]
            .effects
            .iter()
            .map(|it| it.map(|term| self.value(term)))
            .collect()
    }

    /// What one use gives on average.
    pub fn expected_gifts(&self, action: ActionIx) -> Bundle {
        let kind = &self.pack().actions[action];
        let total = Amount::from(kind.outcomes.iter().map(|it| it.weight).sum::<u64>());
        let mut gifts: std::collections::BTreeMap<_, _> =
            self.amounts(&kind.gives).into_iter().collect();
        for outcome in &kind.outcomes {
            for (resource, amount) in self.amounts(&outcome.gives) {
                let sum = gifts.entry(resource).or_default();
                *sum = *sum + amount * outcome.weight.into() / total;
            }
        }
        gifts.into_iter().collect()
    }

    /// How many are not at work, and so can be spent, sold or given a job.
    pub fn free(&self, factory: FactoryIx) -> Amount {
        self.count(factory).saturating_sub(self.occupied(factory))
    }

    pub fn affords(&self, price: &Price) -> bool {
        self.covers(price, 100)
    }

    /// Whether `share` percent of the holdings pays the price.
    fn covers(&self, price: &Price, share: u8) -> bool {
        let within = |amount: Amount, held: Amount| {
            amount
                <= if share == 100 {
                    held
                } else {
                    held.percent(share)
                }
        };
        price
            .resources
            .iter()
            .all(|(it, amount)| within(*amount, self.stock(*it)))
            && price
                .factories
                .iter()
                .all(|(it, count)| within(*count, self.free(*it)))
    }

    /// How many more of a factory may be bought.
    pub fn room(&self, factory: FactoryIx) -> Amount {
        match self.pack().factories[factory].is_for_sale {
            true => self
                .factory_limit(factory)
                .saturating_sub(self.count(factory))
                .floor(),
            false => Amount::ZERO,
        }
    }

    /// How many of a factory one command may buy.
    pub fn room_at_once(&self, factory: FactoryIx) -> Amount {
        self.room(factory)
            .min(self.most_at_once(factory).map_or(Amount::MAX, Amount::from))
    }

    /// The count that a quantity comes to now. It can be zero, unaffordable or beyond the limit.
    pub fn count_for(&self, factory: FactoryIx, quantity: Quantity) -> Amount {
        match quantity {
            Quantity::Count(count) => Wide::from(count).into(),
            Quantity::Large(count) => count.floor().max(Amount::ZERO),
            Quantity::UpTo(total) => Amount::from(total)
                .saturating_sub(self.count(factory))
                .ceil(),
            Quantity::Percent(share) => self.most_for(factory, share.min(100)),
            Quantity::Max => self.most_for(factory, 100),
        }
    }

    /// For a sale, a share is of those that are free, and a total is what is to be left.
    pub fn count_to_sell(&self, factory: FactoryIx, quantity: Quantity) -> Amount {
        let most = self.most_at_once(factory).map_or(Amount::MAX, Amount::from);
        match quantity {
            Quantity::Count(_) | Quantity::Large(_) => self.count_for(factory, quantity),
            Quantity::UpTo(total) => self.count(factory).saturating_sub(total.into()).floor(),
            Quantity::Percent(share) => self
                .free(factory)
                .percent(share.min(100))
                .floor()
                .min(most)
                .max(Amount::ONE),
            Quantity::Max => self.free(factory).floor().min(most).max(Amount::ONE),
        }
    }

    fn most_for(&self, factory: FactoryIx, share: u8) -> Amount {
        let is_covered = |count: Wide| {
            self.covers(
                &self.price(Purchase::Factories(factory, count.into())),
                share,
            )
        };
        let (room, two) = (self.room_at_once(factory).wide(), Wide::from(2));
        // Squaring reaches any count in thirty steps, and taking roots comes back as quickly.
        let (mut low, mut high) = (Wide::ZERO, Wide::ONE.min(room));
        while high > low && is_covered(high) {
            (low, high) = (high, (high * high.max(two)).min(room));
        }
        loop {
            let middle = match high > low * two * two {
                true => low
                    .sqrt()
                    .zip(high.sqrt())
                    .map_or(low, |(low, high)| low * high),
                false => low + (high - low) / two,
            };
            match middle.floor() {
                middle if middle <= low || middle >= high => return low.into(),
                middle if is_covered(middle) => low = middle,
                middle => high = middle,
            }
        }
    }

    /// At most `most` and at least one, such that the last costs little more than the first. On a steep
    /// price curve, a large batch costs far more than it earns.
    pub(crate) fn gentle_batch(&self, factory: FactoryIx, most: Amount) -> Amount {
        /// Prices that are added up one by one are slow to work out.
        const MOST_ADDED_UP: u64 = 64;
        let price = |count| self.price(Purchase::Factories(factory, count)).resources;
        let is_gentle = |batch: &Amount| {
            let mut pairs = price(Amount::ONE).into_iter().zip(price(*batch));
            pairs
                .all(|((_, one), (_, all))| all.share_of(one + Amount::ONE) <= batch.to_f64() * 1.2)
        };
        let most = self
            .most_at_once(factory)
            .map_or(most, |_| most.min(MOST_ADDED_UP.into()));
        let halves = std::iter::successors(Some(most), |batch| Some(batch.percent(50).floor()));
        halves
            .take_while(|batch| *batch > Amount::ONE)
            .take(64)
            .find(is_gentle)
            .unwrap_or(Amount::ONE)
    }

    /// The holdings at which `quantity` buys its first factory.
    pub fn threshold(&self, factory: FactoryIx, quantity: Quantity) -> Price {
        let mut price = self.price(Purchase::Factories(factory, Amount::ONE));
        if let Quantity::Percent(share @ ..100) = quantity {
            let whole = |part: Amount| part.whole_of_percent(share.max(1));
            price
                .resources
                .iter_mut()
                .for_each(|(_, amount)| *amount = whole(*amount));
            price
                .factories
                .iter_mut()
                .for_each(|(_, count)| *count = whole(*count).ceil());
        }
        price
    }
}

//! What each command does to the base. Whether it is allowed has been decided before.

use super::World;
use super::base::Base;
use crate::formula::Evaluator;
use crate::game::Purchase;
use crate::pack::{
    ActionIx, ChallengeIx, Chance, Effect, FactoryIx, Item, LayerIx, Pack, Price, ResourceIx,
    UpgradeIx,
};
use crate::town::{Belongings, Deal};
use crate::units::{Amount, Wide};

impl World {
    pub(super) fn gifts(&self, action: ActionIx) -> Vec<(ResourceIx, Wide)> {
        let (pack, legacy) = (&self.stretch.pack, &self.stretch.base.legacy);
        let kind = &pack.actions[action];
        let drawn = draw(&kind.outcomes, legacy.seed, legacy.draws);
        let terms = kind
            .gives
            .iter()
            .chain(drawn.into_iter().flat_map(|it| &it.gives));
        terms
            .map(|(it, term)| (*it, Evaluator::new(pack, self).term(*term)))
            .collect()
    }

    fn use_action(&mut self, action: ActionIx, price: &Price) {
        let gifts = self.gifts(action);
        self.change(|base, pack| {
            let kind = &pack.actions[action];
            base.note_play(pack);
            base.pay(pack, Purchase::Use(action), price);
            base.legacy.draws = base
                .legacy
                .draws
                .wrapping_add((!kind.outcomes.is_empty()).into());
            match kind.resets {
                Some(layer) => base.restart(pack, layer, &gifts),
                None => base.receive(&gifts),
            }
            base.timers
                .cooldowns
                .extend(kind.cooldown.map(|time| (action, time)));
        });
    }

    /// Pays as much of the price as there is. Only a real purchase starts the clock and uses luck.
    pub(super) fn take(&mut self, purchase: Purchase, price: &Price, is_real: bool) {
        if let Purchase::Use(action) = purchase {
            return self.use_action(action, price);
        }
        self.change(|base, pack| {
            if is_real {
                base.note_play(pack);
            }
            base.pay(pack, purchase, price);
            match purchase {
                Purchase::Factories(factory, count) => {
                    let (owned, count) = (&mut base.factories[factory], count.wide());
                    (owned.count, owned.bought, owned.n) =
                        (owned.count + count, owned.bought + count, owned.n + count);
                }
                Purchase::Upgrade(upgrade) => base.add_upgrade(pack, upgrade),
                Purchase::Use(_) => {}
            }
        });
    }

    /// Only those that were bought had a price to pay back.
    pub(super) fn refund_for(
        &self,
        factory: FactoryIx,
        count: Amount,
    ) -> Vec<(ResourceIx, Amount)> {
        let paid_for = count
            .wide()
            .min(self.stretch.base.factories[factory].bought.floor());
        let Some(share) = self.stretch.pack.factories[factory].refund else {
            return Vec::new();
        };
        self.factory_price(factory, paid_for, true)
            .into_iter()
            .map(|(it, price)| (it, price * share))
            .collect()
    }

    pub(super) fn sell_factories(&mut self, factory: FactoryIx, count: Amount) {
        let (refund, count) = (self.refund_for(factory, count), count.wide());
        self.change(|base, pack| {
            base.note_play(pack);
            refund
                .iter()
                .for_each(|(it, amount)| base.store(*it, amount.wide()));
            let owned = &mut base.factories[factory];
            let paid_for = count.min(owned.bought.floor());
            (owned.bought, owned.n) = (
                owned.bought - paid_for,
                (owned.n - paid_for).at_least_zero(),
            );
            owned.lose(count);
        });
    }

    pub(super) fn carry_out(&mut self, after: Belongings, deal: &Deal) {
        self.change(|base, pack| {
            base.start_clocks(pack);
            base.belongings = after.into();
            for (resource, amount) in &deal.pays {
                base.stores[*resource].held =
                    (base.stores[*resource].held - amount.wide()).at_least_zero();
            }
            deal.proceeds
                .iter()
                .for_each(|(it, amount)| base.store(*it, amount.wide()));
            deal.earns
                .iter()
                .for_each(|(it, amount)| base.receive(&[(*it, amount.wide())]));
        });
    }

    pub(super) fn switch_challenge(&mut self, next: Option<ChallengeIx>) {
        self.change(|base, pack| {
            base.start_clocks(pack);
            let layers = [base.challenge, next]
                .into_iter()
                .flatten()
                .map(|it| pack.challenges[it].resets);
            base.challenge = next;
            base.reset(pack, layers.max().unwrap_or(LayerIx::LOWEST), &[]);
        });
    }
}

/// The same seed and count always give the same outcome, so undoing a use does not help.
fn draw(outcomes: &[Chance], seed: u32, draws: u64) -> Option<&Chance> {
    let total = outcomes
        .iter()
        .map(|it| it.weight)
        .reduce(|sum, it| sum + it)?;
    let hash = blake3::hash(format!("draw\n{seed}\n{draws}").as_bytes());
    let mut place = u128::from_le_bytes(*hash.as_bytes().first_chunk()?) % u128::from(total);
    outcomes.iter().find(|it| {
        place
            .checked_sub(it.weight.into())
            .map(|rest| place = rest)
            .is_none()
    })
}

impl Base {
    pub(super) fn start_clocks(&mut self, pack: &Pack) {
        self.legacy.life.start(pack.tick);
        self.legacy.run.start(pack.tick);
    }

    pub(super) fn note_play(&mut self, pack: &Pack) {
        self.start_clocks(pack);
        if let Some((luck, rest)) = self.legacy.luck.as_mut().zip(pack.rest) {
            luck.activate(rest);
        }
    }

    pub(super) fn receive(&mut self, gifts: &[(ResourceIx, Wide)]) {
        for (resource, amount) in gifts {
            self.earn(*resource, *amount);
            self.store(*resource, *amount);
        }
    }

    /// Workers are part of a price, but are not spent.
    fn pay(&mut self, pack: &Pack, purchase: Purchase, price: &Price) {
        let item = purchase.item();
        for (resource, amount) in &price.resources {
            self.stores[*resource].held =
                (self.stores[*resource].held - amount.wide()).at_least_zero();
        }
        for (factory, count) in &pack.costs(item).factories {
            self.factories[*factory].lose(count.wide() * purchase.count().wide());
        }
        let terms = pack
            .costs(item)
            .resources
            .iter()
            .filter(|(_, it)| pack.reads_n(*it) && !matches!(item, Item::Factory(_)));
        for formula in terms.filter_map(|(_, it)| it.formula()) {
            let times = self.times_paid.entry(formula).or_default();
            *times = times.saturating_add(1);
        }
    }

    fn add_upgrade(&mut self, pack: &Pack, upgrade: UpgradeIx) {
        let kind = &pack.upgrades[upgrade];
        if kind.is_restart() {
            for effect in &kind.effects {
                if let Effect::Restart { bonus, resource } = effect {
                    let bonus = self.value(pack, *bonus);
                    let total =
                        resource.map_or(&mut self.legacy.bonus, |it| &mut self.stores[it].bonus);
                    *total = *total + bonus;
                }
            }
            return self.restart(pack, LayerIx::LOWEST, &[]);
        }
        for rival in &kind.excludes {
            self.upgrades[*rival] = false;
            self.timers.expiries.remove(rival);
        }
        self.upgrades[upgrade] = true;
        self.timers
            .expiries
            .extend(kind.duration.map(|time| (upgrade, time)));
    }
}

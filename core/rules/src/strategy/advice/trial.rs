//! Advice by trying each step on a copy of the world. It needs to know nothing about formulas.

use super::investment::{Investment, hastens, spares};
use super::worth::Appraiser;
use super::{Advice, Preferences, Reason, resets};
use crate::formula::Reading;
use crate::game::{Outlook, Purchase, Quantity, World};
use crate::pack::{Item, Price};
use crate::strategy::Step;
use crate::strategy::goal::{self, FAR, Need, Subgoal};
use crate::units::{Amount, Millis};

/// A smaller benefit is not worth a command.
const LEAST_BENEFIT: f64 = 0.001;
/// What giving up a job or an upgrade for another has to gain.
const LEAST_FOR_A_CHANGE: f64 = 0.03;
/// What is assumed of something new that shows no benefit, since it may open or cheapen others.
const BENEFIT_OF_NOVELTY: f64 = 0.2;
/// A chore may cost this share of what is made during its cooldown.
const CHORE_BUDGET: f64 = 0.25;

struct Trial<'a> {
    outlook: &'a Outlook,
    world: &'a World,
    appraiser: Appraiser<'a>,
    preferences: Preferences,
    every: Millis,
    subgoal: Option<&'a Subgoal>,
}

pub(super) fn advise(world: &World, preferences: Preferences, every: Millis) -> Option<Advice> {
    let outlook = Outlook::steady(world);
    let mut subgoal = goal::next_subgoal(&outlook);
    if let Some(advice) = resets::at_once(world, preferences, every, subgoal.as_ref()) {
        return Some(advice);
    }
    let wanted = subgoal.as_ref().and_then(|it| it.step);
    if let Some(subgoal) = &mut subgoal {
        let is_put_off = wanted.is_some_and(|step| match step {
            _ if step.item().is_some_and(|it| preferences.avoids(it)) => true,
            Step::Sell(..) => !preferences.may_rearrange,
            Step::Use(action, _)
                if preferences.clicks > 0 && world.click_action() == Some(action) =>
            {
                true
            }
            _ => {
                step.is_restart(world)
                    && subgoal.wait == Millis::ZERO
                    && !world.pack().rules.has_plain_rates()
            }
        });
        if is_put_off {
            (subgoal.step, subgoal.wait, subgoal.total) = (None, FAR, FAR);
        }
    }
    let subgoal = subgoal.as_ref();
    let appraiser = Appraiser::new(world, preferences, every, subgoal);
    let trial = Trial {
        outlook: &outlook,
        world,
        appraiser,
        preferences,
        every,
        subgoal,
    };
    let advice = trial
        .chore()
        .into_iter()
        .chain(trial.purchase())
        .min_by_key(|it| it.wait);
    advice
        .filter(|it| it.wait == Millis::ZERO)
        .or_else(|| resets::when_idle(world, preferences, every, subgoal, wanted))
        .or_else(|| trial.change_of_job())
        .or(advice)
}

impl Trial<'_> {
    /// The best investment or else the subgoal. While saving for that, any other that does not delay it.
    fn purchase(&self) -> Option<Advice> {
        let horizon = self.preferences.horizon(self.subgoal, self.every);
        let mut ranked: Vec<_> = self
            .investments()
            .filter_map(|it| self.judge(&it, horizon))
            .collect();
        ranked.sort_by_key(|(time, ..)| *time);
        ranked.extend(
            self.subgoal
                .map(|it| (horizon, Advice::toward(it, self.every), it.price.clone())),
        );
        let (_, best, price) = ranked.first()?;
        let is_spare = |other: &Price| {
            let is_left = |(resource, amount): &(_, Amount)| {
                let spent = other.resources.iter().find(|(it, _)| it == resource);
                spent.is_none_or(|(_, spent)| {
                    *amount + *spent <= self.world.stock(*resource)
                        || spent.share_of(*amount) < 0.01
                })
            };
            price.resources.iter().all(is_left)
        };
        let mut at_once = ranked
            .iter()
            .filter(|(_, it, _)| it.wait == Millis::ZERO && it.step.is_some());
        Some(
            *at_once
                .find(|(_, it, own)| it == best || is_spare(own))
                .map_or(best, |(_, it, _)| it),
        )
    }

    /// Each factory also in bulk, and up to a round number, which is where packs put their bonuses.
    fn investments(&self) -> impl Iterator<Item = Investment> {
        let world = self.world;
        Investment::all(world, self.preferences).flat_map(move |investment| {
            let Purchase::Factories(factory, batch) = investment.last else {
                return vec![investment];
            };
            let bought = world.read(Reading::Bought(factory)).units();
            let round = Amount::from(10 - bought % 10);
            let mut counts = vec![batch.max(world.count_for(factory, Quantity::Percent(25)))];
            if !world.pack().factories[factory].occupies.is_empty() {
                counts[0] = counts[0]
                    .min(world.count_for(factory, Quantity::Max))
                    .max(Amount::ONE);
            } else if !world.pack().formulas.is_empty()
                && round > counts[0]
                && round <= world.room_at_once(factory)
            {
                counts.push(round);
            }
            counts
                .into_iter()
                .map(|count| Investment::single(Purchase::Factories(factory, count)))
                .collect()
        })
    }

    /// When it will have paid for itself, if that is before the horizon.
    fn judge(&self, investment: &Investment, horizon: Millis) -> Option<(Millis, Advice, Price)> {
        let world = self.world;
        let [wait, all] = investment
            .waits(self.outlook, self.every)
            .filter(|[_, all]| *all < horizon)?;
        let (price, after) = (investment.price(world), investment.after(world));
        let (benefit, is_switch) = (self.appraiser.benefit(&after), investment.is_switch(world));
        let is_novel = benefit.abs() < LEAST_BENEFIT
            && investment.first == investment.last
            && goal::is_untried(world, investment.last.item());
        let least = if is_switch {
            LEAST_FOR_A_CHANGE
        } else {
            LEAST_BENEFIT
        };
        let benefit = if is_novel {
            BENEFIT_OF_NOVELTY
        } else {
            benefit
        };
        // Even what is free takes a command.
        let cost = self.appraiser.cost(&price) * 1000.0 + world.pack().tick.get() as f64;
        let payback = Millis::new((cost / benefit.exp_m1()) as u64);
        let is_sound = benefit >= least
            && (!is_switch || self.may_switch(&after, wait))
            && !Appraiser::starves(investment.last, &after)
            && self.subgoal.is_none_or(|it| spares(it, world, &after))
            && investment.outlasts(&after, payback);
        let reason = if is_novel {
            Reason::Serves(Need::Explores)
        } else {
            Reason::PaysBack(payback)
        };
        let advice = Advice {
            step: Some(Step::Buy(investment.first)),
            wait,
            reason,
        };
        (is_sound && all + payback < horizon).then_some((all + payback, advice, price))
    }

    fn may_switch(&self, after: &World, wait: Millis) -> bool {
        let saving_for = self.subgoal.filter(|it| !it.price.resources.is_empty());
        self.preferences.may_rearrange
            && saving_for.is_none_or(|it| hastens(it, self.world, after, wait))
    }

    /// The next action with a cooldown that is worth its price.
    fn chore(&self) -> Option<Advice> {
        let world = self.world;
        let chore = |(action, kind): (_, &crate::pack::ManualAction)| {
            let cooldown = kind
                .cooldown
                .filter(|_| kind.resets.is_none() && world.is_enabled(action))?;
            let budget = cooldown.max(self.every).get() as f64 / 1000.0 * CHORE_BUDGET;
            let has_room =
                |(it, gift): &(_, Amount)| !gift.is_zero() && world.stock(*it) < world.limit(*it);
            let is_worth_it = self.appraiser.cost(&world.price(Purchase::Use(action))) <= budget
                && world.expected_gifts(action).iter().any(has_room);
            let wait = self
                .outlook
                .wait_for(Purchase::Use(action))
                .time()
                .filter(|_| is_worth_it)?;
            let wait = wait
                .max(world.cooldown(action).unwrap_or_default())
                .round_up_to(self.every);
            Some(Advice {
                wait,
                ..Advice::now(Step::Use(action, 1), Need::IsReady)
            })
        };
        world
            .pack()
            .actions
            .iter_enumerated()
            .filter_map(chore)
            .min_by_key(|it| it.wait)
    }

    /// Frees workers who would do clearly more good elsewhere. The next advice gives them that job.
    fn change_of_job(&self) -> Option<Advice> {
        let (world, factories) = (self.world, &self.world.pack().factories);
        let jobs = || {
            factories.keys().filter(|it| {
                !factories[*it].occupies.is_empty() && world.is_open(Item::Factory(*it))
            })
        };
        let mut best = (LEAST_FOR_A_CHANGE, None);
        for from in
            jobs().filter(|it| self.preferences.may_rearrange && world.free(*it) >= Amount::ONE)
        {
            let count = world.count_to_sell(from, Quantity::Percent(25));
            let mut freed = world.clone();
            freed.sell(from, count);
            for to in jobs().filter(|it| *it != from) {
                let taken = freed.count_for(to, Quantity::Max).min(count);
                let benefit = if taken.is_zero() {
                    0.0
                } else {
                    self.appraiser
                        .benefit(&freed.with(Purchase::Factories(to, taken)))
                };
                if benefit > best.0 {
                    best = (
                        benefit,
                        Some(Advice::now(
                            Step::Sell(from, count),
                            Need::FreesFor(Item::Factory(to)),
                        )),
                    );
                }
            }
        }
        best.1
    }
}

//! Everything worth knowing before buying something.

use athanor_rules::game::{Outlook, Output, Purchase, Quantity, Refusal, Wait, World};
use athanor_rules::pack::{ActionIx, FactoryIx, Item, Price, ResourceIx, UpgradeIx};
use athanor_rules::say;
use athanor_rules::text::capitalised;
use athanor_rules::text::with_stop;
use athanor_rules::units::{Amount, Millis};
use athanor_rules::words::{Worded, Words};

use super::item::flows_of_one;
use super::offer::Plan;
use super::{delay, rates, rules};
use crate::view::wording;

/// A century. Beyond it, the figure says only that the price is in something which nothing makes.
const LONGEST_PAYBACK: Millis = Millis::seconds(100 * 365 * 24 * 3600);

/// The facts about one item, each as a sentence. What does not apply is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Detail {
    /// Its name, with the count that the facts are for.
    pub title: String,
    /// What the pack says about it.
    pub description: String,
    /// What it does.
    pub effect: String,
    /// How long it lasts, what it replaces, what limits it, and what changes its price.
    pub rules: String,
    /// What it costs.
    pub price: String,
    /// What is missing, and when it will be there.
    pub availability: String,
    /// How soon it pays back, and which resources it is the first to make.
    pub payback: String,
    /// What buying it does to the wait for the next upgrade, and for the win.
    pub delay: String,
    /// Where each of its rates comes from, or what it does to each rate.
    pub rates: Vec<String>,
}

impl Detail {
    pub(super) fn new(outlook: &Outlook, item: Item, quantity: Quantity, words: Words) -> Self {
        let world = outlook.world();
        let label = world.pack().label(item);
        let mut detail = Self {
            title: label.name.clone(),
            description: label.description.clone(),
            rules: rules::of(world, item, words),
            ..Self::default()
        };
        match item {
            Item::Action(action) => detail.describe_action(outlook, action, words),
            Item::Factory(factory) => detail.describe_factory(outlook, factory, quantity, words),
            Item::Upgrade(upgrade) => detail.describe_upgrade(outlook, upgrade, words),
        }
        detail
    }

    pub(super) fn of_resource(outlook: &Outlook, resource: ResourceIx, words: Words) -> Self {
        let world = outlook.world();
        let (label, limit, rate) = (
            &world.pack().resources[resource].label,
            world.limit(resource),
            world.rate(resource),
        );
        let cap = words.holding(limit);
        let full = |world: &World| Price {
            resources: vec![(resource, world.limit(resource))],
            ..Price::default()
        };
        let availability = match outlook.until_empty(resource) {
            Some(time) => say!(words, "detail-store-falling", time = words.wait(time)),
            None if limit == Amount::MAX => words.text("detail-store-unlimited").to_owned(),
            None => match outlook.wait_to_hold(full).time() {
                Some(Millis::ZERO) => say!(words, "detail-store-full", cap),
                Some(time) => say!(words, "detail-store-filling", cap, time = words.wait(time)),
                None if !rate.is_zero()
                    || !rates::of_resource(world, resource, words).is_empty() =>
                {
                    say!(words, "detail-store", cap)
                }
                None if world.pack().is_hauled(resource) => say!(words, "detail-store", cap),
                None => say!(words, "detail-store-idle", cap, resource = label.noun()),
            },
        };
        let (title, description) = (label.name.clone(), label.description.clone());
        Self {
            title,
            description,
            availability,
            rates: rates::of_resource(world, resource, words),
            ..Self::default()
        }
    }

    /// The facts that apply, in the order in which to read them.
    pub fn facts(&self) -> impl Iterator<Item = &str> {
        let facts = [
            &self.effect,
            &self.rules,
            &self.price,
            &self.availability,
            &self.payback,
            &self.delay,
        ];
        facts
            .into_iter()
            .chain(&self.rates)
            .map(String::as_str)
            .filter(|fact| !fact.is_empty())
    }

    fn describe_action(&mut self, outlook: &Outlook, action: ActionIx, words: Words) {
        let (world, kind) = (outlook.world(), &outlook.world().pack().actions[action]);
        let (things, total) = (
            wording::gifts(world, &kind.gives, words),
            kind.outcomes.iter().map(|it| it.weight).sum::<u64>(),
        );
        let chances = words.list(kind.outcomes.iter().map(|it| {
            let share = words.rate(Amount::from(it.weight * 100) / total.into());
            say!(
                words,
                "detail-chance",
                share,
                things = wording::gifts(world, &it.gives, words)
            )
        }));
        self.effect = match (
            kind.resets,
            world
                .amounts(&kind.gives)
                .iter()
                .all(|(_, it)| it.is_zero()),
            chances.is_empty(),
        ) {
            (_, true, false) => say!(words, "detail-gives", things = chances),
            (_, false, false) => say!(words, "detail-gives-and-draws", things, chances),
            (Some(_), _, true) => say!(words, "detail-pays-now", things),
            (None, _, true) => say!(words, "detail-gives", things),
        };
        let plan = Plan::of(outlook, Purchase::Use(action));
        if !plan.price.resources.is_empty() {
            self.price = say!(
                words,
                "detail-costs",
                price = words.goods(world.pack(), &plan.price)
            );
            self.availability = availability(world, &plan, words);
        }
        if !world.is_enabled(action) {
            self.availability = with_stop(Refusal::disabled(world, action).word(words));
        } else if let Some(time) = world
            .cooldown(action)
            .filter(|it| Wait::For(*it) >= plan.wait)
        {
            self.availability = say!(words, "detail-cooling-down", time = words.wait(time));
        }
    }

    fn describe_factory(
        &mut self,
        outlook: &Outlook,
        factory: FactoryIx,
        quantity: Quantity,
        words: Words,
    ) {
        let (world, pack) = (outlook.world(), outlook.world().pack());
        let [made, used] = flows_of_one(world, factory, words).map(|it| words.list(it));
        self.effect = match (made.is_empty(), used.is_empty()) {
            (true, true) => String::new(),
            (false, true) => say!(words, "detail-output", made),
            (true, false) => say!(words, "detail-input", used),
            (false, false) => say!(words, "detail-conversion", used, made),
        };
        let traced = |it: &Output| {
            rates::source(
                world,
                &pack.resources[it.resource].label.name,
                factory,
                it,
                words,
            )
        };
        self.rates = world.outputs(factory).iter().map(traced).collect();
        let room = world.room_at_once(factory);
        match (Plan::factories(outlook, factory, quantity, words), quantity) {
            (Ok(plan), _) => self.describe_purchase(outlook, &plan, words),
            (Err(_), _) if !pack.factories[factory].is_for_sale => {
                self.availability = words.text("detail-not-for-sale").to_owned()
            }
            (Err(_), _) if room.is_zero() => {
                self.availability = words.text("detail-no-room").to_owned()
            }
            (Err(_), Quantity::UpTo(total)) if world.count(factory) >= total.into() => {
                self.availability = say!(words, "detail-total-reached", count = words.count(total));
            }
            (Err(_), _) => {
                self.availability = say!(words, "detail-little-room", count = words.number(room))
            }
        }
    }

    fn describe_upgrade(&mut self, outlook: &Outlook, upgrade: UpgradeIx, words: Words) {
        let world = outlook.world();
        self.effect = match wording::upgrade(world, upgrade, words) {
            none if none.is_empty() => none,
            effects => with_stop(effects),
        };
        if world.owns(upgrade) {
            self.availability = match world.expiry(upgrade) {
                Some(left) => say!(words, "detail-time-left", time = words.wait(left)),
                None => words.text("detail-owned").to_owned(),
            };
            return;
        }
        let purchase = Purchase::Upgrade(upgrade);
        self.describe_purchase(outlook, &Plan::of(outlook, purchase), words);
        if !world.is_restart(purchase) {
            self.rates = rates::changes(world, &world.with(purchase), words);
        }
    }

    fn describe_purchase(&mut self, outlook: &Outlook, plan: &Plan, words: Words) {
        let world = outlook.world();
        self.title = words.counted(&self.title, plan.purchase.count());
        self.price = match words.goods(world.pack(), &plan.price) {
            nothing if nothing.is_empty() => words.text("detail-free").to_owned(),
            price => say!(words, "detail-costs", price),
        };
        self.availability = availability(world, plan, words);
        if !world.is_restart(plan.purchase) {
            self.payback = payback(world, plan, words);
            self.delay = delay::of(outlook, plan.purchase, words);
        }
    }
}

fn availability(world: &World, plan: &Plan, words: Words) -> String {
    let (pack, mut missing) = (world.pack(), plan.needed.clone());
    missing.resources.retain_mut(|(resource, amount)| {
        *amount = amount.saturating_sub(world.stock(*resource));
        !amount.is_zero()
    });
    missing.factories.retain_mut(|(factory, count)| {
        *count = count.saturating_sub(world.free(*factory)).ceil();
        !count.is_zero()
    });
    let missing = words.goods(pack, &missing);
    match plan.wait {
        Wait::NONE => words.text("detail-affordable-now").to_owned(),
        Wait::For(time) => say!(
            words,
            "detail-affordable-in",
            missing,
            time = words.wait(time)
        ),
        Wait::Over(time) => say!(
            words,
            "detail-not-within",
            missing,
            time = words.roughly(time)
        ),
        Wait::RunsOut => say!(words, "detail-runs-out-first", missing),
        Wait::NoIncome(resource) if pack.is_hauled(resource) => {
            say!(words, "detail-only-below", missing)
        }
        Wait::NoIncome(resource)
            if let Some(action) = pack.actions.iter().find(|it| {
                it.resets.is_some() && it.gives.iter().any(|(given, _)| *given == resource)
            }) =>
        {
            say!(
                words,
                "detail-only-by-reset",
                missing,
                name = action.label.name
            )
        }
        Wait::NoIncome(resource) => say!(
            words,
            "detail-no-source",
            missing,
            resource = pack.noun(resource)
        ),
        Wait::Lacks(_) => say!(words, "detail-missing", missing),
        Wait::BeyondStorage(resource) => {
            let limit = words.holding(world.limit(resource));
            say!(
                words,
                "detail-beyond-storage",
                limit,
                resource = pack.noun(resource)
            )
        }
    }
}

fn payback(world: &World, plan: &Plan, words: Words) -> String {
    let after = world.with(plan.purchase);
    let gains: Vec<_> = world
        .pack()
        .resources
        .keys()
        .filter(|it| after.rate(*it) > world.rate(*it))
        .collect();
    if gains.is_empty() {
        // What breeds, or raises a limit, does its good later.
        let later = rates::changes(world, &after, words).join(". ");
        let is_told_already = matches!(plan.purchase, Purchase::Upgrade(_));
        return if world.pack().helps_below(plan.purchase.item()) {
            words.text("detail-helps-below").to_owned()
        } else if matches!(plan.wait, Wait::Lacks(_)) {
            // It would stand idle without its workers.
            String::new()
        } else if later.is_empty() || is_told_already {
            words.text("detail-no-gain").to_owned()
        } else {
            with_stop(later)
        };
    }
    let firsts = gains
        .iter()
        .filter(|resource| world.rate(**resource).is_zero());
    let firsts = words.list(firsts.map(|resource| world.pack().noun(*resource)));
    let firsts = (!firsts.is_empty()).then(|| say!(words, "detail-starts-making", firsts));
    let lasts = if let Purchase::Upgrade(upgrade) = plan.purchase {
        after.expiry(upgrade)
    } else {
        None
    };
    let time = world
        .payback(&plan.price, &after)
        .filter(|it| *it < LONGEST_PAYBACK)
        .map(|time| match lasts {
            Some(lasts) if lasts < time => words.text("detail-never-pays-back").to_owned(),
            _ => say!(words, "detail-pays-back", time = words.wait(time)),
        });
    match words.list(time.into_iter().chain(firsts)) {
        nothing if nothing.is_empty() => nothing,
        facts => {
            let full = gains
                .iter()
                .filter(|resource| world.stock(**resource) >= after.limit(**resource));
            match words.list(full.map(|resource| world.pack().noun(*resource))) {
                none if none.is_empty() => with_stop(capitalised(&facts)),
                full => say!(
                    words,
                    "detail-needs-room",
                    full,
                    payback = capitalised(&facts)
                ),
            }
        }
    }
}

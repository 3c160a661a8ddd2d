//! Everything worth knowing before buying something.

use athanor_rules::game::{Outlook, Output, Purchase, Quantity, Refusal, Wait, World};
use athanor_rules::pack::{ActionIx, FactoryIx, Item, Price, ResourceIx, UpgradeIx};
use athanor_rules::say;
use athanor_rules::text::capitalised;
use athanor_rules::units::{Amount, Millis};
use athanor_rules::words::{Worded, Words};

use super::item::output_of_one;
use super::offer::Plan;
use super::{delay, rules};
use crate::view::wording;
use crate::view::wording::amounts;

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
            Item::Action(action) => detail.describe_action(world, action, words),
            Item::Factory(factory) => detail.describe_factory(outlook, factory, quantity, words),
            Item::Upgrade(upgrade) => detail.describe_upgrade(outlook, upgrade, words),
        }
        detail
    }

    pub(super) fn of_resource(outlook: &Outlook, resource: ResourceIx, words: Words) -> Self {
        let world = outlook.world();
        let (pack, limit) = (world.pack(), world.limit(resource));
        let label = &pack.resources[resource].label;
        let cap = words.holding(limit);
        let full = |world: &World| Price {
            resources: vec![(resource, world.limit(resource))],
            ..Price::default()
        };
        let availability = match outlook.wait_to_hold(full).time() {
            Some(Millis::ZERO) => say!(words, "detail-store-full", cap),
            Some(time) => say!(words, "detail-store-filling", cap, time = words.wait(time)),
            None if !world.rate(resource).is_zero() => say!(words, "detail-store", cap),
            None => say!(words, "detail-store-idle", cap, resource = label.noun()),
        };
        let owned = pack
            .factories
            .iter_enumerated()
            .filter(|(factory, _)| world.count(*factory) > 0);
        let rates = owned.filter_map(|(factory, kind)| {
            let output = world
                .outputs(factory)
                .iter()
                .find(|output| output.resource == resource)?;
            Some(source(world, &kind.label.name, factory, output, words))
        });
        let (title, description) = (label.name.clone(), label.description.clone());
        Self {
            title,
            description,
            availability,
            rates: rates.collect(),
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

    fn describe_action(&mut self, world: &World, action: ActionIx, words: Words) {
        let pack = world.pack();
        self.effect = say!(
            words,
            "detail-gives",
            things = words.list(amounts(
                pack,
                &pack.actions[action].gives,
                Words::exact,
                words
            ))
        );
        if !world.is_enabled(action) {
            self.availability = Refusal::disabled(world, action).word(words) + ".";
        }
    }

    fn describe_factory(
        &mut self,
        outlook: &Outlook,
        factory: FactoryIx,
        quantity: Quantity,
        words: Words,
    ) {
        let world = outlook.world();
        let made = words.list(amounts(
            world.pack(),
            &output_of_one(world, factory),
            Words::rate,
            words,
        ));
        if !made.is_empty() {
            self.effect = say!(words, "detail-output", made);
        }
        let traced = |output: &Output| {
            source(
                world,
                &world.pack().resources[output.resource].label.name,
                factory,
                output,
                words,
            )
        };
        self.rates = world.outputs(factory).iter().map(traced).collect();

        let room = world.room(factory);
        match (Plan::factories(outlook, factory, quantity, words), quantity) {
            (Ok(plan), _) => self.describe_purchase(outlook, &plan, words),
            (Err(_), _) if room == 0 => self.availability = words.text("detail-no-room").to_owned(),
            (Err(_), Quantity::UpTo(total)) if total <= world.count(factory) => {
                self.availability = say!(words, "detail-total-reached", count = words.count(total));
            }
            (Err(_), _) => {
                self.availability = say!(words, "detail-little-room", count = words.count(room))
            }
        }
    }

    fn describe_upgrade(&mut self, outlook: &Outlook, upgrade: UpgradeIx, words: Words) {
        let (world, pack) = (outlook.world(), outlook.world().pack());
        self.effect = match wording::upgrade(pack, upgrade, words) {
            none if none.is_empty() => none,
            effects => format!("{effects}."),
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
            self.rates = changes(world, &world.with(purchase), words);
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

/// Each rate and limit that would be different afterwards.
fn changes(world: &World, after: &World, words: Words) -> Vec<String> {
    let mut lines = Vec::new();
    for (resource, kind) in world.pack().resources.iter_enumerated() {
        let name = &kind.label.name;
        let [from, to] = [world, after].map(|world| world.rate(resource));
        lines.extend((from != to).then(|| {
            let [from, to] = words.told_apart([from, to], Words::rate);
            say!(words, "detail-rate-change", name, from, to)
        }));
        let [from, to] = [world, after].map(|world| world.limit(resource));
        lines.extend((from != to).then(|| {
            let [from, to] = words.told_apart([from, to], Words::holding);
            say!(words, "detail-limit-change", name, from, to)
        }));
    }
    for (factory, kind) in world.pack().factories.iter_enumerated() {
        let [from, to] = [world, after].map(|world| world.factory_limit(factory));
        lines.extend((from != to).then(|| {
            say!(
                words,
                "detail-limit-change",
                name = kind.label.name,
                from = words.count(from),
                to = words.count(to)
            )
        }));
    }
    lines
}

fn availability(world: &World, plan: &Plan, words: Words) -> String {
    let (pack, mut missing) = (world.pack(), plan.needed.clone());
    missing.resources.retain_mut(|(resource, amount)| {
        *amount = amount.saturating_sub(world.stock(*resource));
        !amount.is_zero()
    });
    missing.factories.retain_mut(|(factory, count)| {
        *count = count.saturating_sub(world.count(*factory));
        *count > 0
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
        return words.text("detail-no-gain").to_owned();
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
    let time = world.payback(&plan.price, &after).map(|time| match lasts {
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
                none if none.is_empty() => format!("{}.", capitalised(&facts)),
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

/// "Air: 5 base × 2 upgrades × 1.1 bonus × 12 owned = 132/s".
fn source(world: &World, name: &str, factory: FactoryIx, output: &Output, words: Words) -> String {
    let (base, added) = (words.exact(output.base), words.exact(output.added));
    let mut terms = vec![match (output.base.is_zero(), output.added.is_zero()) {
        (_, true) => say!(words, "detail-base", base),
        (true, false) => say!(words, "detail-added", added),
        (false, false) => say!(words, "detail-base-added", base, added),
    }];
    for (factor, cause) in [
        (output.multiplier, words.text("detail-upgrades")),
        (
            world.bonus_factor(Some(output.resource)),
            words.text("detail-bonus"),
        ),
        (
            world.luck().map_or(Amount::ONE, |luck| luck.factor()),
            words.text("detail-luck"),
        ),
    ] {
        terms.extend((factor != Amount::ONE).then(|| format!("{} ({cause})", words.exact(factor))));
    }

    let (terms, total) = (
        terms.join(" × "),
        words.rate(world.contribution(world.count(factory), output)),
    );
    match world.count(factory) {
        0 => say!(words, "detail-rate-of-none", name, terms),
        owned => say!(
            words,
            "detail-rate",
            name,
            terms,
            total,
            count = words.count(owned)
        ),
    }
}

//! Everything worth knowing before buying something.

use super::item::output_of_one;
use super::offer::Plan;
use super::wording::{self, amounts, noun};
use super::{delay, rules};

use crate::game::{Outlook, Output, Purchase, Quantity, Refusal, Wait, World};
use crate::pack::{ActionIx, FactoryIx, Item, Price, ResourceIx, UpgradeIx};
use crate::text::{self, capitalised};
use crate::units::{Amount, Millis, notation};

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
    pub(super) fn new(outlook: &Outlook, item: Item, quantity: Quantity) -> Self {
        let world = outlook.world();
        let label = world.pack().label(item);
        let mut detail = Self {
            title: label.name.clone(),
            description: label.description.clone(),
            rules: rules::of(world, item),
            ..Self::default()
        };
        match item {
            Item::Action(action) => detail.describe_action(world, action),
            Item::Factory(factory) => detail.describe_factory(outlook, factory, quantity),
            Item::Upgrade(upgrade) => detail.describe_upgrade(outlook, upgrade),
        }
        detail
    }

    pub(super) fn of_resource(outlook: &Outlook, resource: ResourceIx) -> Self {
        let world = outlook.world();
        let (pack, limit) = (world.pack(), world.limit(resource));
        let label = &pack.resources[resource].label;
        let cap = notation::holding(limit);
        let full = |world: &World| Price {
            resources: vec![(resource, world.limit(resource))],
            ..Price::default()
        };
        let availability = match outlook.wait_to_hold(full).time() {
            Some(Millis::ZERO) => format!("The store is full at {cap}, and any more is lost."),
            Some(time) => format!(
                "The store holds {cap}, and is full in {}.",
                notation::wait(time)
            ),
            None if !world.rate(resource).is_zero() => format!("The store holds {cap}."),
            None => format!("The store holds {cap}. Nothing makes {} yet.", label.noun()),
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
            Some(source(world, &kind.label.name, factory, output))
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

    fn describe_action(&mut self, world: &World, action: ActionIx) {
        let pack = world.pack();
        self.effect = format!(
            "Gives {}.",
            text::list(amounts(pack, &pack.actions[action].gives, notation::exact))
        );
        if !world.is_enabled(action) {
            self.availability = format!("{}.", Refusal::disabled(pack, action));
        }
    }

    fn describe_factory(&mut self, outlook: &Outlook, factory: FactoryIx, quantity: Quantity) {
        let world = outlook.world();
        let made = text::list(amounts(
            world.pack(),
            &output_of_one(world, factory),
            notation::rate,
        ));
        if !made.is_empty() {
            self.effect = format!("Each makes {made} a second.");
        }
        let traced = |output: &Output| {
            source(
                world,
                &world.pack().resources[output.resource].label.name,
                factory,
                output,
            )
        };
        self.rates = world.outputs(factory).iter().map(traced).collect();

        let room = world.room(factory);
        match (Plan::factories(outlook, factory, quantity), quantity) {
            (Ok(plan), _) => self.describe_purchase(outlook, &plan),
            (Err(_), _) if room == 0 => {
                self.availability = "You have as many as there is room for.".to_owned()
            }
            (Err(_), Quantity::UpTo(total)) if total <= world.count(factory) => {
                self.availability = format!("You already have {} or more.", notation::count(total));
            }
            (Err(_), _) => {
                self.availability =
                    format!("There is room for only {} more.", notation::count(room))
            }
        }
    }

    fn describe_upgrade(&mut self, outlook: &Outlook, upgrade: UpgradeIx) {
        let (world, pack) = (outlook.world(), outlook.world().pack());
        self.effect = match wording::upgrade(pack, upgrade) {
            none if none.is_empty() => none,
            effects => format!("{effects}."),
        };
        if world.owns(upgrade) {
            self.availability = match world.expiry(upgrade) {
                Some(left) => format!("You have it for another {}.", notation::wait(left)),
                None => "You own it.".to_owned(),
            };
            return;
        }
        let purchase = Purchase::Upgrade(upgrade);
        self.describe_purchase(outlook, &Plan::of(outlook, purchase));
        if !world.is_restart(purchase) {
            self.rates = changes(world, &world.with(purchase));
        }
    }

    fn describe_purchase(&mut self, outlook: &Outlook, plan: &Plan) {
        let world = outlook.world();
        self.title = notation::counted(&self.title, plan.purchase.count());
        self.price = match world.pack().describe_price(&plan.price) {
            nothing if nothing.is_empty() => "It is free.".to_owned(),
            price => format!("Costs {price}."),
        };
        self.availability = availability(world, plan);
        if !world.is_restart(plan.purchase) {
            self.payback = payback(world, plan);
            self.delay = delay::of(outlook, plan.purchase);
        }
    }
}

/// Each rate and limit that would be different afterwards.
fn changes(world: &World, after: &World) -> Vec<String> {
    let mut lines = Vec::new();
    for (resource, kind) in world.pack().resources.iter_enumerated() {
        let name = &kind.label.name;
        let [from, to] = [world, after].map(|world| world.rate(resource));
        lines.extend((from != to).then(|| {
            let [from, to] = notation::told_apart([from, to], notation::rate);
            format!("{name}: from {from}/s to {to}/s")
        }));
        let [from, to] = [world, after].map(|world| world.limit(resource));
        lines.extend((from != to).then(|| {
            let [from, to] = notation::told_apart([from, to], notation::holding);
            format!("{name} limit: from {from} to {to}")
        }));
    }
    for (factory, kind) in world.pack().factories.iter_enumerated() {
        let [from, to] = [world, after].map(|world| world.factory_limit(factory));
        lines.extend((from != to).then(|| {
            format!(
                "{} limit: from {} to {}",
                kind.label.name,
                notation::count(from),
                notation::count(to)
            )
        }));
    }
    lines
}

fn availability(world: &World, plan: &Plan) -> String {
    let (pack, mut missing) = (world.pack(), plan.needed.clone());
    missing.resources.retain_mut(|(resource, amount)| {
        *amount = amount.saturating_sub(world.stock(*resource));
        !amount.is_zero()
    });
    missing.factories.retain_mut(|(factory, count)| {
        *count = count.saturating_sub(world.count(*factory));
        *count > 0
    });
    let missing = pack.describe_price(&missing);
    match plan.wait {
        Wait::NONE => "Affordable now.".to_owned(),
        Wait::For(time) => format!("Affordable in {}: missing {missing}.", notation::wait(time)),
        Wait::Over(time) => format!("Not within {}: missing {missing}.", notation::roughly(time)),
        Wait::RunsOut => format!("What you have now runs out first: missing {missing}."),
        Wait::NoIncome(resource) => format!(
            "Nothing makes {} yet: missing {missing}.",
            noun(pack, resource)
        ),
        Wait::Lacks(_) => format!("Missing {missing}."),
        Wait::BeyondStorage(resource) => {
            let limit = notation::holding(world.limit(resource));
            format!(
                "Beyond storage: you can hold only {limit} {}.",
                noun(pack, resource)
            )
        }
    }
}

fn payback(world: &World, plan: &Plan) -> String {
    let after = world.with(plan.purchase);
    let gains: Vec<_> = world
        .pack()
        .resources
        .keys()
        .filter(|it| after.rate(*it) > world.rate(*it))
        .collect();
    if gains.is_empty() {
        return "Adds nothing to what you make now.".to_owned();
    }
    let firsts = gains
        .iter()
        .filter(|resource| world.rate(**resource).is_zero());
    let firsts = text::list(firsts.map(|resource| noun(world.pack(), *resource)));
    let firsts = (!firsts.is_empty()).then(|| format!("starts making {firsts}"));
    let lasts = if let Purchase::Upgrade(upgrade) = plan.purchase {
        after.expiry(upgrade)
    } else {
        None
    };
    let time = world.payback(&plan.price, &after).map(|time| match lasts {
        Some(lasts) if lasts < time => "ends before it pays back".to_owned(),
        _ => format!("pays back in {}", notation::wait(time)),
    });
    match text::list(time.into_iter().chain(firsts)) {
        nothing if nothing.is_empty() => nothing,
        facts => {
            let full = gains
                .iter()
                .filter(|resource| world.stock(**resource) >= after.limit(**resource));
            match text::list(full.map(|resource| noun(world.pack(), *resource))) {
                none if none.is_empty() => format!("{}.", capitalised(&facts)),
                full => format!(
                    "{}, if you spend some {full} to make room.",
                    capitalised(&facts)
                ),
            }
        }
    }
}

/// "Air: 5 base × 2 upgrades × 1.1 bonus × 12 owned = 132/s".
fn source(world: &World, name: &str, factory: FactoryIx, output: &Output) -> String {
    let (base, added) = (notation::exact(output.base), notation::exact(output.added));
    let mut terms = vec![match (output.base.is_zero(), output.added.is_zero()) {
        (_, true) => format!("{base} (base)"),
        (true, false) => format!("{added} (added)"),
        (false, false) => format!("({base} base + {added} added)"),
    }];
    for (factor, cause) in [
        (output.multiplier, "upgrades"),
        (world.bonus_factor(Some(output.resource)), "bonus"),
        (
            world.luck().map_or(Amount::ONE, |luck| luck.factor()),
            "luck",
        ),
    ] {
        terms.extend(
            (factor != Amount::ONE).then(|| format!("{} ({cause})", notation::exact(factor))),
        );
    }

    let (terms, total) = (
        terms.join(" × "),
        notation::rate(world.contribution(world.count(factory), output)),
    );
    match world.count(factory) {
        0 => format!("{name}: {terms}, none owned yet"),
        owned => format!(
            "{name}: {terms} × {} owned = {total}/s",
            notation::count(owned)
        ),
    }
}

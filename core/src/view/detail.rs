//! Everything worth knowing before buying something.

use super::item::output_of_one;
use super::offer::Plan;
use super::wording::{self, amounts, noun};
use crate::game::forecast::Detour;
use crate::game::{Output, Purchase, Quantity, Refusal, Wait, World};
use crate::pack::{ActionIx, Bundle, FactoryIx, Item, ResourceIx, UpgradeIx};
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
    /// What it costs.
    pub price: String,
    /// What is missing, and when it will be there.
    pub availability: String,
    /// How soon it pays back, and which resources it is the first to make.
    pub payback: String,
    /// What buying it does to the wait for the next upgrade.
    pub delay: String,
    /// Where each of its rates comes from, or what it does to each rate.
    pub rates: Vec<String>,
}

impl Detail {
    pub(super) fn new(world: &World, item: Item, quantity: Quantity) -> Self {
        let label = world.pack().label(item);
        let mut detail = Self {
            title: label.name.clone(),
            description: label.description.clone(),
            ..Self::default()
        };
        match item {
            Item::Action(action) => detail.describe_action(world, action),
            Item::Factory(factory) => detail.describe_factory(world, factory, quantity),
            Item::Upgrade(upgrade) => detail.describe_upgrade(world, upgrade),
        }
        detail
    }

    pub(super) fn of_resource(world: &World, resource: ResourceIx) -> Self {
        let (pack, limit) = (world.pack(), world.limit(resource));
        let label = &pack.resources[resource].label;
        let cap = notation::holding(limit);
        let availability = match world.wait_for(&[(resource, limit)]).time() {
            Some(Millis::ZERO) => format!("The store is full at {cap}, and any more is lost."),
            Some(time) => format!(
                "The store holds {cap}, and is full in {}.",
                notation::wait(time)
            ),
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
            text::list(amounts(pack, &pack.actions[action].gives, notation::rate))
        );
        if !world.is_enabled(action) {
            self.availability = format!("{}.", Refusal::disabled(pack, action));
        }
    }

    fn describe_factory(&mut self, world: &World, factory: FactoryIx, quantity: Quantity) {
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
        match (Plan::factories(world, factory, quantity), quantity) {
            (Ok(plan), _) => drop(self.describe_purchase(world, &plan)),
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

    fn describe_upgrade(&mut self, world: &World, upgrade: UpgradeIx) {
        let pack = world.pack();
        self.effect = format!(
            "{}.",
            wording::effects(pack, &pack.upgrades[upgrade].effects)
        );
        if world.owns(upgrade) {
            self.availability = "You own it.".to_owned();
            return;
        }
        let gains = self.describe_purchase(world, &Plan::upgrade(world, upgrade));
        for (resource, gain) in gains {
            let (name, rate) = (&pack.resources[resource].label.name, world.rate(resource));
            let (before, after) = (
                notation::rate(rate),
                notation::rate(rate.saturating_add(gain)),
            );
            self.rates
                .push(format!("{name}: from {before}/s to {after}/s"));
        }
    }

    /// Returns what the purchase adds to each rate.
    fn describe_purchase(&mut self, world: &World, plan: &Plan) -> Bundle {
        let pack = world.pack();
        if let Purchase::Factories(_, count) = plan.purchase {
            self.title = notation::counted(&self.title, count);
        }
        let price = text::list(amounts(pack, &plan.price, notation::price));
        self.price = if price.is_empty() {
            "It is free.".to_owned()
        } else {
            format!("Costs {price}.")
        };
        self.availability = availability(world, &plan.needed);

        let gains = world.gains(plan.purchase);
        if !matches!(plan.purchase, Purchase::Upgrade(upgrade) if pack.upgrades[upgrade].restart_bonus().is_some())
        {
            self.payback = payback(world, &plan.price, &gains);
            self.delay = delay(world, plan.purchase).unwrap_or_default();
        }
        gains
    }
}

fn availability(world: &World, needed: &Bundle) -> String {
    let pack = world.pack();
    let shortfalls = needed
        .iter()
        .map(|(resource, amount)| (*resource, amount.saturating_sub(world.stock(*resource))));
    let missing: Bundle = shortfalls
        .filter(|(_, missing)| !missing.is_zero())
        .collect();
    let missing = text::list(amounts(pack, &missing, notation::price));
    match world.wait_for(needed) {
        Wait::For(Millis::ZERO) => "Affordable now.".to_owned(),
        Wait::For(time) => format!("Affordable in {}: missing {missing}.", notation::wait(time)),
        Wait::NoIncome(resource) => format!(
            "Nothing makes {} yet: missing {missing}.",
            noun(pack, resource)
        ),
        Wait::BeyondStorage(resource) => {
            let limit = notation::holding(world.limit(resource));
            format!(
                "Beyond storage: you can hold only {limit} {}.",
                noun(pack, resource)
            )
        }
    }
}

fn payback(world: &World, price: &Bundle, gains: &Bundle) -> String {
    if gains.is_empty() {
        return "Adds nothing to what you make now.".to_owned();
    }
    let firsts = gains
        .iter()
        .filter(|(resource, _)| world.rate(*resource).is_zero());
    let firsts = text::list(firsts.map(|(resource, _)| noun(world.pack(), *resource)));
    let firsts = (!firsts.is_empty()).then(|| format!("starts making {firsts}"));
    let time = world
        .payback(price, gains)
        .map(|time| format!("pays back in {}", notation::wait(time)));
    match text::list(time.into_iter().chain(firsts)) {
        nothing if nothing.is_empty() => nothing,
        facts => {
            let full = gains
                .iter()
                .filter(|(resource, _)| world.stock(*resource) >= world.limit(*resource));
            match text::list(full.map(|(resource, _)| noun(world.pack(), *resource))) {
                none if none.is_empty() => format!("{}.", capitalised(&facts)),
                full => format!(
                    "{}, if you spend some {full} to make room.",
                    capitalised(&facts)
                ),
            }
        }
    }
}

fn delay(world: &World, purchase: Purchase) -> Option<String> {
    let (next, _) = world
        .next_upgrade()
        .filter(|(next, _)| purchase != Purchase::Upgrade(*next))?;
    Some(match world.detour(purchase, next)? {
        Detour::Later(time) => format!("Delays the next upgrade by {}.", notation::wait(time)),
        Detour::Sooner(time) if time >= Millis::seconds(1) => {
            format!(
                "Brings the next upgrade {} closer.",
                notation::elapsed(time)
            )
        }
        Detour::Sooner(_) | Detour::Same => "Does not delay the next upgrade.".to_owned(),
        Detour::UpgradeComesFirst => "The next upgrade comes first.".to_owned(),
    })
}

/// "Air: 5 base × 2 upgrades × 1.1 bonus × 12 owned = 132/s".
fn source(world: &World, name: &str, factory: FactoryIx, output: &Output) -> String {
    let (base, added) = (notation::rate(output.base), notation::rate(output.added));
    let mut terms = vec![match (output.base.is_zero(), output.added.is_zero()) {
        (_, true) => format!("{base} (base)"),
        (true, false) => format!("{added} (added)"),
        (false, false) => format!("({base} base + {added} added)"),
    }];
    for (factor, cause) in [
        (output.multiplier, "upgrades"),
        (world.bonus_factor(), "bonus"),
    ] {
        terms.extend(
            (factor != Amount::ONE).then(|| format!("{} ({cause})", notation::rate(factor))),
        );
    }

    let (terms, total) = (
        terms.join(" × "),
        notation::rate(world.contribution(factory, output)),
    );
    match world.count(factory) {
        0 => format!("{name}: {terms}, none owned yet"),
        owned => format!(
            "{name}: {terms} × {} owned = {total}/s",
            notation::count(owned)
        ),
    }
}

//! What it would cost to buy something now, and how close that is.

use std::fmt;

use athanor_rules::game::{Outlook, Purchase, Quantity, Wait, World};
use athanor_rules::pack::{ActionIx, Art, Color, FactoryIx, Item, Label, Price, UpgradeIx};
use athanor_rules::say;
use athanor_rules::units::{Amount, Millis};
use athanor_rules::words::Words;

use crate::view::wording;

/// A purchase or a use as it stands now.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Offer {
    /// The quantity that it is for.
    pub quantity: Quantity,
    /// How many factories that comes to, such as `+37`. Empty for anything else.
    pub count: String,
    /// The price, one entry for each resource and factory.
    pub costs: Vec<Cost>,
    /// Whether it is available. This comes from exact values, not from the rounded ones shown.
    pub standing: Standing,
    /// The standing in a few words: `ready`, `in 12 s`, `need water`.
    pub status: String,
    /// Only the time from `status`, if waiting will make it affordable: `12 s`.
    pub wait: Option<String>,
    /// The share of the price that is covered in the scarcest resource, from 0 to 1. For an upgrade
    /// that is running, the share of its time that is left.
    pub progress: f64,
}

/// One resource's or factory's part of a price.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cost {
    /// The amount, rounded up.
    pub amount: String,
    /// The name, as it stands after a number.
    pub name: String,
    /// Its colour.
    pub color: Option<Color>,
    /// Its picture.
    pub art: Option<Art>,
    /// Whether the holdings cover it.
    pub is_covered: bool,
    /// For a percentage that buys nothing yet, the amount that must be held: `25% of 44 air`. The price
    /// alone would look affordable.
    phrase: Option<String>,
}

/// Whether an [`Offer`] is available.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Standing {
    /// It can be bought or used now.
    Ready,
    /// Waiting will make it affordable.
    Saving,
    /// Waiting will not help.
    OutOfReach,
    /// The upgrade is owned, or the factory is at its limit or not for sale.
    Owned,
    /// The upgrade is temporary, and is owned now.
    Running,
}

/// What a quantity of something would buy, and what has to be held first.
pub(super) struct Plan {
    pub(super) purchase: Purchase,
    pub(super) price: Price,
    /// What must be held. It equals the price, except when buying with a percentage of the holdings.
    pub(super) needed: Price,
    pub(super) wait: Wait,
}

impl Plan {
    pub(super) fn of(outlook: &Outlook, purchase: Purchase) -> Self {
        let price = outlook.world().price(purchase);
        Self {
            purchase,
            needed: price.clone(),
            price,
            wait: outlook.wait_for(purchase),
        }
    }

    /// If there is nothing to buy, the error holds the standing and the status to show.
    pub(super) fn factories(
        outlook: &Outlook,
        factory: FactoryIx,
        quantity: Quantity,
        words: Words,
    ) -> Result<Self, (Standing, String)> {
        let world = outlook.world();
        let room = world.room_at_once(factory);
        match (world.count_for(factory, quantity), quantity) {
            _ if !world.pack().factories[factory].is_for_sale => {
                Err((Standing::Owned, String::new()))
            }
            _ if room.is_zero() => Err((Standing::Owned, words.text("offer-limit").to_owned())),
            (count, _) if count > room => Err((
                Standing::OutOfReach,
                say!(words, "offer-count-left", count = words.number(room)),
            )),
            (Amount::ZERO, Quantity::UpTo(_)) => {
                Err((Standing::Owned, words.text("offer-reached").to_owned()))
            }
            (Amount::ZERO, _) => {
                let purchase = Purchase::Factories(factory, Amount::ONE);
                Ok(Self {
                    purchase,
                    price: world.price(purchase),
                    needed: world.threshold(factory, quantity),
                    wait: outlook.wait_to_hold(|world| world.threshold(factory, quantity)),
                })
            }
            (count, _) => Ok(Self::of(outlook, Purchase::Factories(factory, count))),
        }
    }
}

impl Offer {
    pub(super) fn new(outlook: &Outlook, item: Item, quantity: Quantity, words: Words) -> Self {
        let world = outlook.world();
        match item {
            Item::Action(action) => Self::of_action(outlook, action, words),
            Item::Upgrade(upgrade) if world.owns(upgrade) => Self::of_owned(world, upgrade, words),
            Item::Upgrade(upgrade) => {
                Self::of_plan(world, &Plan::of(outlook, Purchase::Upgrade(upgrade)), words)
            }
            Item::Factory(factory) => {
                let offer = match Plan::factories(outlook, factory, quantity, words) {
                    Ok(plan) if plan.needed != plan.price => {
                        let mut costs = Cost::list(world, &plan.needed, words);
                        if let Some(first) = costs.first_mut() {
                            first.phrase =
                                Some(say!(words, "offer-share", cost = first.to_string()));
                        }
                        Self {
                            costs,
                            ..Self::of_plan(world, &plan, words)
                        }
                    }
                    Ok(plan) => Self::of_plan(world, &plan, words),
                    Err((standing, status)) => Self::without_price(standing, &status),
                };
                Self { quantity, ..offer }
            }
        }
    }

    /// The price on one line: `4000 air, 200 gold`.
    pub fn price(&self) -> String {
        self.costs
            .iter()
            .map(Cost::to_string)
            .collect::<Vec<_>>()
            .join(", ")
    }

    /// All of it on one line, for a screen reader: `+10, 145 air, in 12 s`.
    pub fn summary(&self) -> String {
        let parts = [self.count.clone(), self.price(), self.status.clone()];
        parts
            .into_iter()
            .filter(|part| !part.is_empty())
            .collect::<Vec<_>>()
            .join(", ")
    }

    fn of_owned(world: &World, upgrade: UpgradeIx, words: Words) -> Self {
        match world
            .expiry(upgrade)
            .zip(world.pack().upgrades[upgrade].duration)
        {
            Some((left, duration)) => Self {
                progress: left.get() as f64 / duration.get() as f64,
                ..Self::without_price(
                    Standing::Running,
                    &say!(words, "offer-time-left", time = words.brief_wait(left)),
                )
            },
            None => Self::without_price(Standing::Owned, words.text("offer-owned")),
        }
    }

    fn of_action(outlook: &Outlook, action: ActionIx, words: Words) -> Self {
        let world = outlook.world();
        if !world.is_enabled(action) {
            return Self::without_price(Standing::OutOfReach, words.text("offer-disabled"));
        }
        let kind = &world.pack().actions[action];
        if kind.resets.is_some()
            && !kind.gives.is_empty()
            && world
                .amounts(&kind.gives)
                .iter()
                .all(|(_, it)| it.is_zero())
        {
            return Self::without_price(Standing::OutOfReach, words.text("offer-pays-nothing"));
        }
        let (mut plan, cooling) = (
            Plan::of(outlook, Purchase::Use(action)),
            world
                .cooldown(action)
                .zip(world.pack().actions[action].cooldown),
        );
        plan.wait = cooling.map_or(plan.wait, |(left, _)| {
            plan.wait
                .max(Wait::For(left.round_up_to(world.pack().tick)))
        });
        let offer = Self::of_plan(world, &plan, words);
        let cooled = cooling.map_or(1.0, |(left, full)| {
            1.0 - left.get() as f64 / full.get() as f64
        });
        Self {
            progress: offer.progress.min(cooled),
            ..offer
        }
    }

    fn without_price(standing: Standing, status: &str) -> Self {
        Self {
            quantity: Quantity::Count(1),
            count: String::new(),
            costs: Vec::new(),
            standing,
            status: status.to_owned(),
            wait: None,
            progress: if standing == Standing::Ready {
                1.0
            } else {
                0.0
            },
        }
    }

    fn of_plan(world: &World, plan: &Plan, words: Words) -> Self {
        let resources = plan
            .needed
            .resources
            .iter()
            .map(|(resource, amount)| (world.stock(*resource), *amount));
        let factories = plan
            .needed
            .factories
            .iter()
            .map(|(factory, count)| (world.free(*factory), *count));
        let covered = |(held, needed): (Amount, Amount)| {
            if needed.is_zero() {
                1.0
            } else {
                held.share_of(needed)
            }
        };
        Self {
            quantity: Quantity::Count(1),
            count: match plan.purchase {
                Purchase::Factories(_, count) => format!("+{}", words.holding(count)),
                Purchase::Use(_) | Purchase::Upgrade(_) => String::new(),
            },
            costs: Cost::list(world, &plan.price, words),
            standing: match plan.wait {
                Wait::NONE => Standing::Ready,
                Wait::For(_) | Wait::Over(_) => Standing::Saving,
                _ => Standing::OutOfReach,
            },
            status: wording::status(world.pack(), plan.wait, words),
            wait: plan
                .wait
                .time()
                .filter(|time| *time > Millis::ZERO)
                .map(|time| words.brief_wait(time)),
            progress: resources.chain(factories).map(covered).fold(1.0, f64::min),
        }
    }
}

/// `4000 air`, `Worker ×2`, or for a share, what has to be in store: `hold 44 air`.
impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.phrase {
            Some(phrase) => f.write_str(phrase),
            None => write!(f, "{} {}", self.amount, self.name),
        }
    }
}

impl Cost {
    fn list(world: &World, price: &Price, words: Words) -> Vec<Self> {
        let pack = world.pack();
        let cost = |label: &Label, name, amount: Amount, held: Amount| Self {
            amount: words.price(amount),
            name,
            color: pack.color_of(label),
            art: label.art(),
            is_covered: amount <= held,
            phrase: None,
        };
        let resources = price.resources.iter().map(|(resource, amount)| {
            let label = &pack.resources[*resource].label;
            cost(label, label.noun(), *amount, world.stock(*resource))
        });
        let factories = price.factories.iter().map(|(factory, count)| {
            let label = &pack.factories[*factory].label;
            let cost = cost(label, label.name.clone(), *count, world.free(*factory));
            Self {
                phrase: Some(words.factories(&cost.name, *count)),
                ..cost
            }
        });
        resources.chain(factories).collect()
    }
}

//! What it would cost to buy something now, and how close that is.

use std::fmt;

use super::wording;
use crate::game::{Purchase, Quantity, Wait, World};
use crate::pack::{ActionIx, Art, Bundle, Color, FactoryIx, Item, ResourceIx, UpgradeIx};
use crate::units::{Amount, Millis, notation};

/// A purchase or a use as it stands now.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Offer {
    /// The quantity that it is for.
    pub quantity: Quantity,
    /// How many factories that comes to, such as `+37`. Empty for anything else.
    pub count: String,
    /// The price, one entry for each resource.
    pub costs: Vec<Cost>,
    /// Whether it can be had. This comes from exact values, not from the rounded ones shown.
    pub standing: Standing,
    /// The same in a word or three: `ready`, `in 12 s`, `need water`.
    pub status: String,
    /// Just the time in that, if waiting will make it affordable: `12 s`.
    pub wait: Option<String>,
    /// The share of the price that is covered in the scarcest resource, from 0 to 1.
    pub progress: f64,
}

/// One resource's part of a price.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cost {
    /// The amount, rounded up.
    pub amount: String,
    /// The resource's name, as it stands after a number.
    pub resource: String,
    /// The resource's colour.
    pub color: Option<Color>,
    /// The resource's picture.
    pub art: Option<Art>,
    /// Whether the holdings cover it.
    pub is_covered: bool,
}

/// Whether an [`Offer`] can be had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Standing {
    /// It can be bought or used now.
    Ready,
    /// Waiting will make it affordable.
    Saving,
    /// Waiting will not help.
    OutOfReach,
    /// The upgrade is owned, or the factory is at its limit.
    Owned,
}

/// What a quantity of something would buy, and what has to be held first.
pub(super) struct Plan {
    pub(super) purchase: Purchase,
    pub(super) price: Bundle,
    /// The price, except that a share needs more to be held than it spends.
    pub(super) needed: Bundle,
}

impl Plan {
    pub(super) fn upgrade(world: &World, upgrade: UpgradeIx) -> Self {
        let price = world.price(Purchase::Upgrade(upgrade));
        Self {
            purchase: Purchase::Upgrade(upgrade),
            needed: price.clone(),
            price,
        }
    }

    /// Without a plan, the error has the standing and the status.
    pub(super) fn factories(
        world: &World,
        factory: FactoryIx,
        quantity: Quantity,
    ) -> Result<Self, (Standing, String)> {
        let (count, room) = (world.count_for(factory, quantity), world.room(factory));
        match quantity {
            _ if room == 0 => return Err((Standing::Owned, "at limit".to_owned())),
            _ if count > room => {
                return Err((
                    Standing::OutOfReach,
                    format!("{} left", notation::count(room)),
                ));
            }
            Quantity::UpTo(_) if count == 0 => return Err((Standing::Owned, "reached".to_owned())),
            _ => {}
        }
        let purchase = Purchase::Factories(factory, count.max(1));
        let price = world.price(purchase);
        let needed = if count == 0 {
            world.threshold(factory, quantity)
        } else {
            price.clone()
        };
        Ok(Self {
            purchase,
            price,
            needed,
        })
    }
}

impl Offer {
    pub(super) fn new(world: &World, item: Item, quantity: Quantity) -> Self {
        match item {
            Item::Action(action) => Self::of_action(world, action),
            Item::Upgrade(upgrade) if world.owns(upgrade) => {
                Self::without_price(Standing::Owned, "owned")
            }
            Item::Upgrade(upgrade) => Self::of_plan(world, &Plan::upgrade(world, upgrade)),
            Item::Factory(factory) => {
                let offer = match Plan::factories(world, factory, quantity) {
                    Ok(plan)
                        if plan.needed != plan.price
                            && world.wait_for(&plan.price) == Wait::NONE =>
                    {
                        Self::of_plan(world, &plan).priced_as_share(world, &plan, quantity)
                    }
                    Ok(plan) => Self::of_plan(world, &plan),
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

    /// A share that buys nothing yet shows its price as "25% of 44 air". As "11 air" it would look
    /// affordable to someone who holds 20.
    fn priced_as_share(mut self, world: &World, plan: &Plan, share: Quantity) -> Self {
        self.costs = Cost::list(world, &plan.needed);
        if let Some(first) = self.costs.first_mut() {
            first.amount = format!("{share} of {}", first.amount);
        }
        self
    }

    fn of_action(world: &World, action: ActionIx) -> Self {
        if world.is_enabled(action) {
            Self::without_price(Standing::Ready, "ready")
        } else {
            Self::without_price(Standing::OutOfReach, "disabled")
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

    fn of_plan(world: &World, plan: &Plan) -> Self {
        let wait = world.wait_for(&plan.needed);
        let (standing, status) = match wait {
            Wait::For(Millis::ZERO) => (Standing::Ready, "ready".to_owned()),
            Wait::For(time) => (
                Standing::Saving,
                format!("in {}", notation::brief_wait(time)),
            ),
            Wait::NoIncome(resource) => (
                Standing::OutOfReach,
                format!("need {}", wording::noun(world.pack(), resource)),
            ),
            Wait::BeyondStorage(_) => (Standing::OutOfReach, "too dear".to_owned()),
        };
        let covered = |(resource, amount): &(ResourceIx, Amount)| {
            world.stock(*resource).to_f64() / amount.to_f64()
        };
        Self {
            quantity: Quantity::Count(1),
            count: match plan.purchase {
                Purchase::Factories(_, count) => format!("+{}", notation::count(count)),
                Purchase::Upgrade(_) => String::new(),
            },
            costs: Cost::list(world, &plan.price),
            standing,
            status,
            wait: wait
                .time()
                .filter(|time| *time > Millis::ZERO)
                .map(notation::brief_wait),
            progress: plan.needed.iter().map(covered).fold(1.0, f64::min),
        }
    }
}

/// `4000 air`.
impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.amount, self.resource)
    }
}

impl Cost {
    fn list(world: &World, price: &Bundle) -> Vec<Self> {
        price
            .iter()
            .map(|(resource, amount)| Self::new(world, *resource, *amount))
            .collect()
    }

    fn new(world: &World, resource: ResourceIx, amount: Amount) -> Self {
        let label = &world.pack().resources[resource].label;
        Self {
            amount: notation::price(amount),
            resource: label.noun(),
            color: label.color,
            art: label.art,
            is_covered: amount <= world.stock(resource),
        }
    }
}

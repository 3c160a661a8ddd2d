//! What can be traded.

use std::sync::Arc;

use serde::{Deserialize, Serialize, Serializer, ser};

use super::{Holding, LeagueRefusal};
use crate::game::State;
use crate::pack::{Id, Pack};
use crate::spell::{Attribute, Brick, HIGHEST_LEVEL, RARITIES, Scroll};
use crate::text::printable;
use crate::town::{Stack, Thing};
use crate::units::Amount;

/// In one lot, and in a store that trades. Above it, rounding could make a deposit free.
pub const MOST_TRADED: u64 = 1_000_000_000_000_000;

/// Far above what a pack can make, and far below where a fight would overflow.
const STRONGEST: u64 = 1 << 40;
const LONGEST_NAME: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Good {
    Resource(Id),
    Item(Id),
    Scroll(#[serde(serialize_with = "with_sorted_keys")] Arc<Scroll>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Goods {
    pub count: u64,
    pub good: Good,
}

fn with_sorted_keys<S: Serializer>(scroll: &Scroll, serializer: S) -> Result<S::Ok, S::Error> {
    let mut fields = serde_json::to_value(scroll).map_err(ser::Error::custom)?;
    fields.sort_all_objects();
    fields.serialize(serializer)
}

impl From<Stack> for Goods {
    fn from(Stack { thing, count }: Stack) -> Self {
        let good = match thing {
            Thing::Item(id) => Good::Item(id),
            Thing::Scroll(scroll) => Good::Scroll(scroll),
        };
        Self { count, good }
    }
}

impl Good {
    pub fn id(&self) -> &str {
        match self {
            Self::Resource(id) | Self::Item(id) => id.as_str(),
            Self::Scroll(_) => "scroll",
        }
    }

    /// `None` for a resource.
    pub fn thing(&self) -> Option<Thing> {
        match self {
            Self::Resource(_) => None,
            Self::Item(id) => Some(Thing::Item(id.clone())),
            Self::Scroll(scroll) => Some(Thing::Scroll(scroll.clone())),
        }
    }

    pub fn name<'a>(&'a self, pack: &'a Pack) -> &'a str {
        match self {
            Self::Resource(id) => pack
                .resource(id)
                .map_or(id.as_str(), |it| &pack.resources[it].label.name),
            Self::Item(id) => pack.gear.item(id).map_or(id.as_str(), |it| &it.label.name),
            Self::Scroll(scroll) => &scroll.name,
        }
    }

    pub fn is_tradable(&self, pack: &Pack) -> bool {
        match self {
            Self::Resource(id) => pack
                .resource(id)
                .is_some_and(|it| pack.resources[it].is_tradable),
            Self::Item(id) => pack.gear.item(id).is_some_and(|it| it.is_tradable),
            Self::Scroll(scroll) => pack
                .gear
                .magic
                .as_ref()
                .is_some_and(|it| it.is_tradable && it.element(&scroll.spell.element).is_some()),
        }
    }
}

impl Goods {
    /// Anyone can sign a receipt with a key of their own, so its numbers are not trusted.
    pub(super) fn check(&self, pack: &Pack) -> Result<(), LeagueRefusal> {
        let is_sound = match &self.good {
            Good::Scroll(scroll) => self.count == 1 && is_sound(scroll),
            Good::Resource(_) | Good::Item(_) => (1..=MOST_TRADED).contains(&self.count),
        };
        if !is_sound {
            Err(LeagueRefusal::Count)
        } else if !self.good.is_tradable(pack) {
            Err(LeagueRefusal::NotTradable(self.good.name(pack).to_owned()))
        } else {
            Ok(())
        }
    }
}

fn is_sound(scroll: &Scroll) -> bool {
    let spell = &scroll.spell;
    (1..=RARITIES as u64).contains(&scroll.rarity)
        && (1..=HIGHEST_LEVEL).contains(&spell.level)
        && Attribute::ALL
            .iter()
            .all(|it| spell.attribute(*it) <= STRONGEST)
        && spell.bricks.len() <= Brick::ALL.len()
        && scroll.trade_offs.len() <= RARITIES
        && scroll.name.len() <= LONGEST_NAME
        && printable(&scroll.name) == scroll.name
}

#[doc(hidden)]
impl State {
    /// All that could be deposited, with where it is.
    pub fn tradable(&self) -> Vec<(Holding, Goods)> {
        let resources = self.resources().map(|it| {
            (
                Holding::Resource(it.id.clone()),
                Goods {
                    count: it.amount.min(MOST_TRADED.into()).units(),
                    good: Good::Resource(it.id.clone()),
                },
            )
        });
        let stacks = self
            .satchel()
            .stacks()
            .map(|(slot, it)| (Holding::Slot(slot), it.clone().into()));
        resources
            .chain(stacks)
            .filter(|(_, it): &(_, Goods)| it.check(self.pack()).is_ok())
            .collect()
    }

    /// How many of the goods could be withdrawn now. What the satchel has no room for waits in town.
    pub fn room_for(&self, goods: &Goods) -> u64 {
        let Good::Resource(id) = &goods.good else {
            return goods.count;
        };
        let room = |it| {
            self.world()
                .limit(it)
                .min(MOST_TRADED.into())
                .saturating_sub(self.world().stock(it))
        };
        self.pack()
            .resource(id)
            .map_or(Amount::ZERO, room)
            .units()
            .min(goods.count)
    }
}

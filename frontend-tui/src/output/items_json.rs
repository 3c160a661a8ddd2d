//! Items, spells and the town as JSON, for programs.

use std::collections::BTreeMap;

use athanor_core::game::State;
use athanor_core::items::{Brick, Scroll, Thing, TradeOff};
use serde::Serialize;

/// It is part of a state's JSON.
#[derive(Serialize)]
pub(crate) struct ItemsJson {
    satchel: Vec<ThingJson>,
    spellbook: Vec<ThingJson>,
    waiting: Vec<ThingJson>,
    shop: Vec<ThingJson>,
    skills: BTreeMap<String, u64>,
    flags: BTreeMap<String, u64>,
    talk: Option<TalkJson>,
}

/// Wherever it is. Each place has a key of its own.
#[derive(Default, Serialize)]
pub(crate) struct ThingJson {
    #[serde(flatten)]
    place: BTreeMap<&'static str, serde_json::Value>,
    id: String,
    /// `None` for a ware without end.
    count: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    spell: Option<SpellJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    origin: Option<athanor_core::items::Origin>,
}

#[derive(Serialize)]
pub(crate) struct SpellJson {
    name: String,
    element: String,
    level: u64,
    rarity: u64,
    damage: f64,
    range: f64,
    cast_ms: u64,
    mana: f64,
    wisdom: f64,
    value: u64,
    bricks: Vec<Brick>,
    trade_offs: Vec<TradeOff>,
}

#[derive(Serialize)]
struct TalkJson {
    folk: String,
    line: String,
    say: String,
    answers: Vec<String>,
}

impl SpellJson {
    pub(crate) fn of(
        Scroll {
            name,
            spell,
            rarity,
            value,
            trade_offs,
            ..
        }: &Scroll,
    ) -> Self {
        Self {
            name: name.clone(),
            element: spell.element.to_string(),
            level: spell.level,
            rarity: *rarity,
            damage: spell.damage.to_f64(),
            range: spell.range.to_f64(),
            cast_ms: spell.cast_ms,
            mana: spell.mana.to_f64(),
            wisdom: spell.wisdom.to_f64(),
            value: *value,
            bricks: spell.bricks.clone(),
            trade_offs: trade_offs.clone(),
        }
    }
}

impl ThingJson {
    pub(crate) fn of(thing: &Thing, count: impl Into<Option<u64>>) -> Self {
        let id = if let Thing::Item(id) = thing {
            id.as_str()
        } else {
            "scroll"
        };
        Self {
            id: id.to_owned(),
            count: count.into(),
            spell: thing.scroll().map(|it| SpellJson::of(it)),
            origin: thing.scroll().map(|it| it.origin),
            ..Self::default()
        }
    }

    pub(crate) fn with(mut self, key: &'static str, value: impl Into<serde_json::Value>) -> Self {
        self.place.insert(key, value.into());
        self
    }
}

impl ItemsJson {
    pub(crate) fn of(state: &State) -> Self {
        let (pack, belongings) = (state.pack(), state.world().belongings());
        let shop = state.town().into_iter().flat_map(|town| {
            town.shop.offers(state).into_iter().map(|it| {
                let price = town
                    .shop
                    .price(&it, 1, &pack.gear)
                    .into_iter()
                    .map(|(it, amount)| {
                        (pack.resources[it].label.id.to_string(), amount.to_string())
                    });
                ThingJson {
                    origin: None,
                    ..ThingJson::of(&it.thing, it.left)
                }
                .with("ware", it.id.as_str())
                .with("price", serde_json::Value::from_iter(price))
            })
        });
        Self {
            satchel: state
                .satchel()
                .stacks()
                .map(|(slot, it)| ThingJson::of(&it.thing, it.count).with("slot", slot))
                .collect(),
            spellbook: belongings
                .spellbook
                .iter()
                .map(|(place, it)| {
                    ThingJson::of(&Thing::Scroll(it.clone()), 1).with("place", *place)
                })
                .collect(),
            waiting: belongings
                .waiting
                .iter()
                .map(|it| ThingJson::of(&it.thing, it.count))
                .collect(),
            shop: shop.collect(),
            skills: pack
                .gear
                .magic
                .iter()
                .flat_map(|it| &it.elements)
                .map(|it| (it.id.to_string(), belongings.skill(&it.id, &pack.gear).0))
                .collect(),
            flags: pack
                .town
                .iter()
                .flat_map(|it| &it.flags)
                .map(|it| (it.id.to_string(), belongings.flag(&it.id)))
                .collect(),
            talk: state.speech().map(|(folk, line)| TalkJson {
                folk: folk.label.id.to_string(),
                line: line.id.to_string(),
                say: line.say.clone(),
                answers: state.answers().map(|it| it.say.clone()).collect(),
            }),
        }
    }
}

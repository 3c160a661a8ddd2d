//! Reading the tables that spells are made from, and how a creature fights.

use std::collections::BTreeMap;

use crate::document::{Section, Value};
use crate::labyrinth::{Drop, OwnSpell, STEP};
use crate::pack::Id;
use crate::pack::load::labyrinth::{percent, within};
use crate::pack::load::sections::{Sections, color, label};
use crate::spell::{Brick, BrickRule, Magic, RARITIES, Rarity};
use crate::units::{Amount, Millis};

const LONGEST: Millis = Millis::seconds(60);
const MOST_OF_A_CREATURE: usize = 9;

impl<'a> Sections<'a> {
    pub(super) fn check_magic(&self, value: &Value<'_>) -> Option<()> {
        self.document.has("spells").then_some(()).or_else(|| {
            value.reject_key(
                format!("`{}` needs spells, and the pack has none", value.key),
                "add a [spells] section",
            )
        })
    }

    pub(super) fn magic(&self, root: &mut Section<'a>) -> Option<Magic> {
        let (bricks, rarities) = (root.take("brick"), root.take("rarity"));
        let Some(value) = root.take("spells") else {
            let element = self.elements.sections().map(|(.., it)| it);
            element
                .chain(&bricks)
                .chain(&rarities)
                .take(1)
                .for_each(|it| _ = self.check_magic(it));
            return None;
        };
        if self.elements.ids().is_empty() {
            return value.reject_key(
                "spells need an element",
                "add a section such as [element.fire]",
            );
        }
        let (mut table, mut bricks) = (value.table(), bricks.map(|it| it.table()));
        let mut tenths = |key, default| table.get(key, tenths).unwrap_or(default);
        let [damage, range, mana, wisdom] = [
            ("damage", 300),
            ("range", 60),
            ("mana", 200),
            ("wisdom", 100),
        ]
        .map(|(key, default)| tenths(key, default));
        let mut share = |key, default| table.get(key, percent).unwrap_or(default);
        let [growth, spread, miss, critical, recovery] = [
            ("growth", 15),
            ("spread", 20),
            ("miss", 8),
            ("critical", 10),
            ("recovery", 5),
        ]
        .map(|(key, default)| share(key, default));
        let prices = self.by_resource(&mut table, "value", |it| within(it, 1..=1_000_000_000_000));
        if prices.len() > 1 {
            table.reject(
                "a scroll's value is one number",
                "name one resource in `value`",
            );
        }
        Some(Magic {
            is_tradable: table.get("tradable", Value::flag).unwrap_or(false),
            normal: [
                damage,
                range,
                table.get("cast", cast_ms).unwrap_or(500),
                mana,
                wisdom,
            ],
            growth,
            spread,
            miss,
            critical,
            recovery,
            value: prices.first().copied(),
            practice: table
                .get("practice", |it| within(it, 0..=1_000_000))
                .unwrap_or(10),
            elements: self.elements.read(label),
            bricks: Brick::ALL
                .into_iter()
                .filter_map(|it| Some(brick(it, &mut bricks.as_mut()?.take(it.name())?.table())))
                .collect(),
            rarities: rarities.map_or_else(
                || Some(std::array::from_fn(|it| rarity(it, None))),
                |it| all_rarities(&it),
            )?,
            names: table.get("names", names)?,
        })
    }

    /// The percentage of each element's damage that a creature takes, where that is not all of it.
    pub(in crate::pack::load) fn resistances(&self, table: &mut Section<'a>) -> BTreeMap<Id, u64> {
        let mut takes = BTreeMap::new();
        takes.extend(
            self.elements
                .keyed_by_id(&table.entries("resists"), percent)
                .into_iter()
                .map(|(id, it)| (id, 100 - it)),
        );
        for (id, more) in self
            .elements
            .keyed_by_id(&table.entries("weak-to"), percent)
        {
            *takes.entry(id).or_insert(100) += more;
        }
        takes
    }

    pub(in crate::pack::load) fn own_spells(
        &self,
        table: &mut Section<'a>,
        magic: Option<&Magic>,
    ) -> Vec<OwnSpell> {
        let known = |value: &Value<'_>| {
            let brick = Brick::ALL[value.position()?];
            magic?.brick(brick).map(|_| brick).or_else(|| {
                value.reject(
                    format!("the pack has no brick `{}`", brick.name()),
                    format!("add [brick.{}]", brick.name()),
                )
            })
        };
        let spell = |value: &Value<'a>| {
            self.check_magic(value)?;
            let mut table = value.table();
            let mut bricks: Vec<_> = table.entries("bricks").iter().filter_map(known).collect();
            bricks.sort_unstable();
            bricks.dedup();
            if bricks.get(1).is_some_and(|it| it.is_area()) {
                table.reject(
                    "the spell has two areas",
                    "keep one of `splash`, `ground`, `line` and `chain`",
                );
            }
            Some(OwnSpell {
                element: table.get("element", |it| self.elements.id_named_by(it))?,
                bricks,
                power: table.get("power", |it| within(it, 1..=1000)).unwrap_or(100),
                cast_ms: table.get("cast", cast_ms),
            })
        };
        few(table, "spells").iter().filter_map(spell).collect()
    }

    pub(in crate::pack::load) fn drops(&self, table: &mut Section<'a>) -> Vec<Drop> {
        let drop = |value: &Value<'a>| {
            let mut table = value.table();
            let (lot, _) = self.lot(&mut table, false)?;
            Some(Drop {
                count: self.count_of(&lot, &mut table).unwrap_or(1),
                chance: table.get("chance", percent).unwrap_or(100),
                lot,
            })
        };
        few(table, "drops").iter().filter_map(drop).collect()
    }
}

fn few<'a>(table: &mut Section<'a>, key: &str) -> Vec<Value<'a>> {
    let entries = table.entries(key);
    entries.get(MOST_OF_A_CREATURE).map(|it| {
        it.reject::<()>(
            format!("there are too many {key}"),
            format!("a creature can have {MOST_OF_A_CREATURE}"),
        )
    });
    entries
}

fn tenths(value: &Value<'_>) -> Option<u64> {
    let tenths = value.amount()? * Amount::from(10);
    Some(tenths.units())
        .filter(|it| tenths.ceil() == tenths && (10..=1_000_000).contains(it))
        .or_else(|| value.mistyped("from 1 to 100_000, with at most one decimal place", "12.5"))
}

fn cast_ms(value: &Value<'_>) -> Option<u64> {
    value.duration(STEP..=LONGEST).map(Millis::get)
}

fn names(value: &Value<'_>) -> Option<[[String; 3]; 3]> {
    let row = |row: &Value<'_>| {
        row.entries()?
            .iter()
            .filter_map(Value::text)
            .collect::<Vec<_>>()
            .try_into()
            .ok()
    };
    let rows: Vec<_> = value.entries()?.iter().filter_map(row).collect();
    rows.try_into()
        .ok()
        .or_else(|| value.mistyped("three rows of three names", super::keys::NAMES))
}

fn brick(brick: Brick, table: &mut Section<'_>) -> BrickRule {
    BrickRule {
        brick,
        name: table
            .get("name", Value::text)
            .unwrap_or_else(|| brick.name().to_owned()),
        weight: table
            .get("weight", |it| within(it, 0..=1_000_000))
            .unwrap_or(if brick.is_area() { 3 } else { 15 }),
        share: table.get("share", percent).unwrap_or(15),
        strength: table.get("strength", percent).unwrap_or(50),
        reach: table.get("reach", |it| within(it, 0..=20)).unwrap_or(3),
        lasts: table
            .get("lasts", |it| it.duration(Millis::seconds(1)..=LONGEST))
            .map_or(60, |it| it.count_of(STEP)),
        foes: table.get("foes", |it| within(it, 2..=9)).unwrap_or(3),
    }
}

fn all_rarities(value: &Value<'_>) -> Option<[Rarity; RARITIES]> {
    let all: Vec<_> = value
        .entries()?
        .iter()
        .enumerate()
        .take(RARITIES + 1)
        .map(|(position, it)| rarity(position, Some(it.table())))
        .collect();
    all.try_into().ok().or_else(|| {
        value.reject_key(
            format!("there have to be {RARITIES} rarities"),
            "write one [[rarity]] for each, from the most common",
        )
    })
}

/// By default, each is a third as likely as the one before.
fn rarity(position: usize, mut table: Option<Section<'_>>) -> Rarity {
    Rarity {
        name: table
            .as_mut()
            .and_then(|it| it.get("name", Value::text))
            .unwrap_or_default(),
        color: table.as_mut().and_then(|it| it.get("color", color)),
        weight: table
            .as_mut()
            .and_then(|it| it.get("weight", |it| within(it, 0..=1_000_000)))
            .unwrap_or(81 / 3_u64.pow(position as u32)),
    }
}

//! Reading the town, the satchel and the shop.

mod folk;
pub(super) mod keys;
mod spells;

use super::LONGEST_TIME;
use super::ids::Declared;
use super::labyrinth::{percent, within};
use super::sections::{Sections, label};
use crate::document::{Section, Value};
use crate::pack::{Id, Label, LayerIx, Term};
use crate::spell::{RARITIES, Recipe};
use crate::town::{BUY_BACK, Flag, Gear, Lot, SatchelItem, Shop, Town, Ware};
use crate::units::Millis;

/// Any of these gives the pack a town.
const SECTIONS: [&str; 9] = [
    "town",
    "satchel",
    "spellbook",
    "shop",
    "item",
    "spells",
    "ware",
    "folk",
    "flag",
];
pub(super) const MOST_IN_A_STACK: u64 = 1_000_000;

impl<'a> Sections<'a> {
    pub(super) fn gear_and_town(&self, root: &mut Section<'a>) -> (Gear, Option<Town>) {
        let magic = self.magic(root);
        let Some(id) = Id::new("town").filter(|_| {
            self.document.format() > 1 && SECTIONS.iter().any(|it| self.document.has(it))
        }) else {
            return (Gear::default(), None);
        };
        for (.., at) in self
            .satchel_items
            .sections()
            .filter(|(_, id, _)| id.as_str() == "scroll")
        {
            at.reject_key::<()>("the id `scroll` is that of every scroll", "choose another");
        }
        let [mut town, mut satchel, mut spellbook, mut shop] =
            ["town", "satchel", "spellbook", "shop"].map(|key| root.take(key).map(|it| it.table()));
        let gear = Gear {
            slots: satchel
                .as_mut()
                .and_then(|it| it.get("slots", |it| within(it, 1..=120)))
                .unwrap_or(24),
            items: self
                .satchel_items
                .read(|id, table| self.satchel_item(id, table)),
            magic,
        };
        let layer = |table: &mut Option<Section<'a>>| {
            table
                .as_mut()
                .and_then(|it| self.layer(it, "layer"))
                .unwrap_or(LayerIx::NEVER_RESET)
        };
        let pays = |value: &Value<'_>| {
            Some(percent(value)?)
                .filter(|it| (1..100).contains(it))
                .or_else(|| value.mistyped("above 0% and below 100%", "\"50%\""))
        };
        let town = Town {
            label: town.as_mut().map_or(Label::plain(id.clone()), |it| {
                self.gated(id, it, LayerIx::NEVER_RESET)
            }),
            satchel_layer: layer(&mut satchel),
            spellbook_layer: layer(&mut spellbook),
            places: spellbook
                .as_mut()
                .and_then(|it| it.get("places", |it| within(it, 1..=9)))
                .unwrap_or(4)
                * u64::from(gear.magic.is_some()),
            wisdom: spellbook
                .as_mut()
                .and_then(|it| it.get("wisdom", |it| self.term(it)))
                .unwrap_or(Term::from(30)),
            shop: Shop {
                restock: shop
                    .as_mut()
                    .and_then(|it| {
                        it.get("restock", |it| {
                            it.duration(Millis::seconds(1)..=LONGEST_TIME)
                        })
                    })
                    .unwrap_or(Millis::seconds(600)),
                pays: shop
                    .as_mut()
                    .and_then(|it| it.get("pays", pays))
                    .unwrap_or(50),
                wares: self.wares(root, &gear),
            },
            folk: Declared::take(root, "folk", 50).read(|id, table| self.folk(id, table)),
            flags: self.flags.read(|id, table| Flag {
                id,
                errand: table.get("errand", Value::text),
                layer: self.layer(table, "layer").unwrap_or(LayerIx::NEVER_RESET),
            }),
        };
        (gear, Some(town))
    }

    fn satchel_item(&self, id: Id, table: &mut Section<'a>) -> SatchelItem {
        SatchelItem {
            label: label(id, table),
            stack: table
                .get("stack", |it| within(it, 1..=MOST_IN_A_STACK))
                .unwrap_or(1),
            value: self.by_resource(table, "value", Value::wide_amount),
            heals: table.get("heals", percent).unwrap_or(0),
            restores: table.get("restores", percent).unwrap_or(0),
            is_tradable: table.get("tradable", Value::flag).unwrap_or(false),
            cures: table.get("cures", Value::flag).unwrap_or(false),
        }
    }

    /// A pack that names no wares sells every item that has a value.
    fn wares(&self, root: &mut Section<'a>, gear: &Gear) -> Vec<Ware> {
        let declared = Declared::<usize>::take(root, "ware", 100);
        for (_, id, at) in declared
            .sections()
            .filter(|(_, id, _)| id.as_str().starts_with(BUY_BACK))
        {
            at.reject_key::<()>(
                format!("`{id}` could be something to buy back"),
                format!("choose an id that does not start with `{BUY_BACK}`"),
            );
        }
        if declared.ids().is_empty() {
            let ware = |id: &Id| Ware {
                label: Label::plain(id.clone()),
                lot: Lot::Item(id.clone()),
                level: Term::ZERO,
                count: None,
                chance: 100,
            };
            return gear
                .items
                .iter()
                .filter(|it| !it.value.is_empty())
                .map(|it| ware(&it.label.id))
                .collect();
        }
        declared
            .read(|id, table| self.ware(id, table, gear))
            .into_iter()
            .flatten()
            .collect()
    }

    fn ware(&self, id: Id, table: &mut Section<'a>, gear: &Gear) -> Option<Ware> {
        let (lot, level) = match gear
            .item(&id)
            .filter(|_| !table.has("item") && !table.has("scroll"))
        {
            Some(_) => (Lot::Item(id.clone()), Term::ZERO),
            None if !table.has("item") && !table.has("scroll") => {
                let nearest = crate::text::nearest(id.as_str(), self.satchel_items.ids());
                table.reject(
                    format!("there is no item `{id}` to sell"),
                    crate::text::suggest(nearest, "give the ware an `item`, or a `scroll`"),
                );
                return None;
            }
            None => self.lot(table, true)?,
        };
        let has_value = match &lot {
            Lot::Item(id) => gear.item(id).is_none_or(|it| !it.value.is_empty()),
            Lot::Scroll(_) => gear.magic.as_ref().is_none_or(|it| it.value.is_some()),
        };
        if !has_value {
            table.reject(
                format!("`{id}` would be free"),
                "give its item, or [spells], a `value`",
            );
        }
        Some(Ware {
            count: self.count_of(&lot, table),
            chance: table.get("chance", percent).unwrap_or(100),
            label: Label {
                gate: table
                    .take("requires")
                    .map(|it| self.gate(&it, LayerIx::NEVER_RESET)),
                ..Label::plain(id)
            },
            lot,
            level,
        })
    }

    /// A scroll is unique, so there is always one.
    pub(super) fn count_of(&self, lot: &Lot, table: &mut Section<'a>) -> Option<u64> {
        let most = if matches!(lot, Lot::Scroll(_)) {
            1
        } else {
            MOST_IN_A_STACK
        };
        table
            .get("count", |it| within(it, 1..=most))
            .or((most == 1).then_some(1))
    }

    /// With a scroll's level, if its table can have one.
    pub(super) fn lot(&self, table: &mut Section<'a>, has_level: bool) -> Option<(Lot, Term)> {
        match (table.take("item"), table.take("scroll")) {
            (Some(item), None) => Some((
                Lot::Item(self.satchel_items.id_named_by(&item)?),
                Term::ZERO,
            )),
            (None, Some(scroll)) => self
                .recipe(&scroll, has_level)
                .map(|(recipe, level)| (Lot::Scroll(recipe), level)),
            _ => {
                table.reject(
                    "this has to be one thing",
                    "give either `item = \"ID\"`, or `scroll = {}`",
                );
                None
            }
        }
    }

    fn recipe(&self, value: &Value<'a>, has_level: bool) -> Option<(Recipe, Term)> {
        self.check_magic(value)?;
        let mut table = value.table();
        let recipe = Recipe {
            element: table.get("element", |it| self.elements.id_named_by(it)),
            rarity: table.get("rarity", |it| within(it, 1..=RARITIES as u64)),
        };
        Some((
            recipe,
            has_level
                .then(|| table.get("level", |it| self.whole_term(it)))
                .flatten()
                .unwrap_or(Term::from(1)),
        ))
    }
}

//! Items and the town as a pack describes them.

use typed_index_collections::TiVec;

use super::{Flag, Folk, Shop, Stack, Thing};
use crate::pack::{Bundle, Condition, FlagIx, FolkIx, Id, Label, LayerIx, SatchelItemIx, Term};
use crate::spell::{Magic, Origin, Recipe};

/// What can be carried. The town and the labyrinth share it.
#[derive(Clone, Debug, Default)]
pub struct Gear {
    pub slots: u64,
    pub items: TiVec<SatchelItemIx, SatchelItem>,
    pub magic: Option<Magic>,
}

/// An `[item.…]` section.
#[derive(Clone, Debug)]
pub struct SatchelItem {
    pub label: Label,
    /// How many fit in a slot.
    pub stack: u64,
    /// What the shop asks for one. It cannot be a formula, or waiting between two trades could pay.
    pub value: Bundle,
    /// The percentages of the hero's health and mana that it gives back.
    pub heals: u64,
    pub restores: u64,
    /// Whether it ends every status.
    pub cures: bool,
    pub(crate) is_tradable: bool,
}

#[derive(Clone, Debug)]
pub struct Town {
    pub label: Label,
    pub satchel_layer: LayerIx,
    /// Skill goes with the spellbook.
    pub spellbook_layer: LayerIx,
    /// How many spells the spellbook has room for.
    pub places: u64,
    pub(crate) wisdom: Term,
    pub shop: Shop,
    pub folk: TiVec<FolkIx, Folk>,
    pub flags: TiVec<FlagIx, Flag>,
}

/// What a ware or a drop is.
#[derive(Clone, Debug)]
pub enum Lot {
    Item(Id),
    Scroll(Recipe),
}

impl SatchelItem {
    pub fn is_usable(&self) -> bool {
        self.heals > 0 || self.restores > 0 || self.cures
    }
}

impl Gear {
    pub fn item(&self, id: &Id) -> Option<&SatchelItem> {
        self.items.iter().find(|it| it.label.id == *id)
    }

    /// The item's label, or that of the scroll's element. `None` if this pack does not have it.
    pub fn label(&self, thing: &Thing) -> Option<&Label> {
        match thing {
            Thing::Item(id) => self.item(id).map(|it| &it.label),
            Thing::Scroll(scroll) => self.magic.as_ref()?.element(&scroll.spell.element),
        }
    }

    pub fn name<'a>(&'a self, thing: &'a Thing) -> &'a str {
        match thing {
            Thing::Item(id) => self.item(id).map_or(id.as_str(), |it| &it.label.name),
            Thing::Scroll(scroll) => &scroll.name,
        }
    }

    /// A scroll's name without its adjectives, which would push the rest out of a list.
    pub fn brief_name<'a>(&'a self, thing: &'a Thing) -> &'a str {
        let name = self.name(thing);
        &name[self
            .label(thing)
            .and_then(|it| name.rfind(&it.name))
            .unwrap_or(0)..]
    }

    pub fn stack(&self, thing: &Thing) -> u64 {
        match thing {
            Thing::Item(id) => self.item(id).map_or(1, |it| it.stack),
            Thing::Scroll(_) => 1,
        }
    }

    /// What the shop asks for all of it.
    pub fn value(&self, stack: &Stack) -> Bundle {
        let each = match &stack.thing {
            Thing::Item(id) => self.item(id).map(|it| it.value.clone()).unwrap_or_default(),
            Thing::Scroll(scroll) => self
                .magic
                .iter()
                .filter_map(|it| it.value)
                .map(|(it, _)| (it, scroll.value.into()))
                .collect(),
        };
        each.into_iter()
            .map(|(it, amount)| (it, amount * stack.count.into()))
            .collect()
    }

    /// `None` for a scroll in a pack without spells.
    pub(crate) fn make(
        &self,
        lot: &Lot,
        level: u64,
        seed: &[u64],
        origin: Origin,
    ) -> Option<Thing> {
        Some(match lot {
            Lot::Item(id) => Thing::Item(id.clone()),
            Lot::Scroll(recipe) => Thing::Scroll(
                self.magic
                    .as_ref()?
                    .scroll(recipe, level, seed, origin)
                    .into(),
            ),
        })
    }

    pub(crate) fn labels(&self) -> impl Iterator<Item = (&'static str, &Label)> {
        let elements = self.magic.iter().flat_map(|it| &it.elements);
        self.items
            .iter()
            .map(|it| ("item", &it.label))
            .chain(elements.map(|it| ("element", it)))
    }
}

impl Town {
    pub(crate) fn labels(&self) -> impl Iterator<Item = (&'static str, &Label)> {
        let folk = self.folk.iter().map(|it| ("folk", &it.label));
        let wares = self.shop.wares.iter().map(|it| ("ware", &it.label));
        [("town", &self.label)].into_iter().chain(folk).chain(wares)
    }

    pub(crate) fn answers(&self) -> impl Iterator<Item = &super::Answer> {
        self.folk
            .iter()
            .flat_map(|it| &it.lines)
            .flat_map(|it| &it.answers)
    }

    /// Those that are looked at only when a line is spoken.
    pub(crate) fn conditions(&self) -> impl Iterator<Item = &Condition> {
        let lines = self
            .folk
            .iter()
            .flat_map(|it| &it.lines)
            .filter_map(|it| it.opens_when.as_ref());
        lines.chain(self.answers().filter_map(|it| it.when.as_ref()))
    }

    /// Every term that is read as an action's `gives` is.
    pub(crate) fn terms(&self) -> impl Iterator<Item = Term> {
        let of_answers = self.answers().flat_map(|it| {
            let resources = it
                .take
                .resources
                .iter()
                .chain(&it.give.resources)
                .map(|(_, term)| *term);
            resources
                .chain(it.set.iter().map(|(_, term)| *term))
                .chain(it.give.scroll.iter().map(|(_, level)| *level))
        });
        let formulas = self
            .conditions()
            .filter_map(|it| it.formula)
            .map(Term::Formula);
        of_answers
            .chain(formulas)
            .chain(self.shop.wares.iter().map(|it| it.level))
            .chain([self.wisdom])
    }
}

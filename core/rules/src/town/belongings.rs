//! All that the town changes. It is part of the world, so undo takes it back.

use std::collections::BTreeMap;
use std::mem::take;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Gear, Satchel, Stack, Thing, Town, TownRefusal};
use crate::dice::Dice;
use crate::pack::{Bundle, Id, LayerIx};
use crate::spell::{Scroll, Tenths};

/// It holds ids and no indices, so it can pass to another pack.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Belongings {
    pub satchel: Satchel,
    /// By place, from 1.
    pub spellbook: BTreeMap<u64, Arc<Scroll>>,
    /// What has come home and found no room. It stays out until `collect`, so that no slot fills unseen.
    pub waiting: Vec<Stack>,
    /// For each element, in hundredths of a cast.
    pub(crate) practice: BTreeMap<Id, u64>,
    pub flags: BTreeMap<Id, u64>,
    /// What can be bought back, the latest first.
    pub(crate) sold: Vec<Stack>,
    /// The number of a stock, and how many of each of its wares have been bought.
    pub(crate) bought: (u64, BTreeMap<Id, u64>),
    /// How often chance has been asked for each purpose. Undo takes that back too, and so never rolls anew.
    draws: BTreeMap<String, u64>,
    /// How often a reset has emptied the satchel, and the spellbook. A descent under way follows suit.
    pub(crate) emptied: [u64; 2],
}

/// The resources that change hands along with the belongings.
#[derive(Default)]
pub struct Deal {
    pub(crate) pays: Bundle,
    /// It is not earned, or selling and buying back would raise `earned` for nothing.
    pub(crate) proceeds: Bundle,
    pub(crate) earns: Bundle,
}

impl Belongings {
    /// Everything that is held, wherever it is.
    pub fn stacks(&self) -> impl Iterator<Item = Stack> {
        let scrolls = self
            .spellbook
            .values()
            .map(|it| Thing::Scroll(it.clone()).times(1));
        self.satchel
            .stacks()
            .map(|(_, it)| it)
            .chain(&self.waiting)
            .cloned()
            .chain(scrolls)
    }

    pub fn flag(&self, id: &Id) -> u64 {
        self.flags.get(id).copied().unwrap_or(0)
    }

    /// The level, and the casts until the next.
    pub fn skill(&self, element: &Id, gear: &Gear) -> (u64, u64) {
        gear.magic.as_ref().map_or((0, 0), |it| {
            it.skill(self.practice.get(element).copied().unwrap_or(0))
        })
    }

    pub fn wisdom_used(&self) -> Tenths {
        self.spellbook.values().map(|it| it.spell.wisdom).sum()
    }

    /// No draw for one purpose changes the next for another.
    pub(crate) fn dice(&mut self, purpose: String, seed: u32) -> Dice {
        let draws = self.draws.entry(purpose.clone()).or_default();
        *draws = draws.wrapping_add(1);
        Dice::new(&purpose, &[seed.into(), *draws])
    }

    pub(crate) fn practise(&mut self, practice: &BTreeMap<Id, u64>) {
        for (element, more) in practice {
            let sum = self.practice.entry(element.clone()).or_default();
            *sum = sum.saturating_add(*more);
        }
    }

    /// What does not fit waits.
    pub(crate) fn receive(&mut self, stacks: impl IntoIterator<Item = Stack>, gear: &Gear) {
        for rest in stacks
            .into_iter()
            .filter_map(|it| self.satchel.stow(it, gear))
        {
            match self.waiting.iter_mut().find(|it| it.thing == rest.thing) {
                Some(same) => same.count = same.count.saturating_add(rest.count),
                None => self.waiting.push(rest),
            }
        }
    }

    pub(crate) fn collect(&mut self, gear: &Gear) -> Result<(), TownRefusal> {
        let first = self.waiting.first().ok_or(TownRefusal::NothingWaits)?;
        if !self
            .waiting
            .iter()
            .any(|it| self.satchel.has_room_for(&it.thing, gear))
        {
            return Err(TownRefusal::NoRoom {
                name: gear.name(&first.thing).to_owned(),
                fit: 0,
            });
        }
        let waiting = take(&mut self.waiting);
        self.receive(waiting, gear);
        Ok(())
    }

    /// A descent has a copy of the satchel. What a homunculus has put into the real one meanwhile is added to that.
    pub(crate) fn take_back(&mut self, taken: &Satchel, brought: &Satchel, gear: &Gear) {
        let arrived = std::mem::replace(&mut self.satchel, brought.clone()).beyond(taken);
        self.receive(arrived, gear);
    }

    pub(crate) fn equip(
        &mut self,
        slot: u64,
        place: Option<u64>,
        wisdom: Tenths,
        town: &Town,
        gear: &Gear,
    ) -> Result<Stack, TownRefusal> {
        let thing = &self.satchel.filled(slot, gear)?.thing;
        let scroll = thing
            .scroll()
            .cloned()
            .ok_or_else(|| TownRefusal::NoScroll(gear.name(thing).to_owned()))?;
        let place = match place {
            Some(place) => Some(place)
                .filter(|it| (1..=town.places).contains(it))
                .ok_or(TownRefusal::NoPlace(town.places))?,
            None => (1..=town.places)
                .find(|it| !self.spellbook.contains_key(it))
                .ok_or(TownRefusal::FullSpellbook)?,
        };
        let kept: Tenths = self
            .spellbook
            .iter()
            .filter(|(it, _)| **it != place)
            .map(|(_, it)| it.spell.wisdom)
            .sum();
        let ((skill, _), free) = (
            self.skill(&scroll.spell.element, gear),
            Tenths(wisdom.0.saturating_sub(kept.0)),
        );
        if skill < scroll.spell.level {
            let element = gear
                .label(thing)
                .map(|it| it.name.clone())
                .unwrap_or_default();
            return Err(TownRefusal::Skill {
                element,
                needed: scroll.spell.level,
                skill,
            });
        } else if free < scroll.spell.wisdom {
            return Err(TownRefusal::Wisdom {
                needed: scroll.spell.wisdom,
                free,
            });
        }
        let stack = self.satchel.take(slot, None, gear)?;
        if let Some(replaced) = self.spellbook.insert(place, scroll) {
            self.satchel
                .put(Thing::Scroll(replaced).times(1), Some(slot), gear)?;
        }
        Ok(stack)
    }

    pub(crate) fn unequip(
        &mut self,
        place: u64,
        slot: Option<u64>,
        gear: &Gear,
    ) -> Result<Stack, TownRefusal> {
        let scroll = self
            .spellbook
            .get(&place)
            .ok_or(TownRefusal::EmptyPlace(place))?;
        let stack = Thing::Scroll(scroll.clone()).times(1);
        self.satchel.put(stack.clone(), slot, gear)?;
        self.spellbook.remove(&place);
        Ok(stack)
    }

    pub(crate) fn reset(&mut self, town: &Town, layer: LayerIx) {
        if town.satchel_layer <= layer {
            (self.satchel, self.waiting, self.sold) = Default::default();
            self.emptied[0] = self.emptied[0].wrapping_add(1);
        }
        if town.spellbook_layer <= layer {
            (self.spellbook, self.practice) = Default::default();
            self.emptied[1] = self.emptied[1].wrapping_add(1);
        }
        town.flags
            .iter()
            .filter(|it| it.layer <= layer)
            .for_each(|it| _ = self.flags.remove(&it.id));
    }

    /// For a pack that has all of its things, but perhaps less room. Its shop has other prices.
    pub(crate) fn refit(&mut self, places: u64, gear: &Gear) {
        let scrolls = self
            .spellbook
            .split_off(&(places + 1))
            .into_values()
            .map(|it| Thing::Scroll(it).times(1));
        let excess = self.satchel.trim(gear);
        self.receive(excess.into_iter().chain(scrolls), gear);
        self.sold.clear();
    }
}

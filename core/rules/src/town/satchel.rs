//! Stacks in numbered slots. A method that is refused leaves the satchel as it was.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Gear, TownRefusal};
use crate::pack::Id;
use crate::spell::Scroll;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Thing {
    Item(Id),
    Scroll(Arc<Scroll>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stack {
    pub thing: Thing,
    pub count: u64,
}

/// Slots count from 1, and none holds an empty stack.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Satchel(BTreeMap<u64, Stack>);

impl Thing {
    pub fn times(&self, count: u64) -> Stack {
        Stack {
            thing: self.clone(),
            count,
        }
    }

    pub fn scroll(&self) -> Option<&Arc<Scroll>> {
        if let Self::Scroll(scroll) = self {
            Some(scroll)
        } else {
            None
        }
    }
}

impl Satchel {
    pub fn get(&self, slot: u64) -> Option<&Stack> {
        self.0.get(&slot)
    }

    /// Each with its slot.
    pub fn stacks(&self) -> impl Iterator<Item = (u64, &Stack)> {
        self.0.iter().map(|(slot, it)| (*slot, it))
    }

    pub fn count(&self, thing: &Thing) -> u64 {
        self.0
            .values()
            .filter(|it| it.thing == *thing)
            .fold(0, |sum, it| sum.saturating_add(it.count))
    }

    /// What it has beyond what `other` has.
    pub fn beyond(&self, other: &Self) -> Vec<Stack> {
        let mut rest = self.clone();
        other.0.values().for_each(|it| _ = rest.remove(it));
        rest.0.into_values().collect()
    }

    pub(crate) fn has_room_for(&self, thing: &Thing, gear: &Gear) -> bool {
        (self.0.len() as u64) < gear.slots
            || self
                .0
                .values()
                .any(|it| it.thing == *thing && it.count < gear.stack(thing))
    }

    fn free_slot(&self, gear: &Gear) -> Option<u64> {
        (1..=gear.slots).find(|it| !self.0.contains_key(it))
    }

    /// Fills the stacks that there are, and then free slots. Returns what does not fit.
    #[must_use]
    pub(crate) fn stow(
        &mut self,
        Stack {
            thing,
            count: mut left,
        }: Stack,
        gear: &Gear,
    ) -> Option<Stack> {
        let most = gear.stack(&thing);
        for stack in self.0.values_mut().filter(|it| it.thing == thing) {
            let added = most.saturating_sub(stack.count).min(left);
            (stack.count, left) = (stack.count + added, left - added);
        }
        while let Some(slot) = self.free_slot(gear).filter(|_| left > 0) {
            self.0.insert(slot, thing.times(left.min(most)));
            left -= left.min(most);
        }
        (left > 0).then(|| thing.times(left))
    }

    pub(crate) fn stow_all(&mut self, stack: &Stack, gear: &Gear) -> Result<(), TownRefusal> {
        let mut after = self.clone();
        if let Some(rest) = after.stow(stack.clone(), gear) {
            return Err(TownRefusal::NoRoom {
                name: gear.name(&stack.thing).to_owned(),
                fit: stack.count - rest.count,
            });
        }
        *self = after;
        Ok(())
    }

    /// Into that slot if it is free, and otherwise wherever there is room. It has to fit in one.
    pub(super) fn put(
        &mut self,
        stack: Stack,
        slot: Option<u64>,
        gear: &Gear,
    ) -> Result<(), TownRefusal> {
        match slot.filter(|it| self.get(*it).is_none()) {
            Some(slot) => check_slot(slot, gear).map(|()| _ = self.0.insert(slot, stack)),
            None => self.stow_all(&stack, gear),
        }
    }

    /// From the last slots first. Returns how many were missing.
    pub(crate) fn remove(&mut self, wanted: &Stack) -> u64 {
        let mut left = wanted.count;
        for stack in self
            .0
            .values_mut()
            .rev()
            .filter(|it| it.thing == wanted.thing)
        {
            let taken = stack.count.min(left);
            (stack.count, left) = (stack.count - taken, left - taken);
        }
        self.0.retain(|_, it| it.count > 0);
        left
    }

    pub(crate) fn filled(&self, slot: u64, gear: &Gear) -> Result<&Stack, TownRefusal> {
        check_slot(slot, gear)?;
        self.get(slot).ok_or(TownRefusal::EmptySlot(slot))
    }

    /// Without a count, the whole stack.
    pub(crate) fn take(
        &mut self,
        slot: u64,
        count: Option<u64>,
        gear: &Gear,
    ) -> Result<Stack, TownRefusal> {
        let Stack { thing, count: held } = self.filled(slot, gear)?.clone();
        let count = count.unwrap_or(held);
        match held
            .checked_sub(count)
            .filter(|_| count > 0)
            .ok_or(TownRefusal::TooFew { slot, held })?
        {
            0 => self.0.remove(&slot),
            left => self.0.insert(slot, thing.times(left)),
        };
        Ok(thing.times(count))
    }

    pub(crate) fn split(
        &mut self,
        slot: u64,
        count: u64,
        gear: &Gear,
    ) -> Result<Stack, TownRefusal> {
        let held = self.filled(slot, gear)?.count;
        if count >= held {
            return Err(TownRefusal::SplitsAll { slot, held });
        }
        let free = self.free_slot(gear).ok_or(TownRefusal::NoFreeSlot)?;
        let part = self.take(slot, Some(count), gear)?;
        self.0.insert(free, part.clone());
        Ok(part)
    }

    /// Moves, swaps, or combines as far as the stack allows. Returns what has moved.
    pub(crate) fn shift(&mut self, from: u64, to: u64, gear: &Gear) -> Result<Stack, TownRefusal> {
        let moved = self.filled(from, gear)?.clone();
        check_slot(to, gear)?;
        match self.get(to).cloned() {
            _ if from == to => Err(TownRefusal::SameSlot),
            Some(there) if there.thing == moved.thing => {
                let room = gear.stack(&moved.thing).saturating_sub(there.count);
                let count = Some(moved.count.min(room))
                    .filter(|it| *it > 0)
                    .ok_or(TownRefusal::FullStack(to))?;
                let part = self.take(from, Some(count), gear)?;
                self.0.insert(to, there.thing.times(there.count + count));
                Ok(part)
            }
            there => {
                self.0.remove(&from);
                self.0.extend(
                    there
                        .map(|it| (from, it))
                        .into_iter()
                        .chain([(to, moved.clone())]),
                );
                Ok(moved)
            }
        }
    }

    /// Takes out whatever is beyond the slots or the stacks of another pack.
    pub(super) fn trim(&mut self, gear: &Gear) -> Vec<Stack> {
        let mut excess: Vec<_> = self.0.split_off(&(gear.slots + 1)).into_values().collect();
        for stack in self.0.values_mut() {
            let beyond = stack.count.saturating_sub(gear.stack(&stack.thing));
            stack.count -= beyond;
            excess.extend((beyond > 0).then(|| stack.thing.times(beyond)));
        }
        excess
    }
}

fn check_slot(slot: u64, gear: &Gear) -> Result<(), TownRefusal> {
    (1..=gear.slots)
        .contains(&slot)
        .then_some(())
        .ok_or(TownRefusal::NoSlot {
            slot,
            slots: gear.slots,
        })
}

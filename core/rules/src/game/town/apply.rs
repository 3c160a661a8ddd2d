//! What each command about items does. Each leaves the state as it was if it is refused.

use super::TownCommand;
use crate::game::{Refusal, State};
use crate::pack::{Bundle, Id};
use crate::spell::{HIGHEST_LEVEL, Origin, RARITIES, Recipe};
use crate::town::TownRefusal::*;
use crate::town::{Belongings, Deal, Lot, Named, Stack, Thing, TownRefusal};
use crate::units::Amount;

impl State {
    /// Returns what the command was about.
    pub(in crate::game) fn deal(
        &mut self,
        command: &TownCommand,
    ) -> Result<Option<Stack>, Refusal> {
        let (town, gear) = (self.open_town()?, &self.pack().gear);
        self.check_in_town()?;
        let (mut after, mut deal, mut talk) = (
            self.world().belongings().clone(),
            Deal::default(),
            self.talk,
        );
        let stack = match command {
            TownCommand::Split { slot, count } => Some(after.satchel.split(*slot, *count, gear)?),
            TownCommand::Move { from, to } => Some(after.satchel.shift(*from, *to, gear)?),
            TownCommand::Drop { slot, count } => Some(after.satchel.take(*slot, *count, gear)?),
            TownCommand::Apply(slot) => {
                return Err(gear
                    .usable(&after.satchel.filled(*slot, gear)?.thing)
                    .err()
                    .unwrap_or(OnlyBelow)
                    .into());
            }
            TownCommand::Equip { slot, place } => {
                Some(after.equip(*slot, *place, self.wisdom(), town, gear)?)
            }
            TownCommand::Unequip { place, slot } => Some(after.unequip(*place, *slot, gear)?),
            TownCommand::Collect => after.collect(gear).map(|()| None)?,
            TownCommand::Buy { ware, count } => {
                Some(self.buy_ware(ware, *count, &mut after, &mut deal)?)
            }
            TownCommand::Sell { slot, count } => {
                let stack = after.satchel.take(*slot, *count, gear)?;
                deal.proceeds = town.shop.proceeds(&stack, gear);
                (!deal.proceeds.is_empty())
                    .then_some(())
                    .ok_or_else(|| Worthless(gear.name(&stack.thing).to_owned()))?;
                self.check_stores(&deal.proceeds, &deal.pays)?;
                town.shop.note_sale(&mut after, stack.clone());
                Some(stack)
            }
            TownCommand::Say(number) => {
                talk = Some(self.carry_out(*number, &mut after, &mut deal)?);
                None
            }
            TownCommand::GrantItem { item, count } => {
                gear.item(item).ok_or_else(|| {
                    Unknown(
                        Named::Item,
                        item.clone(),
                        gear.items.iter().map(|it| it.label.id.clone()).collect(),
                    )
                })?;
                Some(self.hand_over(&Lot::Item(item.clone()), 0, *count, "", &mut after)?)
            }
            TownCommand::GrantScroll {
                element,
                level,
                rarity,
            } => {
                let recipe = gear.recipe(element, *level, *rarity)?;
                Some(self.hand_over(&Lot::Scroll(recipe), *level, 1, "", &mut after)?)
            }
            TownCommand::Talk(_) => return Err(WrongKind.into()),
        };
        self.check_payment(&deal.pays)?;
        self.world.deal(after, &deal);
        self.talk = talk;
        Ok(stack)
    }

    pub(super) fn check_in_town(&self) -> Result<(), TownRefusal> {
        self.descent().map_or(Ok(()), |_| Err(OnlyInTown))
    }

    /// Makes something out of nothing, and puts all of it into the satchel.
    pub(super) fn hand_over(
        &self,
        lot: &Lot,
        level: u64,
        count: u64,
        giver: &str,
        after: &mut Belongings,
    ) -> Result<Stack, TownRefusal> {
        let draw = matches!(lot, Lot::Scroll(_)).then(|| {
            after
                .dice(format!("gift {giver}"), self.seed())
                .below(u32::MAX as usize)
        });
        let thing = self.pack().gear.make(
            lot,
            level,
            &[draw.unwrap_or(0) as u64],
            Origin::of(self.last_event().next()),
        );
        let stack = thing.ok_or(BadScroll)?.times(count);
        after
            .satchel
            .stow_all(&stack, &self.pack().gear)
            .map(|()| stack)
    }

    fn buy_ware(
        &self,
        id: &Id,
        count: u64,
        after: &mut Belongings,
        deal: &mut Deal,
    ) -> Result<Stack, Refusal> {
        let (shop, gear) = (&self.open_town()?.shop, &self.pack().gear);
        let offers = shop.offers(self);
        let offer = offers.iter().find(|it| it.id == *id).ok_or_else(|| {
            Unknown(
                Named::Ware,
                id.clone(),
                offers.iter().map(|it| it.id.clone()).collect(),
            )
        })?;
        if let Some(left) = offer.left.filter(|it| *it < count) {
            return Err(SoldOut {
                name: gear.name(&offer.thing).to_owned(),
                left,
            }
            .into());
        }
        after.satchel.stow_all(&offer.thing.times(count), gear)?;
        deal.pays = shop.price(offer, count, gear);
        shop.note_purchase(after, offer, count, self.time());
        Ok(offer.thing.times(count))
    }

    pub(in crate::game) fn check_payment(&self, price: &Bundle) -> Result<(), TownRefusal> {
        let short = price
            .iter()
            .find(|(it, needed)| self.world().stock(*it) < *needed);
        short.map_or(Ok(()), |(it, needed)| {
            Err(Lacks {
                name: self.pack().noun(*it),
                needed: *needed,
                held: self.world().stock(*it),
            })
        })
    }

    pub(super) fn check_stores(&self, gains: &Bundle, pays: &Bundle) -> Result<(), TownRefusal> {
        let (world, paid) = (self.world(), |resource| {
            pays.iter()
                .find(|(it, _)| *it == resource)
                .map_or(Amount::ZERO, |(_, it)| *it)
        });
        let full = gains.iter().find(|(it, amount)| {
            world.stock(*it).saturating_sub(paid(*it)) + *amount > world.limit(*it)
        });
        full.map_or(Ok(()), |(it, _)| Err(FullStore(self.pack().noun(*it))))
    }
}

impl crate::town::Gear {
    /// Checks what was typed for a scroll.
    pub fn recipe(&self, element: &Id, level: u64, rarity: u64) -> Result<Recipe, TownRefusal> {
        let elements: Vec<_> = self
            .magic
            .iter()
            .flat_map(|it| &it.elements)
            .map(|it| it.id.clone())
            .collect();
        if !elements.contains(element) {
            return Err(Unknown(Named::Element, element.clone(), elements));
        }
        let is_in_range =
            (1..=HIGHEST_LEVEL).contains(&level) && (1..=RARITIES as u64).contains(&rarity);
        is_in_range
            .then(|| Recipe {
                element: Some(element.clone()),
                rarity: Some(rarity),
            })
            .ok_or(BadScroll)
    }

    pub fn usable(&self, thing: &Thing) -> Result<&crate::town::SatchelItem, TownRefusal> {
        let item = if let Thing::Item(id) = thing {
            self.item(id)
        } else {
            None
        };
        item.filter(|it| it.is_usable())
            .ok_or_else(|| Unusable(self.name(thing).to_owned()))
    }
}

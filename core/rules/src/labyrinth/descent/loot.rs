//! Things on the floor, and the satchel that the hero has taken down.

use serde::{Deserialize, Serialize};

use super::{Descent, IncidentKind};
use crate::dice::Dice;
use crate::game::TownCommand;
use crate::labyrinth::{Labyrinth, Place, Side, Tile};
use crate::spell::Tenths;
use crate::town::{Stack, TownRefusal};

/// However great the luck.
const MOST_ROLLS: u64 = 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pile {
    pub place: Place,
    pub stack: Stack,
    /// The hero has dropped it or found no room for it, and has not stepped off it yet.
    is_underfoot: bool,
}

impl Descent {
    /// How often luck has had a say.
    pub(crate) fn luck_uses(&self) -> u64 {
        self.tally.luck_uses
    }

    pub(super) fn note_luck(&mut self) {
        self.tally.luck_uses = self.tally.luck_uses.saturating_add(1);
    }

    /// A reset upstairs empties the satchel and the spellbook down here too.
    pub(crate) fn follow_resets(&mut self, emptied: [u64; 2]) {
        let before = std::mem::replace(&mut self.outfit.emptied, emptied);
        if before[0] != emptied[0] {
            (self.satchel, self.outfit.satchel) = Default::default();
        }
        if before[1] != emptied[1] && self.side == Side::Heroes {
            (
                self.outfit.spells,
                self.tally.practice,
                self.runners[0].fighter.spells,
            ) = Default::default();
        }
    }

    /// What the hero picked up last.
    pub fn latest_find(&self) -> Option<&Stack> {
        self.tally.latest_find.as_ref()
    }

    /// Each drop has dice of its own, so more luck gives more of the same drops, and never others.
    pub(super) fn leave_drops(&mut self, labyrinth: &Labyrinth, monster: usize) {
        if std::mem::replace(&mut self.runners[monster].fighter.has_dropped, true)
            || !self.counts_for_records()
        {
            return;
        }
        let runner = &self.runners[monster];
        let place = Some(runner.place())
            .filter(|it| self.maze.tile(*it) != Tile::Wall)
            .unwrap_or(runner.start);
        for (position, drop) in (0..).zip(&labyrinth.creatures[runner.creature].drops) {
            let seed = [
                self.seed[0],
                self.seed[1],
                self.floor,
                monster as u64,
                position,
            ];
            let mut dice = Dice::new("drop", &seed);
            self.note_luck();
            if (0..self.outfit.luck.div_ceil(100).min(MOST_ROLLS)).any(|_| dice.passes(drop.chance))
                && let Some(thing) = labyrinth.gear.make(
                    &drop.lot,
                    labyrinth.level(self.floor),
                    &seed,
                    self.next_scroll,
                )
            {
                self.next_scroll.number = self
                    .next_scroll
                    .number
                    .saturating_add(thing.scroll().is_some().into());
                self.piles.push(Pile {
                    place,
                    stack: thing.times(drop.count),
                    is_underfoot: false,
                });
            }
        }
    }

    /// What does not fit stays where it is.
    pub(super) fn pick_up_piles(&mut self, labyrinth: &Labyrinth) {
        let (here, is_player) = (self.runners[0].place(), self.side == Side::Heroes);
        for mut pile in std::mem::take(&mut self.piles) {
            if !std::mem::replace(&mut pile.is_underfoot, pile.place == here)
                && pile.place == here
                && is_player
            {
                let left = self
                    .satchel
                    .stow(pile.stack.clone(), &labyrinth.gear)
                    .map_or(0, |it| it.count);
                if left < pile.stack.count {
                    self.tally.latest_find = Some(pile.stack.thing.times(pile.stack.count - left));
                    self.note(IncidentKind::Found, here);
                }
                (left > 0).then(|| self.note(IncidentKind::NoRoom, here));
                pile.stack.count = left;
            }
            self.piles
                .extend(Some(pile).filter(|it| it.stack.count > 0));
        }
    }

    /// A command about the satchel, which takes no step. Returns what it was about.
    pub fn rummage(
        &mut self,
        labyrinth: &Labyrinth,
        command: &TownCommand,
    ) -> Result<Stack, TownRefusal> {
        let gear = &labyrinth.gear;
        match *command {
            _ if self.side != Side::Heroes => Err(TownRefusal::NoHero),
            TownCommand::Split { slot, count } => self.satchel.split(slot, count, gear),
            TownCommand::Move { from, to } => self.satchel.shift(from, to, gear),
            TownCommand::Drop { .. } if !self.can_move() => Err(TownRefusal::NoWayBack),
            TownCommand::Drop { slot, count } => {
                let stack = self.satchel.take(slot, count, gear)?;
                self.piles.push(Pile {
                    place: self.runners[0].place(),
                    stack: stack.clone(),
                    is_underfoot: true,
                });
                Ok(stack)
            }
            TownCommand::Apply(slot) => self.apply_item(labyrinth, slot),
            _ => Err(TownRefusal::OnlyInTown),
        }
    }

    /// The item in that slot, if using it up would do the hero any good.
    fn remedy<'a>(
        &self,
        labyrinth: &'a Labyrinth,
        slot: u64,
    ) -> Result<&'a crate::town::SatchelItem, TownRefusal> {
        let (item, hero) = (
            labyrinth
                .gear
                .usable(&self.satchel.filled(slot, &labyrinth.gear)?.thing)?,
            &self.runners[0],
        );
        let helps = (item.heals > 0 && hero.health < hero.fighter.full_health)
            || (item.restores > 0 && hero.fighter.mana < hero.fighter.full_mana)
            || (item.cures && !hero.fighter.afflictions.is_empty());
        (helps && self.can_move())
            .then_some(item)
            .ok_or_else(|| TownRefusal::Unneeded(item.label.name.clone()))
    }

    /// The first slot with something that the hero could use now.
    pub fn first_remedy(&self, labyrinth: &Labyrinth) -> Option<u64> {
        self.satchel
            .stacks()
            .map(|(slot, _)| slot)
            .find(|it| self.side == Side::Heroes && self.remedy(labyrinth, *it).is_ok())
    }

    fn apply_item(&mut self, labyrinth: &Labyrinth, slot: u64) -> Result<Stack, TownRefusal> {
        let item = self.remedy(labyrinth, slot)?;
        let hero = &mut self.runners[0];
        let (place, healed) = (
            hero.place(),
            hero.heal(
                hero.fighter
                    .full_health
                    .saturating_mul(item.heals)
                    .div_ceil(100),
            ),
        );
        hero.fighter.gain_mana(Tenths(
            hero.fighter.full_mana.0.saturating_mul(item.restores) / 100,
        ));
        hero.fighter.afflictions.retain(|_| !item.cures);
        self.note_before_step(IncidentKind::Applied(healed), place);
        self.satchel.take(slot, Some(1), &labyrinth.gear)
    }
}

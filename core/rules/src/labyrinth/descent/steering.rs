//! Carrying out orders: the player's, and those of the minds.

use super::runner::Course;
use super::{Descent, IncidentKind, Order, Status};
use crate::game::TownCommand;
use crate::labyrinth::{Ability, Direction, Labyrinth, Side, Tile};

/// In steps.
const SLOW_TIME: u64 = 100;

impl Descent {
    /// Whether the hero has the ability, and has not used it on this floor.
    pub fn is_charged(&self, ability: Ability) -> bool {
        self.side == Side::Heroes
            && self.outfit.abilities.contains(&ability)
            && !self.on_floor.used.contains(&ability)
    }

    /// Gives the player's order, and returns whether it could be followed. If not, nothing changes.
    pub fn obey(&mut self, labyrinth: &Labyrinth, order: Order) -> bool {
        match order {
            Order::Turn(_) | Order::GoTo(_) => self.steer(self.steered, order),
            Order::Use(ability) => self.is_charged(ability) && self.use_ability(ability).is_some(),
            Order::Cast(place) => self
                .begin_casting(self.steered, place)
                .map(|it| self.note_before_step(IncidentKind::Cast, it))
                .is_some(),
            Order::Apply(slot) => self.rummage(labyrinth, &TownCommand::Apply(slot)).is_ok(),
            Order::Switch(number) => {
                let monsters = (0..self.runners.len()).filter(|it| {
                    self.side == Side::Monsters && self.runners[*it].side == Side::Monsters
                });
                let chosen = (1..)
                    .zip(monsters)
                    .find(|(it, _)| *it == number)
                    .map(|(_, position)| position);
                self.steered = chosen.unwrap_or(self.steered);
                self.settle_reversing(labyrinth);
                chosen.is_some()
            }
        }
    }

    pub(super) fn steer(&mut self, position: usize, order: Order) -> bool {
        let runner = &mut self.runners[position];
        let course = match order {
            _ if runner.status == Status::Caught => return false,
            Order::Turn(direction) => Course::Hold(direction),
            Order::GoTo(place) if self.maze.moves(runner.start, place).is_some() => {
                Course::To(place)
            }
            _ => return false,
        };
        runner.steer(&self.maze, course);
        true
    }

    fn use_ability(&mut self, ability: Ability) -> Option<()> {
        let (maze, hero) = (&self.maze, &self.runners[self.steered]);
        let place = hero.place();
        // The wall that the player presses against, or else the one ahead.
        let is_wall = |it: &Direction| {
            maze.tile(place.next(*it)) == Tile::Wall && maze.is_inner(place.next(*it))
        };
        let wall = hero
            .wish()
            .filter(is_wall)
            .or(Some(hero.facing).filter(is_wall))
            .filter(|_| !hero.is_leaping());
        match ability {
            Ability::Leap => {
                // Never into a closed room, which the hero could not leave.
                let direction =
                    wall.filter(|it| maze.moves(place.next(*it).next(*it), hero.start).is_some())?;
                self.runners[self.steered].leap(direction);
            }
            Ability::Break => {
                let direction = wall?;
                self.maze.set(place.next(direction), Tile::Floor);
                self.steer(self.steered, Order::Turn(direction));
            }
            Ability::Slow => self.on_floor.slow_left = SLOW_TIME,
        }
        self.on_floor.used.push(ability);
        self.note_before_step(IncidentKind::Ability(ability), place);
        Some(())
    }

    /// A monster that the player steers still casts by its mind.
    pub(super) fn follow_mind(&mut self, labyrinth: &Labyrinth, position: usize) {
        let runner = &self.runners[position];
        if position == self.steered && runner.fighter.spells.is_empty() {
            return;
        }
        let (mut memory, mut dice) = (runner.memory, self.dice);
        let orders = labyrinth.creatures[runner.creature].mind.orders(
            self,
            labyrinth,
            position,
            &mut memory,
            &mut dice,
        );
        (self.runners[position].memory, self.dice) = (memory, dice);
        for order in orders.into_iter().flatten() {
            match order {
                Order::Cast(place) => {
                    _ = self
                        .begin_casting(position, place)
                        .map(|it| self.note(IncidentKind::Cast, it))
                }
                _ if position != self.steered => _ = self.steer(position, order),
                _ => {}
            }
        }
    }
}

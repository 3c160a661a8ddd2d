//! When foes meet: a hero is hurt, or a monster is sent home.

use super::runner::Course;
use super::{Descent, IncidentKind, Status};
use crate::labyrinth::{Labyrinth, Place};
use crate::spell::Brick;

/// All in steps.
const SHIELD_TIME: u64 = 30;
const REST_AFTER_CATCH: u64 = 60;
const REST_AFTER_SPELL: u64 = 200;

impl Descent {
    pub(super) fn meet(&mut self, labyrinth: &Labyrinth, hero: usize, monster: usize) {
        match (self.runners[hero].status, self.runners[monster].status) {
            (Status::Running | Status::Shielded(_), Status::Frightened) => {
                self.note_attack(hero, monster);
                let place = self.send_home(labyrinth, monster);
                self.score_catch(labyrinth, place);
            }
            (Status::Running, Status::Running) => {
                self.note_attack(monster, hero);
                if self.hurt(
                    labyrinth,
                    hero,
                    self.runners[monster]
                        .fighter
                        .weakened(labyrinth.touch, Brick::Curse),
                ) {
                    self.runners[hero].status = Status::Shielded(self.step + SHIELD_TIME);
                    self.note(IncidentKind::Hurt, self.runners[hero].place());
                }
            }
            _ => {}
        }
    }

    pub(super) fn note_attack(&mut self, attacker: usize, victim: usize) {
        self.runners[attacker].hits = self.runners[attacker].hits.saturating_add(1);
        self.runners[victim].attacker = Some(attacker);
        self.on_floor.attackers[self.runners[victim].side as usize] = Some(attacker);
    }

    /// For a monster that is caught or beaten. Returns where that happened.
    pub(super) fn send_home(&mut self, labyrinth: &Labyrinth, monster: usize) -> Place {
        self.leave_drops(labyrinth, monster);
        let runner = &mut self.runners[monster];
        let (place, has_fled) = (runner.place(), runner.status == Status::Frightened);
        runner.recover();
        runner.fighter.rest = if has_fled {
            REST_AFTER_CATCH
        } else {
            REST_AFTER_SPELL
        };
        (runner.status, runner.may_reverse) = (Status::Caught, true);
        runner.steer(&self.maze, Course::To(runner.start));
        // The player's own guard has to come back, or there might be nobody left to steer.
        if labyrinth.creatures[runner.creature].guards && self.side != runner.side {
            runner.status = Status::Gone;
        } else if runner.drifts {
            // No route leads out of a wall, so a drifter melts away and forms again in its lair.
            runner.put_at(runner.start);
        }
        place
    }

    /// Returns whether the hero is still on its feet.
    pub(super) fn hurt(&mut self, labyrinth: &Labyrinth, position: usize, damage: u64) -> bool {
        let hero = &mut self.runners[position];
        let place = hero.place();
        self.on_floor.was_touched |= position == 0 && damage > 0;
        hero.health = hero.health.saturating_sub(damage);
        if hero.health > 0 {
            return true;
        } else if position == 0 {
            self.lose_life(labyrinth, place);
        } else {
            // A companion has no lives to lose, and only starts again.
            hero.put_at(hero.start);
            hero.recover();
            hero.status = Status::Asleep(self.step + 2 * REST_AFTER_CATCH);
            self.note(IncidentKind::Hurt, place);
        }
        false
    }
}

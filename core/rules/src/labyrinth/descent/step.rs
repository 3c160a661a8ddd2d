//! One step: timers run, and then each runner moves, picks up what it finds and meets its foes.

use super::{Descent, Moves, Order, Phase, Status};
use crate::labyrinth::{Labyrinth, Side};

/// In steps.
const INCIDENT_TIME: u64 = 20;
/// A monster waits this much longer before it wakes beside a hero, who would have no chance.
const COURTESY: u64 = 40;

impl Descent {
    /// Takes the steps with their orders. Returns false if the floor ends before the last of them.
    pub fn run(&mut self, labyrinth: &Labyrinth, moves: &Moves, count: u64) -> bool {
        (0..count).all(|step| {
            let can_move = self.can_move();
            if can_move {
                self.take_step(labyrinth, moves.at(step));
            }
            can_move
        })
    }

    /// An order that cannot be followed is passed over.
    pub fn take_step(&mut self, labyrinth: &Labyrinth, orders: impl Iterator<Item = Order>) {
        orders.for_each(|it| _ = self.obey(labyrinth, it));
        self.step(labyrinth);
    }

    pub fn step(&mut self, labyrinth: &Labyrinth) {
        (self.step, self.phase) = (self.step + 1, Phase::Running);
        self.incidents
            .retain(|it| it.step.saturating_add(INCIDENT_TIME) > self.step);
        self.run_timers(labyrinth);
        self.run_spell_timers(labyrinth);
        for position in 0..self.runners.len() {
            if self.phase == Phase::Running && self.is_awake(position) {
                self.move_runner(labyrinth, position);
            }
        }
    }

    fn run_timers(&mut self, labyrinth: &Labyrinth) {
        let was_scattering = self.is_scattering(labyrinth);
        let on_floor = &mut self.on_floor;
        on_floor.clock += u64::from(on_floor.fright_left == 0);
        on_floor.fright_left = on_floor.fright_left.saturating_sub(1);
        on_floor.slow_left = on_floor.slow_left.saturating_sub(1);
        on_floor.fruit.take_if(|(_, until)| *until <= self.step);
        for runner in &mut self.runners {
            match runner.status {
                Status::Frightened if on_floor.fright_left == 0 => runner.status = Status::Running,
                Status::Shielded(until) if until <= self.step => runner.status = Status::Running,
                _ => {}
            }
        }
        if self.is_scattering(labyrinth) != was_scattering {
            self.turn_monsters_back();
        }
    }

    pub(super) fn turn_monsters_back(&mut self) {
        for (position, runner) in self.runners.iter_mut().enumerate() {
            if runner.side == Side::Monsters
                && position != self.steered
                && matches!(runner.status, Status::Running | Status::Frightened)
            {
                runner.turn_back();
            }
        }
    }

    /// Wakes it if its time has come.
    fn is_awake(&mut self, position: usize) -> bool {
        let runner = &self.runners[position];
        let Status::Asleep(until) = runner.status else {
            return runner.status != Status::Gone;
        };
        let is_foe_near = || {
            self.runners
                .iter()
                .any(|it| it.side != runner.side && it.place().span(runner.from) <= 2)
        };
        // The player's monster waits for nobody, unless it has been caught.
        let until =
            if position == self.steered && runner.attacker.is_none() && self.side == Side::Monsters
            {
                until.min(self.step)
            } else {
                until
            };
        let wakes = self.step >= until && (self.step - until >= COURTESY || !is_foe_near());
        if wakes {
            self.runners[position].status = Status::Running;
        }
        wakes
    }

    /// One that cannot reverse by itself still turns back before a spell on the ground.
    fn shy_away(&mut self, position: usize) {
        let runner = &self.runners[position];
        if position != self.steered
            && runner.is_in_play()
            && self.is_denied(runner.side, runner.to)
            && !self.is_denied(runner.side, runner.from)
        {
            self.runners[position].turn_back();
        }
    }

    fn move_runner(&mut self, labyrinth: &Labyrinth, position: usize) {
        if self.runners[position].status != Status::Caught
            && (position != self.steered || self.side == Side::Monsters)
        {
            self.follow_mind(labyrinth, position);
        }
        self.release_if_due(labyrinth, position);
        if self.phase != Phase::Running {
            return;
        }
        self.shy_away(position);
        let speed = self.speed(labyrinth, &self.runners[position]);
        let runner = &mut self.runners[position];
        runner.advance(&self.maze, speed);
        if runner.status == Status::Caught && runner.is_standing() {
            runner.put_at(runner.start);
            runner.status = Status::Asleep(self.step.saturating_add(runner.fighter.rest));
            return self.settle_reversing(labyrinth);
        } else if runner.side == Side::Heroes {
            self.pick_up(labyrinth, position);
        }
        for other in 0..self.runners.len() {
            let (one, another) = (&self.runners[position], &self.runners[other]);
            if self.phase == Phase::Running && one.side != another.side && one.touches(another) {
                // Heroes come before monsters.
                self.meet(labyrinth, position.min(other), position.max(other));
            }
        }
    }
}

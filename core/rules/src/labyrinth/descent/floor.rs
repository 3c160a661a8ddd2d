//! Setting up a floor, and how hard it is.

use super::runner::FASTEST;
use super::{Descent, Fighter, OnFloor, Phase, Runner, Status};
use crate::dice::Dice;
use crate::labyrinth::{Labyrinth, Maze, Place, Prize, Side, Tile};
use crate::pack::HardshipIx;
use crate::spell::Brick;

/// The percentages of their speed that monsters keep while they flee, and while time is slowed.
const FLEEING: u64 = 60;
const SLOWED: u64 = 40;

pub(super) fn maze_of(
    labyrinth: &Labyrinth,
    floor: u64,
    [seed, number]: [u64; 2],
    own: Option<&Maze>,
) -> Maze {
    let described = labyrinth.floor(floor);
    let generated = || {
        Maze::generate(
            Dice::new("floor", &[seed, number, floor]).below(u32::MAX as usize) as u64,
            described.size,
        )
    };
    own.or(described.maze.as_ref())
        .cloned()
        .unwrap_or_else(generated)
}

impl Descent {
    /// The hardships that can still be chosen. A monster more would be no hardship for the monsters.
    pub fn offered<'a>(&'a self, labyrinth: &'a Labyrinth) -> impl Iterator<Item = HardshipIx> {
        let suits = |it: &HardshipIx| {
            self.side == Side::Heroes || labyrinth.hardships[*it].monster.is_none()
        };
        labyrinth
            .hardships
            .keys()
            .filter(|it| !self.hardships.contains(it))
            .filter(suits)
    }

    pub fn go_deeper(&mut self, labyrinth: &Labyrinth, hardship: Option<HardshipIx>) {
        let earned = self.tally.feats.iter().filter(|(it, floor)| {
            *floor == self.floor && labyrinth.feats[*it].earns == Some(Prize::Elixir)
        });
        let elixirs = earned.count();
        self.hardships.extend(hardship);
        self.floor += 1;
        self.maze = maze_of(labyrinth, self.floor, self.seed, self.own_maze.as_ref());
        let mut motes: Vec<_> = self.maze.places_of(Tile::Mote).collect();
        self.dice.shuffle(&mut motes);
        motes
            .iter()
            .skip(1)
            .take(elixirs)
            .for_each(|it| self.maze.set(*it, Tile::Elixir));
        if self.side == Side::Monsters {
            self.lives = self.outfit.lives;
        }
        self.incidents.clear();
        self.piles.clear();
        self.populate(labyrinth);
    }

    pub(super) fn populate(&mut self, labyrinth: &Labyrinth) {
        let maze = &self.maze;
        let motes = maze.places_of(Tile::Mote).count() as u64;
        self.on_floor = OnFloor {
            all_motes: motes,
            motes_left: motes,
            ..OnFloor::default()
        };

        let start = maze.places_of(Tile::Start).next().unwrap_or_default();
        let heroes = self
            .outfit
            .heroes
            .iter()
            .map(|it| Runner::new(*it, Side::Heroes, start));
        let added = self
            .hardships
            .iter()
            .filter_map(|it| labyrinth.hardships[*it].monster);
        let monsters = labyrinth
            .floor(self.floor)
            .monsters
            .iter()
            .copied()
            .chain(added);
        let lairs: Vec<_> = maze.places_of(Tile::Lair).collect();
        let monsters = monsters
            .zip(lairs.into_iter().cycle())
            .map(|(it, lair)| Runner::new(it, Side::Monsters, lair));
        self.runners = heroes.chain(monsters).collect();

        let (right, bottom) = (maze.width() - 1, maze.height() - 1);
        let corners =
            [(0, bottom), (right, 0), (0, 0), (right, bottom)].map(|(x, y)| Place { x, y });
        let from_start = maze.distances(start);
        for (runner, corner) in self.runners.iter_mut().zip(corners.iter().cycle()) {
            let reachable = maze
                .tiles()
                .map(|(it, _)| it)
                .filter(|it| from_start.to(*it).is_some());
            runner.corner = reachable.min_by_key(|it| it.span(*corner)).unwrap_or(start);
            runner.drifts = labyrinth.creatures[runner.creature].drifts;
            runner.fighter = Fighter::of(
                &labyrinth.creatures[runner.creature],
                labyrinth,
                labyrinth.level(self.floor),
            );
            if runner.side == Side::Heroes {
                (runner.fighter.full_health, runner.fighter.full_mana) =
                    (self.outfit.health, self.outfit.mana);
            }
        }
        if self.side == Side::Heroes {
            self.runners[0].fighter.spells = self.outfit.spells.clone();
        }
        self.steered = self
            .runners
            .iter()
            .position(|it| it.side == self.side)
            .unwrap_or(0);
        self.line_up(labyrinth);
    }

    /// Puts everyone at the start. The monsters wake one after the other.
    pub(super) fn line_up(&mut self, labyrinth: &Labyrinth) {
        let mut waking = self.step;
        (self.zones, self.flashes) = Default::default();
        for runner in self
            .runners
            .iter_mut()
            .filter(|it| it.status != Status::Gone)
        {
            runner.put_at(runner.start);
            runner.recover();
            runner.status = match runner.side {
                Side::Heroes => Status::Running,
                Side::Monsters => Status::Asleep(waking),
            };
            waking += labyrinth.floor(self.floor).wake * u64::from(runner.side == Side::Monsters);
        }
        self.on_floor = OnFloor {
            clock: 0,
            mote_taken_at: self.step,
            fright_left: 0,
            slow_left: 0,
            fruit: None,
            ..self.on_floor.clone()
        };
        self.phase = Phase::Ready;
        self.settle_reversing(labyrinth);
    }

    /// Heroes, caught monsters and whoever the player steers may reverse, unless a hardship forbids it.
    pub(super) fn settle_reversing(&mut self, labyrinth: &Labyrinth) {
        let is_forbidden = self
            .hardships
            .iter()
            .any(|it| labyrinth.hardships[*it].forbids_reversing);
        for (position, runner) in self.runners.iter_mut().enumerate() {
            runner.may_reverse = runner.status == Status::Caught
                || if position == self.steered {
                    !is_forbidden
                } else {
                    runner.side == Side::Heroes
                };
        }
    }

    pub(in crate::labyrinth) fn is_scattering(&self, labyrinth: &Labyrinth) -> bool {
        let floor = labyrinth.floor(self.floor);
        self.on_floor.clock % (floor.scatter + floor.hunt) < floor.scatter
    }

    /// Until the monsters next change between hunting and scattering, if nothing frightens them.
    pub(in crate::labyrinth) fn steps_to_reversal(&self, labyrinth: &Labyrinth) -> u64 {
        let floor = labyrinth.floor(self.floor);
        let (cycle, at) = (
            floor.scatter + floor.hunt,
            self.on_floor.clock % (floor.scatter + floor.hunt),
        );
        if at < floor.scatter {
            floor.scatter - at
        } else {
            cycle - at
        }
    }

    /// In steps. Beyond the last floor that the pack describes, each takes an eighth of it away.
    pub(super) fn fright(&self, labyrinth: &Labyrinth) -> u64 {
        labyrinth.floor(self.floor).fright * 8_u64.saturating_sub(labyrinth.beyond_last(self.floor))
            / 8
    }

    /// What deeper floors and hardships add goes to the player's foes, whichever side they are.
    pub(in crate::labyrinth) fn speed(&self, labyrinth: &Labyrinth, runner: &Runner) -> u16 {
        let first = labyrinth.floor(1).speed;
        let hardships: u64 = self
            .hardships
            .iter()
            .map(|it| labyrinth.hardships[*it].speed)
            .sum();
        let here = labyrinth.floor(self.floor).speed
            + labyrinth.quicken * labyrinth.beyond_last(self.floor)
            + hardships;
        let of_side = match (runner.side, self.side) {
            (Side::Heroes, Side::Heroes) => self.outfit.speed,
            (Side::Monsters, Side::Heroes) => here,
            (Side::Heroes, Side::Monsters) => (self.outfit.speed + here).saturating_sub(first),
            (Side::Monsters, Side::Monsters)
                if std::ptr::eq(runner, &self.runners[self.steered]) =>
            {
                first.max(self.outfit.speed)
            }
            (Side::Monsters, Side::Monsters) => first,
        };
        let speed = (of_side * labyrinth.creatures[runner.creature].speed / 100).min(FASTEST);
        let speed = match runner.status {
            Status::Caught => FASTEST,
            Status::Frightened => speed * FLEEING / 100,
            _ if runner.side == Side::Monsters && self.is_slowed() => speed * SLOWED / 100,
            _ => speed,
        };
        runner.fighter.weakened(speed, Brick::Snare).max(1) as u16
    }
}

//! One look: a mind tries the rules of its state, and the first that can fire chooses the way.

use std::cell::OnceCell;

use super::safety::Safety;
use super::{Bearing, Memory, Mind, Move, Post, Rule, Target, Then};
use crate::dice::Dice;
use crate::labyrinth::{Descent, Labyrinth, Order, Place, Runner, Side, Status};

pub(super) struct Look<'a> {
    pub(super) descent: &'a Descent,
    pub(super) labyrinth: &'a Labyrinth,
    pub(super) me: &'a Runner,
    pub(super) position: usize,
    pub(super) ways: Vec<Place>,
    safety: OnceCell<Safety<'a>>,
}

impl Mind {
    /// What the runner at `position` should cast, and where it should go. A mind looks on each new tile.
    pub(in crate::labyrinth) fn orders(
        &self,
        descent: &Descent,
        labyrinth: &Labyrinth,
        position: usize,
        memory: &mut Memory,
        dice: &mut Dice,
    ) -> [Option<Order>; 2] {
        let me = &descent.runners[position];
        if memory.looked_at.replace(me.place()) == Some(me.place()) && !me.is_standing() {
            return [None; 2];
        }
        memory.since.get_or_insert(descent.step);
        let mut ways = me.ways(&descent.maze);
        if !ways.iter().all(|it| descent.is_denied(me.side, *it)) {
            ways.retain(|it| !descent.is_denied(me.side, *it));
        }
        let look = Look {
            position,
            descent,
            labyrinth,
            me,
            ways,
            safety: OnceCell::new(),
        };
        let spell = self.spell(&look, memory, dice);
        let way = match look.ways[..] {
            [only] => Some(only),
            _ => self
                .choose(&look, memory, dice)
                .or_else(|| look.way_for(look.instinct(), look.find(Target::Nearest), false, dice)),
        };
        [
            spell.map(Order::Cast),
            way.map(|way| {
                me.place()
                    .direction_to(way)
                    .map_or(Order::GoTo(way), Order::Turn)
            }),
        ]
    }

    fn spell(&self, look: &Look<'_>, memory: &Memory, dice: &mut Dice) -> Option<u64> {
        let (descent, age) = (
            look.descent,
            look.descent.step.saturating_sub(memory.since.unwrap_or(0)),
        );
        let rules = self
            .states
            .get(memory.state)
            .filter(|_| !look.me.fighter.spells.is_empty())?;
        rules.iter().find_map(|rule| {
            let place = match rule.then {
                Then::Cast(Some(place)) => {
                    descent.target(look.position, place).ok().map(|_| place)?
                }
                Then::Cast(None) => descent.best_spell(look.labyrinth, look.position)?,
                _ => return None,
            };
            (look.holds(rule, look.find(rule.target), age) && rule.is_lucky(dice)).then_some(place)
        })
    }

    /// No state is entered twice in one look, so a circle of `go-to` rules ends.
    fn choose(&self, look: &Look<'_>, memory: &mut Memory, dice: &mut Dice) -> Option<Place> {
        let mut entered = 1_u128.checked_shl(memory.state.try_into().ok()?)?;
        'state: loop {
            let age = look.descent.step.saturating_sub(memory.since.unwrap_or(0));
            for rule in self
                .states
                .get(memory.state)?
                .iter()
                .filter(|it| !matches!(it.then, Then::Cast(_)))
            {
                let target = look.find(rule.target);
                if !look.holds(rule, target, age) || !rule.is_lucky(dice) {
                    continue;
                }
                let way = match rule.then {
                    Then::Do(action) => look.way_for(action, target, false, dice),
                    Then::DoSafely(action) => look.way_for(action, target, true, dice),
                    Then::Cast(_) => None,
                    Then::GoTo(state) if entered >> state & 1 == 1 => None,
                    Then::GoTo(state) => {
                        (memory.state, memory.since, entered) =
                            (state, Some(look.descent.step), entered | 1 << state);
                        continue 'state;
                    }
                };
                if way.is_some() {
                    return way;
                }
            }
            return None;
        }
    }
}

impl Rule {
    fn is_lucky(&self, dice: &mut Dice) -> bool {
        self.chance
            .is_none_or(|it| (dice.below(1_000_000) as u64) < it)
    }
}

impl<'a> Look<'a> {
    pub(super) fn safety(&self) -> &Safety<'a> {
        self.safety.get_or_init(|| Safety::of(self))
    }

    fn is_frightened(&self) -> bool {
        self.me.status == Status::Frightened
    }

    fn is_scattering(&self) -> bool {
        self.me.side == Side::Monsters
            && !self.is_frightened()
            && self.descent.is_scattering(self.labyrinth)
    }

    /// What it does when no rule fires. This is why any mind can drive a monster.
    fn instinct(&self) -> Move {
        match (self.is_frightened(), self.is_scattering()) {
            (true, _) => Move::Flee,
            (_, true) => Move::Guard(Post::Corner),
            _ => Move::Wander,
        }
    }

    pub(super) fn moves_to(&self, place: Place) -> u16 {
        self.me.moves(&self.descent.maze, self.me.place(), place)
    }

    fn find(&self, target: Target) -> Option<&'a Runner> {
        let (runners, me) = (&self.descent.runners, self.me);
        let is_foe = |it: &&Runner| it.side != me.side && it.is_in_play();
        let (foes, distance) = (runners.iter().filter(is_foe), |it: &&Runner| {
            self.moves_to(it.place())
        });
        match target {
            Target::Nearest => foes.min_by_key(distance),
            Target::Threat => foes
                .filter(|it| {
                    if me.side == Side::Heroes {
                        it.status == Status::Running
                    } else {
                        self.is_frightened()
                    }
                })
                .min_by_key(distance),
            Target::Prey => foes
                .filter(|it| {
                    if me.side == Side::Heroes {
                        it.status == Status::Frightened
                    } else {
                        !self.is_frightened()
                    }
                })
                .min_by_key(distance),
            Target::ClosestToTeam => foes.min_by_key(|foe| {
                runners
                    .iter()
                    .filter(|it| it.side == me.side)
                    .map(|it| it.moves(&self.descent.maze, it.place(), foe.place()))
                    .min()
            }),
            Target::BestAttacker => foes.filter(|it| it.hits > 0).max_by_key(|it| it.hits),
            Target::LastAttacker => runners.get(me.attacker?).filter(is_foe),
            Target::LastTeamAttacker => runners
                .get(self.descent.on_floor.attackers[me.side as usize]?)
                .filter(is_foe),
        }
    }

    fn holds(
        &self,
        Rule {
            when,
            target: wanted,
            ..
        }: &Rule,
        target: Option<&Runner>,
        age: u64,
    ) -> bool {
        let (maze, me) = (&self.descent.maze, self.me);
        let distance = || target.map_or(u64::MAX, |it| self.moves_to(it.place()).into());
        let is_wall = |bearing| {
            let direction = match bearing {
                Bearing::Fixed(direction) => direction,
                Bearing::Ahead => me.facing,
                Bearing::Behind => me.facing.opposite(),
            };
            maze.beside(me.place(), direction).is_none()
        };
        (target.is_some() || *wanted == Target::Nearest)
            && when.frightened.unwrap_or(false) == self.is_frightened()
            && when.scattering.unwrap_or(false) == self.is_scattering()
            && when.within.is_none_or(|it| distance() <= it)
            && when.beyond.is_none_or(|it| distance() > it)
            && when.in_sight.is_none_or(|it| {
                it == target.is_some_and(|it| maze.is_in_sight(me.place(), it.place()))
            })
            && when
                .walls
                .iter()
                .all(|(bearing, it)| is_wall(*bearing) == *it)
            && when
                .fright_left
                .is_none_or(|it| self.descent.fright_left() >= it)
            && when.health_below.is_none_or(|it| me.health < it)
            && when.since_mote.is_none_or(|it| {
                self.descent
                    .step
                    .saturating_sub(self.descent.on_floor.mote_taken_at)
                    >= it
            })
            && when
                .armed
                .is_none_or(|it| it == self.descent.is_armed(self.position))
            && when.after.is_none_or(|it| age >= it)
    }
}

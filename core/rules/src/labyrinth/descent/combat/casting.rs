//! Beginning a spell, and finding whom it hits once it is released.

use super::{Casting, Flash};
use crate::labyrinth::{
    Descent, Incident, IncidentKind, Labyrinth, Phase, Place, Runner, STEP, TILE, Tile,
};
use crate::spell::{Brick, BrickRule, Spell, Tenths};

/// A foe that has run this much beyond the range during the casting is still hit.
const SLACK: u64 = TILE as u64;

/// Why a spell cannot be cast now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hindrance {
    NoSpell,
    Busy,
    Silenced,
    NoMana,
    NoTarget,
}

impl Descent {
    /// The spell at that place, if nothing but a target could be missing.
    pub fn ready_spell(&self, caster: usize, place: u64) -> Result<&Spell, Hindrance> {
        let (runner, fighter) = (&self.runners[caster], &self.runners[caster].fighter);
        match fighter.spell(place).ok_or(Hindrance::NoSpell)? {
            _ if fighter.casting.is_some() || !runner.is_in_play() => Err(Hindrance::Busy),
            _ if fighter.suffers(Brick::Silence).is_some() => Err(Hindrance::Silenced),
            spell if fighter.mana < spell.mana => Err(Hindrance::NoMana),
            spell => Ok(spell),
        }
    }

    /// Whether it has the mana for any of its spells, and may cast.
    pub(in crate::labyrinth) fn is_armed(&self, caster: usize) -> bool {
        self.runners[caster]
            .fighter
            .spells
            .iter()
            .any(|(it, _)| matches!(self.ready_spell(caster, *it), Ok(_) | Err(Hindrance::Busy)))
    }

    /// The foe at which that spell would be cast now.
    pub fn target(&self, caster: usize, place: u64) -> Result<usize, Hindrance> {
        self.nearest_foe(caster, reach(self.ready_spell(caster, place)?))
            .ok_or(Hindrance::NoTarget)
    }

    /// The place of the spell that would hurt its target most, among those that can be cast now.
    pub(in crate::labyrinth) fn best_spell(
        &self,
        labyrinth: &Labyrinth,
        caster: usize,
    ) -> Option<u64> {
        let harm = |(place, spell): &(u64, Spell)| {
            let target = &self.runners[self.target(caster, *place).ok()?];
            let taken = labyrinth.creatures[target.creature].takes(&spell.element);
            Some((
                spell
                    .damage
                    .0
                    .saturating_mul(taken * (2 + spell.bricks.len() as u64)),
                *place,
            ))
            .filter(|_| taken > 0)
        };
        self.runners[caster]
            .fighter
            .spells
            .iter()
            .filter_map(harm)
            .max()
            .map(|(_, place)| place)
    }

    /// Returns where the caster is.
    pub(in crate::labyrinth::descent) fn begin_casting(
        &mut self,
        caster: usize,
        place: u64,
    ) -> Option<Place> {
        let aim = self.runners[self.target(caster, place).ok()?].place();
        let (here, fighter) = (
            self.runners[caster].place(),
            &mut self.runners[caster].fighter,
        );
        let spell = fighter.spell(place)?.clone();
        fighter.mana = Tenths(fighter.mana.0 - spell.mana.0);
        fighter.casting = Some(Casting {
            place,
            since: self.step,
            until: self.step.saturating_add(spell.cast_ms.div_ceil(STEP.get())),
            aim,
        });
        if caster == 0 && self.counts_for_records() {
            let practice = self.tally.practice.entry(spell.element).or_default();
            *practice = practice.saturating_add(self.outfit.luck);
            self.note_luck();
        }
        Some(here)
    }

    pub(in crate::labyrinth::descent) fn release_if_due(
        &mut self,
        labyrinth: &Labyrinth,
        caster: usize,
    ) -> Option<()> {
        let casting = self.runners[caster]
            .fighter
            .casting
            .take_if(|it| it.until <= self.step)?;
        let (magic, here) = (labyrinth.gear.magic.as_ref()?, self.runners[caster].place());
        let mut spell = self.runners[caster].fighter.spell(casting.place)?.clone();
        // A scroll from an earlier pack may have a brick that this one lacks.
        spell.bricks.retain(|it| magic.brick(*it).is_some());
        let area = spell.area().and_then(|it| magic.brick(it));
        // The ground does not dodge, but a foe can walk off it.
        let (target, aim) = match self.nearest_foe(caster, reach(&spell).saturating_add(SLACK)) {
            _ if spell.has(Brick::Ground) => (None, casting.aim),
            Some(target) if !self.combat_dice.passes(magic.miss) => {
                (Some(target), self.runners[target].place())
            }
            missed => {
                self.note(
                    IncidentKind::Miss,
                    missed.map_or(here, |it| self.runners[it].place()),
                );
                return None;
            }
        };
        let mut flash = Flash {
            step: self.step,
            element: spell.element.clone(),
            bricks: spell.bricks.clone(),
            path: self.path(here, aim),
            area: Vec::new(),
        };
        let victims = self.victims(caster, target, area, &mut flash);
        // One after the other, so that each can be heard.
        let bricks = (0..).zip(&spell.bricks).map(|(position, it)| Incident {
            step: self.step + 3 + 5 * position,
            kind: IncidentKind::Brick(*it),
            place: aim,
            points: 0,
        });
        self.incidents.extend(bricks);
        self.linger(labyrinth, caster, &spell, &flash.area);
        self.flashes.push(flash);
        for (position, victim) in victims.into_iter().enumerate() {
            if self.phase == Phase::Running {
                self.hit(
                    labyrinth,
                    caster,
                    victim,
                    &spell,
                    area.filter(|_| position > 0).map_or(100, |it| it.strength),
                );
            }
        }
        Some(())
    }

    /// The first takes the whole damage. The flash gets the tiles that are hit.
    fn victims(
        &self,
        caster: usize,
        target: Option<usize>,
        area: Option<&BrickRule>,
        flash: &mut Flash,
    ) -> Vec<usize> {
        let (mut victims, aim) = (
            Vec::from_iter(target),
            flash.path.last().copied().unwrap_or_default(),
        );
        match area {
            None => {}
            Some(rule) if rule.brick == Brick::Chain => {
                while let Some(last) = victims
                    .last()
                    .map(|it| &self.runners[*it])
                    .filter(|_| (victims.len() as u64) < rule.foes)
                {
                    let others = self.foes(caster).filter(|it| !victims.contains(it));
                    let Some(next) = self.nearest(last, others, rule.reach * u64::from(TILE))
                    else {
                        break;
                    };
                    flash.path.extend(
                        self.path(last.place(), self.runners[next].place())
                            .into_iter()
                            .skip(1),
                    );
                    victims.push(next);
                }
                flash.area = victims.iter().map(|it| self.runners[*it].place()).collect();
            }
            Some(rule) => {
                let around = self.maze.distances(aim);
                let is_near = |it: &Place| {
                    around
                        .to(*it)
                        .is_some_and(|moves| u64::from(moves) <= rule.reach)
                };
                flash.area = match rule.brick {
                    Brick::Line => flash.path[1..]
                        .iter()
                        .copied()
                        .chain(self.beyond(&flash.path, rule.reach))
                        .collect(),
                    _ => self
                        .maze
                        .tiles()
                        .filter(|(_, it)| *it != Tile::Wall)
                        .map(|(it, _)| it)
                        .filter(is_near)
                        .collect(),
                };
                victims.extend(self.foes(caster).filter(|it| {
                    Some(*it) != target && flash.area.contains(&self.runners[*it].place())
                }));
            }
        }
        victims
    }

    /// Where a line goes on behind its target, until a wall.
    fn beyond(&self, path: &[Place], tiles: u64) -> impl Iterator<Item = Place> {
        let last = path
            .last_chunk()
            .and_then(|[before, last]: &[Place; 2]| Some((*last, before.direction_to(*last)?)));
        std::iter::successors(last, |(place, way)| {
            Some((self.maze.beside(*place, *way)?, *way))
        })
        .skip(1)
        .take(tiles as usize)
        .map(|(it, _)| it)
    }

    /// With both ends. A drifter may stand where no route leads.
    fn path(&self, from: Place, to: Place) -> Vec<Place> {
        [from]
            .into_iter()
            .chain(self.maze.route(from, to).unwrap_or_else(|| vec![to]))
            .collect()
    }

    fn foes(&self, caster: usize) -> impl Iterator<Item = usize> {
        (0..self.runners.len()).filter(move |it| {
            self.runners[*it].side != self.runners[caster].side && self.runners[*it].is_in_play()
        })
    }

    fn nearest_foe(&self, caster: usize, within: u64) -> Option<usize> {
        self.nearest(&self.runners[caster], self.foes(caster), within)
    }

    fn nearest(
        &self,
        from: &Runner,
        among: impl Iterator<Item = usize>,
        within: u64,
    ) -> Option<usize> {
        among
            .map(|it| (from.gap(&self.maze, &self.runners[it]), it))
            .filter(|(gap, _)| *gap <= within)
            .min()
            .map(|(_, it)| it)
    }
}

/// In the units of [`TILE`].
fn reach(spell: &Spell) -> u64 {
    spell.range.0.saturating_mul(TILE.into()) / 10
}

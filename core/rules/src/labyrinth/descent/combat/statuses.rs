//! What lasts after a hit: statuses, spells on the ground, and mana coming back.

use super::{Affliction, Zone};
use crate::labyrinth::{Descent, IncidentKind, Labyrinth, Phase, Place, STEP, Side, Status};
use crate::spell::{Brick, BrickRule, Spell, Tenths};

/// The steps from one pulse of lingering damage, and of mana, to the next.
const PULSE: u64 = 10;
/// In steps.
const FLASH_TIME: u64 = 8;
/// The oldest gives way, so that no pack can make a step slow.
const MOST_ZONES: usize = 8;

impl Descent {
    pub(super) fn affliction(&self, rule: &BrickRule, damage: u64, drains: bool) -> Affliction {
        let strength = match rule.brick {
            Brick::Lingering => damage
                .saturating_mul(rule.strength * PULSE)
                .div_ceil(100 * rule.lasts),
            _ => rule.strength,
        };
        Affliction {
            brick: rule.brick,
            until: self.step + rule.lasts,
            strength,
            drains,
        }
    }

    /// It replaces a status of the same kind.
    pub(super) fn afflict(&mut self, victim: usize, affliction: Affliction) {
        let fighter = &mut self.runners[victim].fighter;
        fighter
            .afflictions
            .retain(|it| it.brick != affliction.brick);
        fighter.afflictions.push(affliction);
        fighter
            .casting
            .take_if(|_| affliction.brick == Brick::Silence);
    }

    pub(super) fn linger(
        &mut self,
        labyrinth: &Labyrinth,
        caster: usize,
        spell: &Spell,
        tiles: &[Place],
    ) {
        let rule = labyrinth
            .gear
            .magic
            .as_ref()
            .and_then(|it| it.brick(Brick::Lingering));
        if let Some(rule) = rule.filter(|_| spell.has(Brick::Lingering) && !tiles.is_empty()) {
            let against = if self.runners[caster].side == Side::Heroes {
                Side::Monsters
            } else {
                Side::Heroes
            };
            let affliction = self.affliction(rule, spell.damage.0 / 10, spell.has(Brick::Ethereal));
            self.zones
                .drain(..self.zones.len().saturating_sub(MOST_ZONES - 1));
            self.zones.push(Zone {
                tiles: tiles.to_vec(),
                element: spell.element.clone(),
                against,
                affliction,
            });
        }
    }

    /// Whether a spell of the other side lingers there.
    pub(in crate::labyrinth) fn is_denied(&self, side: Side, place: Place) -> bool {
        self.zones
            .iter()
            .any(|it| it.against == side && it.tiles.contains(&place))
    }

    pub(in crate::labyrinth::descent) fn run_spell_timers(&mut self, labyrinth: &Labyrinth) {
        let (Some(magic), step) = (&labyrinth.gear.magic, self.step) else {
            return;
        };
        self.flashes
            .retain(|it| it.step.saturating_add(FLASH_TIME) > step);
        self.zones.retain(|it| it.affliction.until > step);
        for position in 0..self.runners.len() {
            self.runners[position]
                .fighter
                .afflictions
                .retain(|it| it.until >= step);
            if self.phase != Phase::Running || !self.runners[position].is_in_play() {
                continue;
            }
            self.suffer_from_the_ground(labyrinth, position);
            if step.is_multiple_of(PULSE) {
                let fighter = &mut self.runners[position].fighter;
                fighter.gain_mana(Tenths(
                    fighter
                        .full_mana
                        .0
                        .saturating_mul(magic.recovery * PULSE * STEP.get())
                        .div_ceil(100_000),
                ));
                self.suffer_pulse(labyrinth, position);
            }
        }
    }

    fn suffer_from_the_ground(&mut self, labyrinth: &Labyrinth, position: usize) {
        let runner = &self.runners[position];
        let zone = self
            .zones
            .iter()
            .find(|it| it.against == runner.side && it.tiles.contains(&runner.place()));
        if let Some(zone) = zone.filter(|_| runner.fighter.suffers(Brick::Lingering).is_none()) {
            let strength = zone
                .affliction
                .strength
                .saturating_mul(labyrinth.creatures[runner.creature].takes(&zone.element))
                .div_ceil(100);
            self.afflict(
                position,
                Affliction {
                    strength,
                    ..zone.affliction
                },
            );
        }
    }

    fn suffer_pulse(&mut self, labyrinth: &Labyrinth, position: usize) {
        let runner = &self.runners[position];
        let lingering = runner.fighter.afflictions.iter().find(|it| {
            it.brick == Brick::Lingering && !matches!(runner.status, Status::Shielded(_))
        });
        if let Some(Affliction {
            strength: damage,
            drains,
            ..
        }) = lingering.copied()
        {
            self.note(IncidentKind::Pulse { damage, drains }, runner.place());
            self.harm(labyrinth, position, damage, drains);
        }
    }
}

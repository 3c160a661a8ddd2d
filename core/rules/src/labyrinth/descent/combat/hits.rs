//! What a spell does to one foe.

use crate::labyrinth::{Descent, IncidentKind, Labyrinth, Side, Status};
use crate::spell::{Brick, Spell, Tenths};

impl Descent {
    /// `share` is the percentage of the spell's damage that reaches this victim.
    pub(super) fn hit(
        &mut self,
        labyrinth: &Labyrinth,
        caster: usize,
        victim: usize,
        spell: &Spell,
        share: u64,
    ) -> Option<()> {
        let magic = labyrinth.gear.magic.as_ref()?;
        let (foe, is_critical) = (
            &self.runners[victim],
            self.combat_dice.passes(magic.critical),
        );
        if matches!(foe.status, Status::Shielded(_)) {
            return None;
        }
        let percents = [
            share,
            100 - magic.spread + self.combat_dice.below(2 * magic.spread as usize + 1) as u64,
            if is_critical { 200 } else { 100 },
            labyrinth.creatures[foe.creature].takes(&spell.element),
            foe.fighter
                .suffers(Brick::Curse)
                .unwrap_or(0)
                .saturating_add(100),
        ];
        let tenths = percents
            .into_iter()
            .fold(spell.damage.0, |damage, it| damage.saturating_mul(it) / 100);
        let damage = self.runners[caster]
            .fighter
            .weakened(tenths, Brick::Curse)
            .div_ceil(10);
        let (place, drains) = (foe.place(), spell.has(Brick::Ethereal));

        self.note_attack(caster, victim);
        self.note(
            IncidentKind::Hit {
                damage,
                is_critical,
                drains,
                side: self.runners[victim].side,
            },
            place,
        );
        for rule in spell
            .bricks
            .iter()
            .filter(|it| it.is_status() && damage > 0)
            .filter_map(|it| magic.brick(*it))
        {
            self.afflict(victim, self.affliction(rule, damage, drains));
        }
        if drains {
            let drained = self.runners[victim].fighter.mana.min(Tenths::whole(damage));
            self.runners[caster].fighter.gain_mana(Tenths(
                drained
                    .0
                    .saturating_mul(magic.brick(Brick::Ethereal)?.strength)
                    / 100,
            ));
        }
        if let Some(rule) = magic
            .brick(Brick::Vampiric)
            .filter(|_| spell.has(Brick::Vampiric))
        {
            let healed =
                self.runners[caster].heal(damage.saturating_mul(rule.strength).div_ceil(100));
            (healed > 0)
                .then(|| self.note(IncidentKind::Healed(healed), self.runners[caster].place()));
        }
        self.harm(labyrinth, victim, damage, drains);
        Some(())
    }

    /// A monster is made of mana as much as of health, and is beaten when either runs out to a spell.
    pub(super) fn harm(&mut self, labyrinth: &Labyrinth, victim: usize, damage: u64, drains: bool) {
        let runner = &mut self.runners[victim];
        let is_spent = if drains {
            runner.fighter.mana = Tenths(
                runner
                    .fighter
                    .mana
                    .0
                    .saturating_sub(Tenths::whole(damage).0),
            );
            runner.fighter.mana.0 == 0 && damage > 0
        } else {
            runner.health <= damage
        };
        match runner.side {
            Side::Heroes if drains => {}
            Side::Heroes => _ = self.hurt(labyrinth, victim, damage),
            Side::Monsters if is_spent => {
                let place = self.send_home(labyrinth, victim);
                self.gain_for(
                    Side::Heroes,
                    labyrinth,
                    IncidentKind::Beaten,
                    place,
                    labyrinth.scores.beat,
                );
            }
            Side::Monsters => runner.health -= if drains { 0 } else { damage },
        }
    }
}

//! From an element, a level, a rarity and a seed to a scroll.

use super::{Attribute, Brick, HIGHEST_LEVEL, Magic, Origin, Scroll, Spell, Tenths, TradeOff};
use crate::dice::Dice;
use crate::pack::Id;

/// Attributes are worked out in so many parts of their unit, and rounded once.
const FINE: u128 = 1_000_000;
/// In thousandths, up or down.
const JITTER: usize = 50;
/// A brick adds so many times its share to the value, since it is worth more than it costs.
const BRICK_WORTH: u64 = 3;

/// What is left out is drawn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Recipe {
    pub element: Option<Id>,
    pub rarity: Option<u64>,
}

impl Magic {
    /// The same seed gives the same jitter and trade-offs at every level, and in every element.
    pub fn scroll(&self, recipe: &Recipe, level: u64, seed: &[u64], origin: Origin) -> Scroll {
        let (mut choices, mut dice) = (Dice::new("recipe", seed), Dice::new("scroll", seed));
        let drawn = &self.elements.raw[choices.below(self.elements.len())];
        let element = recipe
            .element
            .as_ref()
            .and_then(|it| self.element(it))
            .unwrap_or(drawn);
        let drawn = choices
            .weighted(self.rarities.iter().map(|it| it.weight))
            .unwrap_or(0);
        let (level, rarity) = (
            level.clamp(1, HIGHEST_LEVEL),
            recipe.rarity.unwrap_or(drawn as u64 + 1),
        );

        let mut fine = self.normal_at(level).map(|it| {
            u128::from(it) * FINE * (1000 - JITTER + dice.below(2 * JITTER + 1)) as u128 / 1000
        });
        let trade_offs: Vec<_> = (0..rarity).map(|_| trade_off(&mut dice)).collect();
        for TradeOff { better, worse } in &trade_offs {
            for (attribute, rises) in [(better, !better.is_cost()), (worse, worse.is_cost())] {
                let number = &mut fine[*attribute as usize];
                *number = *number * if rises { 125 } else { 75 } / 100;
            }
        }
        let spell = self.finish(
            &element.id,
            level,
            fine,
            self.draw_bricks(rarity, &mut dice),
        );
        Scroll {
            name: self.name(&spell, &element.name, &trade_offs),
            value: self.value_of(&spell),
            spell,
            rarity,
            trade_offs,
            origin,
        }
    }

    /// A monster's spell, which is the same each time so that a player can learn it.
    pub(crate) fn plain(&self, element: &Id, level: u64, bricks: &[Brick]) -> Spell {
        self.finish(
            element,
            level,
            self.normal_at(level).map(|it| u128::from(it) * FINE),
            bricks.to_vec(),
        )
    }

    fn normal_at(&self, level: u64) -> [u64; 5] {
        Attribute::ALL.map(|it| match it {
            Attribute::Range | Attribute::CastMs => self.normal[it as usize],
            Attribute::Damage | Attribute::Mana | Attribute::Wisdom => {
                self.scaled(self.normal[it as usize], level)
            }
        })
    }

    fn draw_bricks(&self, rarity: u64, dice: &mut Dice) -> Vec<Brick> {
        let mut bricks = Vec::<Brick>::new();
        for drawn in
            (1..rarity).filter_map(|_| dice.weighted(self.bricks.iter().map(|it| it.weight)))
        {
            let brick = self.bricks[drawn].brick;
            if !bricks
                .iter()
                .any(|it| *it == brick || (it.is_area() && brick.is_area()))
            {
                bricks.push(brick);
            }
        }
        bricks.sort_unstable();
        bricks
    }

    fn shares(&self, bricks: &[Brick]) -> u64 {
        bricks
            .iter()
            .filter_map(|it| self.brick(*it))
            .map(|it| it.share)
            .sum()
    }

    fn finish(&self, element: &Id, level: u64, fine: [u128; 5], bricks: Vec<Brick>) -> Spell {
        let [damage, range, cast_ms, mana, wisdom] = Attribute::ALL.map(|it| {
            let percent = 100 + self.shares(&bricks) * u64::from(it.is_cost());
            (((fine[it as usize] * u128::from(percent) / 100 + FINE / 2) / FINE) as u64).max(1)
        });
        Spell {
            element: element.clone(),
            level,
            damage: Tenths(damage),
            range: Tenths(range),
            cast_ms,
            mana: Tenths(mana),
            wisdom: Tenths(wisdom),
            bricks,
        }
    }

    fn name(&self, spell: &Spell, element: &str, trade_offs: &[TradeOff]) -> String {
        let grade = |attribute| {
            let [better, worse] = [|it: &TradeOff| it.better, |it: &TradeOff| it.worse]
                .map(|side| trade_offs.iter().filter(|it| side(it) == attribute).count());
            (1 + worse.cmp(&better) as isize) as usize
        };
        let name = |brick: &Brick| self.brick(*brick).map(|it| it.name.as_str());
        let noun = spell
            .area()
            .as_ref()
            .and_then(name)
            .unwrap_or(&self.names[grade(Attribute::Damage)][grade(Attribute::Range)]);
        let adjectives = spell
            .bricks
            .iter()
            .filter(|it| !it.is_area())
            .filter_map(name);
        adjectives
            .chain([element, noun])
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// In proportion to its damage, to the mean merit of its other attributes, and to its bricks.
    fn value_of(&self, spell: &Spell) -> u64 {
        let normal = self.normal_at(spell.level);
        let merit = |it: Attribute| {
            let (own, normal) = (spell.attribute(it), normal[it as usize]);
            u128::from(if it.is_cost() {
                1000 * normal / own
            } else {
                1000 * own / normal
            })
        };
        let merits: u128 = Attribute::ALL[1..].iter().map(|it| merit(*it)).sum();
        let base = u128::from(self.value.map_or(0, |(_, it)| it)) * u128::from(spell.damage.0);
        let value = base * merits * u128::from(100 + BRICK_WORTH * self.shares(&spell.bricks));
        value
            .div_ceil(u128::from(self.normal[0]) * 4000 * 100)
            .try_into()
            .unwrap_or(u64::MAX)
    }
}

fn trade_off(dice: &mut Dice) -> TradeOff {
    let (count, better) = (Attribute::ALL.len(), dice.below(Attribute::ALL.len()));
    TradeOff {
        better: Attribute::ALL[better],
        worse: Attribute::ALL[(better + 1 + dice.below(count - 1)) % count],
    }
}

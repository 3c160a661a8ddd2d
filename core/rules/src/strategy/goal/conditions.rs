//! What to do for a condition that does not hold yet, also where it is a formula.

use super::search::{GoalSearch, soonest};
use super::{FAR, Need, Subgoal, resets};
use crate::formula::{Evaluator, Expr, Input, Operator, Reading};
use crate::game::Purchase;
use crate::pack::{Condition, Label, LayerIx, Price, Term};
use crate::strategy::Step;
use crate::units::{Amount, Millis, Wide};

impl GoalSearch<'_> {
    pub(super) fn meet(&mut self, condition: &Condition, need: Need) -> Option<Subgoal> {
        let (world, pack) = (self.world, self.world.pack());
        if world.restarts() < condition.restarts {
            // Without a goal, the first restart is the win itself.
            return pack
                .goal
                .as_ref()
                .and_then(|_| self.increase(Reading::Resets(LayerIx::LOWEST), None, need));
        } else if let Some(upgrade) = condition.upgrades.iter().find(|it| !world.owns(**it)) {
            return self.toward(Purchase::Upgrade(*upgrade), need);
        }
        let formula = condition.formula.map(|it| &pack.formulas[it].expr);
        match formula.filter(|it| !Evaluator::new(pack, world).holds(it)) {
            Some(expr) => self.make_true(expr, need),
            None => self.gather(world.holdings_for(condition), need),
        }
    }

    /// It reads comparisons and `and`. For anything else it guesses that more is better.
    fn make_true(&mut self, expr: &Expr, need: Need) -> Option<Subgoal> {
        let evaluator = Evaluator::new(self.world.pack(), self.world);
        let (larger, smaller) = match (expr, expr.parts()) {
            (Expr::Binary(Operator::And, _), parts) => {
                return self.make_true(parts.iter().find(|it| !evaluator.holds(it))?, need);
            }
            (Expr::Binary(Operator::Or, _), parts) => {
                return soonest(parts.iter().filter_map(|it| self.make_true(it, need)));
            }
            (
                Expr::Binary(Operator::AtLeast | Operator::More | Operator::Equal, _),
                [left, right],
            ) => (left, Some(right)),
            (Expr::Binary(Operator::AtMost | Operator::Less, _), [left, right]) => {
                (right, Some(left))
            }
            _ => (expr, None),
        };
        let least = smaller
            .filter(|_| matches!(larger, Expr::Input(_)))
            .map(|it| evaluator.expr(it, Wide::ZERO).into());
        soonest(
            self.readings_in(larger)
                .into_iter()
                .filter_map(|it| self.increase(it, least, need)),
        )
    }

    fn readings_in(&self, expr: &Expr) -> Vec<Reading> {
        let pack = self.world.pack();
        match expr {
            Expr::Input(Input::Value(value)) => pack
                .inputs_of(pack.values[*value].is)
                .filter_map(Input::reading)
                .collect(),
            Expr::Input(input) => input.reading().into_iter().collect(),
            _ => expr
                .parts()
                .iter()
                .flat_map(|it| self.readings_in(it))
                .collect(),
        }
    }

    pub(super) fn increase_any(
        &mut self,
        terms: impl Iterator<Item = Term>,
        need: Need,
    ) -> Option<Subgoal> {
        let pack = self.world.pack();
        let readings = terms
            .flat_map(|it| pack.inputs_of(it))
            .filter_map(Input::reading)
            // A guess is no reason to choose between upgrades that exclude each other.
            .filter(
                |it| !matches!(it, Reading::Upgrade(it) if !pack.upgrades[*it].excludes.is_empty()),
            );
        soonest(readings.filter_map(|it| self.increase(it, None, need)))
    }

    /// A step that makes a reading larger. `least` is how large it has to be, if that is known.
    pub(super) fn increase(
        &mut self,
        reading: Reading,
        least: Option<Amount>,
        need: Need,
    ) -> Option<Subgoal> {
        let (world, pack) = (self.world, self.world.pack());
        let least = least.filter(|it| *it > world.read(reading));
        if !self.followed.insert(reading) {
            return None;
        }
        match reading {
            Reading::Held(resource) if let Some(least) = least => self.gather(
                Price {
                    resources: vec![(resource, least)],
                    factories: Vec::new(),
                },
                need,
            ),
            Reading::Held(resource) | Reading::Earned(resource, _) | Reading::Rate(resource)
                if world.rate(resource) > Amount::ZERO =>
            {
                let wait = least
                    .and_then(|it| world.time_to_reach(reading, it))
                    .unwrap_or(FAR);
                Some(Subgoal::new(None, Price::default(), wait, need))
            }
            Reading::Held(resource) | Reading::Earned(resource, _) | Reading::Rate(resource) => {
                self.make(resource)
            }
            Reading::Owned(factory) | Reading::Bought(factory) => {
                let more = least.map_or(Amount::ONE, |it| it - world.read(reading));
                match reading {
                    Reading::Owned(_) => self.obtain(factory, world.free(factory) + more, need),
                    _ => self
                        .toward(Purchase::Factories(factory, Amount::ONE), need)
                        .map(|it| self.repeated(it, more.to_f64())),
                }
            }
            Reading::Upgrade(upgrade) if !world.owns(upgrade) => {
                self.toward(Purchase::Upgrade(upgrade), need)
            }
            Reading::Achievement(it) if !world.has_achieved(it) => {
                self.meet(&pack.achievements[it].when, need)
            }
            Reading::Achievements => soonest(
                pack.achievements
                    .keys()
                    .filter_map(|it| self.increase(Reading::Achievement(it), None, need)),
            ),
            Reading::Resets(layer) => self.soonest(
                resets(world)
                    .filter(|it| pack.resets(*it) >= Some(layer))
                    .collect(),
                need,
            ),
            Reading::Done(challenge)
                if world.challenge().is_none()
                    && (least.is_some() || world.read(reading).is_zero()) =>
            {
                match pack.challenges[challenge]
                    .label
                    .gate
                    .filter(|it| !world.has_opened(*it))
                {
                    Some(gate) => self.meet(&pack.gates[gate].condition, need),
                    None => Some(Subgoal::new(
                        Some(Step::Challenge(Some(challenge))),
                        Price::default(),
                        Millis::ZERO,
                        need,
                    )),
                }
            }
            Reading::Descents
            | Reading::Deepest
            | Reading::Score
            | Reading::Skill(_)
            | Reading::Feat(_) => self.visit(&pack.labyrinth.as_ref()?.label, Need::Descends),
            Reading::Flag(_) | Reading::Carried(_) => {
                self.visit(&pack.town.as_ref()?.label, Need::RunsErrand)
            }
            Reading::Upgrade(_) | Reading::Achievement(_) | Reading::In(_) | Reading::Done(_) => {
                None
            }
        }
    }

    /// Nothing can be bought for what has to be done in the labyrinth or the town, once that is open.
    pub(super) fn visit(&mut self, place: &Label, need: Need) -> Option<Subgoal> {
        match place.gate.filter(|it| !self.world.has_opened(*it)) {
            // Its condition could ask for the place itself.
            Some(gate) => self
                .approached
                .insert(gate)
                .then(|| self.meet(&self.world.pack().gates[gate].condition, Need::Explores))?,
            None => Some(Subgoal::new(None, Price::default(), FAR, need)),
        }
    }
}

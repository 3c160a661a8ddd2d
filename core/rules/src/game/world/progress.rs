//! How near a condition, or the win, is. It is for showing, and decides nothing.

use crate::game::{Purchase, World};
use crate::pack::{Condition, Item, Price};
use crate::units::Amount;

/// What is had, and what is needed.
type Part = (Amount, Amount);

fn mean(parts: &[Part], share: impl Fn(Amount, Amount) -> f64) -> f64 {
    let shares = parts.iter().map(|(had, needed)| {
        if had >= needed {
            1.0
        } else {
            share(*had, *needed)
        }
    });
    shares.sum::<f64>() / parts.len().max(1) as f64
}

/// With so many digits, a linear scale shows nothing until the last moment.
const MANY_DIGITS: f64 = 18.0;

fn share(had: Amount, needed: Amount) -> f64 {
    if needed.decades() < MANY_DIGITS {
        had.share_of(needed)
    } else {
        by_decades(had, needed)
    }
}

fn by_decades(had: Amount, needed: Amount) -> f64 {
    had.decades() / needed.decades()
}

impl World {
    /// From 0 to 1.
    pub fn progress(&self, condition: &Condition) -> f64 {
        mean(&self.parts_of(condition), share)
    }

    /// Without the upgrades and the past lives that are had already.
    pub fn rest_of(&self, condition: &Condition) -> Condition {
        let mut rest = condition.clone();
        rest.upgrades.retain(|it| !self.owns(*it));
        if self.restarts() >= rest.restarts {
            rest.restarts = 0;
        }
        if rest == Condition::default() {
            condition.clone()
        } else {
            rest
        }
    }

    /// That of the part which is furthest behind.
    pub fn least_progress(&self, condition: &Condition) -> f64 {
        self.parts_of(condition)
            .into_iter()
            .map(|part| mean(&[part], share))
            .fold(1.0, f64::min)
    }

    /// How near the challenge's goal, or else the next stage, or else the win is. It goes from 0 to 1
    /// by orders of magnitude, since on a linear scale nothing shows until the last minutes.
    pub fn nearness_of_win(&self) -> f64 {
        let pack = self.pack();
        let of_stage = self
            .next_stage()
            .and_then(|it| it.label.gate)
            .map(|it| &pack.gates[it].condition);
        let goal = self
            .challenge()
            .map(|it| &pack.challenges[it].goal)
            .or(of_stage)
            .or(pack.goal.as_ref());
        let (mut parts, items): (_, Vec<_>) = match goal {
            Some(_) if self.challenge().is_none() && self.wins() > 0 => return 1.0,
            Some(goal) => (
                self.holdings(&self.holdings_for(goal)),
                goal.upgrades.iter().map(|it| Item::Upgrade(*it)).collect(),
            ),
            None => (
                Vec::new(),
                pack.items()
                    .filter(|it| pack.resets(*it).is_some())
                    .take(1)
                    .collect(),
            ),
        };
        for item in items {
            parts.extend(self.parts_of_buying(item));
            parts.extend(
                pack.gates_of(item)
                    .map(|it| (u64::from(self.has_opened(it)).into(), Amount::ONE)),
            );
        }
        if parts.is_empty() {
            return goal.map_or(0.0, |it| self.progress(it));
        }
        mean(&parts, by_decades)
    }

    fn parts_of_buying(&self, item: Item) -> Vec<Part> {
        match item {
            Item::Upgrade(it) if self.owns(it) => vec![(Amount::ONE, Amount::ONE)],
            _ => self.holdings(&self.price(Purchase::of(item, Amount::ONE))),
        }
    }

    fn parts_of(&self, condition: &Condition) -> Vec<Part> {
        let upgrades =
            condition
                .upgrades
                .iter()
                .flat_map(|it| match self.is_open(Item::Upgrade(*it)) {
                    true => self.parts_of_buying(Item::Upgrade(*it)),
                    false => vec![(u64::from(self.owns(*it)).into(), Amount::ONE)],
                });
        let restarts =
            (condition.restarts > 0).then(|| (self.restarts().into(), condition.restarts.into()));
        let formula =
            condition
                .formula
                .map(|it| match self.pack().formulas[it].expr.thresholds() {
                    Some(all) => all
                        .into_iter()
                        .map(|(it, least)| (self.read(it), least.into()))
                        .collect(),
                    None => vec![(
                        u64::from(self.meets_the_steady_part(condition)).into(),
                        Amount::ONE,
                    )],
                });
        self.holdings(&self.holdings_for(condition))
            .into_iter()
            .chain(upgrades)
            .chain(restarts)
            .chain(formula.into_iter().flatten())
            .collect()
    }

    fn holdings(&self, price: &Price) -> Vec<Part> {
        let resources = price
            .resources
            .iter()
            .map(|(it, needed)| (self.stock(*it), *needed));
        resources
            .chain(
                price
                    .factories
                    .iter()
                    .map(|(it, needed)| (self.free(*it), *needed)),
            )
            .collect()
    }
}

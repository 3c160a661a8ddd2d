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

impl World {
    /// From 0 to 1.
    pub fn progress(&self, condition: &Condition) -> f64 {
        mean(&self.parts_of(condition), Amount::share_of)
    }

    /// From 0 to 1, by orders of magnitude, since on a linear scale nothing shows until the last minutes.
    pub fn nearness_of_win(&self) -> f64 {
        let pack = self.pack();
        let goal = self
            .challenge()
            .map(|it| &pack.challenges[it].goal)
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
            match item {
                Item::Upgrade(it) if self.owns(it) => parts.push((Amount::ONE, Amount::ONE)),
                _ => parts.extend(self.holdings(&self.price(Purchase::of(item, Amount::ONE)))),
            }
            parts.extend(
                pack.gates_of(item)
                    .map(|it| (u64::from(self.has_opened(it)).into(), Amount::ONE)),
            );
        }
        if parts.is_empty() {
            return goal.map_or(0.0, |it| self.progress(it));
        }
        mean(&parts, |had, needed| had.decades() / needed.decades())
    }

    fn parts_of(&self, condition: &Condition) -> Vec<Part> {
        let upgrades = condition
            .upgrades
            .iter()
            .map(|it| (u64::from(self.owns(*it)).into(), Amount::ONE));
        let restarts =
            (condition.restarts > 0).then(|| (self.restarts().into(), condition.restarts.into()));
        let formula = condition.formula.map(|_| {
            (
                u64::from(self.meets_the_steady_part(condition)).into(),
                Amount::ONE,
            )
        });
        self.holdings(&self.holdings_for(condition))
            .into_iter()
            .chain(upgrades)
            .chain(restarts)
            .chain(formula)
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

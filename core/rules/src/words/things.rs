//! A pack's resources, prices and conditions in words.

use super::Words;
use crate::formula::{Expr, Formula, Operator, Reading};
use crate::pack::{Bundle, Condition, FactoryIx, Pack, Price};
use crate::say;
use crate::units::Amount;

#[doc(hidden)]
impl Words {
    /// "12 air and Butterfly ×3".
    pub fn goods(self, pack: &Pack, price: &Price) -> String {
        self.list(self.holdings(pack, &price.resources, &price.factories))
    }

    /// "1 Worker", but "Worker ×20", since a pack's names have no plural.
    pub fn factories(self, name: &str, count: Amount) -> String {
        if count == Amount::ONE {
            format!("1 {name}")
        } else {
            format!("{name} ×{}", self.number(count))
        }
    }

    /// A condition, as text that completes "you have …".
    pub fn condition(self, pack: &Pack, condition: &Condition) -> String {
        let upgrades = condition
            .upgrades
            .iter()
            .map(|it| pack.upgrades[*it].label.name.clone());
        let restarts =
            (condition.restarts > 0).then(|| self.plural("count-past-lives", condition.restarts));
        self.list(
            self.holdings(pack, &condition.resources, &condition.factories)
                .chain(upgrades)
                .chain(restarts)
                .chain(
                    condition
                        .formula
                        .map(|it| self.formula_condition(pack, &pack.formulas[it])),
                ),
        )
    }

    /// The commonest forms are put into words. Any other is shown as it was written.
    fn formula_condition(self, pack: &Pack, formula: &Formula) -> String {
        let (reading, least) = match &formula.expr {
            Expr::Input(input) => (input.reading(), Amount::ONE),
            Expr::Binary(Operator::AtLeast, parts)
                if let [Expr::Input(input), Expr::Number(least)] = **parts =>
            {
                (input.reading(), least.into())
            }
            _ => (None, Amount::ZERO),
        };
        let count = self.price(least);
        match reading {
            Some(Reading::Earned(it, _)) => {
                say!(self, "condition-earned", count, name = pack.noun(it))
            }
            Some(Reading::Rate(it)) => say!(
                self,
                "condition-rate",
                count = self.exact(least),
                name = pack.noun(it)
            ),
            Some(Reading::Bought(it)) => say!(
                self,
                "condition-bought",
                count,
                name = pack.factories[it].label.name
            ),
            Some(Reading::Resets(it)) => {
                say!(self, "condition-resets", count, name = pack.layers[it].name)
            }
            Some(Reading::Descents) => self.plural("count-descents", least.units()),
            Some(Reading::Deepest) => say!(self, "condition-deepest", count),
            Some(Reading::Score) => say!(self, "condition-score", count),
            Some(Reading::Feat(it)) if let Some(labyrinth) = &pack.labyrinth => say!(
                self,
                "condition-feat",
                name = labyrinth.feats[it].label.name
            ),
            Some(Reading::Carried(it)) => say!(
                self,
                "condition-carried",
                what = self.counted(&pack.gear.items[it].label.name, least)
            ),
            Some(Reading::Skill(it)) if let Some(magic) = &pack.gear.magic => say!(
                self,
                "condition-skill",
                count,
                name = magic.elements[it].name
            ),
            Some(Reading::Achievements) => say!(self, "condition-achievements", count),
            Some(Reading::Done(it)) => say!(
                self,
                "condition-done",
                name = self.counted(&pack.challenges[it].label.name, least)
            ),
            Some(Reading::In(it)) => {
                say!(self, "condition-in", name = pack.challenges[it].label.name)
            }
            _ => say!(self, "condition-formula", formula = formula.text),
        }
    }

    fn holdings(
        self,
        pack: &Pack,
        resources: &Bundle,
        factories: &[(FactoryIx, Amount)],
    ) -> impl Iterator<Item = String> {
        let resources = resources
            .iter()
            .map(move |(it, amount)| format!("{} {}", self.price(*amount), pack.noun(*it)));
        let factories = factories
            .iter()
            .map(move |(it, count)| self.factories(&pack.factories[*it].label.name, *count));
        resources.chain(factories)
    }
}

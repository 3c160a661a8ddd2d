//! A pack's resources, prices and conditions in words.

use super::Words;
use crate::formula::{Formula, Reading};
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
                        .into_iter()
                        .flat_map(|it| self.formula_condition(pack, &pack.formulas[it])),
                ),
        )
    }

    /// The commonest forms are put into words. Any other is shown as it was written.
    fn formula_condition(self, pack: &Pack, formula: &Formula) -> Vec<String> {
        let in_words = formula.expr.thresholds().and_then(|all| {
            all.into_iter()
                .map(|(it, least)| self.threshold(pack, it, least.into()))
                .collect()
        });
        in_words.unwrap_or_else(|| vec![say!(self, "condition-formula", formula = formula.text)])
    }

    /// The same, unless it would quote a formula.
    pub fn plain_condition(self, pack: &Pack, condition: &Condition) -> Option<String> {
        Some(self.condition(pack, condition)).filter(|text| {
            condition
                .formula
                .is_none_or(|it| !text.contains(&pack.formulas[it].text))
        })
    }

    fn threshold(self, pack: &Pack, reading: Reading, least: Amount) -> Option<String> {
        let count = self.price(least);
        Some(match reading {
            Reading::Earned(it, _) => {
                say!(self, "condition-earned", count, name = pack.noun(it))
            }
            Reading::Rate(it) => say!(
                self,
                "condition-rate",
                count = self.exact(least),
                name = pack.noun(it)
            ),
            Reading::Bought(it) => say!(
                self,
                "condition-bought",
                count,
                name = pack.factories[it].label.name
            ),
            Reading::Resets(it)
                if let Some(item) = pack.items().find(|item| pack.resets(*item) == Some(it)) =>
            {
                self.counted(&pack.label(item).name, least)
            }
            Reading::Resets(it) => {
                say!(self, "condition-resets", count, name = pack.layers[it].name)
            }
            Reading::Descents => self.plural("count-descents", least.units()),
            Reading::Deepest => say!(self, "condition-deepest", count),
            Reading::Score => say!(self, "condition-score", count),
            Reading::Feat(it) if let Some(labyrinth) = &pack.labyrinth => say!(
                self,
                "condition-feat",
                name = labyrinth.feats[it].label.name
            ),
            Reading::Carried(it) => say!(
                self,
                "condition-carried",
                what = self.counted(&pack.gear.items[it].label.name, least)
            ),
            Reading::Skill(it) if let Some(magic) = &pack.gear.magic => say!(
                self,
                "condition-skill",
                count,
                name = magic.elements[it].name
            ),
            Reading::Achievements => say!(self, "condition-achievements", count),
            Reading::Done(it) => say!(
                self,
                "condition-done",
                name = self.counted(&pack.challenges[it].label.name, least)
            ),
            Reading::In(it) => {
                say!(self, "condition-in", name = pack.challenges[it].label.name)
            }
            Reading::Upgrade(it) => pack.upgrades[it].label.name.clone(),
            Reading::Flag(it)
                if let Some(town) = &pack.town
                    && least == 2.into() =>
            {
                say!(
                    self,
                    "condition-errand",
                    errand = town.flags[it].errand.as_ref()?.trim_end_matches('.')
                )
            }
            _ => return None,
        })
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

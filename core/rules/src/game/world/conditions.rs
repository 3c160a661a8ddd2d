//! What is hidden, disabled or earned.

use std::collections::BTreeSet;

use crate::formula::{Evaluator, Fault, Reading, Readings};
use crate::game::{Refusal, World};
use crate::pack::{ManualAction, Price, *};
use crate::units::Wide;

impl Readings for World {
    fn read(&self, reading: Reading) -> Wide {
        (**self).read(reading).wide()
    }
}

impl World {
    pub fn meets(&self, condition: &Condition) -> bool {
        condition
            .resources
            .iter()
            .all(|(it, least)| self.stock(*it) >= *least)
            && condition
                .factories
                .iter()
                .all(|(it, least)| self.count(*it) >= *least)
            && self.meets_the_steady_part(condition)
    }

    /// A condition's holdings as a price. Workers in jobs count for a condition, though not for a price.
    pub(crate) fn holdings_for(&self, condition: &Condition) -> Price {
        let factories = condition
            .factories
            .iter()
            .map(|(it, least)| (*it, least.saturating_sub(self.occupied(*it))));
        Price {
            resources: condition.resources.clone(),
            factories: factories.collect(),
        }
    }

    /// All but the holdings, which alone can change before the next boundary.
    pub(crate) fn meets_the_steady_part(&self, condition: &Condition) -> bool {
        condition.upgrades.iter().all(|it| self.owns(*it))
            && self.restarts() >= condition.restarts
            && condition.formula.is_none_or(|it| {
                Evaluator::new(self.pack(), self).holds(&self.pack().formulas[it].expr)
            })
    }

    /// Whether a tab, a resource or a challenge is in sight.
    pub fn shows(&self, label: &Label) -> bool {
        label.gate.is_none_or(|gate| self.has_opened(gate))
    }

    /// The condition that still hides an item: its tab's, or its own.
    pub(crate) fn hiding(&self, item: Item) -> Option<&Condition> {
        let pack = self.pack();
        let closed = pack.gates_of(item).find(|gate| !self.has_opened(*gate))?;
        Some(&pack.gates[closed].condition)
    }

    pub fn is_open(&self, item: Item) -> bool {
        self.hiding(item).is_none()
    }

    /// The items that are in sight.
    pub fn items(&self) -> impl Iterator<Item = Item> {
        self.pack().items().filter(|item| self.is_open(*item))
    }

    pub fn is_enabled(&self, action: ActionIx) -> bool {
        let until = self.pack().actions[action].until.as_ref();
        self.is_open(Item::Action(action)) && !until.is_some_and(|until| self.meets(until))
    }

    /// The action that has a key of its own: the first that is enabled and ends no life.
    pub fn first_action(&self) -> Option<ActionIx> {
        let mut actions = self.pack().actions.iter_enumerated();
        actions
            .find(|(index, it)| it.resets.is_none() && self.is_enabled(*index))
            .map(|(index, _)| index)
    }

    /// The action that can be clicked again and again for nothing.
    pub fn click_action(&self) -> Option<ActionIx> {
        let mut actions = self.pack().actions.iter_enumerated();
        let is_plain = |it: &ManualAction| {
            it.resets.is_none() && it.cooldown.is_none() && it.cost.resources.is_empty()
        };
        actions
            .find(|(index, it)| is_plain(it) && self.is_enabled(*index))
            .map(|(index, _)| index)
    }

    pub fn has_earned(&self, automation: Automation) -> bool {
        self.pack()
            .automation
            .get(&automation)
            .is_none_or(|it| self.has_opened(*it))
    }

    /// Refuses a kind of help that has not been earned yet.
    pub fn check_earned(&self, automation: Automation) -> Result<(), Refusal> {
        match self
            .pack()
            .automation
            .get(&automation)
            .filter(|it| !self.has_opened(**it))
        {
            Some(gate) => Err(Refusal::not_earned(
                self,
                automation,
                &self.pack().gates[*gate].condition,
            )),
            None => Ok(()),
        }
    }

    /// The gates of another pack that are open here. What had no `requires` before is hidden until it
    /// meets its new one.
    pub(crate) fn gates_carried_to(&self, pack: &Pack) -> Vec<GateIx> {
        let reached = self
            .pack()
            .labels()
            .filter(|(_, it)| it.gate.is_some() && self.shows(it));
        let reached: BTreeSet<_> = reached.map(|(kind, it)| (kind, &it.id)).collect();
        let things = pack
            .labels()
            .filter(|(kind, it)| reached.contains(&(*kind, &it.id)))
            .filter_map(|(_, it)| it.gate);
        let is_earned = |kind| {
            self.pack()
                .automation
                .get(kind)
                .is_some_and(|it| self.has_opened(*it))
        };
        things
            .chain(
                pack.automation
                    .iter()
                    .filter(|(kind, _)| is_earned(kind))
                    .map(|(_, gate)| *gate),
            )
            .collect()
    }

    /// The formulas in use that count as 0 just now, because they have no proper result.
    pub fn faults(&self) -> Vec<(FormulaIx, Fault)> {
        let pack = self.pack();
        if pack.formulas.is_empty() {
            return Vec::new();
        }
        let of = |terms: &Terms| terms.iter().map(|(_, term)| *term).collect::<Vec<_>>();
        let mut used: Vec<_> = pack
            .resources
            .iter()
            .map(|it| (it.limit, Wide::ZERO))
            .collect();
        for item in self.items() {
            let (n, terms) = match item {
                Item::Action(it) => (
                    Wide::ZERO,
                    pack.actions[it].gifts().map(|(_, term)| *term).collect(),
                ),
                Item::Upgrade(it) => (
                    Wide::ZERO,
                    pack.upgrades[it]
                        .effects
                        .iter()
                        .map(Effect::amount)
                        .collect(),
                ),
                Item::Factory(it) => {
                    let kind = &pack.factories[it];
                    let breeds = kind
                        .breeds
                        .iter()
                        .map(|(_, term)| *term)
                        .chain([kind.limit])
                        .collect();
                    (
                        Readings::read(self, Reading::Bought(it)),
                        [of(&kind.production), of(&kind.consumes), breeds].concat(),
                    )
                }
            };
            used.extend(
                terms
                    .into_iter()
                    .chain(of(&pack.costs(item).resources))
                    .map(|term| (term, n)),
            );
        }
        let evaluator = Evaluator::new(pack, self);
        let fault = |(term, n): (Term, Wide)| {
            evaluator.formula(term.formula()?, n);
            term.formula().zip(evaluator.take_fault())
        };
        let of_conditions = pack.conditions().filter_map(|it| {
            evaluator.holds(&pack.formulas[it.formula?].expr);
            it.formula.zip(evaluator.take_fault())
        });
        used.into_iter()
            .filter_map(fault)
            .chain(of_conditions)
            .collect()
    }
}

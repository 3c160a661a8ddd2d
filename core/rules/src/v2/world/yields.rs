//! What one of each factory makes, consumes and breeds, and every limit: formulas and upgrades, worked out.

use std::collections::BTreeMap;
use std::sync::Arc;

use typed_index_collections::{TiVec, ti_vec};

use super::base::Base;
use crate::formula::{Evaluator, Expr};
use crate::pack::{Effect, FactoryIx, FormulaIx, Pack, ResourceIx, Store, Term, UpgradeIx};
use crate::units::Wide;

#[derive(Clone, Debug)]
pub(super) struct Yields {
    /// What the formulas have read.
    inputs: Vec<Wide>,
    /// With `upgrades` and `boosts`, all that the rest follows from.
    values: TiVec<FormulaIx, Wide>,
    upgrades: TiVec<UpgradeIx, bool>,
    boosts: Vec<Wide>,
    pub(super) factories: Arc<TiVec<FactoryIx, Each>>,
    pub(super) limits: TiVec<ResourceIx, Wide>,
}

/// For one factory, each second.
#[derive(Debug)]
pub(super) struct Each {
    pub(super) makes: Vec<Made>,
    pub(super) consumes: Vec<(ResourceIx, Wide)>,
    pub(super) breeds: Vec<(FactoryIx, Wide)>,
    pub(super) limit: Wide,
}

#[derive(Debug)]
pub(super) struct Made {
    pub(super) resource: ResourceIx,
    pub(super) base: Wide,
    pub(super) added: Wide,
    pub(super) multiplier: Wide,
    pub(super) each: Wide,
    /// `each`, times the bonus and luck.
    pub(super) boosted: Wide,
}

impl Yields {
    /// Most commands change little or none of it, and then `known` is used again.
    pub(super) fn of(pack: &Pack, base: &Base, known: Option<&Arc<Self>>) -> Arc<Self> {
        let known = known.filter(|it| it.boosts.iter().copied().eq(base.boosts()));
        let readings = base.at(pack);
        let evaluator = Evaluator::new(pack, &readings);
        let inputs: Vec<_> = pack
            .layout
            .yield_inputs
            .iter()
            .map(|it| evaluator.expr(&Expr::Input(*it), Wide::ZERO))
            .collect();
        if let Some(known) = known.filter(|it| it.inputs == inputs && it.upgrades == base.upgrades)
        {
            return known.clone();
        }
        let mut values = ti_vec![Wide::ZERO; pack.formulas.len()];
        for it in &pack.layout.yield_formulas {
            let counts_with =
                |upgrades: &TiVec<UpgradeIx, bool>| it.upgrade.is_none_or(|it| upgrades[it]);
            let same = known.filter(|known| {
                counts_with(&known.upgrades)
                    && it.inputs.iter().all(|at| known.inputs[*at] == inputs[*at])
            });
            if counts_with(&base.upgrades) {
                values[it.formula] = same.map_or_else(
                    || evaluator.formula(it.formula, Wide::ZERO),
                    |known| known.values[it.formula],
                );
            }
        }
        Arc::new(
            match known.filter(|it| it.values == values && it.upgrades == base.upgrades) {
                Some(known) => Self {
                    inputs,
                    ..Self::clone(known)
                },
                None => Self::new(pack, base, inputs, values),
            },
        )
    }

    fn new(pack: &Pack, base: &Base, inputs: Vec<Wide>, values: TiVec<FormulaIx, Wide>) -> Self {
        let upgrades = base.upgrades.clone();
        let value = |term| match term {
            Term::Number(number) => Wide::from(number),
            Term::Formula(formula) => values[formula],
        };
        let owned = pack
            .upgrades
            .iter()
            .zip(&upgrades)
            .filter(|(_, owned)| **owned);
        let effects: Vec<_> = owned
            .flat_map(|(it, _)| &it.effects)
            .map(|it| it.map(value))
            .collect();
        let limit = |store| match value(pack.stated_limit(store)) {
            Wide::MAX => Wide::MAX,
            stated => {
                let (added, multiplier) =
                    combined(effects.iter().filter(|it| it.store() == Some(store)));
                (stated + added) * multiplier
            }
        };

        let each = |factory| {
            let kind = &pack.factories[factory];
            let own: Vec<_> = effects
                .iter()
                .filter(|it| it.scope().is_some_and(|it| it.covers_factory(factory)))
                .collect();
            let mut bases: BTreeMap<_, _> = own
                .iter()
                .filter_map(|it| Some((it.adds()?, Wide::ZERO)))
                .collect();
            bases.extend(kind.production.iter().map(|(it, term)| (*it, value(*term))));
            let made = |(resource, stated): (ResourceIx, Wide)| {
                let covering = own
                    .iter()
                    .filter(|it| it.scope().is_some_and(|it| it.covers(factory, resource)));
                let (added, multiplier) = combined(covering.copied());
                let each = (stated + added) * multiplier;
                Made {
                    resource,
                    base: stated,
                    added,
                    multiplier,
                    each,
                    boosted: base.boosted(resource, each),
                }
            };
            let (added, multiplier) = combined(
                own.iter()
                    .copied()
                    .filter(|it| it.scope().is_some_and(|it| it.covers_breeding(factory))),
            );
            Each {
                makes: bases.into_iter().map(made).collect(),
                consumes: kind
                    .consumes
                    .iter()
                    .map(|(it, term)| (*it, value(*term)))
                    .collect(),
                breeds: kind
                    .breeds
                    .iter()
                    .map(|(it, term)| (*it, (value(*term) + added) * multiplier))
                    .collect(),
                limit: match kind.decay.or(kind.growth) {
                    _ if pack.layout.bred.contains(&factory) => Wide::MAX,
                    Some(_) => limit(Store::Factory(factory))
                        .floor()
                        .min(kind.most_kept().into()),
                    None => limit(Store::Factory(factory)).floor(),
                },
            }
        };
        Self {
            factories: Arc::new(pack.factories.keys().map(each).collect()),
            inputs,
            limits: pack
                .resources
                .keys()
                .map(|it| limit(Store::Resource(it)))
                .collect(),
            values,
            upgrades,
            boosts: base.boosts().collect(),
        }
    }
}

impl Base {
    pub(super) fn bonus_factor(&self, resource: Option<ResourceIx>) -> Wide {
        Wide::ONE + self.legacy.bonus + resource.map_or(Wide::ZERO, |it| self.stores[it].bonus)
    }

    /// Times the bonus, and then times luck.
    pub(super) fn boosted(&self, resource: ResourceIx, rate: Wide) -> Wide {
        let rate = rate * self.bonus_factor(Some(resource));
        self.legacy
            .luck
            .map_or(rate, |luck| rate * luck.factor().wide())
    }

    /// All that [`Self::boosted`] reads.
    fn boosts(&self) -> impl Iterator<Item = Wide> {
        let luck = self.legacy.luck.map(|it| it.factor().wide());
        self.stores
            .iter()
            .map(|it| it.bonus)
            .chain([self.legacy.bonus])
            .chain(luck)
    }
}

/// The sum of the additions, and the product of the multipliers.
fn combined<'a>(effects: impl Iterator<Item = &'a Effect<Wide>>) -> (Wide, Wide) {
    effects.fold(
        (Wide::ZERO, Wide::ONE),
        |(sum, product), effect| match effect {
            Effect::ProductionAdd { amount, .. } | Effect::LimitAdd { amount, .. } => {
                (sum + *amount, product)
            }
            _ => (sum, product * effect.amount()),
        },
    )
}

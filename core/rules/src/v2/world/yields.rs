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
    /// With `upgrades`, all that the rest follows from.
    values: TiVec<FormulaIx, Wide>,
    upgrades: TiVec<UpgradeIx, bool>,
    pub(super) factories: Arc<TiVec<FactoryIx, Each>>,
    pub(super) limits: TiVec<ResourceIx, Wide>,
}

/// For one factory, each second, before the bonus.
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
}

impl Yields {
    /// Most commands change little or none of it, and then `known` is used again.
    pub(super) fn of(pack: &Pack, base: &Base, known: Option<&Arc<Self>>) -> Arc<Self> {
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
                None => Self::new(pack, inputs, values, base.upgrades.clone()),
            },
        )
    }

    fn new(
        pack: &Pack,
        inputs: Vec<Wide>,
        values: TiVec<FormulaIx, Wide>,
        upgrades: TiVec<UpgradeIx, bool>,
    ) -> Self {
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
            let made = |(resource, base): (ResourceIx, Wide)| {
                let covering = own
                    .iter()
                    .filter(|it| it.scope().is_some_and(|it| it.covers(factory, resource)));
                let (added, multiplier) = combined(covering.copied());
                Made {
                    resource,
                    base,
                    added,
                    multiplier,
                    each: (base + added) * multiplier,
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
        }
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

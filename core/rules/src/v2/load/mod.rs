//! What a format 2 pack has to obey as a whole, and the tables that are worked out from it once.

mod factories;
mod formulas;
mod growth;

use std::collections::{BTreeSet, HashMap};
use std::sync::Mutex;

use typed_index_collections::{TiVec, ti_vec};

use crate::document::Document;
use crate::formula::{Input, Reading, Stepped};
use crate::pack::{FactoryIx, FormulaIx, Pack, ResourceIx, Store, Term, UpgradeIx};
use crate::units::Wide;

type PricePage = (usize, usize, u64);

#[derive(Default)]
pub(crate) struct Layout {
    /// The factories that some job occupies.
    pub(crate) workers: BTreeSet<FactoryIx>,
    pub(crate) bred: BTreeSet<FactoryIx>,
    /// Each before those that it breeds.
    pub(super) breeders: Vec<FactoryIx>,
    /// Every resource that each factory makes, or can be upgraded to make.
    products: TiVec<FactoryIx, BTreeSet<ResourceIx>>,
    /// The resources that are made or consumed over time.
    pub(super) moving: BTreeSet<ResourceIx>,
    pub(crate) consumed: BTreeSet<ResourceIx>,
    /// Every different `stepped`, in order.
    pub(super) steps: Vec<Stepped>,
    /// What each formula reads, also through values.
    pub(crate) inputs: TiVec<FormulaIx, BTreeSet<Input>>,
    /// How many parts each formula has, with its values written out.
    pub(super) sizes: TiVec<FormulaIx, u64>,
    /// Roughly how many numbers the world goes over at each boundary.
    pub(super) size: u64,
    pub(super) yield_formulas: Vec<YieldFormula>,
    /// All that those read.
    pub(super) yield_inputs: Vec<Input>,
    /// Single prices that depend on nothing but their place, by factory, resource and page.
    pub(super) known_prices: Mutex<HashMap<PricePage, Vec<Wide>>>,
}

/// A formula behind a rate or a limit.
pub(super) struct YieldFormula {
    pub(super) formula: FormulaIx,
    /// The upgrade that it is an effect of.
    pub(super) upgrade: Option<UpgradeIx>,
    /// Positions in [`Layout::yield_inputs`].
    pub(super) inputs: Vec<usize>,
}

/// Fills in the pack's layout, and notes what the rules cannot play.
pub(crate) fn finish(pack: &mut Pack, document: &Document<'_>) {
    let factories = || pack.factories.iter();
    let consumed: BTreeSet<_> = factories()
        .flat_map(|it| &it.consumes)
        .map(|(it, _)| *it)
        .collect();
    let products: TiVec<FactoryIx, _> =
        pack.factories.keys().map(|it| products(pack, it)).collect();
    pack.layout = Layout {
        workers: factories()
            .flat_map(|it| &it.occupies)
            .map(|(it, _)| *it)
            .collect(),
        bred: factories()
            .flat_map(|it| &it.breeds)
            .map(|(it, _)| *it)
            .collect(),
        moving: products
            .iter()
            .flatten()
            .chain(&consumed)
            .copied()
            .collect(),
        products,
        consumed,
        inputs: ti_vec![BTreeSet::new(); pack.formulas.len()],
        ..Layout::default()
    };
    pack.layout.breeders = factories::check(pack, document);

    let Some(sizes) = formulas::sizes(pack, document) else {
        return;
    };
    let things =
        pack.resources.len() * pack.layers.len() + pack.factories.len() + pack.conditions().count();
    let outputs: usize = pack.layout.products.iter().map(BTreeSet::len).sum();
    let effects = pack
        .upgrades
        .iter()
        .map(|it| it.effects.len())
        .sum::<usize>()
        * pack.factories.len()
        / 20;
    pack.layout.size = (10 + things + outputs + effects) as u64 + sizes.iter().sum::<u64>();
    pack.layout.sizes = sizes;
    pack.layout.inputs = pack
        .formulas
        .keys()
        .map(|it| formulas::inputs(pack, it))
        .collect();
    let steps = pack
        .layout
        .inputs
        .iter()
        .flatten()
        .filter_map(|input| match input {
            Input::Stepped(stepped) => Some(*stepped),
            _ => None,
        });
    pack.layout.steps = steps.collect::<BTreeSet<_>>().into_iter().collect();
    let formulas = yield_formulas(pack);
    let inputs_of = |formula: FormulaIx| &pack.layout.inputs[formula];
    let inputs = Vec::from_iter(
        formulas
            .iter()
            .flat_map(|(it, _)| inputs_of(*it))
            .copied()
            .collect::<BTreeSet<_>>(),
    );
    let with_inputs = |(formula, upgrade)| YieldFormula {
        formula,
        upgrade,
        inputs: inputs_of(formula)
            .iter()
            .filter_map(|it| inputs.binary_search(it).ok())
            .collect(),
    };
    pack.layout.yield_formulas = formulas.into_iter().map(with_inputs).collect();
    pack.layout.yield_inputs = inputs;
    formulas::check_steady(pack, document);
    growth::check(pack, document);
}

fn yield_formulas(pack: &Pack) -> Vec<(FormulaIx, Option<UpgradeIx>)> {
    let of_factories = pack.factories.iter().flat_map(|it| {
        let rates = it
            .production
            .iter()
            .chain(&it.consumes)
            .map(|(_, term)| *term);
        rates
            .chain(it.breeds.iter().map(|(_, term)| *term))
            .chain([it.limit])
    });
    let always = of_factories
        .chain(pack.resources.iter().map(|it| it.limit))
        .map(|term| (term, None));
    let upgrades = pack.upgrades.iter_enumerated();
    let effects = upgrades
        .flat_map(|(index, it)| it.effects.iter().map(move |it| (it.amount(), Some(index))));
    always
        .chain(effects)
        .filter_map(|(term, upgrade)| Some((term.formula()?, upgrade)))
        .collect()
}

fn products(pack: &Pack, factory: FactoryIx) -> BTreeSet<ResourceIx> {
    let effects = pack.upgrades.iter().flat_map(|it| &it.effects);
    let own = effects.filter(|it| {
        it.scope()
            .is_some_and(|scope| scope.covers_factory(factory))
    });
    pack.factories[factory]
        .production
        .iter()
        .map(|(it, _)| *it)
        .chain(own.filter_map(|it| it.adds()))
        .collect()
}

impl Pack {
    /// What a term reads, also through values.
    pub(crate) fn inputs_of(&self, term: Term) -> impl Iterator<Item = Input> {
        term.formula()
            .into_iter()
            .flat_map(|it| &self.layout.inputs[it])
            .copied()
    }

    pub(crate) fn reads_n(&self, term: Term) -> bool {
        self.inputs_of(term).next() == Some(Input::N)
    }

    /// Whether a reading stays the same from one boundary to the next.
    pub(super) fn is_steady(&self, reading: Reading) -> bool {
        match reading {
            Reading::Rate(_) => false,
            Reading::Owned(factory) => !self.layout.bred.contains(&factory),
            _ => reading
                .resource()
                .is_none_or(|it| !self.layout.moving.contains(&it)),
        }
    }

    /// The stated limit, and the amounts of the effects on it.
    pub(crate) fn limit_terms(&self, store: Store) -> impl Iterator<Item = Term> {
        let effects = self.upgrades.iter().flat_map(|it| &it.effects);
        effects
            .filter(move |it| it.store() == Some(store))
            .map(|it| it.amount())
            .chain([self.stated_limit(store)])
    }
}

//! What formulas may read, and how large they may be.

use std::collections::BTreeSet;
use std::ops::Range;

use typed_index_collections::{TiVec, ti_vec};

use crate::document::Document;
use crate::formula::{Expr, Input, Reading};
use crate::pack::{FormulaIx, Pack, ResourceIx, Store, Term};

/// In parts, with every value written out.
const LARGEST: u64 = 2000;
const LARGEST_TOTAL: u64 = 100_000;
const LONGEST_CHAIN: usize = 64;

/// The size of each formula. `None` if they form a circle or are too large to work with.
pub(super) fn sizes(pack: &Pack, document: &Document<'_>) -> Option<TiVec<FormulaIx, u64>> {
    let mut walk = Walk {
        pack,
        document,
        sizes: ti_vec![0; pack.formulas.len()],
        path: Vec::new(),
    };
    let mut total = 0;
    for formula in pack.formulas.keys() {
        total += walk.size(formula)?;
        if total > LARGEST_TOTAL {
            let message = format!(
                "with their values written out, the formulas have over {LARGEST_TOTAL} parts"
            );
            return walk.reject(
                &pack.formulas[formula].span,
                message,
                "use fewer or shorter ones",
            );
        }
    }
    Some(walk.sizes)
}

struct Walk<'a> {
    pack: &'a Pack,
    document: &'a Document<'a>,
    /// Zero until it is known.
    sizes: TiVec<FormulaIx, u64>,
    path: Vec<FormulaIx>,
}

impl Walk<'_> {
    fn reject<T>(&self, span: &Range<usize>, message: String, hint: &str) -> Option<T> {
        self.document.notes().add(span.clone(), message, hint);
        None
    }

    fn size(&mut self, index: FormulaIx) -> Option<u64> {
        if self.sizes[index] > 0 {
            return Some(self.sizes[index]);
        }
        let (pack, formula) = (self.pack, &self.pack.formulas[index]);
        let mut size = parts(&formula.expr);
        self.path.push(index);
        for (input, span) in &formula.inputs {
            for next in sources(pack, *input) {
                if self.path.contains(&next) {
                    let message = format!(
                        "`{}` leads in a circle back to this formula",
                        &pack.source()[span.clone()]
                    );
                    return self.reject(
                        span,
                        message,
                        "nothing can depend on itself; read something else here",
                    );
                } else if self.path.len() == LONGEST_CHAIN {
                    let message =
                        format!("formulas read each other more than {LONGEST_CHAIN} deep");
                    return self.reject(span, message, "join some of them");
                }
                size += self.size(next)? * u64::from(matches!(input, Input::Value(_)));
            }
        }
        self.path.pop();
        if size > LARGEST {
            let message =
                format!("with its values written out, the formula has over {LARGEST} parts");
            return self.reject(&formula.span, message, "read fewer or shorter values");
        }
        self.sizes[index] = size;
        Some(size)
    }
}

fn parts(expr: &Expr) -> u64 {
    1 + expr.parts().iter().map(parts).sum::<u64>()
}

/// The formulas that have to be worked out before an input is known.
fn sources(pack: &Pack, input: Input) -> Vec<FormulaIx> {
    let terms = match (input, input.reading()) {
        (Input::Value(value), _) => vec![pack.values[value].is],
        (_, Some(Reading::Held(resource))) => pack.limit_terms(Store::Resource(resource)).collect(),
        (Input::Stepped(_), Some(Reading::Rate(resource))) => rate_terms(pack, resource),
        _ => Vec::new(),
    };
    terms.into_iter().filter_map(Term::formula).collect()
}

/// Every term that may bear on a rate. Converters and chains are each taken as a whole.
fn rate_terms(pack: &Pack, resource: ResourceIx) -> Vec<Term> {
    let makers: Vec<_> = pack
        .factories
        .keys()
        .filter(|it| pack.layout.products[*it].contains(&resource))
        .collect();
    let is_converted = pack.layout.consumed.contains(&resource)
        || makers
            .iter()
            .any(|it| !pack.factories[*it].consumes.is_empty());
    let is_bred = makers.iter().any(|it| pack.layout.bred.contains(it));
    let bears = |other: ResourceIx| {
        other == resource || (is_converted && pack.layout.consumed.contains(&other))
    };

    let mut terms = Vec::new();
    for factory in &pack.factories {
        let rates = factory.production.iter().chain(&factory.consumes);
        terms.extend(rates.filter(|(it, _)| bears(*it)).map(|(_, term)| *term));
        terms.extend(
            factory
                .breeds
                .iter()
                .filter(|_| is_bred)
                .map(|(_, term)| *term),
        );
    }
    let effects = pack
        .upgrades
        .iter()
        .flat_map(|it| &it.effects)
        .filter(|effect| {
            effect.scope().is_some_and(|scope| {
                scope.resource.is_none_or(bears)
                    && (is_converted
                        || is_bred
                        || makers.iter().any(|it| scope.covers_factory(*it)))
            })
        });
    terms.extend(effects.map(|it| it.amount()));
    terms
}

/// What a formula reads, also through values. They must form no circle.
pub(super) fn inputs(pack: &Pack, formula: FormulaIx) -> BTreeSet<Input> {
    pack.formulas[formula]
        .inputs
        .iter()
        .flat_map(|(input, _)| expanded(pack, *input))
        .collect()
}

fn expanded(pack: &Pack, input: Input) -> BTreeSet<Input> {
    match input {
        Input::Value(value) => pack.values[value]
            .is
            .formula()
            .map(|it| inputs(pack, it))
            .unwrap_or_default(),
        _ => [input].into(),
    }
}

/// Only `gives` may read what changes between boundaries, and only a price may read `n`.
pub(super) fn check_steady(pack: &Pack, document: &Document<'_>) {
    let formulas = |terms: &mut dyn Iterator<Item = Term>| {
        terms.filter_map(Term::formula).collect::<BTreeSet<_>>()
    };
    let gifts = formulas(
        &mut pack
            .actions
            .iter()
            .flat_map(|it| it.gifts())
            .map(|(_, term)| *term)
            .chain(pack.labyrinth.iter().flat_map(|it| it.terms()))
            .chain(pack.town.iter().flat_map(|it| it.terms())),
    );
    let prices = formulas(
        &mut pack
            .items()
            .flat_map(|it| &pack.costs(it).resources)
            .map(|(_, term)| *term),
    );
    let values = formulas(&mut pack.values.iter().map(|it| it.is));

    for (index, formula) in pack
        .formulas
        .iter_enumerated()
        .filter(|(it, _)| !values.contains(it))
    {
        for (input, span) in &formula.inputs {
            let written = &pack.source()[span.clone()];
            let problem = expanded(pack, *input).into_iter().find_map(|read| match read {
                Input::N if !prices.contains(&index) => Some((
                    format!("`{written}` has a meaning only in a price"),
                    "`n` counts earlier purchases there; elsewhere, write `bought(ID)`".to_owned(),
                )),
                Input::Reading(reading) if !gifts.contains(&index) && !pack.is_steady(reading) => Some((
                    format!("`{written}` changes all the time, and only an action's `gives` may read that"),
                    match input {
                        Input::Value(_) => "in that value, put the reading into `stepped(…, 1.01)`".to_owned(),
                        _ => format!("write `stepped({written}, 1.01)`, which moves in steps of 1%"),
                    },
                )),
                _ => None,
            });
            problem
                .into_iter()
                .for_each(|(message, hint)| document.notes().add(span.clone(), message, hint));
        }
    }
}

//! Prices under rules 2. A bulk price is the sum of the single prices, in order.

use std::sync::PoisonError;

use super::World;
use crate::formula::Evaluator;
use crate::pack::curve::Curve;
use crate::pack::{Bundle, Cause, FactoryIx, Item, ResourceIx, Term};
use crate::units::{Amount, Wide};

/// Where each has a price of its own, all of them have to be added up.
const MOST_AT_ONCE: u64 = 10_000;
/// Single prices are kept in pages of so many, since looking each up would take longer than adding it.
const PAGE: u64 = 32;
const MOST_PAGES: usize = 8000;

impl World {
    /// How many can be bought or sold in one command, if there is such a limit.
    pub(super) fn most_added_up(&self, factory: FactoryIx) -> Option<u64> {
        let (pack, kind) = (&self.stretch.pack, &self.stretch.pack.factories[factory]);
        let is_added_up = |(_, term): &(_, Term)| {
            pack.reads_n(*term) || matches!(kind.curve, Curve::Exponential(_))
        };
        kind.cost
            .resources
            .iter()
            .any(is_added_up)
            .then_some(MOST_AT_ONCE)
    }

    /// What the next `count` cost, or if `is_sale`, what the last `count` did.
    pub(super) fn factory_price(&self, factory: FactoryIx, count: Wide, is_sale: bool) -> Bundle {
        let (pack, owned) = (&self.stretch.pack, self.stretch.base.factories[factory]);
        let part = |(resource, term): &(ResourceIx, Term)| {
            // A curve goes by the number owned, as in format 1, unless that changes all the time.
            let goes_by_n = pack.reads_n(*term) || pack.layout.bred.contains(&factory);
            let next = if goes_by_n {
                owned.n
            } else {
                owned.count.floor()
            };
            let first = if is_sale {
                (next - count).at_least_zero()
            } else {
                next
            };
            (
                *resource,
                self.total(factory, *resource, *term, first, count).into(),
            )
        };
        pack.factories[factory]
            .cost
            .resources
            .iter()
            .map(part)
            .collect()
    }

    fn total(
        &self,
        factory: FactoryIx,
        resource: ResourceIx,
        term: Term,
        first: Wide,
        count: Wide,
    ) -> Wide {
        let (pack, evaluator) = (
            &*self.stretch.pack,
            Evaluator::new(&self.stretch.pack, self),
        );
        let single: &dyn Fn(Wide) -> Wide = match (term, &pack.factories[factory].curve) {
            (Term::Formula(formula), _) if pack.reads_n(term) => {
                &move |n| evaluator.formula(formula, n)
            }
            (_, curve @ Curve::Exponential(_)) => {
                let base = evaluator.term(term);
                &move |n| curve.wide_price(base, n)
            }
            (_, curve) if curve.is_flat() => return evaluator.term(term) * count,
            (_, Curve::Polynomial(coefficients)) => {
                let base = evaluator.term(term);
                return up_to(base, coefficients, first + count) - up_to(base, coefficients, first);
            }
        };

        let is_fixed = pack.inputs_of(term).count() == usize::from(pack.reads_n(term));
        let (start, count) = (first.units(), count.units().min(MOST_AT_ONCE));
        if !is_fixed || start > u32::MAX.into() {
            return (0..count).map(|it| single(first + it.into())).sum();
        }
        let mut known = pack
            .layout
            .known_prices
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        if known.len() > MOST_PAGES {
            known.clear();
        }
        let (mut sum, end) = (Wide::ZERO, start + count);
        for page in start / PAGE..end.div_ceil(PAGE) {
            let places = page * PAGE..(page + 1) * PAGE;
            let prices = known
                .entry((factory.into(), resource.into(), page))
                .or_insert_with(|| places.clone().map(|n| single(n.into())).collect());
            sum = places
                .zip(prices.iter())
                .filter(|(n, _)| (start..end).contains(n))
                .fold(sum, |sum, (_, price)| sum + *price);
        }
        sum
    }

    /// For an action or an upgrade.
    pub(super) fn single_price(&self, item: Item) -> Bundle {
        let (pack, base) = (&*self.stretch.pack, &self.stretch.base);
        let changes = if let Item::Upgrade(it) = item {
            &pack.upgrades[it].cost_changes[..]
        } else {
            &[]
        };
        let factor = changes.iter().fold(Wide::ONE, |product, change| {
            let times = match change.cause {
                Cause::PerFactory(it) if pack.layout.bred.contains(&it) => {
                    base.factories[it].bought
                }
                Cause::PerFactory(it) => base.factories[it].count,
                Cause::WithUpgrade(it) => base.upgrades[it].into(),
            };
            product * change.factor.wide().pow(times).unwrap_or_default()
        });
        let amount = |term| match term {
            Term::Number(number) => Wide::from(number),
            Term::Formula(it) => Evaluator::new(pack, self)
                .formula(it, base.times_paid.get(&it).copied().unwrap_or(0).into()),
        };
        pack.costs(item)
            .resources
            .iter()
            .map(|(it, term)| (*it, (amount(*term) * factor).into()))
            .collect()
    }
}

impl Curve {
    /// The price of the next one, when `owned` are owned.
    pub(crate) fn wide_price(&self, base: Wide, owned: Wide) -> Wide {
        match self {
            Self::Exponential(ratio) => {
                (base * ratio.wide().pow(owned).unwrap_or_default()).floor()
            }
            _ if self.is_flat() => base,
            Self::Polynomial(it) => up_to(base, it, owned + Wide::ONE) - up_to(base, it, owned),
        }
    }
}

/// What the first `count` cost on a polynomial curve.
fn up_to(base: Wide, coefficients: &[Amount], count: Wide) -> Wide {
    let multiple = coefficients
        .iter()
        .rev()
        .fold(Wide::ZERO, |sum, it| count * (sum + it.wide()));
    (base * multiple).floor()
}

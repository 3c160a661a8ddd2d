//! How holdings move from one boundary to the next: polynomials for chains, and shares for converters.

use typed_index_collections::{TiVec, ti_vec};

use super::base::Base;
use super::yields::{Each, Yields};
use crate::pack::{FactoryIx, Pack, ResourceIx};
use crate::units::{Millis, Wide};

/// The gain of some quantity since the base, given by its derivatives there.
#[derive(Clone, Debug, Default)]
pub(super) struct Polynomial {
    pub(super) rate: Wide,
    /// The second, the third and so on. None is negative.
    pub(super) higher: Vec<Wide>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Flows {
    /// Before converters take any.
    pub(super) made: TiVec<ResourceIx, Polynomial>,
    /// For what converters take from: the rate that is left, which can be negative.
    net: TiVec<ResourceIx, Option<Polynomial>>,
    pub(super) bred: TiVec<FactoryIx, Polynomial>,
    /// The converters that are short, with what of and the share at which they run.
    pub(super) shortages: Vec<(FactoryIx, ResourceIx, Wide)>,
}

impl Polynomial {
    pub(super) fn gain(&self, seconds: Wide) -> Wide {
        (self.rate + horner(&self.higher, 2, seconds)) * seconds
    }

    pub(super) fn slope(&self, seconds: Wide) -> Wide {
        self.rate + horner(&self.higher, 1, seconds)
    }

    pub(super) fn is_flat(&self) -> bool {
        self.rate.is_zero() && self.higher.is_empty()
    }

    /// Takes in what `count` factories, which multiply by `breeding`, make at `each` a second.
    fn add(&mut self, count: Wide, breeding: &Self, each: Wide) {
        self.rate = self.rate + each * count;
        if breeding.is_flat() || each.is_zero() {
            return;
        }
        self.higher
            .resize(self.higher.len().max(breeding.higher.len() + 1), Wide::ZERO);
        for (own, theirs) in self
            .higher
            .iter_mut()
            .zip([&breeding.rate].into_iter().chain(&breeding.higher))
        {
            *own = *own + *theirs * each;
        }
    }
}

/// `(d₀ + (d₁ + …) × t / (first + 1)) × t / first`. Dividing last keeps round results exact.
fn horner(derivatives: &[Wide], first: u64, seconds: Wide) -> Wide {
    let terms = derivatives.iter().enumerate().rev();
    terms.fold(Wide::ZERO, |sum, (at, derivative)| {
        (sum + *derivative) * seconds / Wide::from(first + at as u64)
    })
}

impl Flows {
    /// A converter runs in full if its inputs last for `reach`. The game itself looks one millisecond
    /// ahead, so that the last of a store is used up exactly. A bot looks further.
    pub(super) fn new(pack: &Pack, base: &Base, yields: &Yields, reach: Millis) -> Self {
        let mut flows = Self {
            made: ti_vec![Polynomial::default(); pack.resources.len()],
            net: TiVec::new(),
            bred: ti_vec![Polynomial::default(); if pack.layout.bred.is_empty() { 0 } else { pack.factories.len() }],
            shortages: Vec::new(),
        };
        for parent in &pack.layout.breeders {
            let breeding = flows.bred[*parent].clone();
            for (child, each) in &yields.factories[*parent].breeds {
                flows.bred[*child].add(base.factories[*parent].count, &breeding, *each);
            }
        }
        for (factory, each) in yields
            .factories
            .iter_enumerated()
            .filter(|(_, it)| it.consumes.is_empty())
        {
            flows.make(factory, each, base.factories[factory].count);
        }
        if !pack.layout.consumed.is_empty() {
            flows.convert(base, yields, reach);
        }
        flows
    }

    fn make(&mut self, factory: FactoryIx, each: &Each, count: Wide) {
        let flat = Polynomial::default();
        let breeding = self.bred.get(factory).unwrap_or(&flat);
        if !count.is_zero() || !breeding.is_flat() {
            for made in &each.makes {
                self.made[made.resource].add(count, breeding, made.boosted);
            }
        }
    }

    fn convert(&mut self, base: &Base, yields: &Yields, reach: Millis) {
        let reserve = |resource: ResourceIx| base.stores[resource].held / Wide::seconds(reach);
        // `None` once all that there is has been taken. Subtracting might leave a crumb.
        let mut taken: TiVec<ResourceIx, Option<Wide>> = ti_vec![Some(Wide::ZERO); self.made.len()];
        for (factory, each) in yields
            .factories
            .iter_enumerated()
            .filter(|(_, it)| !it.consumes.is_empty())
        {
            let count = base.factories[factory].count;
            let demands = || {
                each.consumes
                    .iter()
                    .map(|(it, rate)| (*it, *rate * count))
                    .filter(|(_, it)| !it.is_zero())
            };
            let supply = |input: ResourceIx| {
                taken[input].map_or(Wide::ZERO, |taken| {
                    (self.made[input].rate + reserve(input) - taken).at_least_zero()
                })
            };
            let shares = demands().map(|(input, demand)| (supply(input) / demand, input));
            let scarcest = shares.min().filter(|(share, _)| *share < Wide::ONE);
            let share = scarcest.map_or(Wide::ONE, |(share, _)| share);

            for (input, demand) in demands() {
                let is_scarcest = scarcest.is_some_and(|(_, it)| it == input);
                taken[input] = taken[input]
                    .filter(|_| !is_scarcest)
                    .map(|it| it + demand * share);
            }
            self.shortages
                .extend(scarcest.map(|(share, input)| (factory, input, share)));
            self.make(factory, each, count * share);
        }

        let net = |(resource, taken): (ResourceIx, &Option<Wide>)| {
            let rate = match taken {
                Some(Wide::ZERO) => return None,
                Some(taken) => (self.made[resource].rate - *taken).max(-reserve(resource)),
                None => -reserve(resource),
            };
            Some(Polynomial {
                rate,
                higher: Vec::new(),
            })
        };
        self.net = taken.iter_enumerated().map(net).collect();
    }

    /// How a holding moves, if its limit is left aside.
    pub(super) fn net(&self, resource: ResourceIx) -> &Polynomial {
        self.left_by_converters(resource)
            .unwrap_or(&self.made[resource])
    }

    /// `None` if no converter takes any.
    pub(super) fn left_by_converters(&self, resource: ResourceIx) -> Option<&Polynomial> {
        self.net.get(resource)?.as_ref()
    }
}

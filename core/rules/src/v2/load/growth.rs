//! Refusing a pack whose `stepped` readings would take too many steps.
//!
//! Each step is a boundary. A reading that grows like `time^d` takes `d × ln(time) / ln(ratio)` of
//! them, which is few. One that feeds its own rate in full grows exponentially, and takes steps for
//! ever. So this finds an upper bound on each reading's degree `d`.

use std::collections::BTreeMap;

use crate::document::Document;
use crate::formula::{Expr, Function, Input, Operator, Reading};
use crate::pack::{Effect, FactoryIx, Pack, ResourceIx, Store, Term};
use crate::units::Wide;

const MOST_READINGS: usize = 100;
const MOST_STEPS: f64 = 500_000.0;
const HIGHEST_DEGREE: f64 = 200.0;
const MOST_ROUNDS: usize = 1000;
/// The decimal logarithm of the longest game, in milliseconds.
const DECADES_OF_TIME: f64 = 16.0;
/// A logarithm counts as this small power.
const DEGREE_OF_LOGARITHM: f64 = 0.1;

pub(super) fn check(pack: &Pack, document: &Document<'_>) {
    let steps = &pack.layout.steps;
    let reject = |at: usize, problem: &str, hint: &str| {
        let mut inputs = pack.formulas.iter().flat_map(|it| &it.inputs);
        if let Some((_, span)) = inputs.find(|(input, _)| *input == Input::Stepped(steps[at])) {
            document.notes().add(
                span.clone(),
                format!("`{}` {problem}", &pack.source()[span.clone()]),
                hint,
            );
        }
    };
    if steps.len() > MOST_READINGS {
        return reject(
            MOST_READINGS,
            "is one too many",
            &format!("a pack can have {MOST_READINGS} different `stepped` readings"),
        );
    }

    let mut growth = Growth {
        pack,
        readings: steps.iter().map(|it| (it.reading, 0.0)).collect(),
    };
    if let Some(reading) = growth.runaway() {
        let hint = "it speeds itself up without end; weaken that with a root or a logarithm, or cap it with `min`";
        let at = steps
            .iter()
            .position(|it| it.reading == reading)
            .unwrap_or(0);
        return reject(
            at,
            "would take steps for ever, which is unbounded work",
            hint,
        );
    }
    let counts: Vec<_> = steps
        .iter()
        .map(|it| growth.readings[&it.reading] * DECADES_OF_TIME / it.ratio.log10_f64())
        .collect();
    if counts.iter().sum::<f64>() > MOST_STEPS {
        let most = (0..counts.len())
            .max_by(|one, other| counts[*one].total_cmp(&counts[*other]))
            .unwrap_or(0);
        reject(
            most,
            &format!("could take over {MOST_STEPS} steps, which is too much work"),
            "choose a larger ratio",
        );
    }
}

/// A quantity lies between `time^-fall` and `time^rise`.
#[derive(Clone, Copy, Default, PartialEq)]
struct Degree {
    rise: f64,
    fall: f64,
}

impl Degree {
    fn widest(self, other: Self) -> Self {
        Self {
            rise: self.rise.max(other.rise),
            fall: self.fall.max(other.fall),
        }
    }

    fn times(self, other: Self) -> Self {
        Self {
            rise: self.rise + other.rise,
            fall: self.fall + other.fall,
        }
    }

    fn power(self, power: f64) -> Self {
        // `max` turns the NaN of zero times infinity into zero.
        let [rise, fall] = [self.rise, self.fall].map(|it| (it * power.abs()).max(0.0));
        if power < 0.0 {
            Self {
                rise: fall,
                fall: rise,
            }
        } else {
            Self { rise, fall }
        }
    }
}

/// Nothing that stays below `cap` has a higher degree.
fn degree_of_cap(cap: Wide) -> f64 {
    cap.log10_f64().max(0.0) / DECADES_OF_TIME
}

struct Growth<'a> {
    pack: &'a Pack,
    readings: BTreeMap<Reading, f64>,
}

impl Growth<'_> {
    /// Raises the degrees until they settle. Returns a reading whose degree does not.
    fn runaway(&mut self) -> Option<Reading> {
        let mut rising = None;
        for _ in 0..MOST_ROUNDS {
            let (counts, rates) = self.counts_and_rates();
            let next: Vec<_> = self
                .readings
                .keys()
                .map(|it| (*it, self.of_reading(*it, &counts, &rates)))
                .collect();
            rising = next
                .iter()
                .find(|(it, degree)| *degree > self.readings[it] + 0.001)
                .map(|(it, _)| *it);
            let too_high = next
                .iter()
                .find(|(_, degree)| *degree > HIGHEST_DEGREE)
                .map(|(it, _)| *it);
            self.readings = next.into_iter().collect();
            if too_high.is_some() || rising.is_none() {
                return too_high;
            }
        }
        rising
    }

    fn counts_and_rates(&self) -> (BTreeMap<FactoryIx, f64>, BTreeMap<ResourceIx, f64>) {
        let pack = self.pack;
        let effects = pack.upgrades.iter().flat_map(|it| &it.effects);
        let effects: Vec<_> = effects
            .map(|it| it.map(|term| self.of_term(term)))
            .filter(|it| it.amount() > 0.0)
            .collect();
        let upgraded = |factory, resource: Option<ResourceIx>, base: f64| {
            let own = effects.iter().filter(|it| {
                it.scope().is_some_and(|scope| {
                    resource.map_or(scope.covers_breeding(factory), |it| {
                        scope.covers(factory, it)
                    })
                })
            });
            let (sum, factor) = own.fold((base, 0.0), |(sum, factor), effect| match effect {
                Effect::ProductionMultiply { factor: own, .. } => (sum, factor + own),
                _ => (sum.max(effect.amount()), factor),
            });
            sum + factor
        };

        let (mut counts, mut rates) = (BTreeMap::new(), BTreeMap::new());
        for parent in &pack.layout.breeders {
            for (child, term) in &pack.factories[*parent].breeds {
                let degree = counts.get(parent).unwrap_or(&0.0)
                    + upgraded(*parent, None, self.of_term(*term))
                    + 1.0;
                raise(&mut counts, *child, degree);
            }
        }
        for (factory, kind) in pack.factories.iter_enumerated() {
            for resource in &pack.layout.products[factory] {
                let stated = kind.production.iter().find(|(it, _)| it == resource);
                let each = upgraded(
                    factory,
                    Some(*resource),
                    stated.map_or(0.0, |(_, term)| self.of_term(*term)),
                );
                raise(
                    &mut rates,
                    *resource,
                    counts.get(&factory).unwrap_or(&0.0) + each,
                );
            }
        }
        (counts, rates)
    }

    fn of_reading(
        &self,
        reading: Reading,
        counts: &BTreeMap<FactoryIx, f64>,
        rates: &BTreeMap<ResourceIx, f64>,
    ) -> f64 {
        let total = |resource| rates.get(&resource).map_or(0.0, |rate| rate + 1.0);
        match reading {
            Reading::Owned(factory) => counts.get(&factory).copied().unwrap_or(0.0),
            Reading::Rate(resource) => rates.get(&resource).copied().unwrap_or(0.0),
            Reading::Earned(resource, _) => total(resource),
            Reading::Held(resource) => {
                let of_limit = |term: Term| {
                    term.number()
                        .map_or(f64::INFINITY, |it| degree_of_cap(it.wide()))
                };
                total(resource).min(
                    self.pack
                        .limit_terms(Store::Resource(resource))
                        .map(of_limit)
                        .sum(),
                )
            }
            _ => 0.0,
        }
    }

    fn of_term(&self, term: Term) -> f64 {
        term.formula()
            .map_or(0.0, |it| self.of(&self.pack.formulas[it].expr).rise)
    }

    fn of(&self, expr: &Expr) -> Degree {
        let steady = Degree::default();
        match expr {
            Expr::Input(Input::Stepped(it)) => Degree {
                rise: self.readings[&it.reading],
                fall: 0.0,
            },
            Expr::Input(Input::Value(value)) => self.pack.values[*value]
                .is
                .formula()
                .map_or(steady, |it| self.of(&self.pack.formulas[it].expr)),
            Expr::Number(_) | Expr::Input(_) | Expr::Unary(Function::Not, _) => steady,
            Expr::Unary(Function::Sqrt, inner) => self.of(inner).power(0.5),
            Expr::Unary(Function::Cbrt, inner) => self.of(inner).power(1.0 / 3.0),
            Expr::Unary(Function::Log10 | Function::Ln, inner) => match self.of(inner) {
                Degree { rise, fall } if (rise + fall).is_infinite() => Degree {
                    rise: rise + fall,
                    fall: 0.0,
                },
                Degree { rise, fall } => Degree {
                    rise: (rise + fall).min(DEGREE_OF_LOGARITHM),
                    fall: 0.0,
                },
            },
            Expr::Unary(_, inner) => self.of(inner),
            Expr::If(parts) => self.of(&parts[1]).widest(self.of(&parts[2])),
            Expr::Binary(operator, parts) => {
                let (left, right) = (self.of(&parts[0]), self.of(&parts[1]));
                match operator {
                    Operator::Add | Operator::Subtract | Operator::Max => left.widest(right),
                    Operator::Multiply => left.times(right),
                    Operator::Divide => left.times(right.power(-1.0)),
                    Operator::Min => {
                        let cap = parts
                            .iter()
                            .map(|it| self.largest(it))
                            .fold(f64::INFINITY, f64::min);
                        let widest = left.widest(right);
                        Degree {
                            rise: widest.rise.min(cap.log10().max(0.0) / DECADES_OF_TIME),
                            ..widest
                        }
                    }
                    Operator::Power if right != steady => Degree {
                        rise: f64::INFINITY,
                        fall: f64::INFINITY,
                    },
                    Operator::Power => match &parts[1] {
                        Expr::Number(power) => left.power(power.to_f64()),
                        power => left.widest(left.power(-1.0)).power(self.largest(power)),
                    },
                    _ => steady,
                }
            }
        }
    }

    /// An upper bound on the size of an expression, in any game.
    fn largest(&self, expr: &Expr) -> f64 {
        let largest = |at: usize| self.largest(&expr.parts()[at]);
        match expr {
            Expr::Number(number) if number.magnitude() < 308 => number.to_f64(),
            Expr::Input(Input::Reading(
                Reading::Upgrade(_) | Reading::Achievement(_) | Reading::In(_),
            )) => 1.0,
            Expr::Input(Input::Value(value)) => match self.pack.values[*value].is {
                Term::Number(number) => self.largest(&Expr::Number(number.wide())),
                Term::Formula(formula) => self.largest(&self.pack.formulas[formula].expr),
            },
            Expr::Unary(Function::Negate, _) => largest(0),
            Expr::If(_) => largest(1).max(largest(2)),
            Expr::Binary(Operator::Add | Operator::Subtract, _) => largest(0) + largest(1),
            Expr::Binary(Operator::Multiply, _) if largest(0).max(largest(1)).is_finite() => {
                largest(0) * largest(1)
            }
            Expr::Binary(Operator::Divide, parts)
                if let Expr::Number(divisor) = parts[1]
                    && !divisor.is_zero() =>
            {
                largest(0) / divisor.to_f64()
            }
            _ => f64::INFINITY,
        }
    }
}

fn raise<K: Ord>(degrees: &mut BTreeMap<K, f64>, key: K, degree: f64) {
    let known = degrees.entry(key).or_insert(degree);
    *known = known.max(degree);
}

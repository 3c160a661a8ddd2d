//! The conditions under which chains, converters, jobs and growth have a closed form.

use std::collections::BTreeSet;

use typed_index_collections::{TiVec, ti_vec};

use crate::document::Document;
use crate::pack::{FactoryIx, Pack, Store, Term};
use crate::units::Amount;

const LONGEST_CHAIN: usize = 32;

/// Returns the factories that breed, each before those that it breeds.
pub(super) fn check(pack: &Pack, document: &Document<'_>) -> Vec<FactoryIx> {
    let check = Check { pack, document };
    for factory in pack.factories.keys() {
        check.bred(factory);
        check.converter(factory);
        check.decay(factory);
        check.growth_and_job(factory);
    }
    check.breeders()
}

struct Check<'a> {
    pack: &'a Pack,
    document: &'a Document<'a>,
}

impl Check<'_> {
    fn id(&self, factory: FactoryIx) -> &str {
        self.pack.factories[factory].label.id.as_str()
    }

    /// `problem` follows the factory's id.
    fn reject(&self, factory: FactoryIx, keys: &[&str], problem: &str, hint: &str) {
        let (id, document) = (self.id(factory), self.document);
        document.notes().add(
            document.locate(&[&["factory", id], keys].concat()),
            format!("`{id}` {problem}"),
            hint,
        );
    }

    fn bred(&self, factory: FactoryIx) {
        let (pack, kind) = (self.pack, &self.pack.factories[factory]);
        let is_bred = pack.layout.bred.contains(&factory);
        if !kind.consumes.is_empty() && (is_bred || !kind.breeds.is_empty()) {
            self.reject(
                factory,
                &["consumes"],
                "is part of a chain, so it cannot consume",
                "put the cost into its price",
            );
        }
        if !is_bred {
            return;
        }
        let store = Store::Factory(factory);
        for (key, is_given) in [
            (
                "limit",
                pack.limit_terms(store).count() > 1
                    || self
                        .document
                        .states(&["factory", self.id(factory), "limit"]),
            ),
            ("decay", kind.decay.is_some()),
            ("growth", kind.growth.is_some()),
            ("occupies", !kind.occupies.is_empty()),
        ] {
            if is_given {
                let hint = "remove that, or use `growth` in place of the `breeds` that names it";
                self.reject(
                    factory,
                    &[key],
                    &format!("is bred, so it can have no `{key}`"),
                    hint,
                );
            }
        }
        if let Some(eaten) = pack.layout.products[factory]
            .intersection(&pack.layout.consumed)
            .next()
        {
            let id = pack.resources[*eaten].label.id.as_str();
            let problem = format!("is bred, so nothing may consume the `{id}` that it makes");
            self.reject(
                factory,
                &["production", id],
                &problem,
                "spend it on prices and actions instead",
            );
        }
    }

    fn converter(&self, factory: FactoryIx) {
        let pack = self.pack;
        for (input, _) in &pack.factories[factory].consumes {
            let mut below = pack
                .factories
                .keys()
                .skip(factory.into())
                .filter(|it| !pack.factories[*it].consumes.is_empty());
            let Some(maker) = below.find(|it| pack.layout.products[*it].contains(input)) else {
                continue;
            };
            let (id, other) = (pack.resources[*input].label.id.as_str(), self.id(maker));
            let (problem, hint) = match maker == factory {
                true => (
                    format!("both makes and consumes `{id}`"),
                    "state only the difference".to_owned(),
                ),
                false => (
                    format!("consumes `{id}`, which the converter `{other}` below it makes"),
                    format!(
                        "move `{other}` above it; converters cannot feed each other in a circle"
                    ),
                ),
            };
            self.reject(factory, &["consumes", id], &problem, &hint);
        }
    }

    /// The rules would cap it anyway, but a limit that the author wrote must not be lowered in silence.
    fn decay(&self, factory: FactoryIx) {
        let kind = &self.pack.factories[factory];
        if let (Some(_), Term::Number(limit)) = (kind.decay, kind.limit)
            && limit != Amount::MAX
            && limit > kind.most_kept().into()
        {
            self.reject(
                factory,
                &["decay"],
                "would take over a million steps to die out, which is too much work",
                "lower `limit`, or raise `amount`",
            );
        }
    }

    fn growth_and_job(&self, factory: FactoryIx) {
        let kind = &self.pack.factories[factory];
        if kind.occupies.iter().any(|(worker, _)| *worker == factory) {
            self.reject(
                factory,
                &["occupies"],
                "cannot occupy itself",
                "name the factory that does the work",
            );
        }
        let (problem, hint) = match (kind.growth, kind.limit) {
            (None, _) => return,
            _ if kind.decay.is_some() => (
                "would grow and decay for ever, which is unbounded work",
                "keep only one of the two",
            ),
            _ if !kind.occupies.is_empty() => {
                ("is a job, so it cannot grow", "let its workers grow")
            }
            (_, Term::Number(Amount::MAX)) => (
                "would grow for ever, which is unbounded work",
                "give it a `limit`, or have something breed it",
            ),
            (_, Term::Number(limit)) if limit > kind.most_kept().into() => (
                "would take over a million steps to reach its limit, which is too much work",
                "lower `limit`, or raise `amount`",
            ),
            _ => return,
        };
        self.reject(factory, &["growth"], problem, hint);
    }

    fn breeders(&self) -> Vec<FactoryIx> {
        let factories = &self.pack.factories;
        let mut parents: TiVec<FactoryIx, usize> = ti_vec![0; factories.len()];
        factories
            .iter()
            .flat_map(|it| &it.breeds)
            .for_each(|(child, _)| parents[*child] += 1);
        let mut left: BTreeSet<_> = factories
            .keys()
            .filter(|it| !factories[*it].breeds.is_empty())
            .collect();
        let mut order = Vec::new();
        for _ in 0..LONGEST_CHAIN {
            let tier: Vec<_> = left.extract_if(.., |it| parents[*it] == 0).collect();
            tier.iter()
                .flat_map(|it| &factories[*it].breeds)
                .for_each(|(child, _)| parents[*child] -= 1);
            order.extend(tier);
        }
        if let Some(last) = left.last() {
            let (problem, hint) = match left.iter().any(|it| parents[*it] == 0) {
                true => (
                    format!("is in a chain of more than {LONGEST_CHAIN}"),
                    "shorten the chain",
                ),
                false => (
                    "is bred in a circle".to_owned(),
                    "let a chain run one way only; nothing may breed its own ancestor",
                ),
            };
            self.reject(*last, &["breeds"], &problem, hint);
        }
        order
    }
}

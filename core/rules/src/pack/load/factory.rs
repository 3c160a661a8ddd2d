//! Reading a factory's section.

use super::sections::Sections;
use super::{LONGEST_TIME, SHORTEST_TIME};
use crate::document::{Document, Section, Value};
use crate::game::Version;
use crate::pack::curve::Curve;
use crate::pack::{Factory, Id, Pace, Pack, Term};

const HIGHEST_DEGREE: usize = 8;

impl<'a> Sections<'a> {
    pub(super) fn factory(&self, id: Id, table: &mut Section<'a>) -> Factory {
        let (limit, start) = self.limit_and_start(table, self.factory_limit, Self::whole_term);
        let mut breeds = self
            .factories
            .names
            .keyed(&table.entries("breeds"), |it| self.term(it));
        breeds.retain(|(_, rate)| *rate != Term::ZERO);
        Factory {
            cost: self.costs(table),
            curve: table
                .get("cost-curve", |it| curve(self.rules, it))
                .unwrap_or_else(|| self.curve.clone()),
            schedules: Vec::new(),
            production: self.terms(table, "production"),
            consumes: self.terms(table, "consumes"),
            occupies: self.counts(table, "occupies"),
            decay: table.get("decay", pace),
            growth: table.get("growth", pace),
            refund: table.get("refund", Value::share),
            is_for_sale: table.get("for-sale", Value::flag).unwrap_or(true),
            label: self.item_label(id, table),
            breeds,
            limit,
            start,
        }
    }
}

pub(super) fn curve(rules: Version, value: &Value<'_>) -> Option<Curve> {
    let mut table = value.table();
    match (table.take("exponential"), table.take("polynomial")) {
        _ if !value.is_table() => None,
        (Some(ratio), None) => rules.number_in(&ratio).map(Curve::Exponential),
        (None, Some(polynomial)) => {
            let terms = polynomial.entries()?;
            if !(1..=HIGHEST_DEGREE).contains(&terms.len()) {
                let message = format!("`polynomial` must have 1 to {HIGHEST_DEGREE} coefficients");
                return polynomial.reject(message, "list those of x, x², x³…, like [0.95, 0.05]");
            }
            let terms: Vec<_> = terms.iter().map(|it| rules.number_in(it)).collect();
            terms
                .into_iter()
                .collect::<Option<_>>()
                .map(Curve::Polynomial)
        }
        _ => value.reject_key(
            "a curve is either `exponential` or `polynomial`",
            "for example: cost-curve = { exponential = 1.15 }",
        ),
    }
}

fn pace(value: &Value<'_>) -> Option<Pace> {
    let mut table = value.table();
    let every = table.get("every", |every| {
        every.duration(SHORTEST_TIME..=LONGEST_TIME)
    });
    let amount = table.get("amount", |amount| match amount.count()? {
        0 => amount.mistyped("1 or more", "1"),
        count => Some(count),
    });
    Some(Pace {
        every: every?,
        amount: amount.unwrap_or(1),
    })
}

pub(super) fn check_prices(pack: &Pack, document: &Document<'_>) {
    for (index, factory) in pack.factories.iter_enumerated() {
        let id = factory.label.id.as_str();
        let path = ["factory", id, "cost-factories", id];
        if factory
            .cost
            .factories
            .iter()
            .any(|(part, _)| *part == index)
            && !document.is_faulty(&path)
        {
            let message = format!("`{id}` cannot be part of its own price");
            document
                .notes()
                .add(document.locate(&path), message, "name another factory");
        }
    }
}

//! Reading numbers, formulas, and the tables and conditions that are made of them.

use super::sections::Sections;
use crate::document::{Section, Value};
use crate::formula::{self, Formula, Ids};
use crate::game::Version;
use crate::pack::{Condition, Costs, Counts, FormulaIx, ResourceIx, Term, Terms};
use crate::text::printable;
use crate::units::Amount;

pub(crate) fn count(rules: Version, value: &Value<'_>) -> Option<Amount> {
    let number = rules.number_in(value)?;
    Some(number)
        .filter(|it| it.ceil() == *it)
        .or_else(|| value.mistyped("a whole number", "10"))
}

impl<'a> Sections<'a> {
    pub(super) fn term(&self, value: &Value<'a>) -> Option<Term> {
        match value.formula().filter(|_| self.document.format() > 1) {
            Some(text) => self.formula(value, text).map(Term::Formula),
            None => self.rules.number_in(value).map(Term::Number),
        }
    }

    pub(super) fn whole_term(&self, value: &Value<'a>) -> Option<Term> {
        match value.formula() {
            Some(_) => self.term(value),
            None => count(self.rules, value).map(Term::Number),
        }
    }

    fn formula(&self, value: &Value<'a>, text: &str) -> Option<FormulaIx> {
        let in_file = |part| value.locate(self.document.source(), part);
        let parsed = formula::parse(text, self)
            .map_err(|it| {
                self.document
                    .notes()
                    .add(in_file(it.span), it.message, it.hint)
            })
            .ok()?;
        let words: Vec<_> = text
            .trim()
            .trim_start_matches('=')
            .split_whitespace()
            .collect();
        let formula = Formula {
            text: printable(&words.join(" ")),
            expr: parsed.expr,
            inputs: parsed
                .inputs
                .into_iter()
                .map(|(input, part)| (input, in_file(part)))
                .collect(),
            span: value.span(),
        };
        Some(self.formulas.borrow_mut().push_and_get_key(formula))
    }

    pub(super) fn limit_and_start(
        &self,
        table: &mut Section<'a>,
        default_limit: Amount,
        read: fn(&Self, &Value<'a>) -> Option<Term>,
    ) -> (Term, Term) {
        let limit = table
            .get("limit", |it| read(self, it))
            .unwrap_or(Term::Number(default_limit));
        let start = table.get("start", |value| match (read(self, value)?, limit) {
            (Term::Number(start), Term::Number(limit)) if start > limit => value.reject(
                format!("`start` is above the limit of {limit}"),
                "lower it, or raise `limit`",
            ),
            (start, _) => Some(start),
        });
        (limit, start.unwrap_or(Term::ZERO))
    }

    pub(super) fn costs(&self, table: &mut Section<'a>) -> Costs {
        Costs {
            resources: self.terms(table, "cost"),
            factories: self.counts(table, "cost-factories"),
        }
    }

    pub(super) fn terms(&self, table: &mut Section<'a>, key: &str) -> Terms {
        self.by_resource(table, key, |it| self.term(it))
    }

    pub(super) fn by_resource<T: From<u64> + PartialEq>(
        &self,
        table: &mut Section<'a>,
        key: &str,
        read: impl Fn(&Value<'a>) -> Option<T>,
    ) -> Vec<(ResourceIx, T)> {
        let mut entries = table.entries(key);
        entries.retain(|entry| {
            let hint = match key {
                _ if self.resources.names.has(entry.key)
                    || !self.factories.names.has(entry.key) =>
                {
                    return true;
                }
                "cost" => "put it in `cost-factories`",
                "resource" => "put it in `factory`",
                "production" if self.document.format() > 1 => "put it in `breeds`",
                _ => "only resources can be made or given; factories are always bought",
            };
            entry
                .reject_key::<()>(
                    format!("`{}` is a factory, not a resource", entry.key),
                    hint,
                )
                .is_some()
        });
        let mut bundle = self.resources.names.keyed(&entries, read);
        bundle.retain(|(_, amount)| *amount != T::from(0));
        bundle
    }

    pub(super) fn counts(&self, table: &mut Section<'a>, key: &str) -> Counts {
        let mut counts = self
            .factories
            .names
            .keyed(&table.entries(key), |it| count(self.rules, it));
        counts.retain(|(_, count)| !count.is_zero());
        counts
    }

    pub(super) fn condition(&self, value: &Value<'a>) -> Condition {
        let mut table = value.table();
        Condition {
            resources: self.by_resource(&mut table, "resource", |it| self.rules.number_in(it)),
            factories: self.counts(&mut table, "factory"),
            upgrades: self.upgrades.names.listed(&table.entries("upgrade")),
            restarts: table.get("restarts", Value::count).unwrap_or(0),
            formula: table.get("formula", |it| self.formula(it, it.str()?)),
        }
    }
}

impl Ids for Sections<'_> {
    fn of_kind(&self, kind: &str) -> Vec<&str> {
        match kind {
            "resource" => self.resources.ids(),
            "factory" => self.factories.ids(),
            "upgrade" => self.upgrades.ids(),
            "achievement" => self.achievements.ids(),
            "layer" => self.layers.ids(),
            "challenge" => self.challenges.ids(),
            "feat" => self.feats.ids(),
            "item" => self.satchel_items.ids(),
            "element" => self.elements.ids(),
            "flag" => self.flags.ids(),
            _ => self.values.ids(),
        }
    }
}

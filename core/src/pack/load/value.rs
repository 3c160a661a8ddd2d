//! Typed access to parsed TOML that notes every mistake and carries on, so that an author sees
//! them all at once.

use std::cell::RefCell;
use std::ops::{Range, RangeInclusive};

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::pack::error::Problem;
use crate::pack::{Color, Id};
use crate::text::{self, printable};
use crate::units::{Amount, Millis};

#[derive(Default)]
pub(super) struct Problems(RefCell<Vec<Problem>>);

impl Problems {
    fn note(&self, span: Range<usize>, message: String, hint: String) {
        self.0.borrow_mut().push(Problem {
            span,
            message,
            hint,
        });
    }

    pub(super) fn in_file_order(self) -> Vec<Problem> {
        let mut problems = self.0.into_inner();
        problems.sort_by_key(|problem| problem.span.start);
        problems
    }
}

/// A value and the key that it stands under. A reading that fails notes why and gives `None`.
#[derive(Clone)]
pub(super) struct Value<'a> {
    pub(super) key: &'a str,
    key_span: Range<usize>,
    value: &'a Spanned<DeValue<'a>>,
    problems: &'a Problems,
}

impl<'a> Value<'a> {
    pub(super) fn reject<T>(
        &self,
        message: impl Into<String>,
        hint: impl Into<String>,
    ) -> Option<T> {
        self.problems
            .note(self.value.span(), message.into(), hint.into());
        None
    }

    pub(super) fn reject_key<T>(
        &self,
        message: impl Into<String>,
        hint: impl Into<String>,
    ) -> Option<T> {
        self.problems
            .note(self.key_span.clone(), message.into(), hint.into());
        None
    }

    fn mistyped<T>(&self, wanted: &str, example: &str) -> Option<T> {
        self.reject(
            format!("`{}` must be {wanted}", self.key),
            format!("for example: {example}"),
        )
    }

    pub(super) fn key_as_id(&self) -> Option<Id> {
        Id::new(self.key)
            .or_else(|| self.reject_key(format!("`{}` is not a valid id", self.key), Id::RULE))
    }

    pub(super) fn str(&self) -> Option<&'a str> {
        let text = self.value.get_ref().as_str();
        text.or_else(|| self.mistyped("text in quotes", "\"air\""))
    }

    /// Text to be shown to players.
    pub(super) fn text(&self) -> Option<String> {
        self.str().map(|text| printable(text.trim()))
    }

    pub(super) fn amount(&self) -> Option<Amount> {
        let written = match self.value.get_ref() {
            DeValue::Integer(number) => match i128::from_str_radix(number.as_str(), number.radix())
            {
                Ok(number) => number.to_string(),
                Err(_) => number.as_str().to_owned(),
            },
            DeValue::Float(number) => number.as_str().to_owned(),
            DeValue::String(text) => text.to_string(),
            _ => return self.mistyped("a number", "100"),
        };
        let hint = "write a number from 0 to 1e18 with at most 9 decimal places, like 2500 or 0.5";
        match Amount::parse(&written) {
            Ok(amount) if amount <= Amount::LARGEST_LIMIT => Some(amount),
            Ok(_) => self.reject(format!("`{}` is too large", self.key), hint),
            Err(error) => self.reject(format!("`{}` {error}", self.key), hint),
        }
    }

    pub(super) fn count(&self) -> Option<u64> {
        let amount = self.amount()?;
        if amount.ceil() != amount {
            return self.mistyped("a whole number", "10");
        }
        Some(amount.units())
    }

    pub(super) fn duration(&self, allowed: RangeInclusive<Millis>) -> Option<Millis> {
        match self.value.get_ref().as_str().map(str::parse) {
            Some(Ok(span)) if allowed.contains(&span) => Some(span),
            Some(Ok(_)) => self.reject(
                format!("`{}` is out of range", self.key),
                format!(
                    "choose a time from {} to {}",
                    allowed.start(),
                    allowed.end()
                ),
            ),
            _ => self.mistyped("a time with a unit, in quotes", "\"100ms\" or \"1m30s\""),
        }
    }

    pub(super) fn color(&self) -> Option<Color> {
        let digits = self.str()?.strip_prefix('#');
        let digits =
            digits.filter(|hex| hex.len() == 6 && hex.bytes().all(|b| b.is_ascii_hexdigit()));
        match digits
            .and_then(|hex| u32::from_str_radix(hex, 16).ok())
            .map(u32::to_be_bytes)
        {
            Some([_, red, green, blue]) => Some(Color(red, green, blue)),
            None => self.mistyped("a colour", "\"#3584e4\""),
        }
    }

    pub(super) fn list(&self) -> Option<Vec<Self>> {
        let Some(array) = self.value.get_ref().as_array() else {
            return self.mistyped(
                "a list in square brackets",
                &format!("{} = [ … ]", self.key),
            );
        };
        Some(
            array
                .iter()
                .map(|value| Self {
                    value,
                    ..self.clone()
                })
                .collect(),
        )
    }

    pub(super) fn table(&self) -> Option<Table<'a>> {
        let Some(table) = self.value.get_ref().as_table() else {
            return self.mistyped("a table", &format!("{} = {{ key = value }}", self.key));
        };
        Some(Table::new(table, self.key_span.clone(), self.problems))
    }
}

/// A table whose keys are taken one by one. Those left at [`Table::finish`] are unknown.
pub(super) struct Table<'a> {
    entries: Vec<Value<'a>>,
    known: Vec<&'static str>,
    span: Range<usize>,
    problems: &'a Problems,
}

impl<'a> Table<'a> {
    pub(super) fn new(table: &'a DeTable<'a>, span: Range<usize>, problems: &'a Problems) -> Self {
        let mut entries: Vec<_> = table
            .iter()
            .map(|(key, value)| Value {
                key: key.get_ref(),
                key_span: key.span(),
                value,
                problems,
            })
            .collect();
        entries.sort_by_key(|entry| entry.key_span.start);
        Self {
            entries,
            known: Vec::new(),
            span,
            problems,
        }
    }

    pub(super) fn take(&mut self, key: &'static str) -> Option<Value<'a>> {
        self.known.push(key);
        let position = self.entries.iter().position(|entry| entry.key == key)?;
        Some(self.entries.remove(position))
    }

    pub(super) fn require(&mut self, key: &'static str, example: &str) -> Option<Value<'a>> {
        let value = self.take(key);
        if value.is_none() {
            let hint = format!("add it, for example: {key} = {example}");
            self.problems
                .note(self.span.clone(), format!("`{key}` is missing"), hint);
        }
        value
    }

    /// The entries of the table under `key`, whose own keys are ids.
    pub(super) fn take_entries(&mut self, key: &'static str) -> Vec<Value<'a>> {
        let table = self.take(key).and_then(|value| value.table());
        table.map(|table| table.entries).unwrap_or_default()
    }

    pub(super) fn finish(self) {
        for entry in &self.entries {
            let known = text::list(self.known.iter().map(|key| format!("`{key}`")));
            let nearest = text::nearest(entry.key, self.known.iter().copied());
            let hint = text::suggest(nearest, &format!("the keys here are {known}"));
            entry.reject_key::<()>(format!("unknown key `{}`", entry.key), hint);
        }
    }
}

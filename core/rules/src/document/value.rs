//! Typed access to a TOML value. A mistake is recorded, and loading continues.

use std::ops::{Range, RangeInclusive};

use toml::Spanned;
use toml::de::DeValue;

use super::problem::Notes;
use super::section::Section;
use super::shape::Shape;
use crate::text;
use crate::text::printable;
use crate::units::{Amount, Millis};

/// A value and its key. A method that fails to read it records the problem and returns `None`.
#[derive(Clone)]
pub struct Value<'a> {
    pub key: &'a str,
    key_span: Range<usize>,
    value: &'a Spanned<DeValue<'a>>,
    shape: &'static Shape,
    notes: &'a Notes,
}

impl<'a> Value<'a> {
    pub(super) fn new(
        key: &'a str,
        key_span: Range<usize>,
        value: &'a Spanned<DeValue<'a>>,
        shape: &'static Shape,
        notes: &'a Notes,
    ) -> Self {
        Self {
            key,
            key_span,
            value,
            shape,
            notes,
        }
    }

    pub fn reject<T>(&self, message: impl Into<String>, hint: impl Into<String>) -> Option<T> {
        self.notes.add(self.value.span(), message, hint);
        None
    }

    pub fn reject_key<T>(&self, message: impl Into<String>, hint: impl Into<String>) -> Option<T> {
        self.notes.add(self.key_span.clone(), message, hint);
        None
    }

    pub fn mistyped<T>(&self, wanted: &str, example: &str) -> Option<T> {
        self.reject(
            format!("`{}` must be {wanted}", self.key),
            format!("for example: {example}"),
        )
    }

    /// The candidate that `typed` resembles. The search is slow, so it is skipped once the list of
    /// notes is full.
    pub fn nearest<'b>(
        &self,
        typed: &str,
        candidates: impl IntoIterator<Item = &'b str>,
    ) -> Option<&'b str> {
        (!self.notes.is_full()).then(|| text::nearest(typed, candidates))?
    }

    /// Returns `guess`, the correction of a typo, unless doubtful guesses are turned off.
    pub(crate) fn guess<T>(&self, guess: Option<T>) -> Option<T> {
        self.notes.guess(guess)
    }

    pub(crate) fn str(&self) -> Option<&'a str> {
        let text = self.value.get_ref().as_str();
        text.or_else(|| self.mistyped("text in quotes", "\"air\""))
    }

    /// Text to be shown to players. A number, as in `version = 1.0`, is taken as written.
    pub fn text(&self) -> Option<String> {
        debug_assert!(matches!(self.shape, Shape::Text));
        let text = self.digits().or_else(|| self.str().map(str::to_owned))?;
        Some(printable(text.trim())).filter(|text| !text.is_empty())
    }

    /// One of the words that its shape lists.
    pub fn word(&self) -> Option<&'static str> {
        let Shape::OneOf(words) = self.shape else {
            return None;
        };
        let written = self.str()?;
        words
            .iter()
            .copied()
            .find(|word| *word == written)
            .or_else(|| {
                let nearest = text::nearest(written, words.iter().copied());
                let known = text::list(words.iter().map(|word| format!("`{word}`")));
                // Suggest nothing if the text is part of several choices, as "multiply" is.
                let nearest = nearest
                    .filter(|_| words.iter().filter(|word| word.contains(written)).count() < 2);
                let hint = text::suggest(nearest, &format!("the choices are {known}"));
                self.reject::<()>(format!("unknown {} `{written}`", self.key), hint);
                self.guess(nearest)
            })
    }

    /// The position of its word among those that its shape lists.
    pub(crate) fn position(&self) -> Option<usize> {
        let (Shape::OneOf(words), word) = (self.shape, self.word()?) else {
            return None;
        };
        words.iter().position(|it| *it == word)
    }

    pub fn flag(&self) -> Option<bool> {
        debug_assert!(matches!(self.shape, Shape::Flag));
        self.value
            .get_ref()
            .as_bool()
            .or_else(|| self.mistyped("true or false, without quotes", "true"))
    }

    fn digits(&self) -> Option<String> {
        match self.value.get_ref() {
            DeValue::Integer(number) => Some(
                i128::from_str_radix(number.as_str(), number.radix())
                    .map_or_else(|_| "9".repeat(40), |number| number.to_string()),
            ),
            DeValue::Float(number) => Some(number.as_str().to_owned()),
            _ => None,
        }
    }

    fn number_as_written(&self) -> Option<String> {
        debug_assert!(matches!(
            self.shape,
            Shape::Number | Shape::Count | Shape::Share | Shape::Term
        ));
        let quoted = || self.value.get_ref().as_str().map(str::to_owned);
        let written = self
            .digits()
            .or_else(quoted)
            .or_else(|| self.mistyped("a number", "100"))?;
        let key = self.key;
        if written.contains(',') && !written.contains('(') {
            let hint =
                "write a decimal point as in 0.5, and group digits as in 1_000 or not at all";
            return self.reject(
                format!("the comma in `{key}` could mean decimals or thousands"),
                hint,
            );
        }
        Some(written)
    }

    /// A number of any size.
    pub(crate) fn wide_amount(&self) -> Option<Amount> {
        let written = self.number_as_written()?;
        let hint = match self.shape {
            _ if self.formula().is_some() => "it cannot be a formula",
            Shape::Term if written.contains(['(', '*', '^', '/', '+']) => {
                "a formula starts with `=`, as in \"= 10 * 1.15 ^ n\""
            }
            _ => "write a number from 0 up, like 2500 or 0.5, and quote a huge one: \"1e400\"",
        };
        match Amount::read(&written) {
            Ok(amount) => Some(amount.wide().into()),
            Err(error) => self.reject(format!("`{}` {error}", self.key), hint),
        }
    }

    /// Its text, if it is a string that starts with `=`.
    pub(crate) fn formula(&self) -> Option<&'a str> {
        self.value
            .get_ref()
            .as_str()
            .filter(|it| it.trim_start().starts_with('='))
    }

    /// Where a range of its text is in the file. If escapes make the two differ, that is all of it.
    pub(crate) fn locate(&self, source: &str, part: Range<usize>) -> Range<usize> {
        let span = self.span();
        let start = self
            .value
            .get_ref()
            .as_str()
            .and_then(|text| source[span.clone()].find(text))
            .map(|at| span.start + at);
        start.map_or(span, |start| start + part.start..start + part.end)
    }

    pub(crate) fn span(&self) -> Range<usize> {
        self.value.span()
    }

    /// A number that rules 1 can hold.
    pub(crate) fn amount(&self) -> Option<Amount> {
        if self.formula().is_some() && matches!(self.shape, Shape::Term) {
            return self.reject(
                format!("`{}` is a formula", self.key),
                "those need `format = 2` at the top of the file",
            );
        }
        let (written, key) = (self.number_as_written()?, self.key);
        let hint = "write a number from 0 to 1e18 with at most 9 decimal places, like 2500 or 0.5";
        match Amount::parse(&written) {
            Ok(amount) if amount <= Amount::LARGEST_LIMIT => Some(amount),
            Ok(_) => self.reject(format!("`{key}` is too large"), hint),
            Err(_) if written.ends_with("inf") => {
                self.reject(format!("`{key}` is not finite"), hint)
            }
            Err(error) => self.reject(format!("`{key}` {error}"), hint),
        }
    }

    pub(crate) fn count(&self) -> Option<u64> {
        let amount = self.amount()?;
        if amount.ceil() != amount {
            return self.mistyped("a whole number", "10");
        }
        Some(amount.units())
    }

    /// `0.05` or `"5%"`. A bare `1` is refused, since it is as likely to mean 1%.
    pub(crate) fn share(&self) -> Option<Amount> {
        debug_assert!(matches!(self.shape, Shape::Share));
        let percent = self
            .value
            .get_ref()
            .as_str()
            .and_then(|text| text.trim().strip_suffix('%'));
        let share = match percent {
            Some(percent) => Amount::parse(&format!("{}e-2", percent.trim()))
                .ok()
                .filter(|share| *share <= Amount::ONE),
            None => Some(self.amount()?).filter(|share| *share < Amount::ONE),
        };
        share.or_else(|| {
            self.mistyped(
                "a percentage in quotes, or a fraction below 1",
                "\"1%\" or 0.01",
            )
        })
    }

    pub(crate) fn duration(&self, allowed: RangeInclusive<Millis>) -> Option<Millis> {
        debug_assert!(matches!(self.shape, Shape::Time));
        let written = self
            .digits()
            .or_else(|| self.value.get_ref().as_str().map(str::to_owned));
        match written.and_then(|text| Millis::with_units(&text)) {
            Some(span) if allowed.contains(&span) => Some(span),
            Some(_) => self.reject(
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

    /// The entries of a list, or of a table keyed by ids. A single value counts as a list of one.
    pub fn entries(&self) -> Option<Vec<Self>> {
        match (self.shape, self.value.get_ref()) {
            (Shape::List(shape), DeValue::Array(array)) => {
                let entry = |value: &'a Spanned<DeValue<'a>>| Self {
                    key_span: value.span(),
                    value,
                    shape,
                    ..self.clone()
                };
                Some(array.iter().map(entry).collect())
            }
            (Shape::List(shape), _) => Some(vec![Self {
                shape,
                ..self.clone()
            }]),
            (Shape::ById(shape), DeValue::Table(table)) => {
                let mut entries: Vec<_> = table
                    .iter()
                    .map(|(key, value)| {
                        Self::new(key.get_ref(), key.span(), value, shape, self.notes)
                    })
                    .collect();
                entries.sort_by_key(|entry| entry.key_span.start);
                Some(entries)
            }
            (Shape::ById(Shape::Number | Shape::Count | Shape::Term), _) => self.mistyped(
                "a table of ids and amounts",
                &format!("{} = {{ some-id = 10 }}", self.key),
            ),
            _ => self.mistyped(
                "sections that each have an id",
                &format!("[{}.some-id]", self.key),
            ),
        }
    }

    pub(crate) fn is_table(&self) -> bool {
        self.value.get_ref().is_table()
    }

    /// The value as a table. Any other value is reported, and read as an empty table.
    pub fn table(&self) -> Section<'a> {
        let keys = if let Shape::Table(keys) = self.shape {
            *keys
        } else {
            &[]
        };
        let table = self.value.get_ref().as_table().or_else(|| {
            let first = keys
                .iter()
                .copied()
                .flatten()
                .next()
                .map_or("key", |key| key.name);
            self.mistyped(
                "a table",
                &format!("{{ {first} = … }}, or a section in single square brackets"),
            )
        });
        Section::new(table, keys, self.key_span.clone(), self.notes)
    }
}

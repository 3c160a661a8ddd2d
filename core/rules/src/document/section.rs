//! A TOML table, checked against the keys that it may have.

use std::ops::Range;

use toml::de::DeTable;

use super::problem::Notes;
use super::shape::{Field, Fields};
use super::value::Value;
use crate::text;

pub struct Section<'a> {
    entries: Vec<Value<'a>>,
    keys: Fields,
    span: Range<usize>,
    notes: &'a Notes,
}

impl<'a> Section<'a> {
    /// A mistyped key is reported and then read as the key that it resembles, so that one typo causes
    /// only one error. `table` is `None` if the value was not a table.
    pub(super) fn new(
        table: Option<&'a DeTable<'a>>,
        keys: Fields,
        span: Range<usize>,
        notes: &'a Notes,
    ) -> Self {
        let mut read = Self {
            entries: Vec::new(),
            keys,
            span,
            notes,
        };
        let Some(table) = table else { return read };
        for (written, value) in table {
            let (declared, format) = (read.key(written.get_ref()), notes.format.get());
            let known = || {
                keys.iter()
                    .copied()
                    .flatten()
                    .filter(|key| key.since <= format)
            };
            let key = declared.filter(|key| key.since <= format).or_else(|| {
                if let Some(later) = declared {
                    let hint =
                        format!("it needs `format = {}` at the top of the file", later.since);
                    notes.add(
                        written.span(),
                        format!("unknown key `{}`", later.name),
                        hint,
                    );
                    return None;
                }
                let names = || known().map(|key| key.name);
                let candidates =
                    known().filter(|key| !notes.is_full() && key.shape.suits(value.get_ref()));
                let nearest = text::nearest(written.get_ref(), candidates.map(|key| key.name));
                let known = text::list(names().map(|name| format!("`{name}`")));
                let hint = match notes.is_top_level(written.get_ref()) {
                    true => {
                        "it belongs at the top of the file, above the first [section]".to_owned()
                    }
                    false => text::suggest(nearest, &format!("the keys here are {known}")),
                };
                notes.add(
                    written.span(),
                    format!("unknown key `{}`", written.get_ref()),
                    hint,
                );
                let nearest = nearest.filter(|nearest| !table.contains_key(*nearest))?;
                // For a table, a one-letter typo is a safe guess, since its own keys confirm it. A
                // plain value could belong to any key.
                let is_sure =
                    value.get_ref().is_table() && text::is_one_typo(written.get_ref(), nearest);
                read.key(if is_sure {
                    nearest
                } else {
                    notes.guess(Some(nearest))?
                })
            });
            read.entries.extend(
                key.map(|key| Value::new(key.name, written.span(), value, &key.shape, notes)),
            );
        }
        for key in keys.iter().copied().flatten() {
            if let Some(example) = key.required.filter(|_| !read.has(key.name)) {
                read.lacks(key.name, example);
            }
        }
        read
    }

    fn key(&self, name: &str) -> Option<&'static Field> {
        self.keys
            .iter()
            .copied()
            .flatten()
            .find(|key| key.name == name)
    }

    pub(crate) fn has(&self, key: &str) -> bool {
        self.entries.iter().any(|entry| entry.key == key)
    }

    pub fn take(&mut self, key: &str) -> Option<Value<'a>> {
        debug_assert!(self.key(key).is_some(), "`{key}` is not declared");
        let position = self.entries.iter().position(|entry| entry.key == key)?;
        Some(self.entries.remove(position))
    }

    /// Takes a value and reads it.
    pub fn get<T>(&mut self, key: &str, read: impl FnOnce(&Value<'a>) -> Option<T>) -> Option<T> {
        read(&self.take(key)?)
    }

    /// The entries of the list or the table of ids under `key`, in the order of the file.
    pub fn entries(&mut self, key: &str) -> Vec<Value<'a>> {
        self.get(key, Value::entries).unwrap_or_default()
    }

    pub(crate) fn lacks(&self, key: &str, example: &str) {
        self.reject(
            format!("`{key}` is missing"),
            format!("add it, for example: {key} = {example}"),
        );
    }

    pub(crate) fn reject(&self, message: impl Into<String>, hint: impl Into<String>) {
        self.notes.add(self.span.clone(), message, hint);
    }
}

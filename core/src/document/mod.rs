//! TOML files that people write, packs and strategies, read so that every mistake is reported at
//! once, with its place and a hint.

mod problem;
mod shape;
mod syntax;
mod table;
mod value;

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

pub use self::problem::Problem;
pub(crate) use self::problem::{Note, Notes, report};
#[cfg(test)]
pub(crate) use self::shape::assert_all_keys_in;
pub(crate) use self::shape::{Key, Keys, Shape, schema};
pub(crate) use self::table::Table;
pub(crate) use self::value::Value;

pub(crate) const LARGEST_FILE: u64 = 1 << 20;

pub(crate) struct Document<'a> {
    source: &'a str,
    /// `None` if the syntax is too broken to say what was meant.
    root: Option<Spanned<DeTable<'a>>>,
    syntax: Vec<Note>,
    notes: Notes,
}

impl<'a> Document<'a> {
    pub(crate) fn parse(source: &'a str) -> Self {
        let (root, syntax) = syntax::parse(source);
        Self {
            source,
            root,
            syntax,
            notes: Notes::default(),
        }
    }

    /// The top of the file, if it is in the format that this version reads.
    pub(crate) fn root(&'a self, keys: Keys, format: u64) -> Option<Table<'a>> {
        let root = self.root.as_ref()?.get_ref();
        let stated = root.get("format").filter(|it| it.get_ref().is_integer());
        if let Some(stated) = stated.filter(|it| self.source[it.span()].parse() != Ok(format)) {
            let hint = format!(
                "this version of Athanor reads format {format}; a later one may read yours"
            );
            self.notes.add(stated.span(), "unknown format", hint);
            return None;
        }
        let plain = keys
            .iter()
            .copied()
            .flatten()
            .filter(|key| !matches!(key.shape, Shape::ById(_)));
        self.notes
            .top_level
            .get_or_init(|| plain.map(|key| key.name).collect());
        let mut table = Table::new(Some(root), keys, 0..0, &self.notes);
        if let Some(stated) = table
            .take("format")
            .filter(|it| it.count().is_some_and(|it| it != format))
        {
            stated.reject::<()>("unknown format", format!("write `format = {format}`"));
        }
        Some(table)
    }

    pub(crate) fn notes(&self) -> &Notes {
        &self.notes
    }

    /// The place of the value at `path`, or else of the innermost key on the way that is there.
    pub(crate) fn locate(&self, path: &[&str]) -> Range<usize> {
        let (mut table, mut place) = (self.root.as_ref().map(Spanned::get_ref), 0..0);
        for step in path {
            let Some((key, value)) = table.and_then(|table| table.get_key_value(*step)) else {
                break;
            };
            table = value.get_ref().as_table();
            place = match value.get_ref() {
                DeValue::Table(_) => key.span(),
                _ => value.span(),
            };
        }
        place
    }

    /// Whether the line on which `path` stands has an error, and so cannot be judged further.
    pub(crate) fn is_faulty(&self, path: &[&str]) -> bool {
        self.notes
            .has_error_in(&syntax::line_around(self.source, self.locate(path).start))
    }

    pub(crate) fn has(&self, key: &str) -> bool {
        self.root
            .as_ref()
            .is_some_and(|root| root.get_ref().contains_key(key))
    }

    pub(crate) fn is_sound(&self) -> bool {
        self.syntax.is_empty() && self.notes.is_empty()
    }

    /// What has been noted, in the order of the file. A line with broken syntax gets only that.
    pub(crate) fn problems(&self, origin: &str) -> Vec<Problem> {
        let line = |note: &Note| syntax::line_around(self.source, note.span.start);
        let broken: Vec<_> = self.syntax.iter().map(line).collect();
        let mut notes = self.notes.to_vec();
        notes.retain(|note| note.span == (0..0) || !broken.contains(&line(note)));
        notes.extend(self.syntax.iter().cloned());
        notes.sort_by_key(|note| note.span.start);
        notes
            .iter()
            .map(|note| Problem::new(note, self.source, origin))
            .collect()
    }
}

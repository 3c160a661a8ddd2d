//! Reads hand-written TOML files (packs and strategies). Reports every mistake at once, each with its
//! position and a hint.

mod problem;
mod report;
mod section;
mod shape;
mod syntax;
mod value;

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

pub use self::problem::Problem;
pub(crate) use self::problem::{Note, Notes};
pub use self::report::Report;
pub(crate) use self::section::Section;
pub use self::shape::{Field, Fields, Shape, schema};
pub use self::value::Value;

pub const LARGEST_FILE: u64 = 1 << 20;

pub struct Document<'a> {
    source: &'a str,
    /// `None` if the syntax is too broken to parse.
    root: Option<Spanned<DeTable<'a>>>,
    syntax: Vec<Note>,
    notes: Notes,
}

/// Parses `source` and calls `read` on it. Returns the result, or every problem that was found.
pub fn load<T>(
    source: &str,
    origin: &str,
    read: impl for<'a> Fn(&'a Document<'a>) -> Option<T>,
) -> Result<T, Vec<Problem>> {
    let document = Document::parse(source, Notes::guessing());
    if let Some(loaded) = read(&document).filter(|_| document.is_sound()) {
        return Ok(loaded);
    }
    // A typo is read as the name that it resembles, so that it is reported only once. That guess may be
    // wrong, so read the file again without the doubtful guesses, and keep only the problems that both
    // readings find.
    if document.notes.has_guessed() {
        let cautious = Document::parse(source, Notes::default());
        read(&cautious);
        document.notes.keep_those_in(&cautious.notes);
    }
    Err(document.problems(origin))
}

impl<'a> Document<'a> {
    fn parse(source: &'a str, notes: Notes) -> Self {
        let (root, syntax) = syntax::parse(source);
        Self {
            source,
            root,
            syntax,
            notes,
        }
    }

    /// The top-level table, if the file's `format` is the one that this version reads.
    pub fn root(&'a self, keys: Fields, latest: u64) -> Option<Section<'a>> {
        let root = self.root.as_ref()?.get_ref();
        let stated = root.get("format");
        let written = stated.map(|it| self.source[it.span()].trim_matches(['"', '\'']));
        let format = written
            .and_then(|it| it.parse().ok())
            .filter(|it| (1..=latest).contains(it));
        if let Some(stated) = stated.filter(|it| it.get_ref().is_integer() && format.is_none()) {
            let known = if latest == 1 {
                "format 1".to_owned()
            } else {
                format!("formats 1 to {latest}")
            };
            let hint = format!("this version of Athanor reads {known}; a later one may read yours");
            self.notes.add(stated.span(), "unknown format", hint);
            return None;
        }
        // `1.0` counts as 1. Without any format, the latest finds the fewest false mistakes.
        let format = format.unwrap_or(if stated.is_some() { 1 } else { latest });
        self.notes.format.set(format);
        let plain = keys
            .iter()
            .copied()
            .flatten()
            .filter(|key| !matches!(key.shape, Shape::ById(_)));
        self.notes
            .top_level
            .get_or_init(|| plain.map(|key| key.name).collect());
        let mut table = Section::new(Some(root), keys, 0..0, &self.notes);
        if let Some(stated) = table
            .take("format")
            .filter(|it| it.count().is_some_and(|it| it != format))
        {
            stated.reject::<()>("unknown format", format!("write `format = {latest}`"));
        }
        Some(table)
    }

    /// Known once [`Self::root`] has been read.
    pub(crate) fn format(&self) -> u64 {
        self.notes.format.get()
    }

    pub(crate) fn source(&self) -> &'a str {
        self.source
    }

    pub(crate) fn notes(&self) -> &Notes {
        &self.notes
    }

    /// The byte range of the value at `path`. If that is missing, the range of the last key of `path`
    /// that exists.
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

    /// Whether the line that holds `path` already has an error, so that further checks should skip it.
    pub(crate) fn is_faulty(&self, path: &[&str]) -> bool {
        self.notes
            .has_error_in(&syntax::line_around(self.source, self.locate(path).start))
    }

    /// Whether the value at `path` is `word`, or a list that contains it.
    pub(crate) fn lists(&self, path: &[&str], word: &str) -> bool {
        let (root, is_it) = (self.root.as_ref(), |it: &DeValue<'_>| {
            it.as_str() == Some(word)
        });
        let value = path.split_first().and_then(|(first, rest)| {
            let first = root?.get_ref().get(*first)?.get_ref();
            rest.iter()
                .try_fold(first, |value, key| Some(value.get(*key)?.get_ref()))
        });
        match value {
            Some(DeValue::Array(list)) => list.iter().any(|it| is_it(it.get_ref())),
            value => value.is_some_and(is_it),
        }
    }

    /// Whether the last key of `path` is in the file.
    pub(crate) fn states(&self, path: &[&str]) -> bool {
        self.locate(path) != self.locate(&path[..path.len() - 1])
    }

    pub(crate) fn has(&self, key: &str) -> bool {
        self.root
            .as_ref()
            .is_some_and(|root| root.get_ref().contains_key(key))
    }

    fn is_sound(&self) -> bool {
        self.syntax.is_empty() && self.notes.is_empty()
    }

    /// All problems, in file order. A line with a syntax error gets no other problems.
    fn problems(&self, origin: &str) -> Vec<Problem> {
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

//! The ids that a pack declares, gathered first so that anything may refer to anything.

use std::collections::BTreeMap;
use std::marker::PhantomData;

use typed_index_collections::TiVec;

use super::value::{Table, Value};
use crate::pack::Id;
use crate::text;

/// The sections of one kind, such as every `[factory.…]`, in the order of the file.
pub(super) struct Declared<'a, Ix> {
    kind: &'static str,
    sections: Vec<(Id, Value<'a>)>,
    positions: BTreeMap<&'a str, usize>,
    index: PhantomData<Ix>,
}

impl<'a, Ix: From<usize> + Ord + Copy> Declared<'a, Ix> {
    pub(super) fn take(root: &mut Table<'a>, kind: &'static str, most: usize) -> Self {
        let mut entries = root.take_entries(kind);
        if let Some(extra) = entries.get(most) {
            let hint = format!("a pack can have {most} of them");
            extra.reject_key::<()>(format!("there are too many `{kind}` sections"), hint);
            entries.truncate(most);
        }
        let sections: Vec<_> = entries
            .into_iter()
            .filter_map(|entry| Some((entry.key_as_id()?, entry)))
            .collect();
        let positions = sections
            .iter()
            .enumerate()
            .map(|(at, (_, entry))| (entry.key, at))
            .collect();
        Self {
            kind,
            sections,
            positions,
            index: PhantomData,
        }
    }

    pub(super) fn sections(&self) -> impl Iterator<Item = (Ix, &Id, &Value<'a>)> {
        self.sections
            .iter()
            .enumerate()
            .map(|(at, (id, value))| (at.into(), id, value))
    }

    /// Reads each section. One that is not a table is left out, which has been noted as a problem.
    pub(super) fn read<T>(&self, read: impl Fn(Id, &mut Table<'a>) -> T) -> TiVec<Ix, T> {
        let read_section = |(id, value): &(Id, Value<'a>)| {
            let mut table = value.table()?;
            let thing = read(id.clone(), &mut table);
            table.finish();
            Some(thing)
        };
        self.sections.iter().filter_map(read_section).collect()
    }

    /// What a value such as `"air"` names.
    pub(super) fn named_by(&self, value: &Value<'_>) -> Option<Ix> {
        self.find(value.str()?)
            .map_or_else(|(message, hint)| value.reject(message, hint), Some)
    }

    /// Reads a table such as `{ air = 10, water = 2 }` into the order of declaration.
    pub(super) fn keyed<T>(
        &self,
        entries: Vec<Value<'a>>,
        read: impl Fn(&Value<'a>) -> Option<T>,
    ) -> Vec<(Ix, T)> {
        let read_entry = |entry: &Value<'a>| {
            let found = self.find(entry.key);
            let index = found.map_or_else(|(message, hint)| entry.reject_key(message, hint), Some);
            index.zip(read(entry))
        };
        let mut pairs: Vec<_> = entries.iter().filter_map(read_entry).collect();
        pairs.sort_by_key(|(index, _)| *index);
        pairs
    }

    fn find(&self, id: &str) -> Result<Ix, (String, String)> {
        self.positions
            .get(id)
            .map(|at| Ix::from(*at))
            .ok_or_else(|| {
                let kind = self.kind;
                let nearest = text::nearest(id, self.positions.keys().copied());
                let hint =
                    text::suggest(nearest, &format!("declare it in a section [{kind}.{id}]"));
                (format!("there is no {kind} `{id}`"), hint)
            })
    }
}

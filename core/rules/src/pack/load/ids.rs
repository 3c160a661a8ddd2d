//! The ids that a pack declares, gathered first so that anything may refer to anything.

use std::collections::BTreeMap;

use typed_index_collections::TiVec;

use crate::document::{Section, Value};
use crate::pack::Id;
use crate::text;

/// The sections of one kind, such as every `[factory.…]`, in the order of the file.
pub(super) struct Declared<'a, Ix> {
    sections: TiVec<Ix, (Id, Value<'a>)>,
    pub(super) names: Names<Ix>,
}

/// The things of one kind that a file can refer to.
pub(crate) struct Names<Ix> {
    kind: &'static str,
    positions: BTreeMap<String, Ix>,
    /// The hint to give when no id is similar.
    remedy: &'static str,
}

impl<'a, Ix: From<usize> + Into<usize> + Ord + Copy> Declared<'a, Ix>
where
    usize: From<Ix>,
{
    pub(super) fn take(root: &mut Section<'a>, kind: &'static str, most: usize) -> Self {
        let mut entries = root.entries(kind);
        if let Some(extra) = entries.get(most) {
            let hint = format!("a pack can have {most} of them");
            extra.reject_key::<()>(format!("there are too many `{kind}` sections"), hint);
            entries.truncate(most);
        }
        let with_id = |entry: Value<'a>| {
            let id = Id::new(entry.key).or_else(|| {
                entry.reject_key::<()>(format!("`{}` is not a valid id", entry.key), Id::RULE);
                Id::new(&entry.key.to_lowercase().replace(' ', "-"))
            });
            Some((id?, entry))
        };
        let sections: TiVec<Ix, _> = entries.into_iter().filter_map(with_id).collect();
        let ids = sections.iter().map(|(id, _)| id.as_str());
        Self {
            names: Names::new(kind, ids, "declare it in a section of its own"),
            sections,
        }
    }

    pub(super) fn ids(&self) -> Vec<&str> {
        self.sections.iter().map(|(id, _)| id.as_str()).collect()
    }

    pub(super) fn sections(&self) -> impl Iterator<Item = (Ix, &Id, &Value<'a>)> {
        self.sections
            .iter_enumerated()
            .map(|(at, (id, value))| (at, id, value))
    }

    pub(super) fn id_named_by(&self, value: &Value<'_>) -> Option<Id> {
        self.names
            .named_by(value)
            .map(|it| self.sections[it].0.clone())
    }

    /// Like [`Names::keyed`], for what is kept by its id.
    pub(super) fn keyed_by_id(
        &self,
        entries: &[Value<'a>],
        read: impl Fn(&Value<'a>) -> Option<u64>,
    ) -> Vec<(Id, u64)> {
        self.names
            .keyed(entries, read)
            .into_iter()
            .map(|(it, number)| (self.sections[it].0.clone(), number))
            .collect()
    }

    pub(super) fn read<T>(&self, read: impl Fn(Id, &mut Section<'a>) -> T) -> TiVec<Ix, T> {
        self.sections
            .iter()
            .map(|(id, value)| read(id.clone(), &mut value.table()))
            .collect()
    }
}

impl<Ix: From<usize> + Ord + Copy> Names<Ix> {
    pub(crate) fn new<'a>(
        kind: &'static str,
        ids: impl Iterator<Item = &'a str>,
        remedy: &'static str,
    ) -> Self {
        let positions = ids
            .enumerate()
            .map(|(at, id)| (id.to_owned(), at.into()))
            .collect();
        Self {
            kind,
            positions,
            remedy,
        }
    }

    pub(super) fn has(&self, id: &str) -> bool {
        self.positions.contains_key(id)
    }

    /// What a value such as `"air"` names.
    pub(crate) fn named_by(&self, value: &Value<'_>) -> Option<Ix> {
        self.find(value.str()?, value, Value::reject)
    }

    /// What each entry of a list such as `["a", "b"]` names.
    pub(crate) fn listed(&self, entries: &[Value<'_>]) -> Vec<Ix> {
        entries
            .iter()
            .filter_map(|entry| self.named_by(entry))
            .collect()
    }

    /// Reads a table such as `{ air = 10, water = 2 }`, sorted in the order in which the ids were
    /// declared.
    pub(crate) fn keyed<'a, T: From<u64>>(
        &self,
        entries: &[Value<'a>],
        read: impl Fn(&Value<'a>) -> Option<T>,
    ) -> Vec<(Ix, T)> {
        // A rejected number counts as 1, so that leaving it out does not cause further errors.
        let read_entry = |entry: &Value<'a>| {
            let number = read(entry).unwrap_or(T::from(1));
            Some((self.find(entry.key, entry, Value::reject_key)?, number))
        };
        let pairs: BTreeMap<_, _> = entries.iter().filter_map(read_entry).collect();
        pairs.into_iter().collect()
    }

    /// An unknown id is reported, and then read as the id that it resembles.
    fn find<'a>(
        &self,
        id: &str,
        at: &Value<'a>,
        reject: fn(&Value<'a>, String, String) -> Option<()>,
    ) -> Option<Ix> {
        self.positions.get(id).copied().or_else(|| {
            let nearest = at.nearest(id, self.positions.keys().map(String::as_str));
            reject(
                at,
                format!("there is no {} `{id}`", self.kind),
                text::suggest(nearest, self.remedy),
            );
            let sure = nearest.filter(|nearest| text::is_one_typo(id, nearest));
            self.positions
                .get(sure.or_else(|| at.guess(nearest))?)
                .copied()
        })
    }
}

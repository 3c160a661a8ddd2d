//! Where in a history each mark was earned.

use std::collections::BTreeMap;

use athanor_core::log::{Head, Mark, Row};
use athanor_core::units::Seq;
use serde::Serialize;

#[derive(Debug, Serialize)]
pub(crate) struct Marked {
    pub(crate) mark: Mark,
    pub(crate) first_event: Seq,
    /// How many rows earned it.
    pub(crate) count: u64,
}

#[derive(Default)]
pub(super) struct Marks(BTreeMap<Mark, Marked>);

impl Marks {
    /// Records a row's marks, given the head after it.
    pub(super) fn note(&mut self, row: &Row, head: &Head) {
        for mark in head.row_marks() {
            let first = Marked {
                mark,
                first_event: row.seq,
                count: 0,
            };
            self.0.entry(mark).or_insert(first).count += 1;
        }
    }

    pub(super) fn earned(&self) -> impl Iterator<Item = Mark> {
        self.0.keys().copied()
    }

    pub(super) fn into_list(self) -> Vec<Marked> {
        self.0.into_values().collect()
    }
}

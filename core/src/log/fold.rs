//! A fold over rows that stays linear however undos nest.

use std::collections::BTreeMap;

use super::error::Damage;
use super::head::Head;
use super::row::Row;
use crate::game::State;
use crate::units::Seq;

/// Told in advance which events will be taken back, it keeps the state from before each of those,
/// and only for as long as it is needed.
pub(super) struct Fold {
    head: Head,
    looks_left: BTreeMap<Seq, u64>,
    kept: BTreeMap<Seq, State>,
}

impl Fold {
    /// `targets` has the target of each undo and redo to come.
    pub(super) fn new(head: Head, targets: impl IntoIterator<Item = Seq>) -> Self {
        let mut looks_left = BTreeMap::new();
        for target in targets {
            *looks_left.entry(target).or_default() += 1;
        }
        Self {
            head,
            looks_left,
            kept: BTreeMap::new(),
        }
    }

    pub(super) fn push(&mut self, row: &Row) -> Result<(), Damage> {
        if self.looks_left.contains_key(&row.seq) {
            self.kept.insert(row.seq, self.head.state.clone());
        }
        let target = row.event.looks_back_to();
        self.head
            .follow(row, target.and_then(|target| self.kept.get(&target)))?;

        if let Some(target) = target
            && let Some(looks) = self.looks_left.get_mut(&target)
        {
            *looks -= 1;
            if *looks == 0 {
                self.looks_left.remove(&target);
                self.kept.remove(&target);
            }
        }
        Ok(())
    }

    pub(super) fn head(&self) -> &Head {
        &self.head
    }

    pub(super) fn into_head(self) -> Head {
        self.head
    }
}

//! A fold over rows that stays linear however undos nest.

use std::collections::BTreeMap;
use std::path::Path;

use super::budget::Budget;
use super::error::{LogError, LogErrorKind};
use super::head::Head;
use super::moment::Moment;
use super::row::Row;
use crate::game::State;
use crate::units::Seq;

/// Told in advance which events will be taken back, it keeps the state from before each of those,
/// and only for as long as it is needed.
pub(super) struct Fold {
    head: Head,
    looks_left: BTreeMap<Seq, u64>,
    /// Each with the bytes that it was charged for.
    kept: BTreeMap<Seq, (State, u64)>,
    budget: Budget,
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
            budget: Budget::FULL,
        }
    }

    pub(super) fn push(&mut self, row: &Row) -> Result<(), LogErrorKind> {
        if self.looks_left.contains_key(&row.seq) {
            let bytes = self
                .head
                .state
                .bytes_beside(self.kept.last_key_value().map(|(_, (state, _))| state));
            self.budget.keep(bytes)?;
            self.kept.insert(row.seq, (self.head.state.clone(), bytes));
        }
        let target = row.event.looks_back_to();
        let earlier = target
            .and_then(|target| self.kept.get(&target))
            .map(|(state, _)| state);
        self.budget.before(row, &self.head.state, earlier)?;
        self.head.follow(row, earlier)?;

        if let Some(target) = target
            && let Some(looks) = self.looks_left.get_mut(&target)
        {
            *looks -= 1;
            if *looks == 0 {
                self.looks_left.remove(&target);
                self.budget
                    .release(self.kept.remove(&target).map_or(0, |(_, bytes)| bytes));
            }
        }
        self.budget.after(row, &self.head.state)
    }

    /// Takes the next row that `until` includes, or the part of one that it does, and says which.
    /// A history that ends before `until` is an error, which names `path`.
    pub(super) fn advance(
        &mut self,
        rows: &mut dyn Iterator<Item = Result<Row, LogError>>,
        until: Option<Moment>,
        path: &Path,
    ) -> Result<Option<(Row, bool)>, LogError> {
        if until == Some(Moment::Event(self.head.state.last_event())) {
            return Ok(None);
        }
        let Some(row) = rows.next().transpose()? else {
            let missed = until.filter(|until| until.is_after(&self.head));
            return missed.map_or(Ok(None), |until| {
                Err(LogError::new(path, until.missing_from(&self.head)))
            });
        };

        let taken = match until.filter(|until| !until.includes(&self.head, &row)) {
            Some(until) => {
                self.head
                    .check_next(&row)
                    .map_err(|damage| LogError::new(path, damage))?;
                until.part_of(&self.head, &row).map(|part| (part, false))
            }
            None => Some((row, true)),
        };
        if let Some((row, _)) = &taken {
            self.push(row).map_err(|kind| LogError::new(path, kind))?;
        }
        Ok(taken)
    }

    pub(super) fn head(&self) -> &Head {
        &self.head
    }

    pub(super) fn into_head(self) -> Head {
        self.head
    }
}

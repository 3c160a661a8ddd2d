//! A fold over rows that takes linear time, however deeply undos nest.

use std::path::Path;

use athanor_rules::units::Seq;

use super::budget::Budget;
use super::head::Head;
use super::moment::Moment;
use super::row::Row;
use super::undo_states::UndoStates;
use crate::error::{LogError, LogErrorKind};

/// A fold that is given the targets of all undos in advance, so it never has to look up an earlier
/// state.
pub(crate) struct Fold {
    head: Head,
    undo_states: UndoStates,
    budget: Budget,
    are_links_checked: bool,
}

impl Fold {
    /// `targets` has the target of each undo and redo to come.
    pub(crate) fn new(head: Head, targets: impl IntoIterator<Item = Seq>) -> Self {
        Self {
            head,
            undo_states: UndoStates::new(targets),
            budget: Budget::FULL,
            are_links_checked: false,
        }
    }

    /// For rows that have all passed through [`Links`](super::links::Links) on their way here.
    pub(crate) fn of_checked_links(self, are_links_checked: bool) -> Self {
        Self {
            are_links_checked,
            ..self
        }
    }

    pub(crate) fn push(&mut self, row: &Row) -> Result<(), LogErrorKind> {
        self.undo_states.offer(row.seq, &self.head.state)?;
        let target = row.event.looks_back_to();
        let earlier = match target {
            Some(target) => self.undo_states.before(target)?,
            None => None,
        };
        self.budget
            .before(&row.event, &self.head.state, earlier.as_deref())?;
        if !self.are_links_checked {
            self.head.check_next(row)?;
        }
        self.head.follow_linked(row, earlier.as_deref())?;
        if let Some(target) = target {
            self.undo_states.release(target);
        }
        self.budget.after(&row.event, &self.head.state)
    }

    /// Applies the next row, or the part of it up to `until`. Returns that, and whether it is the whole
    /// row. A history that ends before `until` is an error, which names `path`.
    pub(crate) fn advance(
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

    pub(crate) fn head(&self) -> &Head {
        &self.head
    }

    pub(crate) fn into_head(self) -> Head {
        self.head
    }
}

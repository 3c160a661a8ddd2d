//! Finding the state at any moment.

use athanor_rules::game::Event;
use athanor_rules::units::Seq;

use super::file::Log;
use crate::chain::fold::Fold;
use crate::chain::head::Head;
use crate::chain::moment::Moment;
use crate::error::{Damage, Fault, LogError, LogErrorKind};

impl Log {
    /// The game as recorded, after the last row.
    pub fn head(&self) -> Result<Head, LogError> {
        self.seek(None)
    }

    /// The game as recorded at `moment`. Inside a row, the hash is that of a log cut off there.
    pub fn at(&self, moment: Moment) -> Result<Head, LogError> {
        self.seek(Some(moment))
    }

    /// For an undo or a redo, the head just before its target.
    pub(crate) fn before_target_of(&self, event: &Event) -> Result<Option<Head>, LogError> {
        let just_before = |target: Seq| self.at(Moment::Event(target.previous()));
        event.looks_back_to().map(just_before).transpose()
    }

    /// The head after the last whole row up to `moment`. It starts from `known`, an earlier head,
    /// unless a snapshot is nearer. So a series of calls costs at most one fold, and much less if they
    /// are far apart.
    pub(crate) fn fold_to(&self, known: Option<Head>, moment: Moment) -> Result<Head, LogError> {
        let origin = self.origin()?;
        let first = known.as_ref().map_or(Seq::FIRST, Head::next_seq);
        let start = self.snapshot_between(first, moment, &origin).or(known);
        let mut fold = Fold::new(start.unwrap_or(origin), []);
        for row in self.rows_from(fold.head().next_seq()) {
            match row {
                Ok(row) if !moment.includes(fold.head(), &row) => break,
                Ok(row) if fold.push(&row).is_ok() => {}
                _ => return self.at(moment),
            }
        }
        Ok(self.translated(fold.into_head()))
    }

    /// Like [`Self::at`], from `known`, which becomes the head after the last whole row.
    pub(crate) fn at_from(
        &self,
        known: &mut Option<Head>,
        moment: Moment,
    ) -> Result<Head, LogError> {
        let whole = self.fold_to(known.take().filter(|it| !moment.is_before(it)), moment)?;
        self.fold(Fold::new(known.insert(whole).clone(), []), Some(moment))
            .or_else(|_| self.at(moment))
    }

    /// Folds from the nearest snapshot. Every undo and redo is followed by a snapshot, so that fold
    /// never needs an earlier state. If it fails anyway, folds the events without snapshots.
    fn seek(&self, until: Option<Moment>) -> Result<Head, LogError> {
        let origin = self.origin()?;
        let start =
            self.snapshot_before(until.unwrap_or(Moment::Event(Seq::new(u64::MAX))), &origin);
        match self.fold(
            Fold::new(start.unwrap_or_else(|| origin.clone()), []),
            until,
        ) {
            Err(error) if matches!(error.kind(), LogErrorKind::Damaged(_)) => {
                let rows = self.rows_from(origin.next_seq()).map_while(Result::ok);
                let targets = rows.filter_map(|row| row.event.looks_back_to());
                self.fold(Fold::new(origin, targets), until)
            }
            found => found,
        }
    }

    fn fold(&self, mut fold: Fold, until: Option<Moment>) -> Result<Head, LogError> {
        let mut rows = self.rows_from(fold.head().next_seq());
        while let Some((_, true)) = fold.advance(&mut rows, until, &self.path)? {}
        Ok(self.translated(fold.into_head()))
    }

    pub(crate) fn origin(&self) -> Result<Head, LogError> {
        let no_beginning = || {
            self.error(Damage {
                seq: Seq::FIRST,
                fault: Fault::NoBeginning,
            })
        };
        let first = self
            .rows_from(Seq::FIRST)
            .one_at_a_time()
            .next()
            .ok_or_else(no_beginning)??;

        let mut cached = self.origin.borrow_mut();
        let origin = match cached.take().filter(|origin| origin.hash == first.hash) {
            Some(origin) => origin,
            None => self.translated(Head::begin(&first).map_err(|damage| self.error(damage))?),
        };
        Ok(cached.insert(origin).clone())
    }
}

//! Finding the state at any moment.

use super::error::{Damage, Fault, LogError, LogErrorKind};
use super::file::Log;
use super::fold::Fold;
use super::head::Head;
use super::moment::Moment;
use crate::units::Seq;

/// Later than any event.
const END: Moment = Moment::Event(Seq::new(i64::MAX as u64));

impl Log {
    /// The game as recorded, after the last row.
    pub fn head(&self) -> Result<Head, LogError> {
        self.seek(END).map(|(head, _)| head)
    }

    /// The game as recorded at `moment`. Inside a row, the hash is that of a log cut off there.
    pub fn at(&self, moment: Moment) -> Result<Head, LogError> {
        match self.seek(moment)? {
            (head, Stop::EndOfLog) if moment.is_after(&head) => {
                let (end, last) = (head.state.time(), head.state.last_event());
                Err(self.error(LogErrorKind::TooShort { moment, end, last }))
            }
            (head, _) => Ok(head),
        }
    }

    /// Every undo and redo is followed by a snapshot, so a walk from the nearest one never has to
    /// look back. If it fails all the same, the events alone decide.
    fn seek(&self, moment: Moment) -> Result<(Head, Stop), LogError> {
        let origin = self.origin()?;
        let start = self
            .snapshot_before(moment, &origin)
            .unwrap_or_else(|| origin.clone());
        match self.walk(Fold::new(start, []), moment) {
            Err(error) if matches!(error.kind(), LogErrorKind::Damaged(_)) => {
                let rows = self.rows_from(origin.next_seq()).map_while(Result::ok);
                let targets = rows.filter_map(|row| row.event.looks_back_to());
                self.walk(Fold::new(origin, targets), moment)
            }
            found => found,
        }
    }

    fn walk(&self, mut fold: Fold, moment: Moment) -> Result<(Head, Stop), LogError> {
        let mut rows = self.rows_from(fold.head().next_seq());
        while moment != Moment::Event(fold.head().state.last_event()) {
            let Some(row) = rows.next().transpose()? else {
                return Ok((fold.into_head(), Stop::EndOfLog));
            };
            if !moment.includes(fold.head(), &row) {
                fold.head()
                    .check_next(&row)
                    .map_err(|damage| self.error(damage))?;
                if let Some(part) = moment.part_of(fold.head(), &row) {
                    fold.push(&part).map_err(|damage| self.error(damage))?;
                }
                break;
            }
            fold.push(&row).map_err(|damage| self.error(damage))?;
        }
        Ok((fold.into_head(), Stop::Moment))
    }

    pub(super) fn origin(&self) -> Result<Head, LogError> {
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
            None => Head::begin(&first).map_err(|damage| self.error(damage))?,
        };
        Ok(cached.insert(origin).clone())
    }
}

enum Stop {
    Moment,
    EndOfLog,
}

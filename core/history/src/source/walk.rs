//! Going through a whole history from its first event, trusting nothing but the events.

use athanor_rules::units::{Millis, Seq};

use super::{Rows, Source};
use crate::chain::fold::Fold;
use crate::chain::head::Head;
use crate::chain::moment::Moment;
use crate::chain::row::Row;
use crate::error::{Damage, Fault, LogError};
use crate::save::file::Log;

/// The rows of a [`Source`], each checked and applied before it is yielded.
///
/// Its time is linear in the rows, and its memory grows only with the undos that are pending.
pub struct Walk<'a> {
    source: &'a Source,
    first: Option<Row>,
    rows: Rows<'a>,
    fold: Fold,
    until: Option<Moment>,
}

impl Source {
    /// Starts at the first row, and ends at `until` or at the row that is last now.
    pub fn walk(&self, until: Option<Moment>) -> Result<Walk<'_>, LogError> {
        let mut are_links_checked = false;
        let (mut rows, targets): (Rows<'_>, _) = match self.save.as_ref().map(Log::outline) {
            Some(Ok((last, targets))) => {
                let is_old =
                    move |row: &Result<Row, _>| !row.as_ref().is_ok_and(|row| row.seq > last);
                let ahead = self.save.as_ref().and_then(Log::rows_read_ahead);
                are_links_checked = ahead.is_some();
                let rows = ahead.map_or_else(|| self.rows(), |it| Ok(self.counted(it)))?;
                (Box::new(rows.take_while(is_old)), targets)
            }
            _ => {
                // Count unreadable rows too, so that the walk reaches them and reports the error.
                let (mut targets, mut count) = (Vec::new(), 0);
                for row in self.rows()? {
                    targets.extend(row.ok().and_then(|row| row.event.looks_back_to()));
                    count += 1;
                }
                (Box::new(self.rows()?.take(count)), targets)
            }
        };
        let first = rows.next().ok_or_else(|| {
            self.error(Damage {
                seq: Seq::FIRST,
                fault: Fault::NoBeginning,
            })
        })??;
        let fold = Fold::new(
            Head::begin(&first).map_err(|damage| self.error(damage))?,
            targets,
        )
        .of_checked_links(are_links_checked);
        Ok(Walk {
            source: self,
            first: Some(first),
            rows,
            fold,
            until,
        })
    }

    /// The number of events and the game time that the rows claim, without checking any row.
    pub fn claims(&self) -> Result<(u64, Millis), LogError> {
        let add = |(events, time): (u64, Millis), row: Row| {
            (
                events.saturating_add(row.event.count()),
                time + row.event.game_time(),
            )
        };
        Ok(self.rows()?.flatten().fold((0, Millis::ZERO), add))
    }
}

impl Walk<'_> {
    /// The head after the row that was last yielded. Before any is yielded, the head after the first
    /// row.
    pub fn head(&self) -> &Head {
        self.fold.head()
    }

    /// The next row. If the walk ends inside one, it is the part before the end.
    pub fn next_row(&mut self) -> Result<Option<Row>, LogError> {
        if let Some(first) = self.first.take() {
            return Ok(Some(first));
        }
        match self
            .fold
            .advance(&mut self.rows, self.until, self.source.path())?
        {
            Some((row, is_whole)) => {
                if !is_whole {
                    self.until = Some(Moment::Event(self.head().state.last_event()));
                }
                Ok(Some(row))
            }
            None => Ok(None),
        }
    }
}

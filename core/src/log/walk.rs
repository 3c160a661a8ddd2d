//! Going through a whole history from its first event, trusting nothing but the events.

use super::error::{Damage, Fault, LogError};
use super::fold::Fold;
use super::head::Head;
use super::moment::Moment;
use super::row::Row;
use super::source::{Rows, Source};
use crate::units::{Millis, Seq};

/// The rows of a [`Source`], each checked and applied before it is yielded.
///
/// Its time is linear in the rows, and its memory grows only with the undos that are pending.
pub struct Walk<'a> {
    source: &'a Source,
    first: Option<Row>,
    rows: Rows<'a>,
    fold: Fold,
    until: Option<Moment>,
    claimed_time: Millis,
    claimed_events: u64,
}

impl Source {
    /// Starts at the first row, and ends at `until` or at what is the last row now.
    pub fn walk(&self, until: Option<Moment>) -> Result<Walk<'_>, LogError> {
        let (mut targets, mut claimed_time, mut claimed_events, mut count) =
            (Vec::new(), Millis::ZERO, 0u64, 0);
        for row in self.rows()? {
            // A row that cannot be read counts too, so that the walk comes to it and says why.
            count += 1;
            if let Ok(Row { event, .. }) = row {
                targets.extend(event.looks_back_to());
                claimed_time = claimed_time + event.game_time();
                claimed_events = claimed_events.saturating_add(event.count());
            }
        }

        let mut rows = self.rows()?.take(count);
        let first = rows.next().ok_or_else(|| {
            self.error(Damage {
                seq: Seq::FIRST,
                fault: Fault::NoBeginning,
            })
        })??;
        let fold = Fold::new(
            Head::begin(&first).map_err(|damage| self.error(damage))?,
            targets,
        );
        Ok(Walk {
            source: self,
            first: Some(first),
            rows: Box::new(rows),
            fold,
            until,
            claimed_time,
            claimed_events,
        })
    }
}

impl Walk<'_> {
    /// Where the log stands after the row that was last yielded, or at first after the first.
    pub fn head(&self) -> &Head {
        self.fold.head()
    }

    /// How many events the rows say that there are, before any of them is checked.
    pub fn claimed_events(&self) -> u64 {
        self.claimed_events
    }

    pub(super) fn claimed_time(&self) -> Millis {
        self.claimed_time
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

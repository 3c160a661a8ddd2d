//! A log's milestones and sessions, read a little at a time and without going through its ticks.

use std::sync::Arc;

use super::error::LogError;
use super::file::Log;
use super::head::Head;
use super::milestones::{Milestone, Milestones};
use super::moment::Moment;
use super::row::Row;
use super::sittings::{Sitting, Sittings};
use crate::game::Event;
use crate::pack::Item;
use crate::units::Seq;

const ROWS_AT_ONCE: u32 = 2000;
const SEEKS_AT_ONCE: u32 = 30;

/// What a [`Chronicle`] has found.
#[derive(Clone, Debug)]
pub(crate) struct Annals {
    pub(crate) milestones: Arc<Vec<Milestone>>,
    pub(crate) sittings: Vec<Sitting>,
}

#[derive(Default)]
pub(crate) struct Chronicle {
    read: Option<Seq>,
    /// After the last row that had to be looked at closely, which includes any change of pack.
    head: Option<Head>,
    milestones: Milestones,
    sittings: Sittings,
}

impl Chronicle {
    /// Does a moment's work toward the event `last`, and has the annals once it is there.
    pub(crate) fn read_on(&mut self, log: &Log, last: Seq) -> Result<Option<Annals>, LogError> {
        let rows = log.rows_besides_ticks(self.read.unwrap_or(Seq::new(0)), true, ROWS_AT_ONCE)?;
        let (mut noted, mut seeks) = (0, 0);
        for row in rows.iter().take_while(|row| row.seq <= last) {
            self.note_time(log, row)?;
            if self.is_notable(row) {
                let head = log.skim(self.head.take(), Moment::Event(row.seq))?;
                self.milestones.note(row, self.head.insert(head).state());
                seeks += 1;
            }
            (self.read, noted) = (Some(row.seq), noted + 1);
            if seeks == SEEKS_AT_ONCE || noted == ROWS_AT_ONCE {
                return Ok(None);
            }
        }

        let (mut sittings, end) = (self.sittings.clone(), log.row_around(last)?);
        if Some(end.seq) > self.read {
            let _ = sittings.note(&end);
        }
        Ok(Some(Annals {
            milestones: self.milestones.standing(),
            sittings: sittings.into_list(),
        }))
    }

    /// A stray closing is for the audit to object to.
    fn note_time(&mut self, log: &Log, row: &Row) -> Result<(), LogError> {
        // A session that crashed is known to have lasted until the last tick before a break.
        let is_break = matches!(
            row.event,
            Event::Away(_) | Event::Anchor | Event::Forked | Event::Opened(_)
        );
        if is_break && Some(row.seq.previous()) > self.read {
            let _ = self.sittings.note(&log.row_around(row.seq.previous())?);
        }
        let _ = self.sittings.note(row);
        Ok(())
    }

    fn is_notable(&self, row: &Row) -> bool {
        match (&row.event, &self.head) {
            (Event::Buy(buy), Some(head)) => {
                matches!(head.state.pack().item(&buy.id), Some(Item::Upgrade(_)))
            }
            (Event::Restart(_) | Event::Repack(_) | Event::Undo(_) | Event::Redo(_), _) => true,
            (_, head) => head.is_none(),
        }
    }
}

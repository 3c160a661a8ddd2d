//! Indexes a log's milestones and play sessions in short steps, without reading its ticks.

use std::sync::Arc;

use athanor_rules::game::Event;
use athanor_rules::pack::Item;
use athanor_rules::units::Seq;

use super::milestones::{Milestone, Milestones};
use super::play_sessions::{PlaySession, PlaySessions};
use crate::chain::head::Head;
use crate::chain::moment::Moment;
use crate::chain::row::Row;
use crate::error::LogError;
use crate::save::file::Log;

const ROWS_AT_ONCE: u32 = 2000;
const SEEKS_AT_ONCE: u32 = 30;

/// What a `HistoryIndexer` has found.
#[derive(Clone, Debug)]
pub struct HistoryIndex {
    pub milestones: Arc<Vec<Milestone>>,
    pub sessions: Vec<PlaySession>,
}

#[derive(Default)]
pub struct HistoryIndexer {
    read: Option<Seq>,
    /// The head after the last row whose state was needed. Every change of pack is such a row.
    head: Option<Head>,
    milestones: Milestones,
    sessions: PlaySessions,
}

impl HistoryIndexer {
    /// Indexes a few more rows. Returns the index once it reaches `last`.
    pub fn index_more(&mut self, log: &Log, last: Seq) -> Result<Option<HistoryIndex>, LogError> {
        let rows = log.notable_rows(self.read.unwrap_or(Seq::new(0)), true, ROWS_AT_ONCE)?;
        let (mut noted, mut seeks) = (0, 0);
        for row in rows.iter().take_while(|row| row.seq <= last) {
            self.note_time(log, row)?;
            if self.is_notable(row) {
                let head = log.fold_to(self.head.take(), Moment::Event(row.seq))?;
                self.milestones.note(row, self.head.insert(head).state());
                seeks += 1;
            }
            (self.read, noted) = (Some(row.seq), noted + 1);
            if seeks == SEEKS_AT_ONCE || noted == ROWS_AT_ONCE {
                return Ok(None);
            }
        }

        let (mut sessions, end) = (self.sessions.clone(), log.row_around(last)?);
        if Some(end.seq) > self.read {
            let _ = sessions.note(&end);
        }
        Ok(Some(HistoryIndex {
            milestones: self.milestones.standing(),
            sessions: sessions.into_list(),
        }))
    }

    /// Passes a row to the play sessions. An unmatched `closed` is ignored here, since the audit
    /// reports it.
    fn note_time(&mut self, log: &Log, row: &Row) -> Result<(), LogError> {
        // A play session that crashed lasted at least until the last tick before a break, so read that
        // tick too.
        let is_break = matches!(
            row.event,
            Event::Away(_) | Event::Anchor | Event::Forked | Event::Opened(_)
        );
        if is_break && Some(row.seq.previous()) > self.read {
            let _ = self.sessions.note(&log.row_around(row.seq.previous())?);
        }
        let _ = self.sessions.note(row);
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

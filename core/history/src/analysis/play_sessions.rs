//! Play sessions: the periods in which a window had a save open.

use std::collections::BTreeMap;

use athanor_rules::game::Event;
use athanor_rules::text::printable;
use athanor_rules::units::{Millis, Seq, Timestamp};
use serde::Serialize;

use crate::chain::row::Row;

/// The period from a window's opening of a save to its closing, as the log records it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct PlaySession {
    /// The event that opened it.
    pub event: Seq,
    /// When that was.
    #[serde(serialize_with = "as_date")]
    pub opened: Timestamp,
    /// The kind of frontend.
    pub frontend: String,
    /// The version of Athanor.
    pub version: String,
    /// How long it was open, by the wall clock. If it did not end cleanly, this is a lower bound.
    pub duration_ms: Millis,
    /// Whether its closing was recorded, or the history ends with a win in it.
    pub ended_cleanly: bool,
    /// Whether it was still open when the history ends, as in an export from a running game. A crash
    /// at that point looks the same.
    pub open_at_end: bool,
}

/// Collects play sessions from the rows of a [`Walk`](crate::Walk).
#[derive(Clone, Debug, Default)]
pub struct PlaySessions {
    all: Vec<PlaySession>,
    /// For each open play session: its index in `all`, and the value of `elapsed` when it opened.
    open: BTreeMap<Seq, (usize, Millis)>,
    /// Play sessions that may have crashed. Unless they close later, they count as ending at the next
    /// gap, fork or opening.
    unconfirmed: Vec<Seq>,
    /// Wall-clock time so far, leaving out the jumps of the clock.
    elapsed: Millis,
    last: Option<Timestamp>,
    ends_with_win: bool,
}

impl PlaySessions {
    /// Processes a row. If it closes a play session that is not open, returns the event that it names
    /// as the error.
    pub fn note(&mut self, row: &Row) -> Result<(), Seq> {
        if matches!(row.event, Event::Away(_) | Event::Forked | Event::Opened(_)) {
            self.settle_unconfirmed();
        }
        if let Some(last) = self
            .last
            .replace(row.at)
            .filter(|_| row.event != Event::Anchor)
        {
            self.elapsed = self.elapsed + row.at.since(last);
        }

        self.ends_with_win = matches!(row.event, Event::Restart(_));
        match &row.event {
            Event::Opened(opened) => {
                self.open.insert(row.seq, (self.all.len(), self.elapsed));
                self.unconfirmed.push(row.seq);
                self.all.push(PlaySession {
                    event: row.seq,
                    opened: row.at,
                    frontend: printable(&opened.frontend),
                    version: printable(&opened.version),
                    duration_ms: Millis::ZERO,
                    ended_cleanly: false,
                    open_at_end: false,
                });
            }
            Event::Closed(closed) => {
                let (place, start) = self.open.remove(&closed.opened).ok_or(closed.opened)?;
                self.all[place].duration_ms = self.elapsed - start;
                self.all[place].ended_cleanly = true;
            }
            _ => {}
        }
        Ok(())
    }

    /// All play sessions, in order.
    pub fn into_list(mut self) -> Vec<PlaySession> {
        // After a gap, the log does not show whether the window was still open. A later win proves that
        // it was.
        if let Some(last) = self.all.last_mut().filter(|last| !last.ended_cleanly) {
            last.open_at_end = self.ends_with_win || self.unconfirmed.contains(&last.event);
            last.ended_cleanly = self.ends_with_win;
        }
        self.settle_unconfirmed();
        self.all
    }

    fn settle_unconfirmed(&mut self) {
        for (place, start) in self
            .unconfirmed
            .drain(..)
            .filter_map(|seq| self.open.get(&seq))
        {
            self.all[*place].duration_ms = self.elapsed - *start;
        }
    }
}

fn as_date<S: serde::Serializer>(instant: &Timestamp, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(instant)
}

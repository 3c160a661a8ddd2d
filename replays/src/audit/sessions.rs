//! When windows were open on a save.

use std::collections::BTreeMap;

use athanor_core::game::Event;
use athanor_core::log::Row;
use athanor_core::text::printable;
use athanor_core::units::{Millis, Seq, Timestamp};
use serde::Serialize;

use super::failure::Failure;

#[derive(Debug, Serialize)]
pub(crate) struct Session {
    pub(crate) event: Seq,
    pub(crate) opened: String,
    pub(crate) frontend: String,
    pub(crate) version: String,
    /// The wall-clock time that it was open, or for one that did not end cleanly, that it is
    /// known to have been.
    pub(crate) duration_ms: Millis,
    pub(crate) ended_cleanly: bool,
}

#[derive(Default)]
pub(super) struct Sessions {
    all: Vec<Session>,
    /// For each that has not closed: its place in `all`, and `elapsed` when it opened.
    open: BTreeMap<Seq, (usize, Millis)>,
    /// Those that may have crashed, until a gap or another window says when at the latest.
    unconfirmed: Vec<Seq>,
    /// Wall-clock time so far, leaving out the jumps of the clock.
    elapsed: Millis,
    last: Option<Timestamp>,
}

impl Sessions {
    pub(super) fn note(&mut self, row: &Row) -> Result<(), Box<Failure>> {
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

        match &row.event {
            Event::Opened(opened) => {
                self.open.insert(row.seq, (self.all.len(), self.elapsed));
                self.unconfirmed.push(row.seq);
                self.all.push(Session {
                    event: row.seq,
                    opened: row.at.to_string(),
                    frontend: printable(&opened.frontend),
                    version: printable(&opened.version),
                    duration_ms: Millis::ZERO,
                    ended_cleanly: false,
                });
            }
            Event::Closed(closed) => {
                let stray = || {
                    Failure::at(
                        row.seq,
                        "sessions",
                        "the end of a session that is open",
                        closed.opened,
                    )
                };
                let (place, start) = self.open.remove(&closed.opened).ok_or_else(stray)?;
                self.all[place].duration_ms = self.elapsed - start;
                self.all[place].ended_cleanly = true;
            }
            _ => {}
        }
        Ok(())
    }

    pub(super) fn into_list(mut self) -> Vec<Session> {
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

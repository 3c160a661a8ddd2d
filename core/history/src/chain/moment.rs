//! Points in a log's history.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use athanor_rules::game::{Away, Event, make};
use athanor_rules::text::printable;
use athanor_rules::units::{Millis, Seq};

use super::head::Head;
use super::row::Row;
use crate::error::LogErrorKind;

/// A point in a history. It parses from a game time (`1h5m`) or an event number (`@1234`).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Moment {
    /// After the last whole tick that ends by this game time, and the commands given then.
    Time(Millis),
    /// Just after this event.
    Event(Seq),
}

impl Moment {
    /// Whether this moment is before the point just after the event `seq`, at the game time `time`.
    pub fn precedes(self, seq: Seq, time: Millis) -> bool {
        self.compared_to(seq, time).is_lt()
    }

    /// Whether this moment is after the point just after the event `seq`, at the game time `time`.
    pub fn follows(self, seq: Seq, time: Millis) -> bool {
        self.compared_to(seq, time).is_gt()
    }

    fn compared_to(self, seq: Seq, time: Millis) -> Ordering {
        match self {
            Self::Time(own) => own.cmp(&time),
            Self::Event(own) => own.cmp(&seq),
        }
    }

    pub(crate) fn is_before(self, head: &Head) -> bool {
        self.precedes(head.state.last_event(), head.state.time())
    }

    pub(super) fn is_after(self, head: &Head) -> bool {
        self.follows(head.state.last_event(), head.state.time())
    }

    pub(super) fn missing_from(self, end: &Head) -> LogErrorKind {
        LogErrorKind::TooShort {
            moment: self,
            end: end.state.time(),
            last: end.state.last_event(),
        }
    }

    /// Whether all of `row`, which follows `head`, has happened by this moment.
    pub(crate) fn includes(self, head: &Head, row: &Row) -> bool {
        !self.precedes(
            head.state.last_event().plus(row.event.count()),
            head.state.time() + row.event.game_time(),
        )
    }

    /// For a row that this moment falls inside: its whole ticks or steps up to the moment, as a row of their
    /// own.
    pub(super) fn part_of(self, head: &Head, row: &Row) -> Option<Row> {
        let tick = head.state.pack().tick;
        let count = match (self, &row.event) {
            (Self::Event(seq), Event::Tick(_) | Event::Steps(_)) => {
                seq.get().saturating_sub(head.state.last_event().get())
            }
            (Self::Time(time), Event::Tick(ticks)) => (time - head.state.time()).count_of(ticks.ms),
            (Self::Time(time), Event::Away(_)) => (time - head.state.time()).count_of(tick),
            _ => 0,
        };
        let event = match &row.event {
            Event::Steps(steps) => {
                return (count > 0)
                    .then(|| head.next_row(row.at, row.actor, Event::Steps(steps.first(count))));
            }
            Event::Tick(ticks) => make::ticks(count, ticks.late, ticks.ms),
            _ => Away::whole(tick.times(count)),
        };
        (count > 0).then(|| head.next_row(head.credited() + tick.times(count), row.actor, event))
    }
}

impl FromStr for Moment {
    type Err = MomentError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let event = ["@", "event "]
            .iter()
            .find_map(|it| text.trim().strip_prefix(it));
        let moment = match event {
            Some(number) => number
                .parse()
                .ok()
                .filter(|number| *number > 0)
                .map(Seq::new)
                .map(Self::Event),
            None => text.parse().ok().map(Self::Time),
        };
        moment.ok_or_else(|| MomentError(printable(text)))
    }
}

impl fmt::Display for Moment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Time(time) => time.fmt(f),
            Self::Event(seq) => seq.fmt(f),
        }
    }
}

/// Text that does not name a moment.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct MomentError(pub(crate) String);

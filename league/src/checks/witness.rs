//! How much of a history the league saw while it was being played.

use athanor_client::protocol::Point;
use athanor_core::game::Actor;
use athanor_core::log::{Head, Row};
use athanor_core::units::{Seq, Timestamp};

use crate::limits;

/// Follows a history row by row, with the heads that were witnessed of its game.
pub(super) struct Witness {
    pub(super) began: Timestamp,
    /// In order, each with when it was seen.
    heads: Vec<(Point, Timestamp)>,
    /// How many of those the history has had so far.
    found: usize,
    /// Whether one is dated later than it was seen.
    is_redated: bool,
    /// The heads at which goods moved, and that the history has not had so far.
    pub(super) untraded: Vec<Point>,
    /// The upload is itself a sighting of all that is in it.
    arrived: Timestamp,
    minutes: Vec<Minute>,
}

/// A minute of the wall clock in which the player or the autopilot did something. Time away and the queue follow from those, and
/// need no witness. The autopilot does, since an audit does not check that it follows its strategy.
struct Minute {
    first: Seq,
    last: Seq,
    /// That of the last.
    at: Timestamp,
}

impl Witness {
    pub(super) fn new(
        began: Timestamp,
        heads: Vec<(Point, Timestamp)>,
        traded: Vec<Point>,
        arrived: Timestamp,
    ) -> Self {
        Self {
            began,
            heads,
            found: 0,
            is_redated: false,
            untraded: traded,
            arrived,
            minutes: Vec::new(),
        }
    }

    pub(super) fn note(&mut self, row: &Row, head: &Head) {
        let last = head.state().last_event();
        let is_here = |point: &Point| point.event == last && point.hash == row.hash.to_string();
        if let Some((_, seen)) = self.heads.get(self.found).filter(|(it, _)| is_here(it)) {
            self.is_redated |= row.at > *seen + limits::CLOCK_SLACK;
            self.found += 1;
        }
        self.untraded.retain(|it| !is_here(it));
        if row.event.is_asked_for() && !matches!(row.actor, Actor::Queue | Actor::Orders) {
            let minute = |at: Timestamp| at.since(self.began).get() / 60_000;
            let first = self
                .minutes
                .pop_if(|it| minute(it.at) == minute(row.at))
                .map_or(row.seq, |it| it.first);
            self.minutes.push(Minute {
                first,
                last,
                at: row.at,
            });
        }
    }

    /// Why none of it can count as witnessed.
    pub(super) fn doubt(&self) -> Option<&'static str> {
        if self.found < self.heads.len() || !self.untraded.is_empty() {
            Some(
                "the league saw play that this history lacks, as a copy, a backup or an earlier export would",
            )
        } else if self.is_redated {
            Some("its dates are ahead of the times at which the league saw it")
        } else {
            None
        }
    }

    /// The share of the minutes between two events that the league saw in time, rounded down, and whether that makes them witnessed. It
    /// takes the last minute too, since an unseen ending could be tried any number of times.
    pub(super) fn share(&self, (first, last): (Seq, Seq)) -> (u8, bool) {
        let is_witnessed = |minute: &&Minute| {
            let next = self
                .heads
                .get(self.heads.partition_point(|(it, _)| it.event < minute.last));
            next.map_or(self.arrived, |(_, seen)| *seen) <= minute.at + limits::LATEST_SIGHTING
        };
        let minutes = self
            .minutes
            .iter()
            .filter(|it| it.last >= first && it.first <= last);
        let percent = (100 * minutes.clone().filter(is_witnessed).count()
            / minutes.clone().count().max(1)) as u8;
        (
            percent,
            percent >= limits::WITNESSED_PERCENT
                && minutes
                    .clone()
                    .next_back()
                    .is_some_and(|it| is_witnessed(&it)),
        )
    }
}

//! The time rules: which events are due, given the log's head and the clock.

use athanor_rules::game::{Actor, Away, Event, State, make};
use athanor_rules::strategy::{Driver, Search};
use athanor_rules::units::{Millis, Timestamp};

use crate::{Head, LONGEST_DELAY};

/// A tick that is noticed more than this after it was due is late.
const ON_TIME: Millis = Millis::new(250);
/// If the clock goes back by at most this much, treat it as a correction and wait for it to catch up.
const CLOCK_SLACK: Millis = Millis::seconds(1);
/// How many looks the bots get before their moves are committed and the player's input is handled
/// again.
pub(super) const LOOKS_AT_ONCE: u64 = 3000;

/// Ticks that a window has shown and not yet committed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Shown {
    pub(super) count: u64,
    pub(super) late: u64,
}

/// What is driving the session, which decides how time is counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Presence {
    /// A window whose timer runs, so that ticks can be late.
    Watching,
    /// A single command, or a window that is just opening.
    Visiting,
    /// A script, on the clock that its log began with.
    Simulating,
    /// A script that counts all time as ticks, as if a window had shown them.
    SimulatingAWindow,
}

/// The events that must be committed now, followed by the ticks whose commit can wait.
pub(super) struct Due {
    pub(super) events: Vec<(Timestamp, Actor, Event)>,
    pub(super) ticks: Shown,
    /// Whether this stops short of the clock, because the bots have much to do.
    pub(super) is_behind: bool,
    /// The head after `events`.
    head: Head,
}

impl Shown {
    pub(super) fn span(self, head: &Head) -> Millis {
        head.state().pack().tick.times(self.count)
    }

    /// The event for these ticks, and the instant up to which it credits time.
    pub(super) fn row(self, head: &Head) -> Option<(Timestamp, Event)> {
        let Self { count, late } = self;
        let ticks = make::ticks(count, late, tick_length(head));
        (count > 0).then(|| (head.credited() + self.span(head), ticks))
    }

    /// The state as it will be once these ticks are committed.
    pub(super) fn preview(self, head: &Head) -> State {
        let mut state = head.state().clone();
        // This fails only when a counter would overflow, and then the state stays as it is.
        let _ = self
            .row(head)
            .map(|(_, ticks)| state.apply(&ticks, Actor::Player, None));
        state
    }
}

pub(super) fn tick_length(head: &Head) -> Millis {
    head.state().pack().tick.times(head.state().speed())
}

impl Due {
    pub(super) fn at(
        now: Timestamp,
        head: &Head,
        shown: Shown,
        presence: Presence,
        bots: &mut Driver,
    ) -> Self {
        let mut due = Self {
            events: Vec::new(),
            ticks: shown,
            is_behind: false,
            head: head.clone(),
        };
        let shown_until = head.credited() + shown.span(head);
        let unseen = now.since(shown_until);

        let is_foreign_clock =
            head.is_adrift() && matches!(presence, Presence::Watching | Presence::Visiting);
        if is_foreign_clock || shown_until.since(now) > CLOCK_SLACK {
            due.push_ticks();
            due.push(now, Actor::Player, Event::Anchor);
        } else if head.is_in_gap()
            || (unseen > LONGEST_DELAY && presence != Presence::SimulatingAWindow)
        {
            due.push_ticks();
            due.credit_gap(now, bots);
        } else {
            let tick = head.state().pack().tick;
            let late = if presence == Presence::Watching {
                (unseen - ON_TIME).count_of(tick)
            } else {
                0
            };
            due.credit_ticks(unseen.count_of(tick), late, bots);
        }
        due
    }

    /// The head as it will be once everything here is committed.
    pub(super) fn into_head(mut self) -> Head {
        self.push_ticks();
        self.head
    }

    /// Moves the pending ticks into `events`.
    pub(super) fn push_ticks(&mut self) {
        if let Some((at, ticks)) = std::mem::take(&mut self.ticks).row(&self.head) {
            self.push(at, Actor::Player, ticks);
        }
    }

    /// Credits `fresh` new ticks, of which the first `late` are late, and runs the bots between them.
    fn credit_ticks(&mut self, mut fresh: u64, mut late: u64, bots: &mut Driver) {
        let mut looks = LOOKS_AT_ONCE;
        while fresh > 0 && !self.is_behind {
            let seen = self.ticks.count;
            let found = bots.search(
                self.head.state(),
                seen + 1..=seen + fresh,
                tick_length(&self.head),
                &mut looks,
            );
            let passed = match found {
                Search::Acts(ticks, ..) | Search::Unfinished(ticks) => ticks - seen,
                Search::Quiet => fresh,
            };
            self.ticks = Shown {
                count: seen + passed,
                late: self.ticks.late + late.min(passed),
            };
            (fresh, late) = (fresh - passed, late.saturating_sub(passed));
            if !matches!(found, Search::Quiet) {
                self.push_ticks();
                self.follow(found);
            }
        }
    }

    /// Credits time away. The gap is split wherever a bot acts, and all the parts share one allowance.
    fn credit_gap(&mut self, now: Timestamp, bots: &mut Driver) {
        let (tick, mut looks) = (self.head.state().pack().tick, LOOKS_AT_ONCE);
        while !self.is_behind {
            let (start, left) = (
                self.head.credited(),
                now.since(self.head.credited()).count_of(tick),
            );
            let counted = left.min(self.head.away_allowance().count_of(tick));
            let found = bots.search(self.head.state(), 1..=counted, tick, &mut looks);
            let (Search::Acts(ticks, ..) | Search::Unfinished(ticks)) = found else {
                return self.push(
                    start + tick.times(left),
                    Actor::Player,
                    Away::whole(tick.times(counted)),
                );
            };
            let ms = tick.times(ticks);
            if ticks > 0 {
                self.push(start + ms, Actor::Player, make::unfinished_away(ms));
            }
            self.follow(found);
        }
    }

    fn follow(&mut self, found: Search) {
        match found {
            Search::Acts(_, actor, events) => events
                .into_iter()
                .for_each(|event| self.push(self.head.credited(), actor, event)),
            Search::Unfinished(_) => self.is_behind = true,
            Search::Quiet => {}
        }
    }

    fn push(&mut self, at: Timestamp, actor: Actor, event: Event) {
        // This fails only when a counter would overflow, and the commit then reports that.
        let _ = self.head.apply_unwritten(at, actor, event.clone());
        self.events.push((at, actor, event));
    }
}

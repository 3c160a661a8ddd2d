//! The time rules: which events are due, given the log's head and the clock.

use crate::game::{Away, Event, State, Ticks};
use crate::log::{Head, LONGEST_DELAY};
use crate::units::{Millis, Timestamp};

/// A tick that is noticed more than this after it was due is late.
const ON_TIME: Millis = Millis::new(250);
/// A clock that goes back by no more than this is being corrected, and is simply waited for.
const CLOCK_SLACK: Millis = Millis::seconds(1);

/// Ticks that a window has shown and not yet committed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Shown {
    pub(super) count: u64,
    pub(super) late: u64,
}

/// Who is at the game, which decides how time counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Presence {
    /// A window whose timer runs, so that ticks can be late.
    Watching,
    /// A single command, or a window that is just opening.
    Visiting,
    /// A script, on the clock that its log began with.
    Simulating,
}

/// Ticks, and then perhaps a gap or a new anchor.
#[derive(Clone, Debug)]
pub(super) struct Due {
    pub(super) ticks: Shown,
    pub(super) then: Option<(Timestamp, Event)>,
}

impl Shown {
    pub(super) fn span(self, head: &Head) -> Millis {
        head.state().pack().tick.times(self.count)
    }
}

impl Due {
    pub(super) fn at(now: Timestamp, head: &Head, shown: Shown, presence: Presence) -> Self {
        let tick = head.state().pack().tick;
        let shown_until = head.credited() + shown.span(head);
        let unseen = now.since(shown_until);
        let fresh = unseen.count_of(tick);

        let is_foreign_clock = head.is_adrift() && presence != Presence::Simulating;
        if is_foreign_clock || shown_until.since(now) > CLOCK_SLACK {
            Self {
                ticks: shown,
                then: Some((now, Event::Anchor)),
            }
        } else if unseen > LONGEST_DELAY {
            let gap = tick.times(fresh);
            let ms = gap.min(head.away_allowance());
            Self {
                ticks: shown,
                then: Some((shown_until + gap, Event::Away(Away { ms }))),
            }
        } else {
            let late = if presence == Presence::Watching {
                (unseen - ON_TIME).count_of(tick)
            } else {
                0
            };
            Self {
                ticks: Shown {
                    count: shown.count + fresh,
                    late: shown.late + late,
                },
                then: None,
            }
        }
    }

    pub(super) fn events(self, head: &Head) -> impl Iterator<Item = (Timestamp, Event)> + use<> {
        let Shown { count, late } = self.ticks;
        let ticks = Event::Tick(Ticks {
            count,
            late,
            ms: head.state().pack().tick.times(head.state().speed()),
        });
        let until = head.credited() + self.ticks.span(head);
        (count > 0)
            .then_some((until, ticks))
            .into_iter()
            .chain(self.then)
    }

    /// The state as it will be once this is committed.
    pub(super) fn preview(self, head: &Head) -> State {
        let mut state = head.state().clone();
        for (_, event) in self.events(head) {
            // Only the end of time refuses these, and there the game stands still.
            let _ = state.apply(&event, None);
        }
        state
    }
}

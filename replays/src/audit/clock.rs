//! Checking that game time agrees with the recorded wall clock.

use athanor_core::game::Event;
use athanor_core::log::{Head, Row};
use athanor_core::units::{Millis, Timestamp};

use super::failure::Failure;

/// Where the clock stood before a row.
#[derive(Clone, Copy)]
pub(super) struct Before {
    credited: Timestamp,
    tick: Millis,
    speed: u64,
    away_allowance: Millis,
    pub(super) is_adrift: bool,
}

impl Before {
    pub(super) fn of(head: &Head) -> Self {
        Self {
            credited: head.credited(),
            tick: head.state().pack().tick(),
            speed: head.state().speed(),
            away_allowance: head.away_allowance(),
            is_adrift: head.is_adrift(),
        }
    }
}

pub(super) fn check(row: &Row, before: Before) -> Result<(), Box<Failure>> {
    let Before {
        credited,
        tick,
        speed,
        away_allowance,
        is_adrift,
    } = before;
    let fail = |expected: String, found: String| {
        Err(Failure::at(row.seq, "clock", expected, found).into())
    };
    let time_ends_at = |end: Timestamp| match row.at == end {
        true => Ok(()),
        false => fail(
            format!("{} from {credited} to end at {end}", end.since(credited)),
            row.at.to_string(),
        ),
    };

    match &row.event {
        Event::Tick(ticks) if ticks.ms != tick.times(speed) => fail(
            format!("ticks of {}", tick.times(speed)),
            format!("ticks of {}", ticks.ms),
        ),
        Event::Tick(ticks) if ticks.late > ticks.count => fail(
            format!("at most {} late ticks", ticks.count),
            ticks.late.to_string(),
        ),
        Event::Tick(ticks) => time_ends_at(credited + tick.times(ticks.count)),
        Event::Away(away) if !away.ms.get().is_multiple_of(tick.get()) => {
            fail(format!("whole ticks of {tick}"), away.ms.to_string())
        }
        Event::Away(away) if away.ms > away_allowance => fail(
            format!("at most {away_allowance} for one absence"),
            away.ms.to_string(),
        ),
        // What is past the allowance moves the clock and credits nothing.
        Event::Away(away) if away.ms == away_allowance && row.at > credited + away.ms => Ok(()),
        Event::Away(away) => time_ends_at(credited + away.ms),
        // An anchor that went forward would be a pause in which to think, off the clock.
        Event::Anchor if !is_adrift && row.at >= credited => fail(
            format!("an anchor before {credited}, for a clock set back"),
            row.at.to_string(),
        ),
        Event::Anchor => Ok(()),
        _ if (credited..credited + tick).contains(&row.at) => Ok(()),
        _ => fail(
            format!("a time within one tick after {credited}, up to which time is credited"),
            row.at.to_string(),
        ),
    }
}

//! Checking that game time agrees with the recorded wall clock.

use athanor_core::game::{Actor, Event};
use athanor_core::log::{Head, Row};
use athanor_core::units::{Millis, Timestamp};

use super::failure::Failure;

/// Follows a history, and checks that nobody acts while no game time passes.
pub(super) struct ClockCheck {
    before: Before,
    is_in_gap: bool,
    /// The game time at which a bot last gave a command.
    last_bot_command: Option<Millis>,
}

impl ClockCheck {
    pub(super) fn new(head: &Head) -> Self {
        Self {
            before: Before::of(head),
            is_in_gap: false,
            last_bot_command: None,
        }
    }

    /// Checks a row, given the head after it.
    pub(super) fn check(&mut self, row: &Row, head: &Head) -> Result<(), Box<Failure>> {
        check_time(row, std::mem::replace(&mut self.before, Before::of(head)))?;
        let fail = |expected, found| Err(Failure::at(row.seq, "clock", expected, found).into());
        let time = Some(head.state().time());
        match &row.event {
            Event::Away(away) => self.is_in_gap = away.unfinished,
            Event::Tick(_) | Event::Anchor => self.is_in_gap = false,
            event if row.actor.is_bot() && event.is_command() => {
                let previous = std::mem::replace(&mut self.last_bot_command, time);
                if previous == time {
                    return fail("at most one command of a bot after each tick", "another");
                }
            }
            _ if row.actor.is_bot() => {}
            // While the bots catch up, a player can only stop them or leave.
            Event::Pause(_) | Event::Closed(_) | Event::Forked | Event::Padding
                if row.actor == Actor::Player => {}
            _ if self.is_in_gap => {
                return fail(
                    "the absence to end before the player acts",
                    "that it goes on",
                );
            }
            _ => {}
        }
        Ok(())
    }
}

/// The clock's state before a row.
#[derive(Clone, Copy)]
struct Before {
    credited: Timestamp,
    tick: Millis,
    speed: u64,
    away_allowance: Millis,
    is_adrift: bool,
}

impl Before {
    fn of(head: &Head) -> Self {
        Self {
            credited: head.credited(),
            tick: head.state().pack().tick(),
            speed: head.state().speed(),
            away_allowance: head.away_allowance(),
            is_adrift: head.is_adrift(),
        }
    }
}

fn check_time(row: &Row, before: Before) -> Result<(), Box<Failure>> {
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
        // Time beyond the allowance moves the clock but is not credited, and it ends the absence.
        Event::Away(away)
            if away.ms == away_allowance && !away.unfinished && row.at > credited + away.ms =>
        {
            Ok(())
        }
        Event::Away(away) => time_ends_at(credited + away.ms),
        // An anchor that moved forward would give the player untimed thinking time.
        Event::Anchor if !is_adrift && row.at >= credited => fail(
            format!("an anchor before {credited}, for a clock set back"),
            row.at.to_string(),
        ),
        Event::Anchor => Ok(()),
        Event::League(ticket) if ticket.at != credited => fail(
            format!("the game to begin at {}, as its ticket says", ticket.at),
            credited.to_string(),
        ),
        _ if (credited..credited + tick).contains(&row.at) => Ok(()),
        _ => fail(
            format!("a time within one tick after {credited}, up to which time is credited"),
            row.at.to_string(),
        ),
    }
}

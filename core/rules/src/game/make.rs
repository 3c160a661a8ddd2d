//! Constructors for the events that our own crates write. Other programs can read events, but not build
//! them.

use std::sync::Arc;

use super::{Autopilot, Away, Closed, Created, Event, Opened, Target, Ticks};
use crate::pack::Pack;
use crate::units::{Millis, Seq};

pub fn created(pack: &Pack, seed: u32, simulated: bool) -> Created {
    Created {
        pack: pack.source().clone(),
        rules: pack.rules.number(),
        seed,
        simulated,
    }
}

/// `count` ticks of `ms` each, of which `late` were late.
pub fn ticks(count: u64, late: u64, ms: Millis) -> Event {
    Event::Tick(Ticks {
        count,
        late: late.min(count),
        ms,
    })
}

/// One part of an absence that continues in a later row.
pub fn unfinished_away(ms: Millis) -> Event {
    Event::Away(Away {
        ms,
        unfinished: true,
    })
}

pub fn undo(target: Seq) -> Event {
    Event::Undo(Target { target })
}

pub fn opened(frontend: String, version: String) -> Event {
    Event::Opened(Opened { frontend, version })
}

pub fn closed(opened: Seq) -> Event {
    Event::Closed(Closed { opened })
}

/// Autopilot settings for a built-in strategy, or for a file strategy whose text is `rules`.
pub fn orders(strategy: &str, rules: Option<&str>, restarts: bool) -> Autopilot {
    Autopilot {
        restarts,
        rules: rules.map(Arc::from),
        strategy: Some(strategy.into()),
        ..Autopilot::default()
    }
}

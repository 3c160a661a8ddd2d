//! Events that the log makes itself. Other programs can read events, but not build them.

use std::sync::Arc;

use super::{Autopilot, Away, Closed, Created, Event, Opened, Target, Ticks, Version};
use crate::pack::Pack;
use crate::units::{Millis, Seq};

pub fn created(pack: &Pack, seed: u32, simulated: bool) -> Created {
    Created {
        pack: pack.source().clone(),
        rules: Version::LATEST.number(),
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

/// A part of an absence that goes on.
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

/// Orders for a built-in strategy, or for the file of that name with the text `rules`.
pub fn orders(strategy: &str, rules: Option<&str>, restarts: bool) -> Autopilot {
    Autopilot {
        restarts,
        rules: rules.map(Arc::from),
        strategy: Some(strategy.into()),
    }
}

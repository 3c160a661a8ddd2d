//! How long a life has taken.

use serde::{Deserialize, Serialize};

use crate::units::Millis;

/// A life is timed from its first command, unless it has gained something by then. It is then timed
/// from its beginning, so that waiting gives no head start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum LifeClock {
    BeforeFirstCommand { waited: Millis, has_gained: bool },
    Running(Millis),
}

impl LifeClock {
    pub(super) const NEW: Self = Self::BeforeFirstCommand {
        waited: Millis::ZERO,
        has_gained: false,
    };

    pub(super) fn pass(&mut self, time: Millis, gains: impl FnOnce() -> bool) {
        match self {
            Self::Running(total) => *total = *total + time,
            Self::BeforeFirstCommand { waited, has_gained } => {
                *waited = *waited + time;
                *has_gained |= time > Millis::ZERO && gains();
            }
        }
    }

    pub(super) fn start(&mut self, tick: Millis) {
        *self = Self::Running(self.time(tick));
    }

    pub(super) fn time(self, tick: Millis) -> Millis {
        match self {
            Self::Running(total) => total,
            Self::BeforeFirstCommand { .. } => self.head_start(tick),
        }
    }

    /// What the clock would start at now. No bot can act before the first tick, so that one is free.
    pub(super) fn head_start(self, tick: Millis) -> Millis {
        match self {
            Self::BeforeFirstCommand {
                waited,
                has_gained: true,
            } if waited > tick => waited,
            _ => Millis::ZERO,
        }
    }
}

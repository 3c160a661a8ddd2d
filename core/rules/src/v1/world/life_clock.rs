//! How long a life has taken.

use serde::{Deserialize, Serialize};

use crate::units::Millis;

/// A life is timed from its first command. If it gained anything before that, it is timed from its
/// start instead, so that waiting gives no head start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LifeClock {
    BeforeFirstCommand { waited: Millis, has_gained: bool },
    Running(Millis),
}

impl LifeClock {
    pub(crate) const NEW: Self = Self::BeforeFirstCommand {
        waited: Millis::ZERO,
        has_gained: false,
    };

    pub(crate) fn pass(&mut self, time: Millis, gains: impl FnOnce() -> bool) {
        match self {
            Self::Running(total) => *total = *total + time,
            Self::BeforeFirstCommand { waited, has_gained } => {
                *waited = *waited + time;
                *has_gained |= time > Millis::ZERO && gains();
            }
        }
    }

    pub(crate) fn is_running(self) -> bool {
        matches!(self, Self::Running(_))
    }

    pub(crate) fn start(&mut self, tick: Millis) {
        *self = Self::Running(self.time(tick));
    }

    pub(crate) fn time(self, tick: Millis) -> Millis {
        match self {
            Self::Running(total) => total,
            Self::BeforeFirstCommand { .. } => self.head_start(tick),
        }
    }

    /// The clock's starting value if the first command came now. A wait of one tick counts as zero,
    /// since no bot can act sooner.
    pub(crate) fn head_start(self, tick: Millis) -> Millis {
        match self {
            Self::BeforeFirstCommand {
                waited,
                has_gained: true,
            } if waited > tick => waited,
            _ => Millis::ZERO,
        }
    }
}

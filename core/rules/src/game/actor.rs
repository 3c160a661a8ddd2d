//! Who causes events.

use std::fmt;

use crate::game::encoding::DecodeError;
use crate::text::excerpt;

/// Who caused an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Actor {
    /// The player, or the passing of time.
    Player,
    /// The purchase queue.
    Queue,
    /// A strategy.
    Autopilot,
    /// The adviser, when the player asks it to carry out its advice.
    Adviser,
    /// A standing order.
    Orders,
    /// The steady clicking that a simulation adds to a strategy.
    Clicker,
}

impl Actor {
    /// Whether it acts by itself, with no key pressed.
    pub fn is_bot(self) -> bool {
        matches!(
            self,
            Self::Queue | Self::Autopilot | Self::Orders | Self::Clicker
        )
    }

    #[doc(hidden)]
    pub fn name(self) -> &'static str {
        match self {
            Self::Player => "player",
            Self::Queue => "queue",
            Self::Autopilot => "autopilot",
            Self::Adviser => "adviser",
            Self::Orders => "orders",
            Self::Clicker => "clicker",
        }
    }

    #[doc(hidden)]
    pub fn decode(name: &str) -> Result<Self, DecodeError> {
        match name {
            "player" => Ok(Self::Player),
            "queue" => Ok(Self::Queue),
            "autopilot" => Ok(Self::Autopilot),
            "adviser" => Ok(Self::Adviser),
            "orders" => Ok(Self::Orders),
            "clicker" => Ok(Self::Clicker),
            unknown => Err(DecodeError::Malformed(format!(
                "unknown actor `{}`",
                excerpt(unknown)
            ))),
        }
    }
}

impl fmt::Display for Actor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

//! The categories in which runs are ranked.

use crate::game::{Command, Mark, State};

/// How much help a run may have had. Each category allows all that the one before it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Category {
    ByHand,
    Queue,
    Anything,
}

impl Category {
    pub const ALL: [Self; 3] = [Self::ByHand, Self::Queue, Self::Anything];

    /// As folders and pages are named.
    pub fn id(self) -> &'static str {
        match self {
            Self::ByHand => "by-hand",
            Self::Queue => "queue",
            Self::Anything => "anything",
        }
    }

    /// No category allows a mark that changes the game, its clock or whose run it is.
    pub fn allows(self, mark: Mark) -> bool {
        match mark {
            // These count against one descent's score, and never against a run.
            Mark::Slowed | Mark::Paused | Mark::TurnBased => true,
            Mark::Queue => self >= Self::Queue,
            Mark::Autopilot | Mark::Adviser | Mark::Undo | Mark::FastInput | Mark::HeadStart => {
                self == Self::Anything
            }
            Mark::Speed
            | Mark::Grant
            | Mark::Repack
            | Mark::ClockSetBack
            | Mark::Simulated
            | Mark::Forked
            | Mark::Traded => false,
        }
    }

    /// Whether an attempt has to do without. After its win, nothing counts against it.
    pub fn locks(self, mark: Mark, state: &State) -> bool {
        !self.allows(mark) && !state.has_won()
    }

    /// The strictest one that allows all of these.
    pub fn of(marks: &[Mark]) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|it| marks.iter().all(|mark| it.allows(*mark)))
    }
}

impl Command {
    /// The mark that it earns, at once or when a bot acts on it.
    #[doc(hidden)]
    pub fn mark(&self) -> Option<Mark> {
        match self {
            Self::Undo => Some(Mark::Undo),
            Self::Speed(_) => Some(Mark::Speed),
            Self::Grant(..) => Some(Mark::Grant),
            Self::Town(it) => it.is_grant().then_some(Mark::Grant),
            Self::Repack(_) => Some(Mark::Repack),
            Self::Queue(..) | Self::Keep(_, 1..) => Some(Mark::Queue),
            Self::Autopilot(orders) if orders.trial => Some(Mark::Grant),
            Self::Autopilot(orders) if orders.strategy.is_some() => Some(Mark::Autopilot),
            _ => None,
        }
    }
}

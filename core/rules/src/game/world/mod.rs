//! What holds under every version of the rules: what is in sight, what is affordable, and what is legal.

mod conditions;
mod economy;
mod progress;
mod shop;
mod trade;

pub use self::economy::{Economy, Output, Purchase};
pub(crate) use self::trade::MOST_USES;
use super::World;
use crate::pack::Pack;
use crate::units::Millis;

impl World {
    pub fn pack(&self) -> &Pack {
        self.shared_pack()
    }

    pub fn life_time(&self) -> Millis {
        self.life_clock().time(self.pack().tick)
    }

    pub fn run_time(&self) -> Millis {
        self.run_clock().time(self.pack().tick)
    }

    /// For how long this life has gained with no command given.
    pub fn head_start(&self) -> Millis {
        self.life_clock().head_start(self.pack().tick)
    }

    /// A goal is won once. Without one, every restart is a win.
    pub fn wins(&self) -> u64 {
        if self.pack().goal.is_some() {
            self.won_in().is_some().into()
        } else {
            self.restarts()
        }
    }
}

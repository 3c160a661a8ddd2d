//! Rest: luck builds up over time, and boosts the minutes in which something is used or bought.

use serde::{Deserialize, Serialize};

use super::World;
use crate::pack::Rest;
use crate::units::{Amount, Millis};

const MINUTE: Millis = Millis::seconds(60);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Luck {
    pub(super) points: Amount,
    into_minute: Millis,
    /// The bonus, while the minute is active.
    boost: Option<Amount>,
}

impl Luck {
    pub(crate) fn new(game_time: Millis) -> Self {
        let into_minute = game_time - MINUTE.times(game_time.count_of(MINUTE));
        Self {
            points: Amount::whole(100),
            into_minute,
            boost: None,
        }
    }

    pub fn points(self) -> Amount {
        self.points
    }

    /// What rates are multiplied by in an active minute.
    pub fn bonus(self, rest: Rest) -> Amount {
        let of_points = || {
            self.points
                .log(rest.base)
                .saturating_sub(Amount::ONE)
                .max(Amount::ONE)
        };
        self.boost.unwrap_or_else(of_points)
    }

    pub(crate) fn activate(&mut self, rest: Rest) {
        self.boost = Some(self.bonus(rest));
    }

    /// What rates are multiplied by now.
    pub fn factor(self) -> Amount {
        self.boost.unwrap_or(Amount::ONE)
    }

    /// What is left of the minute, if it is active.
    pub fn active_for(self) -> Option<Millis> {
        self.boost.map(|_| MINUTE - self.into_minute)
    }

    /// Lets time pass. Idle minutes only add points, so they are not boundaries, and any number of them
    /// takes one step.
    pub(crate) fn pass(&mut self, time: Millis, rest: Rest) {
        let total = self.into_minute + time;
        let minutes = total.count_of(MINUTE);
        self.into_minute = total - MINUTE.times(minutes);
        if minutes > 0 && self.boost.take().is_some() {
            self.points = self
                .points
                .saturating_mul(Amount::ONE.saturating_sub(rest.loss));
        }
        let gain = rest.gain.saturating_mul(Amount::whole(minutes));
        self.points = self.points.saturating_add(gain).min(Amount::LARGEST_LIMIT);
    }
}

impl World {
    pub(super) fn make_minute_active(&mut self) {
        if let Some((luck, rest)) = self.legacy.luck.as_mut().zip(self.pack.rest)
            && luck.boost.is_none()
        {
            luck.activate(rest);
            self.recount();
        }
    }
}

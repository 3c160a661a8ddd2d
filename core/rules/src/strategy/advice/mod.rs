//! What to do next, and why.
//!
//! A bot saves for the next subgoal on the way to the win. If other purchases would pay for
//! themselves before then, it first buys the one that does so soonest.

mod investment;
mod payback;
mod resets;
mod rollout;
mod shortcut;
mod trial;
mod worth;

pub(super) use self::rollout::Rollout;
use super::Step;
use super::goal::{self, Need, Subgoal};
use crate::game::World;
use crate::pack::{Item, UpgradeIx};
use crate::units::Millis;

pub(super) const MOST_AVOIDED: usize = 8;

#[derive(Clone, Copy, Debug)]
pub struct Preferences {
    /// A purchase must pay back within this percentage of the wait for the next subgoal.
    pub(super) patience: u64,
    /// The same percentage, for when the next subgoal is the win itself.
    pub(super) final_patience: u64,
    /// Factories are bought in batches of this percentage of those owned.
    pub(super) batch: u64,
    /// How many times more the subgoal's scarcest resource counts than any other. With `None`,
    /// purchases are judged by their rates alone where the rules allow that, which is quicker.
    pub(super) focus: Option<f64>,
    /// The higher, the longer a life goes on before a reset.
    pub(super) greed: f64,
    /// How often a second something else clicks.
    pub(super) clicks: u64,
    /// Whether it may undo earlier choices. Allowing that all the time could go back and forth.
    pub(super) may_rearrange: bool,
    pub(super) may_invest: bool,
    pub(super) may_restart: bool,
    /// Whether it tries challenges out. A bot that is itself being tried out does not.
    pub(super) may_rehearse: bool,
    /// Upgrades that it never buys.
    pub(super) avoided: [Option<UpgradeIx>; MOST_AVOIDED],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    /// `None` means buy nothing, and let the stores fill.
    pub step: Option<Step>,
    pub wait: Millis,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    PaysBack(Millis),
    Serves(Need),
}

impl Preferences {
    pub const STEADY: Self = Self {
        patience: 400,
        final_patience: 100,
        batch: 10,
        focus: None,
        greed: 1.0,
        clicks: 0,
        may_rearrange: true,
        may_invest: true,
        may_restart: true,
        may_rehearse: true,
        avoided: [None; MOST_AVOIDED],
    };

    /// With what the autopilot's settings say.
    pub(super) fn under(self, orders: &crate::game::Autopilot) -> Self {
        Self {
            clicks: orders.clicks,
            may_restart: orders.restarts,
            ..self
        }
    }

    pub(super) fn avoids(&self, item: Item) -> bool {
        matches!(item, Item::Upgrade(it) if self.avoided.contains(&Some(it)))
    }

    /// Within what time a purchase has to be made and pay back.
    fn horizon(self, subgoal: Option<&Subgoal>, every: Millis) -> Millis {
        subgoal.map_or(Millis::new(u64::MAX), |subgoal| {
            let patience = if subgoal.need == Need::Win {
                self.final_patience
            } else {
                self.patience
            };
            Millis::new(subgoal.total.round_up_to(every).times(patience).get() / 100)
        })
    }
}

impl Advice {
    /// Waits are rounded up to `every`, which is how often the player looks.
    pub fn new(world: &World, preferences: Preferences, every: Millis) -> Option<Self> {
        let advice = match preferences.focus.is_none() && world.pack().rules.has_plain_rates() {
            true => payback::advise(world, preferences, every),
            false => trial::advise(world, preferences, every),
        }?;
        let first = match advice.step {
            Some(Step::Buy(purchase)) => goal::use_before_disabled(world, purchase),
            _ => None,
        };
        Some(first.map_or(advice, |(step, need)| Self::now(step, need)))
    }

    /// What to do now, for a bot that chooses its purchases by itself.
    pub(super) fn apart_from_purchases(
        world: &World,
        preferences: Preferences,
        every: Millis,
    ) -> Option<Step> {
        let advice = trial::advise(
            world,
            Preferences {
                may_invest: false,
                may_rearrange: false,
                ..preferences
            },
            every,
        )?;
        advice.step.filter(|it| {
            advice.wait == Millis::ZERO && (matches!(it, Step::Use(..)) || it.is_restart(world))
        })
    }

    fn now(step: Step, need: Need) -> Self {
        Self {
            step: Some(step),
            wait: Millis::ZERO,
            reason: Reason::Serves(need),
        }
    }

    fn toward(subgoal: &Subgoal, every: Millis) -> Self {
        Self {
            step: subgoal.step,
            wait: subgoal.wait.round_up_to(every),
            reason: Reason::Serves(subgoal.need),
        }
    }
}

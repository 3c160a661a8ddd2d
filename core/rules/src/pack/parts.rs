//! The things that a pack is made of. They refer to each other by index, so look-ups cannot fail.

use super::curve::{Curve, Schedule};
use super::{Art, Effect, Icon, Id};
use crate::units::{Amount, Millis};

macro_rules! indices {
    ($($name:ident),*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[derive(serde::Serialize, serde::Deserialize)]
        pub struct $name(usize);

        impl From<usize> for $name {
            fn from(index: usize) -> Self {
                Self(index)
            }
        }

        impl From<$name> for usize {
            fn from(index: $name) -> Self {
                index.0
            }
        }
    )*};
}

indices!(
    TabIx,
    ResourceIx,
    ActionIx,
    FactoryIx,
    UpgradeIx,
    AchievementIx,
    GateIx
);

/// Amounts of some resources, in the pack's order of resources.
pub type Bundle = Vec<(ResourceIx, Amount)>;

/// Something that a player can use or buy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Item {
    Action(ActionIx),
    Factory(FactoryIx),
    Upgrade(UpgradeIx),
}

impl Item {
    /// The kind of its section.
    pub(crate) fn kind(self) -> &'static str {
        match self {
            Self::Action(_) => "action",
            Self::Factory(_) => "factory",
            Self::Upgrade(_) => "upgrade",
        }
    }
}

/// How, where and from when a thing is shown.
#[derive(Clone, Debug)]
pub struct Label {
    pub id: Id,
    pub name: String,
    pub description: String,
    pub tab: Option<TabIx>,
    pub gate: Option<GateIx>,
    pub(crate) icon: Option<Icon>,
    pub color: Option<Color>,
}

impl Label {
    pub fn art(&self) -> Option<Art> {
        self.icon.as_ref().map(|icon| icon.art)
    }

    /// The name inside a sentence: "12 air", but "12 DNA".
    pub fn noun(&self) -> String {
        let has_inner_capital = self.name.chars().skip(1).any(char::is_uppercase);
        if has_inner_capital {
            self.name.clone()
        } else {
            self.name.to_lowercase()
        }
    }
}

/// A colour that a pack gives to a resource or a tab, as red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Color(pub u8, pub u8, pub u8);

#[derive(Debug)]
pub struct Resource {
    pub label: Label,
    pub(crate) limit: Amount,
    pub(crate) start: Amount,
}

#[derive(Debug)]
pub struct ManualAction {
    pub label: Label,
    pub gives: Bundle,
    /// The action is disabled while this holds.
    pub(crate) until: Option<Condition>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Price {
    pub resources: Bundle,
    pub factories: Vec<(FactoryIx, u64)>,
}

#[derive(Debug)]
pub struct Factory {
    pub label: Label,
    pub cost: Price,
    pub(crate) curve: Curve,
    /// One for each resource in `cost`.
    pub(crate) schedules: Vec<Schedule>,
    pub production: Bundle,
    pub(crate) limit: u64,
    pub(crate) start: u64,
    pub decay: Option<Decay>,
}

impl Factory {
    /// The most of this factory that can exist. Each decay is a boundary, so their number must be
    /// limited.
    pub(crate) fn most_kept(&self) -> u64 {
        const MOST_DECAYS: u64 = 1_000_000;
        self.decay
            .map_or(u64::MAX, |decay| decay.amount.saturating_mul(MOST_DECAYS))
    }

    /// What `more` cost when `owned` are owned.
    pub(crate) fn price(&self, owned: u64, more: u64) -> Price {
        let resources = self.cost.resources.iter().zip(&self.schedules);
        let factories = self.cost.factories.iter();
        Price {
            resources: resources
                .map(|((resource, _), schedule)| (*resource, schedule.price(owned, more)))
                .collect(),
            factories: factories
                .map(|(factory, each)| (*factory, each.saturating_mul(more)))
                .collect(),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Decay {
    pub every: Millis,
    pub amount: u64,
}

#[derive(Debug)]
pub struct Upgrade {
    pub label: Label,
    pub cost: Price,
    pub cost_changes: Vec<CostChange>,
    pub effects: Vec<Effect>,
    pub duration: Option<Millis>,
    /// The upgrades that this one excludes or is excluded by.
    pub excludes: Vec<UpgradeIx>,
}

impl Upgrade {
    pub fn is_restart(&self) -> bool {
        self.effects
            .iter()
            .any(|effect| matches!(effect, Effect::Restart { .. }))
    }

    /// The price after applying each cost change the number of times that `times` returns.
    pub(crate) fn price(&self, times: impl Fn(&CostChange) -> u64) -> Price {
        let mut price = self.cost.clone();
        for change in &self.cost_changes {
            let factor = change.factor.checked_pow(times(change));
            for (_, amount) in price
                .resources
                .iter_mut()
                .filter(|(_, amount)| *amount < Amount::CEILING)
            {
                *amount = factor.map_or(Amount::CEILING, |factor| amount.saturating_mul(factor));
            }
        }
        price
    }
}

#[derive(Clone, Copy, Debug)]
pub struct CostChange {
    pub factor: Amount,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug)]
pub enum Cause {
    PerFactory(FactoryIx),
    WithUpgrade(UpgradeIx),
}

#[derive(Debug)]
pub struct Achievement {
    pub label: Label,
    pub when: Condition,
}

/// A step of the tutorial.
#[derive(Debug)]
pub struct Lesson {
    pub say: String,
    pub item: Option<Item>,
    /// The condition that ends the step. With `None`, the step waits for an undo.
    pub until: Option<Condition>,
}

#[derive(Clone, Copy, Debug)]
pub struct Rest {
    pub(crate) gain: Amount,
    pub(crate) loss: Amount,
    pub(crate) base: Amount,
}

/// Holds when all its parts do. Each number means "at least".
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Condition {
    pub(crate) resources: Bundle,
    pub(crate) factories: Vec<(FactoryIx, u64)>,
    pub upgrades: Vec<UpgradeIx>,
    pub(crate) restarts: u64,
}

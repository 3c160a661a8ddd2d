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
    GateIx,
    LayerIx,
    ChallengeIx,
    StoryIx,
    ValueIx,
    FormulaIx,
    CreatureIx,
    HardshipIx,
    FeatIx,
    ElementIx,
    SatchelItemIx,
    FolkIx,
    FlagIx
);

/// Amounts of some resources, in the pack's order of resources.
pub type Bundle = Vec<(ResourceIx, Amount)>;
/// Numbers of some factories, in the pack's order of factories.
pub type Counts = Vec<(FactoryIx, Amount)>;
/// Like [`Bundle`], where each amount may be a formula.
pub type Terms = Vec<(ResourceIx, Term)>;

/// A number that a pack states, or a formula in its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    Number(Amount),
    Formula(FormulaIx),
}

impl Term {
    pub(crate) const ZERO: Self = Self::Number(Amount::ZERO);

    pub fn number(self) -> Option<Amount> {
        if let Self::Number(number) = self {
            Some(number)
        } else {
            None
        }
    }

    pub(crate) fn formula(self) -> Option<FormulaIx> {
        if let Self::Formula(formula) = self {
            Some(formula)
        } else {
            None
        }
    }

    /// For rules 1, whose packs have no formulas.
    pub(crate) fn fixed(self) -> Amount {
        self.number().unwrap_or_default()
    }
}

impl From<u64> for Term {
    fn from(number: u64) -> Self {
        Self::Number(number.into())
    }
}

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
    /// What an item does, if the pack says so itself.
    pub summary: Option<String>,
    pub tab: Option<TabIx>,
    pub gate: Option<GateIx>,
    /// The lowest layer whose reset takes it away.
    pub layer: LayerIx,
    pub(crate) icon: Option<Icon>,
    pub color: Option<Color>,
    /// In a language whose nouns have capitals.
    pub(crate) keeps_case: bool,
}

impl Label {
    pub(crate) fn plain(id: Id) -> Self {
        Self {
            name: id.to_string(),
            description: String::new(),
            summary: None,
            tab: None,
            gate: None,
            layer: LayerIx::LOWEST,
            icon: None,
            color: None,
            keeps_case: false,
            id,
        }
    }

    pub fn art(&self) -> Option<Art> {
        self.icon.as_ref().map(|icon| icon.art)
    }

    /// The name inside a sentence: "12 air", but "12 DNA".
    pub fn noun(&self) -> String {
        let has_inner_capital = self.name.chars().skip(1).any(char::is_uppercase);
        if has_inner_capital || self.keeps_case {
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
    pub(crate) limit: Term,
    pub(crate) start: Term,
    pub(crate) is_tradable: bool,
}

#[derive(Debug)]
pub struct ManualAction {
    pub label: Label,
    pub gives: Terms,
    pub cost: Costs,
    pub cooldown: Option<Millis>,
    /// One of them is drawn for each use, on top of `gives`.
    pub outcomes: Vec<Chance>,
    pub resets: Option<LayerIx>,
    /// The action is disabled while this holds.
    pub(crate) until: Option<Condition>,
}

impl ManualAction {
    /// Every amount that it can give, by chance or for certain.
    pub fn gifts(&self) -> impl Iterator<Item = &(ResourceIx, Term)> {
        self.gives
            .iter()
            .chain(self.outcomes.iter().flat_map(|it| &it.gives))
    }
}

#[derive(Debug)]
pub struct Chance {
    pub weight: u64,
    pub gives: Terms,
}

/// A price as the pack states it.
#[derive(Clone, Debug, Default)]
pub struct Costs {
    pub resources: Terms,
    pub factories: Counts,
}

/// What has to be held, and be free, to get something now.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Price {
    pub resources: Bundle,
    pub factories: Counts,
}

#[derive(Debug)]
pub struct Factory {
    pub label: Label,
    pub cost: Costs,
    pub(crate) curve: Curve,
    /// One for each resource in `cost`.
    pub(crate) schedules: Vec<Schedule>,
    pub production: Terms,
    pub consumes: Terms,
    pub breeds: Vec<(FactoryIx, Term)>,
    /// The workers that each one needs, and keeps from other jobs.
    pub occupies: Counts,
    pub(crate) limit: Term,
    pub(crate) start: Term,
    pub decay: Option<Pace>,
    pub growth: Option<Pace>,
    /// The share of its price that selling one pays back.
    pub refund: Option<Amount>,
    pub is_for_sale: bool,
}

impl Factory {
    pub fn can_be_sold(&self) -> bool {
        self.refund.is_some() || !self.occupies.is_empty()
    }

    /// The most of this factory that can exist. Each decay is a boundary, so their number must be
    /// limited.
    pub(crate) fn most_kept(&self) -> u64 {
        const MOST_DECAYS: u64 = 1_000_000;
        self.decay
            .or(self.growth)
            .map_or(u64::MAX, |decay| decay.amount.saturating_mul(MOST_DECAYS))
    }
}

/// So many more or fewer, so often.
#[derive(Clone, Copy, Debug)]
pub struct Pace {
    pub every: Millis,
    pub amount: u64,
}

#[derive(Debug)]
pub struct Upgrade {
    pub label: Label,
    pub cost: Costs,
    pub cost_changes: Vec<CostChange>,
    pub effects: Vec<Effect<Term>>,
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
    pub(crate) factories: Counts,
    pub upgrades: Vec<UpgradeIx>,
    pub(crate) restarts: u64,
    pub formula: Option<FormulaIx>,
}

/// A name for a formula that others share.
#[derive(Debug)]
pub struct NamedValue {
    pub id: Id,
    pub(crate) is: Term,
}

#[derive(Debug)]
pub struct Challenge {
    pub label: Label,
    pub resets: LayerIx,
    pub goal: Condition,
}

/// A line that goes into the journal when its condition first holds.
#[derive(Debug)]
pub struct Story {
    pub id: Id,
    pub(crate) when: Condition,
    pub say: String,
}

/// A condition that stays open, once it has held, until its layer is reset.
#[derive(Debug)]
pub struct Gate {
    pub condition: Condition,
    pub(crate) layer: LayerIx,
}

/// A kind of help that a pack can make the player earn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Automation {
    Queue,
    Orders,
    Autopilot,
    Adviser,
    Homunculus,
}

impl Automation {
    pub const ALL: [(Self, &str); 5] = [
        (Self::Queue, "queue"),
        (Self::Orders, "orders"),
        (Self::Autopilot, "autopilot"),
        (Self::Adviser, "adviser"),
        (Self::Homunculus, "homunculus"),
    ];
}

impl LayerIx {
    pub(crate) const LOWEST: Self = Self(0);
    /// Above every layer, for what no reset takes away.
    pub(crate) const NEVER_RESET: Self = Self(usize::MAX);
}

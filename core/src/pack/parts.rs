//! The things that a pack is made of. They refer to each other by index, so look-ups cannot fail.

use super::Id;
use super::curve::Curve;
use crate::units::Amount;

macro_rules! indices {
    ($($name:ident),*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub(crate) struct $name(usize);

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

indices!(TabIx, ResourceIx, ActionIx, FactoryIx, UpgradeIx);

/// Amounts of some resources, in the pack's order of resources.
pub(crate) type Bundle = Vec<(ResourceIx, Amount)>;

/// Something that a player can use or buy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Item {
    Action(ActionIx),
    Factory(FactoryIx),
    Upgrade(UpgradeIx),
}

/// How a thing is presented. Nothing here but the id affects the game.
#[derive(Debug)]
pub(crate) struct Label {
    pub(crate) id: Id,
    pub(crate) name: String,
    pub(crate) description: String,
    pub(crate) tab: Option<TabIx>,
    /// The built-in picture that `icon` names, if there is one.
    pub(crate) art: Option<Art>,
    pub(crate) color: Option<Color>,
}

impl Label {
    /// The name inside a sentence: "12 air", but "12 DNA".
    pub(crate) fn noun(&self) -> String {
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

/// A picture from a pack.
#[derive(Clone, Copy, Debug, Eq)]
pub struct Art {
    pub(super) name: &'static str,
    pub(super) bytes: &'static [u8],
}

impl Art {
    /// A name that no other picture has, to cache it by.
    pub fn name(&self) -> &str {
        self.name
    }

    /// The image file's contents.
    pub fn bytes(&self) -> &[u8] {
        self.bytes
    }
}

impl PartialEq for Art {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

#[derive(Debug)]
pub(crate) struct Resource {
    pub(crate) label: Label,
    pub(crate) limit: Amount,
}

#[derive(Debug)]
pub(crate) struct Action {
    pub(crate) label: Label,
    pub(crate) gives: Bundle,
    /// The action is disabled while this holds.
    pub(crate) until: Option<Condition>,
}

#[derive(Debug)]
pub(crate) struct Factory {
    pub(crate) label: Label,
    pub(crate) cost: Bundle,
    pub(crate) curve: Curve,
    pub(crate) production: Bundle,
    pub(crate) limit: u64,
}

#[derive(Debug)]
pub(crate) struct Upgrade {
    pub(crate) label: Label,
    pub(crate) cost: Bundle,
    pub(crate) effects: Vec<Effect>,
}

impl Upgrade {
    /// What the bonus grows by, if buying this restarts the game.
    pub(crate) fn restart_bonus(&self) -> Option<Amount> {
        self.effects.iter().find_map(|effect| match effect {
            Effect::Restart { bonus } => Some(*bonus),
            _ => None,
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Effect {
    ProductionAdd { amount: Amount, scope: Scope },
    ProductionMultiply { factor: Amount, scope: Scope },
    Restart { bonus: Amount },
}

impl Effect {
    pub(crate) fn scope(&self) -> Option<Scope> {
        match self {
            Self::ProductionAdd { scope, .. } | Self::ProductionMultiply { scope, .. } => {
                Some(*scope)
            }
            Self::Restart { .. } => None,
        }
    }
}

/// Which outputs an effect reaches. What is not named is not narrowed down.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Scope {
    pub(crate) factory: Option<FactoryIx>,
    pub(crate) resource: Option<ResourceIx>,
}

impl Scope {
    pub(crate) fn covers_factory(self, factory: FactoryIx) -> bool {
        self.factory.is_none_or(|named| named == factory)
    }

    pub(crate) fn covers(self, factory: FactoryIx, resource: ResourceIx) -> bool {
        self.covers_factory(factory) && self.resource.is_none_or(|named| named == resource)
    }
}

/// Holds when all its parts do. Each number means "at least".
#[derive(Debug)]
pub(crate) struct Condition {
    pub(crate) resources: Bundle,
    pub(crate) factories: Vec<(FactoryIx, u64)>,
    pub(crate) upgrades: Vec<UpgradeIx>,
    pub(crate) restarts: u64,
}

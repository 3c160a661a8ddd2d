//! What upgrades do.

use super::{FactoryIx, Pack, ResourceIx};
use crate::units::Amount;

#[derive(Clone, Copy, Debug)]
pub enum Effect {
    ProductionAdd {
        amount: Amount,
        scope: OutputFilter,
    },
    ProductionMultiply {
        factor: Amount,
        scope: OutputFilter,
    },
    LimitAdd {
        amount: Amount,
        store: Store,
    },
    LimitMultiply {
        factor: Amount,
        store: Store,
    },
    /// Without a resource, the bonus is for all of them.
    Restart {
        bonus: Amount,
        resource: Option<ResourceIx>,
    },
}

/// The outputs that an effect applies to. A field that is `None` matches everything.
#[derive(Clone, Copy, Debug)]
pub struct OutputFilter {
    pub factory: Option<FactoryIx>,
    pub resource: Option<ResourceIx>,
}

/// Something that has a limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Store {
    Resource(ResourceIx),
    Factory(FactoryIx),
}

impl Effect {
    /// The outputs that it applies to, if it is an effect on production.
    pub fn scope(&self) -> Option<OutputFilter> {
        match self {
            Self::ProductionAdd { scope, .. } | Self::ProductionMultiply { scope, .. } => {
                Some(*scope)
            }
            _ => None,
        }
    }

    /// The store that it applies to, if it is an effect on a limit.
    pub fn store(&self) -> Option<Store> {
        match self {
            Self::LimitAdd { store, .. } | Self::LimitMultiply { store, .. } => Some(*store),
            _ => None,
        }
    }

    pub(crate) fn raises_a_limit(&self) -> bool {
        match self {
            Self::LimitAdd { amount, .. } => !amount.is_zero(),
            Self::LimitMultiply { factor, .. } => *factor > Amount::ONE,
            _ => false,
        }
    }
}

impl OutputFilter {
    pub(crate) fn covers_factory(self, factory: FactoryIx) -> bool {
        self.factory.is_none_or(|named| named == factory)
    }

    pub(crate) fn covers(self, factory: FactoryIx, resource: ResourceIx) -> bool {
        self.covers_factory(factory) && self.resource.is_none_or(|named| named == resource)
    }
}

impl Pack {
    /// The base, plus every addition, times every multiplier in order, and at most 10^18.
    pub(crate) fn limit_with(&self, store: Store, effects: &[Effect]) -> Amount {
        let base = match store {
            Store::Resource(resource) => self.resources[resource].limit,
            Store::Factory(factory) => Amount::whole(self.factories[factory].limit),
        };
        let own = || {
            effects
                .iter()
                .filter(|effect| effect.store() == Some(store))
        };
        let sum = own().fold(base, |sum, effect| match effect {
            Effect::LimitAdd { amount, .. } => sum.saturating_add(*amount),
            _ => sum,
        });
        let product = own().fold(sum, |product, effect| match effect {
            Effect::LimitMultiply { factor, .. } => product.saturating_mul(*factor),
            _ => product,
        });
        product.min(Amount::LARGEST_LIMIT)
    }

    /// Whether a limit matters to the player: the resource or factory sets its own, or an upgrade
    /// changes it.
    #[doc(hidden)]
    pub fn is_limit_notable(&self, store: Store) -> bool {
        self.notable_limits.contains(&store)
    }

    #[doc(hidden)]
    pub fn store_label(&self, store: Store) -> &super::Label {
        match store {
            Store::Resource(resource) => &self.resources[resource].label,
            Store::Factory(factory) => &self.factories[factory].label,
        }
    }
}

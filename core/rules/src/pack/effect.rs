//! What upgrades do.

use super::{FactoryIx, Pack, ResourceIx, Term};
use crate::units::Amount;

#[derive(Clone, Copy, Debug)]
pub enum Effect<N = Amount> {
    ProductionAdd {
        amount: N,
        scope: OutputFilter,
    },
    ProductionMultiply {
        factor: N,
        scope: OutputFilter,
    },
    LimitAdd {
        amount: N,
        store: Store,
    },
    LimitMultiply {
        factor: N,
        store: Store,
    },
    /// Without a resource, the bonus is for all of them.
    Restart {
        bonus: N,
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

impl<N: Copy> Effect<N> {
    pub fn amount(&self) -> N {
        match *self {
            Self::ProductionAdd { amount, .. } | Self::LimitAdd { amount, .. } => amount,
            Self::ProductionMultiply { factor, .. } | Self::LimitMultiply { factor, .. } => factor,
            Self::Restart { bonus, .. } => bonus,
        }
    }

    /// The same effect, with its amount worked out.
    pub fn map<M>(&self, value: impl FnOnce(N) -> M) -> Effect<M> {
        let amount = value(self.amount());
        match *self {
            Self::ProductionAdd { scope, .. } => Effect::ProductionAdd { amount, scope },
            Self::ProductionMultiply { scope, .. } => Effect::ProductionMultiply {
                factor: amount,
                scope,
            },
            Self::LimitAdd { store, .. } => Effect::LimitAdd { amount, store },
            Self::LimitMultiply { store, .. } => Effect::LimitMultiply {
                factor: amount,
                store,
            },
            Self::Restart { resource, .. } => Effect::Restart {
                bonus: amount,
                resource,
            },
        }
    }

    /// The resource that it makes factories produce, whether or not they did before.
    pub(crate) fn adds(&self) -> Option<ResourceIx> {
        if let Self::ProductionAdd { scope, .. } = self {
            scope.resource
        } else {
            None
        }
    }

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
}

impl Effect {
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

    /// Only an effect that names the factory, and no resource, reaches what that breeds.
    pub(crate) fn covers_breeding(self, factory: FactoryIx) -> bool {
        self.factory == Some(factory) && self.resource.is_none()
    }

    pub(crate) fn covers(self, factory: FactoryIx, resource: ResourceIx) -> bool {
        self.covers_factory(factory) && self.resource.is_none_or(|named| named == resource)
    }
}

impl Pack {
    /// The limit before any upgrade.
    pub(crate) fn stated_limit(&self, store: Store) -> Term {
        match store {
            Store::Resource(resource) => self.resources[resource].limit,
            Store::Factory(factory) => self.factories[factory].limit,
        }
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

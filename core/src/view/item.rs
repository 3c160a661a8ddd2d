//! An action, a factory or an upgrade in a list.

use super::offer::Offer;
use super::wording;
use crate::game::{Quantity, World};
use crate::input::{Action, Key, Keymap};
use crate::pack::{Art, Bundle, Color, Effect, FactoryIx, Id, Item, Pack};
use crate::units::notation;

/// Something to use or buy.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ItemView {
    /// Its id in the pack.
    pub id: Id,
    /// What it is.
    pub kind: ItemKind,
    /// Its name.
    pub name: String,
    /// Its picture.
    pub art: Option<Art>,
    /// Its own colour, or its tab's.
    pub color: Option<Color>,
    /// The key that uses or buys it from any tab.
    pub key: Option<Key>,
    /// How many of a factory are owned. Empty for anything else.
    pub owned: String,
    /// What it gives, what one of it makes each second, or what it changes.
    pub output: String,
    /// What it takes, in the quantity that is set.
    pub offer: Offer,
    /// How many resources its price is in, whether or not the offer has a price just now.
    pub cost_count: usize,
    pub(super) item: Item,
}

/// What an [`ItemView`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ItemKind {
    /// It is used.
    Action,
    /// It is bought in any number.
    Factory,
    /// It is bought once.
    Upgrade,
}

impl ItemView {
    pub(super) fn new(world: &World, item: Item, quantity: Quantity, keymap: Keymap) -> Self {
        let (pack, label) = (world.pack(), world.pack().label(item));
        let listed = |bundle: &Bundle| {
            wording::amounts(pack, bundle, notation::rate)
                .collect::<Vec<_>>()
                .join(", ")
        };
        let (kind, action, owned, output) = match item {
            Item::Action(action) => {
                let shortcut = (world.first_action() == Some(action)).then_some(Action::UseAction);
                (
                    ItemKind::Action,
                    shortcut,
                    String::new(),
                    format!("+{}", listed(&pack.actions[action].gives)),
                )
            }
            Item::Factory(factory) => {
                let (shortcut, owned) = (
                    Action::BuyFactory(factory.into()),
                    notation::count(world.count(factory)),
                );
                (
                    ItemKind::Factory,
                    Some(shortcut),
                    owned,
                    listed(&output_of_one(world, factory)),
                )
            }
            Item::Upgrade(upgrade) => (
                ItemKind::Upgrade,
                None,
                String::new(),
                wording::effects(pack, &pack.upgrades[upgrade].effects),
            ),
        };
        Self {
            id: label.id.clone(),
            kind,
            name: label.name.clone(),
            art: art(pack, item),
            color: pack.color_of(label),
            key: action.and_then(|action| keymap.key(action)),
            owned,
            output,
            offer: Offer::new(world, item, quantity),
            cost_count: match item {
                Item::Action(_) => 0,
                Item::Factory(factory) => pack.factories[factory].cost.len(),
                Item::Upgrade(upgrade) => pack.upgrades[upgrade].cost.len(),
            },
            item,
        }
    }
}

/// An upgrade with no picture of its own borrows that of the factory or resource that it improves.
pub(super) fn art(pack: &Pack, item: Item) -> Option<Art> {
    pack.label(item).art.or_else(|| {
        let Item::Upgrade(upgrade) = item else {
            return None;
        };
        let scope = pack.upgrades[upgrade]
            .effects
            .iter()
            .find_map(Effect::scope)?;
        let factory = scope.factory.map(|factory| &pack.factories[factory].label);
        factory
            .or(scope
                .resource
                .map(|resource| &pack.resources[resource].label))?
            .art
    })
}

/// What one factory makes each second, with the bonus.
pub(super) fn output_of_one(world: &World, factory: FactoryIx) -> Bundle {
    let outputs = world.outputs(factory).iter();
    outputs
        .map(|output| {
            (
                output.resource,
                output.each.saturating_mul(world.bonus_factor()),
            )
        })
        .collect()
}

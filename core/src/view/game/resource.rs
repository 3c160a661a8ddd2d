//! A resource as it is shown.

use athanor_rules::game::World;
use athanor_rules::pack::{Art, Color, Id, Item, Resource, ResourceIx, Store, TabIx};
use athanor_rules::say;
use athanor_rules::words::Words;

/// A resource.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ResourceView {
    /// Its id in the pack.
    pub id: Id,
    /// Its name.
    pub name: String,
    /// Its colour.
    pub color: Option<Color>,
    /// Its picture.
    pub art: Option<Art>,
    /// How much is held, rounded down.
    pub amount: String,
    /// The cap.
    pub limit: String,
    /// Whether the cap is part of the game, and so worth showing.
    pub is_limit_notable: bool,
    /// The gain, such as `+12/s`.
    pub rate: String,
    /// How far the gauge is filled, from 0 to 1. Toward a cap that is not notable, the scale is
    /// logarithmic, because a linear gauge would stay empty for most of a game.
    pub level: f64,
    /// Whether the cap is reached.
    pub is_full: bool,
    /// Whether any is held or made.
    pub is_active: bool,
    /// How relevant it is to the selected item. If not all resources fit, show those with the highest
    /// values.
    pub relevance: u8,
}

impl ResourceView {
    /// The visible resources.
    pub(crate) fn all(
        world: &World,
        selected: Option<Item>,
        tab: Option<TabIx>,
        words: Words,
    ) -> Vec<Self> {
        let pack = world.pack();
        let (spent, made) = match selected {
            Some(Item::Action(action)) => (None, Some(&pack.actions[action].gives)),
            Some(Item::Factory(factory)) => (
                Some(&pack.factories[factory].cost.resources),
                Some(&pack.factories[factory].production),
            ),
            Some(Item::Upgrade(upgrade)) => (Some(&pack.upgrades[upgrade].cost.resources), None),
            None => (None, None),
        };
        let in_sight = pack
            .resources
            .iter_enumerated()
            .filter(|(_, it)| world.shows(&it.label));
        let view = |(index, resource): (ResourceIx, &Resource)| {
            let view = Self::new(world, index, words);
            let is_named = spent
                .into_iter()
                .chain(made)
                .flatten()
                .any(|(named, _)| *named == index);
            let reasons = [
                view.is_active,
                tab.is_some() && resource.label.tab == tab,
                is_named,
            ];
            Self {
                relevance: reasons
                    .into_iter()
                    .zip([1, 2, 4])
                    .map(|(holds, weight)| u8::from(holds) * weight)
                    .sum(),
                ..view
            }
        };
        in_sight.map(view).collect()
    }

    fn new(world: &World, resource: ResourceIx, words: Words) -> Self {
        let label = &world.pack().resources[resource].label;
        let (amount, limit, rate) = (
            world.stock(resource),
            world.limit(resource),
            world.rate(resource),
        );
        let (is_full, is_limit_notable) = (
            amount >= limit,
            world.pack().is_limit_notable(Store::Resource(resource)),
        );
        Self {
            id: label.id.clone(),
            name: label.name.clone(),
            color: label.color,
            art: label.art(),
            amount: words.holding(amount),
            limit: words.holding(limit),
            is_limit_notable,
            rate: say!(words, "game-rate", amount = words.rate(rate)),
            level: match (is_full, is_limit_notable) {
                (true, _) => 1.0,
                (false, true) => amount.to_f64() / limit.to_f64(),
                (false, false) => amount.to_f64().ln_1p() / limit.to_f64().ln_1p(),
            },
            is_full,
            is_active: !amount.is_zero() || !rate.is_zero(),
            relevance: 0,
        }
    }
}

//! A resource as it is shown.

use athanor_rules::game::Outlook;
use athanor_rules::pack::{Art, Color, Id, Item, Resource, ResourceIx, Store, TabIx};
use athanor_rules::say;
use athanor_rules::units::Amount;
use athanor_rules::words::Words;

/// Without a limit, a gauge is half full at this power of ten, and never quite full.
const HALF_FULL_DECADES: f64 = 12.0;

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
    /// The cap, or `no limit`.
    pub limit: String,
    /// Whether the cap is part of the game, and so worth showing.
    pub is_limit_notable: bool,
    /// The net gain, such as `+12/s` or `−0.5/s`.
    pub rate: String,
    /// How far the gauge is filled, from 0 to 1. Toward a cap that is not notable, the scale is
    /// logarithmic, because a linear gauge would stay empty for most of a game.
    pub level: f64,
    /// For a store that is falling, when it runs empty: `empty in 12 s`.
    pub running_out: Option<String>,
    /// Whether the cap is reached.
    pub is_full: bool,
    /// Whether any is held or made.
    pub is_active: bool,
    /// How relevant it is to the selected item. If not all resources fit, show those with the highest
    /// values.
    pub relevance: u8,
    pub(crate) has_limit: bool,
}

impl ResourceView {
    /// The visible resources.
    pub(crate) fn all(
        outlook: &Outlook,
        selected: Option<Item>,
        tab: Option<TabIx>,
        words: Words,
    ) -> Vec<Self> {
        let (world, pack) = (outlook.world(), outlook.world().pack());
        let (spent, made) = match selected {
            Some(Item::Action(action)) => (
                Some(&pack.actions[action].cost.resources),
                Some(&pack.actions[action].gives),
            ),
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
            let view = Self::new(outlook, index, words);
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

    fn new(outlook: &Outlook, resource: ResourceIx, words: Words) -> Self {
        let world = outlook.world();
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
            limit: if limit == Amount::MAX {
                words.text("game-no-limit").to_owned()
            } else {
                words.holding(limit)
            },
            running_out: outlook
                .until_empty(resource)
                .map(|it| say!(words, "game-empty-in", time = words.brief_wait(it))),
            is_limit_notable,
            rate: say!(words, "game-rate", amount = words.change(rate)),
            level: match (is_full, is_limit_notable) {
                (true, _) => 1.0,
                _ if limit == Amount::MAX => {
                    amount.decades() / (amount.decades() + HALF_FULL_DECADES)
                }
                (false, true) => amount.share_of(limit),
                (false, false) => amount.decades() / limit.decades(),
            },
            is_full,
            has_limit: limit != Amount::MAX,
            is_active: !amount.is_zero() || !rate.is_zero(),
            relevance: 0,
        }
    }
}

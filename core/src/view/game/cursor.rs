//! Where a player is on the game screen.

use athanor_rules::game::{Quantity, World};
use athanor_rules::pack::{FactoryIx, Item, Pack, TabIx};
use athanor_rules::units::Amount;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Cursor {
    /// `None` is the tab with everything.
    pub(crate) tab: Option<TabIx>,
    pub(crate) selected: Option<Item>,
    pub(crate) quantity: Quantity,
}

impl Cursor {
    pub(crate) const START: Self = Self {
        tab: None,
        selected: None,
        quantity: Quantity::Count(1),
    };
    pub(crate) const QUANTITIES: [Quantity; 6] = [
        Quantity::Count(1),
        Quantity::Count(10),
        Quantity::Count(100),
        Quantity::Count(1000),
        Quantity::Percent(25),
        Quantity::Max,
    ];

    /// How many a sale takes: the quantity that is set, but no more than are free.
    pub(crate) fn to_sell(world: &World, factory: FactoryIx, quantity: Quantity) -> Amount {
        world
            .count_to_sell(factory, quantity)
            .min(world.free(factory).floor())
            .max(Amount::ONE)
    }

    /// The visible tabs.
    pub(crate) fn tabs(world: &World) -> Vec<Option<TabIx>> {
        let own = world
            .pack()
            .tabs
            .iter_enumerated()
            .filter(|(_, label)| world.shows(label));
        std::iter::once(None)
            .chain(own.map(|(tab, _)| Some(tab)))
            .collect()
    }

    /// The tab's items. The tab with everything leaves out disabled actions.
    pub(crate) fn items(self, world: &World) -> Vec<Item> {
        let is_listed = |item: &Item| match (self.tab, item) {
            (Some(tab), _) => world.pack().label(*item).tab == Some(tab),
            (None, Item::Action(action)) => world.is_enabled(*action),
            (None, _) => true,
        };
        world.items().filter(is_listed).collect()
    }

    pub(crate) fn position_in(self, items: &[Item]) -> usize {
        items
            .iter()
            .position(|item| Some(*item) == self.selected)
            .unwrap_or(0)
    }

    pub(crate) fn tab_position(self, world: &World) -> usize {
        Self::tabs(world)
            .iter()
            .position(|tab| *tab == self.tab)
            .unwrap_or(0)
    }

    /// The same position in a later world, where the pack may have changed and the tab may be hidden.
    pub(crate) fn carried(self, from: &Pack, to: &World) -> Self {
        let pack = to.pack();
        let same_tab = |old: TabIx| {
            pack.tabs
                .position(|tab| tab.id == from.tabs[old].id && to.shows(tab))
        };
        Self {
            tab: self.tab.and_then(same_tab),
            selected: self
                .selected
                .and_then(|item| pack.item(&from.label(item).id)),
            ..self
        }
    }
}

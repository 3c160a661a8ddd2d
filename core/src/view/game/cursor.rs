//! Where a player is on the game screen.

use athanor_rules::game::{Quantity, World};
use athanor_rules::pack::{FactoryIx, Item, TabIx};
use athanor_rules::units::Amount;

use super::order::Order;

#[derive(Clone, Debug)]
pub(crate) struct Cursor {
    /// `None` is the tab with everything.
    pub(crate) tab: Option<TabIx>,
    pub(crate) selected: Option<Item>,
    pub(crate) quantity: Quantity,
    /// Without one, items are in the order of the file.
    order: Option<Order>,
}

impl Cursor {
    pub(crate) const START: Self = Self {
        tab: None,
        selected: None,
        quantity: Quantity::Count(1),
        order: None,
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
            .filter(|(tab, label)| world.shows(label) && !world.pack().trees.contains(tab));
        std::iter::once(None)
            .chain(own.map(|(tab, _)| Some(tab)))
            .collect()
    }

    /// The tab's items, as they are shown.
    pub(crate) fn items(&self, world: &World) -> Vec<Item> {
        self.order
            .as_ref()
            .map_or_else(|| self.listed(world), Order::all)
    }

    pub(crate) fn put_away(&self) -> usize {
        self.order.as_ref().map_or(0, Order::put_away)
    }

    /// At the top of a game that has just been opened or begun again.
    pub(crate) fn start(world: &World) -> Self {
        let mut cursor = Self {
            tab: Self::tab_of_stage(world),
            ..Self::START
        };
        cursor.tidy(world);
        cursor
    }

    fn tab_of_stage(world: &World) -> Option<TabIx> {
        world
            .stage()?
            .tab
            .filter(|it| Self::tabs(world).contains(&Some(*it)))
    }

    pub(crate) fn tidy(&mut self, world: &World) {
        self.order = Some(Order::tidy(world, self.listed(world)));
    }

    /// Sorts the upgrades anew, unless one of them is selected.
    pub(crate) fn tidy_upgrades(&mut self, world: &World) {
        if !matches!(self.selected, Some(Item::Upgrade(_))) {
            let tidy = Order::tidy(world, self.listed(world));
            self.order = self.order.take().map(|it| it.with_upgrades_of(tidy));
        }
    }

    /// A disabled action is only on its own tab. Where stages choose the tab, an item without one is on all.
    fn listed(&self, world: &World) -> Vec<Item> {
        let is_listed = |item: &Item| match (self.tab, item) {
            _ if world.pack().is_in_a_tree(*item) => false,
            (Some(tab), _) if let Some(own) = world.pack().label(*item).tab => own == tab,
            (Some(_), _) if world.pack().stages.is_empty() => false,
            (_, Item::Action(action)) => world.is_enabled(*action),
            _ => true,
        };
        world.items().filter(is_listed).collect()
    }

    /// What ends a life is never selected unasked.
    pub(crate) fn position_in(&self, world: &World, items: &[Item]) -> usize {
        let is_harmless =
            |item: &Item| !matches!(item, Item::Action(_)) || world.pack().resets(*item).is_none();
        items
            .iter()
            .position(|item| Some(*item) == self.selected)
            .or_else(|| items.iter().position(is_harmless))
            .unwrap_or(0)
    }

    pub(crate) fn tab_position(&self, world: &World) -> usize {
        Self::tabs(world)
            .iter()
            .position(|tab| *tab == self.tab)
            .unwrap_or(0)
    }

    /// The same position in a later world, where the pack may have changed and the tab may be hidden.
    pub(crate) fn carried(&self, from: &World, to: &World) -> Self {
        if from.pack() == to.pack() && Self::tab_of_stage(from) != Self::tab_of_stage(to) {
            return Self {
                quantity: self.quantity,
                ..Self::start(to)
            };
        }
        let is_same_life = from.pack() == to.pack()
            && (from.restarts(), from.challenge()) == (to.restarts(), to.challenge());
        let (from, pack) = (from.pack(), to.pack());
        let same_tab = |old: TabIx| {
            pack.tabs
                .position(|tab| tab.id == from.tabs[old].id && to.shows(tab))
        };
        let mut cursor = Self {
            tab: self.tab.and_then(same_tab),
            selected: self
                .selected
                .and_then(|item| pack.item(&from.label(item).id)),
            quantity: self.quantity,
            order: None,
        };
        match self
            .order
            .as_ref()
            .filter(|_| is_same_life && cursor.tab == self.tab)
        {
            Some(order) => cursor.order = Some(order.extended(to, cursor.listed(to))),
            None => cursor.tidy(to),
        }
        cursor
    }
}

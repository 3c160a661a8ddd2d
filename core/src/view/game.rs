//! The game screen.

use super::detail::Detail;
use super::item::{ItemView, art};
use super::offer::Offer;
use super::resource::ResourceView;
use super::wording;
use crate::game::{Deed, Quantity, State, Wait, World};
use crate::input::{Action, Frontend, Key, Keymap, Scope};
use crate::pack::{Art, Color, Id, Item, TabIx};
use crate::units::{Amount, notation};

/// The game at one moment, as seen from one tab.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct GameView {
    /// The save's name.
    pub save: String,
    /// The pack's name.
    pub pack: String,
    /// Which life this is: `Life 2`.
    pub life: String,
    /// Game time since the life's first command.
    pub life_time: String,
    /// What past lives add: `bonus ×1.1`.
    pub bonus: Option<String>,
    /// How many ticks had to be caught up: `3 late ticks`.
    pub late_ticks: Option<String>,
    /// Why the game cannot be saved just now.
    pub trouble: Option<String>,
    /// Every resource.
    pub resources: Vec<ResourceView>,
    /// A tab with everything, and then the pack's own.
    pub tabs: Vec<TabView>,
    /// The position of the tab that is shown.
    pub tab: usize,
    /// What that tab holds: actions, then factories, then upgrades.
    pub items: Vec<ItemView>,
    /// The position of the selected item.
    pub selected: usize,
    /// The quantities to choose from.
    pub quantities: Vec<QuantityChoice>,
    /// The upgrade that can be afforded soonest.
    pub goal: Option<Goal>,
    /// What undo would take back.
    pub undo: Option<String>,
    /// What redo would put back.
    pub redo: Option<String>,
    world: World,
    quantity: Quantity,
}

/// A tab.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TabView {
    /// Its name.
    pub name: String,
    /// Its colour.
    pub color: Option<Color>,
    /// Its picture.
    pub art: Option<Art>,
    /// Whether one of its upgrades is affordable.
    pub has_ready_upgrade: bool,
}

/// One of the quantities in which factories are bought.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct QuantityChoice {
    /// The quantity.
    pub quantity: Quantity,
    /// Its name: `10`, `25%`, `max`.
    pub label: String,
    /// Whether it is the one that is set.
    pub is_set: bool,
}

/// The upgrade to save for.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Goal {
    /// The upgrade's name.
    pub name: String,
    /// Its picture.
    pub art: Option<Art>,
    /// The key that buys it.
    pub key: Option<Key>,
    /// Its price, and how close that is.
    pub offer: Offer,
}

/// Where a player is on the game screen.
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

    /// The tab's items. On the tab with everything, a disabled action gives up its place.
    pub(crate) fn items(self, world: &World) -> Vec<Item> {
        let is_listed = |item: &Item| match (self.tab, item) {
            (Some(tab), _) => world.pack().label(*item).tab == Some(tab),
            (None, Item::Action(action)) => world.is_enabled(*action),
            (None, _) => true,
        };
        world.pack().items().filter(is_listed).collect()
    }

    pub(crate) fn position_in(self, items: &[Item]) -> usize {
        items
            .iter()
            .position(|item| Some(*item) == self.selected)
            .unwrap_or(0)
    }

    pub(crate) fn tab_position(self) -> usize {
        self.tab.map_or(0, |tab| usize::from(tab) + 1)
    }
}

impl GameView {
    /// The whole game on one tab, for showing a state outside any flow.
    pub fn of(save: &str, state: &State) -> Self {
        Self::new(
            save,
            state,
            Cursor::START,
            Keymap {
                frontend: Frontend::Terminal,
                scope: Scope::Game,
            },
        )
    }

    pub(crate) fn new(save: &str, state: &State, cursor: Cursor, keymap: Keymap) -> Self {
        let (world, pack) = (state.world(), state.pack());
        let items = cursor.items(world);
        let named = |deed: &Deed| wording::act(pack, &deed.act);
        let bonus = Some(world.bonus_factor()).filter(|factor| *factor != Amount::ONE);
        Self {
            save: save.to_owned(),
            pack: pack.name().to_owned(),
            life: wording::life(state),
            life_time: notation::elapsed(world.life_time()),
            bonus: bonus.map(|factor| format!("bonus {}", notation::factor(factor))),
            late_ticks: (state.late_ticks() > 0)
                .then(|| notation::plural(state.late_ticks(), "late tick")),
            trouble: None,
            resources: pack
                .resources
                .keys()
                .map(|resource| ResourceView::new(world, resource))
                .collect(),
            tabs: tabs(world),
            tab: cursor.tab_position(),
            selected: cursor.position_in(&items),
            items: items
                .iter()
                .map(|item| ItemView::new(world, *item, cursor.quantity, keymap))
                .collect(),
            quantities: quantities(cursor.quantity),
            goal: world.next_upgrade().map(|(upgrade, _)| Goal {
                name: pack.upgrades[upgrade].label.name.clone(),
                art: art(pack, Item::Upgrade(upgrade)),
                key: keymap.key(Action::BuyNextUpgrade),
                offer: Offer::new(world, Item::Upgrade(upgrade), cursor.quantity),
            }),
            undo: state.undoable().map(named),
            redo: state.redoable().map(named),
            world: world.clone(),
            quantity: cursor.quantity,
        }
    }

    /// The facts about any item, in any quantity.
    pub fn detail_of(&self, id: &Id, quantity: Quantity) -> Option<Detail> {
        Some(Detail::new(
            &self.world,
            self.world.pack().item(id)?,
            quantity,
        ))
    }

    /// The facts about the resource at a position: its cap, and where its rate comes from.
    pub fn resource_detail(&self, position: usize) -> Option<Detail> {
        (position < self.resources.len()).then(|| Detail::of_resource(&self.world, position.into()))
    }

    /// What a factory would take in each of the standard quantities.
    pub fn offers(&self, id: &Id) -> Vec<Offer> {
        let offers =
            |item| Cursor::QUANTITIES.map(|quantity| Offer::new(&self.world, item, quantity));
        self.world
            .pack()
            .item(id)
            .into_iter()
            .flat_map(offers)
            .collect()
    }

    /// Whether both show the same pack, so that widgets made for one fit the other.
    pub fn has_pack_of(&self, other: &Self) -> bool {
        self.world.pack() == other.world.pack()
    }

    /// The facts about the selected item, in the quantity that is set.
    pub fn detail(&self) -> Option<Detail> {
        Some(Detail::new(
            &self.world,
            self.items.get(self.selected)?.item,
            self.quantity,
        ))
    }
}

fn tabs(world: &World) -> Vec<TabView> {
    let pack = world.pack();
    let ready = pack.upgrades.iter_enumerated().filter(|(upgrade, _)| {
        !world.owns(*upgrade) && world.wait_for_upgrade(*upgrade) == Wait::NONE
    });
    let ready: Vec<TabIx> = ready.filter_map(|(_, upgrade)| upgrade.label.tab).collect();

    let everything = TabView {
        name: "All".to_owned(),
        color: None,
        art: None,
        has_ready_upgrade: false,
    };
    let own = pack.tabs.iter_enumerated().map(|(tab, label)| TabView {
        name: label.name.clone(),
        color: label.color,
        art: label.art,
        has_ready_upgrade: ready.contains(&tab),
    });
    std::iter::once(everything).chain(own).collect()
}

fn quantities(set: Quantity) -> Vec<QuantityChoice> {
    let typed = (!Cursor::QUANTITIES.contains(&set)).then_some(set);
    let choice = |quantity: Quantity| QuantityChoice {
        quantity,
        label: quantity.to_string(),
        is_set: quantity == set,
    };
    Cursor::QUANTITIES
        .into_iter()
        .chain(typed)
        .map(choice)
        .collect()
}

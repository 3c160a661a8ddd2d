//! The game screen.

pub(crate) mod absence;
pub(super) mod bots;
pub(super) mod cursor;
mod delay;
pub(super) mod detail;
pub(super) mod item;
pub(super) mod lesson;
pub(super) mod offer;
mod order;
mod rates;
pub(super) mod resource;
mod rules;
pub(crate) mod situation;
pub(crate) mod unfolding;

use std::sync::Arc;

use athanor_rules::game::{Outlook, Purchase, Quantity, State, UndoEntry, World};
use athanor_rules::pack::{Art, Automation, Color, Gallery, Id, Item, TabIx};
use athanor_rules::words::Words;

use self::bots::BotsView;
use self::cursor::Cursor;
use self::detail::Detail;
use self::item::{ItemList, art};
use self::lesson::LessonView;
use self::offer::Offer;
use self::resource::ResourceView;
use self::situation::ChallengeView;
use self::unfolding::{DiscoveryView, StageView};
use super::{DescentView, RaceView, wording};
use crate::input::{Action, Frontend, Key, Keymap, Scope};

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
    /// How long the life has taken.
    pub life_time: String,
    /// What past lives add: `bonus ×1.1`.
    pub bonus: Option<String>,
    /// The luck and its bonus, in a pack with rest: `luck 1300: ×2.11 for 34 s`.
    pub luck: Option<String>,
    /// Any speed but the normal one: `paused`, `speed ×10`.
    pub speed: Option<String>,
    /// How many ticks had to be caught up: `3 late ticks`.
    pub late_ticks: Option<String>,
    /// Why the game cannot be saved just now.
    pub trouble: Option<String>,
    /// Whether the save's file has gone or was replaced, so that [`Action::RescueSave`] can continue in
    /// a new copy.
    pub can_rescue: bool,
    /// Why the pack file that is being followed does not load, in lines for a fixed-width font.
    pub pack_trouble: Option<String>,
    /// The same in two parts: the heading, and the problems.
    pub pack_problems: Option<(String, String)>,
    /// The pictures that every [`Art`] here stands for.
    pub gallery: Gallery,
    /// The visible resources.
    pub resources: Vec<ResourceView>,
    /// A tab with everything, and then the pack's own.
    pub tabs: Vec<TabView>,
    /// The position of the tab that is shown.
    pub tab: usize,
    /// What that tab holds: actions, then factories, then upgrades.
    pub items: ItemList,
    /// The position of the selected item.
    pub selected: usize,
    /// The quantities to choose from.
    pub quantities: Vec<QuantityChoice>,
    /// The upgrade that can be afforded soonest.
    pub goal: Option<Goal>,
    /// A phrase each for the challenge that is under way or else the pack's goal, and for free workers.
    pub situation: Vec<String>,
    /// The stage, in a pack that has stages.
    pub stage: Option<StageView>,
    /// What is about to be discovered, in a pack that hints at that.
    pub discovery: Option<DiscoveryView>,
    /// The pack's tree of upgrades, once it is open. [`Action::Tree`] shows it.
    pub tree: Option<TabView>,
    /// Every challenge that is in sight.
    pub challenges: Vec<ChallengeView>,
    /// The step of the tutorial that is waiting to be done.
    pub lesson: Option<LessonView>,
    /// The queue and the autopilot, if either has work.
    pub bots: Option<BotsView>,
    /// What undo would take back.
    pub undo: Option<String>,
    /// What redo would put back.
    pub redo: Option<String>,
    /// The name and the picture of the pack's labyrinth, once it is open. [`Action::Labyrinth`] leads there.
    pub labyrinth: Option<(String, Option<Art>)>,
    /// What to call the way to its town, once that is open. [`Action::Town`] leads there.
    pub town: Option<String>,
    /// The timer, in run mode or beside a ghost.
    #[doc(hidden)]
    pub race: Option<RaceView>,
    /// Kept only while a descent is under way, or if there is a town.
    pub(super) state: Option<Box<State>>,
    pub(crate) is_rank_at_stake: bool,
    outlook: Arc<Outlook>,
    quantity: Quantity,
}

/// What the pack can ever show, hidden things included. A layout that keeps room for it never has to move.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct Outline {
    pub resources: usize,
    /// Actions and factories.
    pub goods: usize,
    pub has_tabs: bool,
    pub has_upgrades: bool,
    pub has_discoveries: bool,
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
    /// Whether the player typed it. The others are always offered.
    pub is_typed: bool,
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

impl GameView {
    /// The whole game on one tab, for showing a state outside any flow.
    pub fn of(save: &str, state: &State) -> Self {
        Self::whole(
            save,
            state,
            crate::words::of(
                Default::default(),
                state.pack().notation.unwrap_or_default(),
            ),
        )
    }

    /// The view's language and notation, for text that a frontend writes itself.
    pub fn words(&self) -> Words {
        self.items.words
    }

    pub(crate) fn whole(save: &str, state: &State, words: Words) -> Self {
        let mut view = Self::new(
            save,
            state,
            &Cursor::START,
            &Keymap::standard(Frontend::Terminal, Scope::Game),
            words,
        );
        // A player can look into the satchel, but one who watches cannot.
        view.situation.extend(situation::belongings(state, words));
        view
    }

    pub(crate) fn new(
        save: &str,
        state: &State,
        cursor: &Cursor,
        keymap: &Keymap,
        words: Words,
    ) -> Self {
        let (world, pack) = (state.world(), state.pack());
        let items = cursor.items(world);
        let named = |entry: &UndoEntry| wording::given_command(pack, &entry.command, words);
        let (outlook, selected) = (
            Arc::new(Outlook::of(world)),
            cursor.position_in(world, &items),
        );
        Self {
            save: save.to_owned(),
            pack: pack.name().to_owned(),
            life: wording::life(state, words),
            life_time: words.elapsed(world.life_time()),
            bonus: wording::brief_bonus(world, words),
            luck: wording::luck(world, words),
            speed: wording::speed(state.speed(), words),
            // A game that unfolds is for newcomers, to whom this means nothing.
            late_ticks: (state.late_ticks() > 0 && !world.pack().unfolds())
                .then(|| words.plural("count-late-ticks", state.late_ticks())),
            trouble: None,
            can_rescue: false,
            is_rank_at_stake: false,
            labyrinth: state
                .labyrinth()
                .map(|it| (it.label.name.clone(), it.label.art())),
            town: state.town().map(|_| words.text("town-title").to_owned()),
            state: (state.descent().is_some() || state.town().is_some())
                .then(|| state.clone().into()),
            pack_trouble: None,
            pack_problems: None,
            gallery: Gallery::default(),
            resources: ResourceView::all(&outlook, items.get(selected).copied(), cursor.tab, words),
            tabs: tabs(world, words),
            tab: cursor.tab_position(world),
            selected,
            items: ItemList {
                put_away: cursor.put_away(),
                ..ItemList::new(
                    items,
                    outlook.clone(),
                    cursor.quantity,
                    keymap.clone(),
                    words,
                )
            },
            quantities: quantities(cursor.quantity),
            goal: outlook.next_upgrade().map(|(upgrade, _)| Goal {
                name: pack.upgrades[upgrade].label.name.clone(),
                art: art(pack, Item::Upgrade(upgrade)),
                key: keymap.key(Action::BuyNextUpgrade),
                offer: Offer::new(&outlook, Item::Upgrade(upgrade), cursor.quantity, words),
            }),
            situation: situation::phrases(state, words),
            challenges: ChallengeView::all(world, words),
            stage: StageView::of(world),
            discovery: DiscoveryView::of(world, words),
            tree: unfolding::way_to_trees(world),
            lesson: None,
            race: None,
            bots: BotsView::of(state, &outlook, words),
            undo: state.undoable().map(named),
            redo: state.redoable().map(named),
            outlook,
            quantity: cursor.quantity,
        }
    }

    /// The descent that is under way.
    #[doc(hidden)]
    pub fn descent(&self) -> Option<DescentView> {
        DescentView::of(self.state.as_ref()?, self.words())
    }

    /// The same as lines of text.
    #[doc(hidden)]
    pub fn descent_in_words(&self) -> Option<String> {
        self.descent().map(|it| it.in_words())
    }

    /// The scene.
    pub fn scene(&self) -> super::SceneView {
        super::SceneView::of(self.world())
    }

    /// The action that a click on the furnace uses, on whichever tab it is.
    pub fn furnace_action(&self) -> Option<item::ItemView> {
        let (world, pack) = (self.world(), self.world().pack());
        let action = world
            .first_action()
            .filter(|it| pack.actions[*it].resets.is_none())?;
        ItemList {
            items: vec![Item::Action(action)],
            ..self.items.clone()
        }
        .get(0)
    }

    #[doc(hidden)]
    pub fn outline(&self) -> Outline {
        let pack = self.world().pack();
        Outline {
            resources: pack.resources.len(),
            goods: pack.actions.len() + pack.factories.len(),
            has_tabs: !pack.tabs.is_empty(),
            has_upgrades: !pack.upgrades.is_empty(),
            has_discoveries: pack.unfolds(),
        }
    }

    /// The pack's own sound of that name: its file's name and contents.
    #[doc(hidden)]
    pub fn sound(&self, name: &str) -> Option<(&str, &[u8])> {
        let of_stage = self
            .world()
            .stage()
            .and_then(|it| it.music.as_ref())
            .filter(|_| name == "music");
        let sound = of_stage.or(self.world().pack().sound(name))?;
        Some((&sound.file, self.gallery.picture(sound.art)?))
    }

    /// Whether the player has earned the helper that an action directs. Any other action needs none.
    pub fn has_earned(&self, action: Action) -> bool {
        let needs_one_of: &[_] = match action {
            Action::Advise | Action::TakeAdvice => &[Automation::Adviser],
            Action::Enqueue => &[Automation::Queue],
            Action::Keep => &[Automation::Orders],
            Action::ShowQueue => &[Automation::Queue, Automation::Orders],
            Action::Autopilot => &[Automation::Autopilot],
            Action::PauseBots => &[Automation::Queue, Automation::Orders, Automation::Autopilot],
            _ => return true,
        };
        needs_one_of.iter().any(|it| self.world().has_earned(*it))
    }

    /// The game on one short line, for a window's title or a status bar.
    pub fn summary(&self) -> String {
        let active = self
            .resources
            .iter()
            .rfind(|it| it.is_active)
            .or(self.resources.first());
        let store = active.map(|it| format!("{} {} {}", it.name, it.amount, it.rate));
        let next = self
            .goal
            .as_ref()
            .map(|it| format!("{} {}", it.name, it.offer.status));
        [Some(self.life.clone()), store, next]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(" · ")
    }

    /// The facts about any item, in any quantity.
    pub fn detail_of(&self, id: &Id, quantity: Quantity) -> Option<Detail> {
        let item = self.world().pack().item(id)?;
        Some(Detail::new(&self.outlook, item, quantity, self.words()))
    }

    /// The facts about a resource: its cap, and where its rate comes from.
    pub fn resource_detail(&self, id: &Id) -> Option<Detail> {
        let resource = self.world().pack().resource(id)?;
        Some(Detail::of_resource(&self.outlook, resource, self.words()))
    }

    /// A factory's offer in each of the standard quantities.
    pub fn offers(&self, id: &Id) -> Vec<Offer> {
        let offers = |item| {
            Cursor::QUANTITIES
                .map(|quantity| Offer::new(&self.outlook, item, quantity, self.words()))
        };
        let items = self.world().pack().item(id).into_iter();
        items.flat_map(offers).collect()
    }

    /// Whether both have the same pack, pictures, keys and notation, so that widgets made for one
    /// fit the other.
    pub fn has_look_of(&self, other: &Self) -> bool {
        self.world().pack() == other.world().pack()
            && self.gallery == other.gallery
            && (&self.items.keymap, self.items.words) == (&other.items.keymap, other.items.words)
    }

    /// The facts about the selected item, in the quantity that is set.
    pub fn detail(&self) -> Option<Detail> {
        let item = self.items.item(self.selected)?;
        self.detail_of(&self.world().pack().label(item).id, self.quantity)
    }

    pub(crate) fn world(&self) -> &World {
        self.outlook.world()
    }
}

fn tabs(world: &World, words: Words) -> Vec<TabView> {
    let pack = world.pack();
    let ready = world
        .new_upgrades()
        .filter(|upgrade| world.affords(&world.price(Purchase::Upgrade(*upgrade))));
    let ready: Vec<TabIx> = ready
        .filter_map(|upgrade| pack.upgrades[upgrade].label.tab)
        .collect();

    let view = |tab: Option<TabIx>| {
        let label = tab.map(|tab| &pack.tabs[tab]);
        TabView {
            name: label
                .map_or(words.text("game-tab-all"), |label| label.name.as_str())
                .to_owned(),
            color: label.and_then(|label| label.color),
            art: label.and_then(|label| label.art()),
            has_ready_upgrade: tab.is_some_and(|tab| ready.contains(&tab)),
        }
    };
    Cursor::tabs(world).into_iter().map(view).collect()
}

fn quantities(set: Quantity) -> Vec<QuantityChoice> {
    let typed = (!Cursor::QUANTITIES.contains(&set)).then_some(set);
    let choice = |quantity: Quantity| QuantityChoice {
        quantity,
        label: quantity.to_string(),
        is_set: quantity == set,
        is_typed: Some(quantity) == typed,
    };
    Cursor::QUANTITIES
        .into_iter()
        .chain(typed)
        .map(choice)
        .collect()
}

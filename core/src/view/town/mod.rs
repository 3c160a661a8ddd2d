//! The town's screen: townsfolk, spellbook, satchel and shop, each an area of cells, and a card about one cell.

#![allow(missing_docs, reason = "it is shared with our own frontends only")]

mod areas;
mod card;
mod lines;

use athanor_rules::game::{State, TownCommand};
use athanor_rules::pack::{Art, Color};
use athanor_rules::say;
use athanor_rules::words::{self, Words};

pub(crate) use self::areas::Content;
pub use self::card::{Card, CardRow};
use super::{GameView, MenuEntry, MenuView};
use crate::input::{Action, Frontend, Key, Keymap};

/// For each rarity, so that colour only repeats it.
pub(super) const RARITY_SIGNS: [char; 5] = ['○', '+', '◇', '◆', '★'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Area {
    Folk,
    Spellbook,
    Satchel,
    Shop,
}

/// One cell of an area, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub area: Area,
    pub position: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TownView {
    /// The economy, which goes on meanwhile.
    pub game: GameView,
    pub title: String,
    pub banner: Option<Art>,
    /// What the player has to pay with.
    pub purse: String,
    /// None is empty.
    pub areas: Vec<AreaView>,
    pub selected: Spot,
    /// The slot that is being moved by keyboard.
    pub carried: Option<Spot>,
    pub card: Card,
    /// What can be done with the selected cell, the most usual first.
    pub verbs: Vec<Verb>,
    /// It lies over the rest, and takes the keys.
    pub talk: Option<MenuView>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct AreaView {
    pub area: Area,
    pub title: String,
    /// Such as how full it is.
    pub note: String,
    pub columns: usize,
    pub cells: Vec<Cell>,
    /// Errands, skills, or what waits to be collected.
    pub lines: Vec<String>,
}

/// An empty slot has only its id.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cell {
    /// What commands call it.
    pub id: String,
    pub name: String,
    /// For a narrow column.
    pub brief_name: String,
    /// How many there are, where that says anything.
    pub count: String,
    /// A ware's price, or a scroll's rarity and level.
    pub note: String,
    pub art: Option<Art>,
    /// A scroll's, from 1, with its sign and its colour.
    pub rarity: Option<(u64, char, Option<Color>)>,
    /// It is sold out, or costs too much.
    pub is_out_of_reach: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Verb {
    pub label: String,
    pub action: Action,
    pub key: Option<Key>,
}

impl TownView {
    /// A selection that no longer exists moves to the nearest cell that does.
    pub(crate) fn new(
        game: GameView,
        state: &State,
        selected: Spot,
        carried: Option<Spot>,
        keymap: &Keymap,
    ) -> Option<Self> {
        let (town, words) = (state.town()?, game.words());
        let areas: Vec<_> = Area::shown(state)
            .map(|it| AreaView::new(it, state, keymap.frontend(), words))
            .collect();
        let selected = selected.settled(state);
        let content = Content::at(selected, state);
        let verbs = content.verbs(selected, carried, state).into_iter();
        let is_named = town.label.name != town.label.id.as_str();
        Some(Self {
            title: match state.descent() {
                Some(_) => words.text("town-satchel").to_owned(),
                None if is_named => town.label.name.clone(),
                None => words.text("town-title").to_owned(),
            },
            banner: town.label.art(),
            purse: purse(state, words),
            card: Card::new(&content, selected, state, words),
            verbs: verbs
                .map(|(action, label)| Verb {
                    label: words.text(label).to_owned(),
                    action,
                    key: keymap.key(action),
                })
                .collect(),
            talk: None,
            game,
            areas,
            selected,
            carried,
        })
    }

    pub fn area(&self, area: Area) -> Option<&AreaView> {
        self.areas.iter().find(|it| it.area == area)
    }
}

impl Area {
    /// Below, there is only what the hero carries.
    pub(crate) fn shown(state: &State) -> impl Iterator<Item = Self> {
        let is_there =
            |it: &Self| state.descent().is_none() || matches!(it, Self::Spellbook | Self::Satchel);
        [Self::Folk, Self::Spellbook, Self::Satchel, Self::Shop]
            .into_iter()
            .filter(is_there)
            .filter(|it| !Content::all(*it, state).is_empty())
    }

    pub(crate) fn columns(self, cells: usize, frontend: Frontend) -> usize {
        match (self, frontend) {
            (Self::Satchel, Frontend::Desktop) => 6,
            (Self::Folk | Self::Spellbook, Frontend::Desktop) => {
                cells.min(if self == Self::Folk { 4 } else { 6 })
            }
            (Self::Satchel, _) => 2,
            _ => 1,
        }
    }

    pub(crate) fn at(self, position: usize) -> Spot {
        Spot {
            area: self,
            position,
        }
    }
}

impl Spot {
    pub(crate) fn settled(self, state: &State) -> Self {
        let area = Area::shown(state)
            .find(|it| *it == self.area)
            .unwrap_or(Area::Satchel);
        area.at(self
            .position
            .min(Content::all(area, state).len().saturating_sub(1)))
    }

    /// As commands count slots and places.
    pub(crate) fn number(self) -> u64 {
        self.position as u64 + 1
    }

    /// What dragging it to another cell does.
    pub(crate) fn dragged_to(self, to: Self, state: &State) -> Option<TownCommand> {
        match (self.area, to.area) {
            (Area::Satchel, Area::Satchel) if self != to => Some(TownCommand::Move {
                from: self.number(),
                to: to.number(),
            }),
            (Area::Satchel, Area::Spellbook) => Some(TownCommand::Equip {
                slot: self.number(),
                place: Some(to.number()),
            }),
            (Area::Spellbook, Area::Satchel) => Some(TownCommand::Unequip {
                place: self.number(),
                slot: Some(to.number()),
            }),
            (Area::Satchel, Area::Shop) => Some(TownCommand::Sell {
                slot: self.number(),
                count: None,
            }),
            (Area::Shop, Area::Satchel) => Content::at(self, state).usual_command(self, state),
            _ => None,
        }
    }
}

/// The resources that any item or scroll is worth.
fn purse(state: &State, words: Words) -> String {
    let gear = &state.pack().gear;
    let is_money = |resource: &_| {
        gear.items
            .iter()
            .flat_map(|it| &it.value)
            .any(|(it, _)| it == resource)
            || gear
                .magic
                .iter()
                .filter_map(|it| it.value)
                .any(|(it, _)| it == *resource)
    };
    let amounts = state
        .pack()
        .resources
        .keys()
        .filter(is_money)
        .take(3)
        .map(|it| {
            format!(
                "{} {}",
                words.holding(state.world().stock(it)),
                state.pack().noun(it)
            )
        });
    amounts.collect::<Vec<_>>().join(" · ")
}

/// What the speaker has just said, and the answers. With none, the only entry ends the talk.
pub(crate) fn talk(state: &State, selected: usize, words: Words) -> Option<MenuView> {
    let (folk, line) = state.speech()?;
    let mut entries: Vec<_> = state
        .answers()
        .map(|it| MenuEntry {
            label: it.say.clone(),
            note: words::stake(it, state, words),
        })
        .collect();
    entries.extend(entries.is_empty().then(|| MenuEntry {
        label: words.text("town-farewell").to_owned(),
        note: String::new(),
    }));
    Some(MenuView {
        title: folk.label.name.clone(),
        art: folk.label.art(),
        lines: vec![say!(words, "quoted", name = line.say)],
        selected: selected.min(entries.len() - 1),
        entries,
    })
}

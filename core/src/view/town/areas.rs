//! What is in each area of the town, and what can be done with it.

use athanor_rules::game::{State, TownCommand};
use athanor_rules::pack::{Bundle, Label};
use athanor_rules::say;
use athanor_rules::town::{Offer, Stack, Thing};
use athanor_rules::words::{self, Words};

use super::{Area, AreaView, Cell, RARITY_SIGNS, Spot};
use crate::input::{Action, Frontend};

/// What a cell stands for.
#[derive(Clone)]
pub(crate) enum Content {
    Nothing,
    Folk(Box<Label>),
    Stack(Stack),
    /// With the price of one.
    Offer(Offer, Bundle),
}

impl Content {
    pub(crate) fn all(area: Area, state: &State) -> Vec<Self> {
        let (Some(town), world, gear) = (state.town(), state.world(), &state.pack().gear) else {
            return Vec::new();
        };
        let stack = |it: Option<Stack>| it.map_or(Self::Nothing, Self::Stack);
        match area {
            Area::Folk => town
                .folk
                .iter()
                .filter(|it| world.shows(&it.label))
                .map(|it| Self::Folk(it.label.clone().into()))
                .collect(),
            Area::Spellbook => (1..=town.places)
                .map(|it| {
                    stack(
                        world
                            .belongings()
                            .spellbook
                            .get(&it)
                            .map(|it| Thing::Scroll(it.clone()).times(1)),
                    )
                })
                .collect(),
            Area::Satchel => (1..=gear.slots)
                .map(|it| stack(state.satchel().get(it).cloned()))
                .collect(),
            Area::Shop => town
                .shop
                .offers(state)
                .into_iter()
                .map(|it| Self::Offer(it.clone(), town.shop.price(&it, 1, gear)))
                .collect(),
        }
    }

    pub(crate) fn at(spot: Spot, state: &State) -> Self {
        Self::all(spot.area, state)
            .into_iter()
            .nth(spot.position)
            .unwrap_or(Self::Nothing)
    }

    pub(super) fn thing(&self) -> Option<&Thing> {
        match self {
            Self::Stack(Stack { thing, .. }) | Self::Offer(Offer { thing, .. }, _) => Some(thing),
            Self::Nothing | Self::Folk(_) => None,
        }
    }

    /// What Enter or a double click does.
    pub(crate) fn usual_command(&self, spot: Spot, state: &State) -> Option<TownCommand> {
        match self {
            Self::Folk(label) => Some(TownCommand::Talk(label.id.clone())),
            Self::Offer(offer, _) => Some(TownCommand::Buy {
                ware: offer.id.clone(),
                count: 1,
            }),
            Self::Stack(stack) if state.descent().is_some() => state
                .pack()
                .gear
                .usable(&stack.thing)
                .ok()
                .map(|_| TownCommand::Apply(spot.number())),
            Self::Stack(_) if spot.area == Area::Spellbook => Some(TownCommand::Unequip {
                place: spot.number(),
                slot: None,
            }),
            Self::Stack(stack) => stack.thing.scroll().map(|_| TownCommand::Equip {
                slot: spot.number(),
                place: None,
            }),
            Self::Nothing => None,
        }
    }

    /// Each with the id of its label.
    pub(super) fn verbs(
        &self,
        spot: Spot,
        carried: Option<Spot>,
        state: &State,
    ) -> Vec<(Action, &'static str)> {
        if carried.is_some() {
            return vec![(Action::Carry, "town-put-down")];
        }
        let usual = self.usual_command(spot, state).map(|it| match it {
            TownCommand::Talk(_) => "town-talk",
            TownCommand::Apply(_) => "town-apply",
            TownCommand::Equip { .. } => "town-equip",
            TownCommand::Unequip { .. } => "town-unequip",
            _ => "town-buy",
        });
        let (is_above, mut verbs) = (
            state.descent().is_none(),
            Vec::from_iter(usual.map(|it| (Action::Activate, it))),
        );
        if let (Self::Stack(stack), Area::Satchel) = (self, spot.area) {
            verbs.extend(
                (is_above && !state.pack().gear.value(stack).is_empty())
                    .then_some((Action::Sell, "town-sell")),
            );
            verbs.extend((stack.count > 1).then_some((Action::Split, "town-split")));
            verbs.extend([(Action::Carry, "town-move"), (Action::Drop, "town-drop")]);
        }
        verbs.extend(
            (is_above && !state.world().belongings().waiting.is_empty())
                .then_some((Action::Collect, "town-collect")),
        );
        verbs
    }

    pub(super) fn cell(&self, position: usize, state: &State, words: Words) -> Cell {
        let (pack, gear) = (state.pack(), &state.pack().gear);
        let scroll = self
            .thing()
            .and_then(Thing::scroll)
            .zip(gear.magic.as_ref());
        let plain = Cell {
            id: (position + 1).to_string(),
            name: self
                .thing()
                .map(|it| gear.name(it).to_owned())
                .unwrap_or_default(),
            brief_name: self
                .thing()
                .map(|it| gear.brief_name(it).to_owned())
                .unwrap_or_default(),
            art: self.thing().and_then(|it| gear.label(it)?.art()),
            note: scroll
                .map(|(it, magic)| super::card::grade(it, magic, words))
                .unwrap_or_default(),
            rarity: scroll.map(|(it, magic)| {
                (
                    it.rarity,
                    RARITY_SIGNS[(it.rarity as usize).clamp(1, RARITY_SIGNS.len()) - 1],
                    magic.rarity(it.rarity).color,
                )
            }),
            ..Cell::default()
        };
        match self {
            Self::Folk(label) => Cell {
                id: label.id.to_string(),
                name: label.name.clone(),
                art: label.art(),
                ..plain
            },
            Self::Stack(stack) if gear.stack(&stack.thing) > 1 => Cell {
                count: words.count(stack.count),
                ..plain
            },
            Self::Offer(offer, price) => {
                let (is_dear, price) = (
                    price
                        .iter()
                        .any(|(it, amount)| state.world().stock(*it) < *amount),
                    words::price(pack, price.clone(), words),
                );
                Cell {
                    id: offer.id.to_string(),
                    count: offer
                        .left
                        .filter(|_| scroll.is_none())
                        .map(|it| words.count(it))
                        .unwrap_or_default(),
                    note: match offer {
                        Offer { left: Some(0), .. } => words.text("town-sold-out").to_owned(),
                        Offer {
                            sale: Some(_),
                            left: Some(2..),
                            ..
                        } => say!(words, "town-buy-back-each", price),
                        Offer { sale: Some(_), .. } => say!(words, "town-buy-back", price),
                        _ => price,
                    },
                    is_out_of_reach: is_dear || offer.left == Some(0),
                    ..plain
                }
            }
            Self::Stack(_) | Self::Nothing => plain,
        }
    }
}

impl AreaView {
    pub(super) fn new(area: Area, state: &State, frontend: Frontend, words: Words) -> Self {
        let (belongings, gear, town) =
            (state.world().belongings(), &state.pack().gear, state.town());
        let (title, note, lines) = match area {
            Area::Folk => {
                let open = town
                    .iter()
                    .flat_map(|it| &it.flags)
                    .filter(|it| belongings.flag(&it.id) == 1);
                (
                    "town-folk",
                    String::new(),
                    open.filter_map(|it| it.errand.as_ref())
                        .map(|errand| say!(words, "town-errand", errand))
                        .collect(),
                )
            }
            Area::Spellbook => {
                let elements = gear.magic.iter().flat_map(|it| &it.elements);
                let skills = elements
                    .map(|it| format!("{} {}", it.name, belongings.skill(&it.id, gear).0))
                    .collect::<Vec<_>>()
                    .join(" · ");
                (
                    "town-spellbook",
                    say!(
                        words,
                        "town-wisdom",
                        used = belongings.wisdom_used(),
                        all = state.wisdom()
                    ),
                    vec![say!(words, "town-skills", skills)],
                )
            }
            Area::Satchel => {
                let waiting = words.some_of(
                    belongings
                        .waiting
                        .iter()
                        .map(|it| words::stack(it, gear, words))
                        .collect(),
                    if frontend == Frontend::Plain {
                        usize::MAX
                    } else {
                        3
                    },
                );
                (
                    "town-satchel",
                    say!(
                        words,
                        "town-slots",
                        used = state.satchel().stacks().count(),
                        all = gear.slots
                    ),
                    Vec::from_iter(waiting.map(|what| say!(words, "town-waiting", what))),
                )
            }
            Area::Shop => {
                let time = town
                    .filter(|it| it.shop.changes())
                    .map(|it| words.brief_wait(it.shop.until_restock(state.time())));
                (
                    "town-shop",
                    time.map(|time| say!(words, "town-restock", time))
                        .unwrap_or_default(),
                    Vec::new(),
                )
            }
        };
        let cells: Vec<_> = Content::all(area, state)
            .iter()
            .enumerate()
            .map(|(position, it)| it.cell(position, state, words))
            .collect();
        Self {
            area,
            title: words.text(title).to_owned(),
            note,
            columns: area.columns(cells.len(), frontend),
            cells,
            lines,
        }
    }
}

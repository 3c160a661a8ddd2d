//! The window of a trade, and the cards of a league's goods.

#![allow(missing_docs, reason = "it is shared with our own frontends only")]

use std::sync::Arc;

use athanor_client::protocol::Lot;
use athanor_rules::game::{Good, State};
use athanor_rules::pack::Pack;
use athanor_rules::words::Words;

use super::town::{Area, Card, Cell, Content};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TradeView {
    /// The player's vault, what they give, and what they get.
    pub sides: [TradeSide; 3],
    /// Counted through all three, as [`Input::SelectRow`](crate::input::Input::SelectRow) is.
    pub selected: usize,
    pub card: Card,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TradeSide {
    pub title: String,
    /// Whether that player has agreed, in a word. The vault has none.
    pub status: String,
    pub is_agreed: bool,
    pub cells: Vec<Cell>,
}

impl TradeView {
    /// Each side, with the position of its first cell.
    pub fn numbered(&self) -> impl Iterator<Item = (usize, &TradeSide)> {
        self.sides.iter().scan(0, |next, it| {
            Some((std::mem::replace(next, *next + it.cells.len()), it))
        })
    }
}

impl Card {
    /// With a game of the lot's pack, it is the card that the town would show. Without one, it has the league's words.
    pub(crate) fn of_lot(lot: &Lot, game: Option<&State>, words: Words) -> Self {
        let mut card = game.map_or_else(
            || Self {
                kind: lot.pack.clone(),
                lines: lot.card.clone(),
                ..Self::default()
            },
            |state| Self::of_good(&lot.goods.good, state, words),
        );
        if game.is_none() {
            (card.cell.name, card.cell.brief_name) = (lot.name.clone(), lot.name.clone());
        }
        let is_single = matches!(lot.goods.good, Good::Scroll(_));
        card.cell.count = if is_single {
            String::new()
        } else {
            words.count(lot.goods.count)
        };
        card
    }

    fn of_good(good: &Good, state: &State, words: Words) -> Self {
        if let Some(thing) = good.thing() {
            return Self::new(
                &Content::Stack(thing.times(1)),
                Area::Satchel.at(0),
                state,
                words,
            );
        }
        let (name, label) = (
            good.name(state.pack()).to_owned(),
            state
                .pack()
                .resources
                .iter()
                .map(|it| &it.label)
                .find(|it| it.id.as_str() == good.id()),
        );
        Self {
            cell: Cell {
                brief_name: name.clone(),
                name,
                art: label.and_then(|it| it.art()),
                ..Cell::default()
            },
            lines: label.map(|it| it.description.clone()).into_iter().collect(),
            ..Self::default()
        }
    }
}

/// What there is to know about it in any game of the pack, in English.
pub fn card_lines(good: &Good, pack: &Arc<Pack>) -> Vec<String> {
    let words = crate::words::english();
    let card = Card {
        obstacles: Vec::new(),
        ..Card::of_good(good, &State::new(pack.clone(), 0), words)
    };
    card.in_words(words)
        .into_iter()
        .map(|it| {
            if it.ends_with(char::is_alphanumeric) {
                it + "."
            } else {
                it
            }
        })
        .collect()
}

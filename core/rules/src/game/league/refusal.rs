//! Why goods cannot go to a league's vault, or come from it.

use super::MOST_TRADED;
use crate::game::Refusal;
use crate::say;
use crate::words::{Worded, Words};

/// Names are as players see them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LeagueRefusal {
    NoLeague,
    /// It is not at the beginning of its game, or was not signed for it.
    BadTicket,
    /// It was not signed for this game, or is not the next.
    BadReceipt,
    Unsettled,
    NothingToSettle,
    NotTradable(String),
    Count,
    /// Its store holds over [`MOST_TRADED`].
    TooRich(String),
    NoRoom(String),
}

impl From<LeagueRefusal> for Refusal {
    fn from(refusal: LeagueRefusal) -> Self {
        Self::League(refusal)
    }
}

impl Worded for LeagueRefusal {
    fn word(&self, words: Words) -> String {
        let (plain, most) = (
            |id| words.text(id).to_owned(),
            words.exact(MOST_TRADED.into()),
        );
        match self {
            Self::NoLeague => plain("refused-no-league"),
            Self::BadTicket => plain("refused-bad-ticket"),
            Self::BadReceipt => plain("refused-bad-receipt"),
            Self::Unsettled => plain("refused-unsettled"),
            Self::NothingToSettle => plain("refused-nothing-to-settle"),
            Self::NotTradable(name) => say!(words, "refused-not-tradable", name),
            Self::Count => say!(words, "refused-trade-count", most),
            Self::TooRich(name) => say!(words, "refused-too-rich", name, most),
            Self::NoRoom(name) => say!(words, "refused-no-room-for-goods", name),
        }
    }
}

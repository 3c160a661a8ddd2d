//! A game that belongs to a league: its ticket, and the goods that go to the vault and come back.
//!
//! The reducer checks the league's signatures, so a log cannot hold a receipt that was made for another game, or use one twice.
//! Whose key made them is for the league to check.

mod apply;
mod goods;
mod refusal;
mod signed;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use self::goods::{Good, Goods, MOST_TRADED};
pub use self::refusal::LeagueRefusal;
pub use self::signed::{Receipt, Ticket};
use super::{Event, State};
use crate::pack::Id;
use crate::units::Seq;

/// The fields of [`Event::Deposit`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Deposit {
    pub count: u64,
    pub from: Holding,
}

/// Where in a game goods are.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Holding {
    Resource(Id),
    /// Of the satchel, from 1.
    Slot(u64),
}

/// The fields of [`Event::Settle`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settle {
    /// If not, the goods are back.
    pub accepted: bool,
    /// Among the game's deposits, from 1.
    pub number: u64,
}

/// What a league's client asks of a game. None of it can be typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LeagueCommand {
    Deposit(Deposit),
    Settle(Settle),
    Withdraw(Receipt),
}

/// What a state knows of its league.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Membership {
    pub ticket: Ticket,
    pub deposits: u64,
    /// The number of the last receipt that was used.
    pub receipts: u64,
    /// The last deposit, until it is settled.
    pub pending: Option<Pending>,
}

/// Goods that have left the game, and that the league has yet to take or refuse.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pending {
    pub event: Seq,
    pub deposit: Deposit,
    pub goods: Goods,
}

impl LeagueCommand {
    pub(super) fn event(&self) -> Event {
        match self.clone() {
            Self::Deposit(it) => Event::Deposit(it),
            Self::Settle(it) => Event::Settle(it),
            Self::Withdraw(it) => Event::Withdraw(it.into()),
        }
    }
}

#[doc(hidden)]
impl State {
    /// A fork belongs to none.
    pub fn league(&self) -> Option<&Membership> {
        self.league.as_deref()
    }
}

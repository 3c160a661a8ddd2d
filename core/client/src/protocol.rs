//! The JSON that a game and a league exchange.

use std::collections::BTreeMap;

use athanor_history::Head;
use athanor_rules::game::Goods;
use athanor_rules::units::{Millis, Seq, Timestamp};
use serde::{Deserialize, Serialize};

/// Of a recording or a library's entry, as it is sent.
pub const LARGEST_UPLOAD: u64 = 16 << 20;
/// Of a recording, once it is unpacked.
pub const LARGEST_RECORDING: u64 = 96 << 20;

/// The body of every answer that is no success.
#[derive(Debug, Serialize, Deserialize)]
pub struct Refused {
    pub error: String,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Credentials {
    pub name: String,
    pub password: String,
}

#[derive(Serialize, Deserialize)]
pub struct Login {
    /// As it was spelled when the account was made.
    pub name: String,
    pub token: String,
    /// The league's public key.
    pub key: String,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct NewGame {
    pub fingerprint: String,
    /// The player's clock.
    pub now: Timestamp,
}

/// A place in a hash chain.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Point {
    pub event: Seq,
    pub hash: String,
}

/// What a league knows of a game.
#[derive(Debug, Serialize, Deserialize)]
pub struct GameRecord {
    pub witnessed: Option<Point>,
    /// Where goods last left the game and came into it. Only a history with these can trade.
    pub traded: Vec<Point>,
    /// How many receipts were issued, and of how many the game has said that it used them.
    pub receipts: u64,
    pub used: u64,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Sighting {
    pub head: Point,
    /// The head is noted only if this is the last one that was. So a copy cannot spoil the original's record by accident.
    pub after: Option<Point>,
}

/// The league's last word on a deposit.
#[derive(Debug, Serialize, Deserialize)]
pub struct Verdict {
    /// `None` if it was refused.
    pub lot: Option<u64>,
}

/// Some of a lot, to withdraw or to lay down in a trade.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Portion {
    pub lot: u64,
    pub count: u64,
}

/// Goods of one kind in a vault.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lot {
    pub lot: u64,
    pub id: String,
    pub name: String,
    pub pack: String,
    pub fingerprint: String,
    /// What there is to know about it, in English sentences.
    pub card: Vec<String>,
    #[serde(flatten)]
    pub goods: Goods,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Partner {
    pub player: String,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Agreement {
    pub version: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trade {
    pub trade: u64,
    pub status: TradeStatus,
    /// It rises with each change to what is laid down. One agrees to a version.
    pub version: u64,
    pub yours: Side,
    pub theirs: Side,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TradeStatus {
    Open,
    Done,
    Cancelled,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Side {
    pub player: String,
    pub agreed: bool,
    pub lots: Vec<Lot>,
}

impl Side {
    /// Such as `Coin ×60, Pearl ×2`.
    pub fn listed(&self) -> String {
        let lots = self
            .lots
            .iter()
            .map(|it| format!("{} ×{}", it.name, it.goods.count));
        lots.collect::<Vec<_>>().join(", ")
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Board {
    pub pack: String,
    pub fingerprint: String,
    pub category: String,
    /// The category in English.
    pub title: String,
    pub runs: Vec<Placing>,
}

/// A player's best result on a board.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Placing {
    /// Equal results share one. A board of marked runs has none.
    pub rank: Option<u64>,
    pub player: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time_ms: Option<Millis>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<u64>,
    pub witnessed: bool,
    pub witnessed_percent: u8,
    pub marks: Vec<String>,
    pub run: u64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Submitted {
    pub run: u64,
    /// Its boards, and how much of it was witnessed, in English sentences.
    pub summary: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Pack,
    Maze,
    Mind,
}

/// An entry of the library, as it is listed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Shared {
    pub name: String,
    pub kind: Kind,
    pub player: String,
    pub about: String,
}

/// An entry of the library, whole.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Bundle {
    pub name: String,
    pub kind: Kind,
    pub text: String,
    /// A pack's pictures and sounds, by their paths, in Base64.
    #[serde(default)]
    pub files: BTreeMap<String, String>,
}

impl std::fmt::Debug for Credentials {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Credentials")
            .field("name", &self.name)
            .finish_non_exhaustive()
    }
}

impl Point {
    pub fn of(head: &Head) -> Self {
        Self {
            event: head.state().last_event(),
            hash: head.hash().to_string(),
        }
    }
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Pack => "pack",
            Self::Maze => "maze",
            Self::Mind => "mind",
        }
    }

    pub fn extension(self) -> &'static str {
        if self == Self::Maze { "txt" } else { "toml" }
    }
}

impl TradeStatus {
    pub fn name(self) -> &'static str {
        match self {
            Self::Open => "open",
            Self::Done => "done",
            Self::Cancelled => "cancelled",
        }
    }
}

impl Placing {
    /// Its time or its score.
    pub fn result(&self) -> String {
        self.time_ms.map_or_else(
            || self.score.unwrap_or(0).to_string(),
            Millis::precise_stopwatch,
        )
    }
}

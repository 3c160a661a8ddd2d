//! Why an exchange with a league did not go through.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use athanor_history::LogError;
use athanor_history::session::SessionError;
use athanor_rules::game::Refusal;
use athanor_rules::text::{printable, printable_path};
use athanor_rules::units::Notation;
use athanor_rules::words::{self, Catalogue, Worded, Words};
use athanor_rules::{display_in, say};

use crate::protocol::{LARGEST_RECORDING, LARGEST_UPLOAD};
use crate::{Address, Transfer};

/// This crate's file of the catalogue.
const MESSAGES: &str = include_str!("../../locales/en/client.ftl");

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LeagueError {
    NotJoined,
    LoggedOut(Address),
    BadAddress(String),
    PlainHttp(String),
    /// With the cause.
    Unreachable(Address, String),
    /// What answered is no league, or one that this version does not understand.
    NoLeague(Address, String),
    /// With the HTTP status, and the league's own words.
    Refused(u16, String),
    /// The game is this player's, perhaps in another league.
    OtherAccount(String),
    /// The league knows a history of the game that this save does not have.
    Copy,
    NoLot(u64),
    /// The lot is from the pack of this name.
    OtherPack(String),
    Overtaken,
    /// It was refused when it was first sent, and the reason is not kept.
    RefusedBefore,
    /// What was to be deposited is no longer in that place.
    Moved,
    TooLarge,
    BadName(String),
    /// Goods are on their way, and this kept them from arriving.
    Unfinished(Box<Self>),
    /// The league refused a deposit for this cause.
    Returned(Box<Self>),
    Game(SessionError),
    /// With the cause.
    File(PathBuf, String),
}

fn english() -> Words {
    static ENGLISH: LazyLock<Catalogue> = LazyLock::new(|| {
        Catalogue::english(&[words::MESSAGES, athanor_history::MESSAGES, MESSAGES])
    });
    Words::new(&ENGLISH, Notation::default())
}

display_in!(english() => LeagueError, Transfer);

impl LeagueError {
    pub fn file(path: &Path, cause: impl ToString) -> Self {
        Self::File(path.to_owned(), cause.to_string())
    }

    /// Whether the league or the rules said no, as opposed to something being broken or mistyped.
    pub fn is_refusal(&self) -> bool {
        match self {
            Self::Refused(..)
            | Self::OtherAccount(_)
            | Self::Copy
            | Self::NoLot(_)
            | Self::OtherPack(_)
            | Self::RefusedBefore
            | Self::Overtaken
            | Self::Moved
            | Self::TooLarge
            | Self::Returned(_)
            | Self::NotJoined
            | Self::LoggedOut(_)
            | Self::Game(SessionError::Refused(_)) => true,
            Self::Unfinished(cause) => cause.is_refusal(),
            _ => false,
        }
    }

    /// Whether the same request may well succeed in a while.
    pub fn is_passing(&self) -> bool {
        match self {
            Self::Unreachable(..) | Self::NoLeague(..) | Self::Refused(408 | 429 | 500.., _) => {
                true
            }
            Self::Unfinished(cause) => cause.is_passing(),
            _ => false,
        }
    }
}

impl Worded for LeagueError {
    fn word(&self, words: Words) -> String {
        let plain = |id| words.text(id).to_owned();
        printable(&match self {
            Self::NotJoined => plain("league-not-joined"),
            Self::LoggedOut(address) => {
                say!(words, "league-logged-out", address = address.to_string())
            }
            Self::BadAddress(address) => say!(words, "league-bad-address", address),
            Self::PlainHttp(address) => say!(words, "league-plain-http", address),
            Self::Unreachable(address, cause) => say!(
                words,
                "league-unreachable",
                address = address.to_string(),
                cause
            ),
            Self::NoLeague(address, cause) => say!(
                words,
                "league-no-league",
                address = address.to_string(),
                cause
            ),
            Self::Refused(_, cause) => say!(words, "league-refused", cause),
            Self::OtherAccount(player) => say!(words, "league-other-account", player),
            Self::Copy => plain("league-copy"),
            Self::NoLot(lot) => say!(words, "league-no-lot", lot),
            Self::OtherPack(pack) => say!(words, "league-other-pack", pack),
            Self::RefusedBefore => plain("league-refused-before"),
            Self::Moved => plain("league-moved"),
            Self::Overtaken => plain("league-overtaken"),
            Self::TooLarge => say!(
                words,
                "league-too-large",
                packed = LARGEST_UPLOAD >> 20,
                unpacked = LARGEST_RECORDING >> 20
            ),
            Self::BadName(name) => say!(words, "league-bad-name", name),
            Self::Unfinished(cause) => say!(words, "league-unfinished", cause = cause.word(words)),
            Self::Returned(cause) => say!(words, "league-returned", cause = cause.word(words)),
            Self::Game(SessionError::Refused(refusal)) => refusal.word(words),
            Self::Game(SessionError::Log(error)) => error.word(words),
            Self::Game(other) => other.to_string(),
            Self::File(path, cause) => {
                say!(words, "league-file", path = printable_path(path), cause)
            }
        })
    }
}

impl From<SessionError> for LeagueError {
    fn from(error: SessionError) -> Self {
        Self::Game(error)
    }
}

impl From<LogError> for LeagueError {
    fn from(error: LogError) -> Self {
        Self::Game(error.into())
    }
}

impl From<Refusal> for LeagueError {
    fn from(refusal: Refusal) -> Self {
        Self::Game(refusal.into())
    }
}

/// Of a temporary file.
impl From<std::io::Error> for LeagueError {
    fn from(error: std::io::Error) -> Self {
        Self::file(&std::env::temp_dir(), error)
    }
}

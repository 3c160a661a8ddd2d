//! The requests to a league, and its replies.

use std::path::PathBuf;
use std::sync::Arc;

use athanor_client::protocol::{Board, Credentials, Kind, Lot, Portion, Shared, Submitted, Trade};
use athanor_client::{Address, Client, Transfer};
use athanor_rules::game::{Deposit, Goods};
use athanor_rules::pack::Pack;
use athanor_rules::say;
use athanor_rules::text::printable_path;
use athanor_rules::words::{Worded, Words};

use crate::library::{Save, SaveError};

#[derive(Clone, Debug)]
pub(crate) enum LeagueRequest {
    Look(Wanted),
    Do(Task),
    /// Sends the head without waiting for the minute to end.
    WitnessNow,
}

#[derive(Clone, Debug)]
pub(crate) enum LeagueReply {
    Seen(Result<Seen, SaveError>),
    Done(Result<Done, SaveError>),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Wanted {
    Account,
    Boards,
    Vault,
    Trades,
    Trade(u64),
    Library,
}

#[derive(Clone, Debug)]
pub(crate) enum Seen {
    Account(Option<Joined>),
    Boards(Vec<Board>),
    Vault(Vec<Lot>),
    Trades(Vec<Trade>),
    /// With the vault.
    Trade(Box<Trade>, Vec<Lot>),
    /// Each with whether something of its name is installed.
    Library(Vec<(bool, Shared)>),
}

#[derive(Clone, Debug)]
pub(crate) enum Task {
    /// With whether the account is to be made.
    Join(Address, Credentials, bool),
    LogOut,
    NewGame(Arc<Pack>),
    Submit,
    /// With what the player saw in that place.
    Deposit(Deposit, Goods),
    Withdraw(u64),
    FinishTransfers,
    OpenTrade(String),
    Offer(u64, Portion),
    /// To this trade, in this version.
    Agree(u64, u64),
    Cancel(u64),
    /// With whether it may replace something of its name.
    Install(String, bool),
    FetchRun(u64, Purpose),
}

/// What a run is fetched for.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Purpose {
    Race,
    /// In a new league game of its pack.
    RaceAnew,
    Watch,
}

#[derive(Clone, Debug)]
pub(crate) enum Done {
    Joined,
    LoggedOut,
    /// With the recording to race in it.
    Created(Save, Option<PathBuf>),
    Submitted(Submitted),
    Moved(Vec<Transfer>),
    Traded(Box<Trade>),
    Installed(Kind, PathBuf),
    Fetched(PathBuf, Purpose),
}

/// A login, without its token.
#[derive(Clone, Debug)]
pub(crate) struct Joined {
    pub(crate) address: Address,
    pub(crate) name: String,
    pub(crate) is_logged_in: bool,
}

impl From<Client> for Joined {
    fn from(client: Client) -> Self {
        Self {
            is_logged_in: client.is_logged_in(),
            address: client.address,
            name: client.name,
        }
    }
}

impl Done {
    /// What to tell the player, in sentences.
    pub(crate) fn lines(&self, words: Words) -> Vec<String> {
        match self {
            Self::Created(save, _) => vec![say!(words, "league-created", save = save.name())],
            Self::Submitted(it) => [say!(words, "league-submitted", run = it.run)]
                .into_iter()
                .chain(it.summary.clone())
                .collect(),
            Self::Moved(transfers) => transfers.iter().map(|it| it.word(words)).collect(),
            Self::Installed(Kind::Pack, _) => vec![words.text("league-installed-pack").to_owned()],
            Self::Installed(Kind::Maze, path) => vec![say!(
                words,
                "league-installed-maze",
                path = printable_path(path)
            )],
            Self::Installed(Kind::Mind, path) => vec![say!(
                words,
                "league-installed-mind",
                path = printable_path(path)
            )],
            Self::Joined | Self::LoggedOut | Self::Traded(_) | Self::Fetched(..) => Vec::new(),
        }
    }
}

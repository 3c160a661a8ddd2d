//! `athanor league`

mod library;
mod trade;
mod vault;

use std::io::{self, Write};
use std::path::PathBuf;

use athanor_client::protocol::{Board, Credentials};
use athanor_client::{Client, ask_for_password};
use athanor_core::pack::Gallery;
use athanor_core::session::{LeagueFiles, SystemClock};
use athanor_core::text::printable_path;
use serde::Serialize;

use crate::failure::Failure;
use crate::output::{write_json, write_table};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Make an account; the password is asked for, or read from standard input
    Register(Joining),
    /// Log in, which ends the account's login in any other game
    Login(Joining),
    /// Log out, after which nothing is witnessed
    Logout,
    /// Start a league game
    New(super::files::new::Args),
    /// Submit a run, which makes its history public
    Submit {
        /// A save or a recording
        source: PathBuf,
    },
    /// Show the boards
    Boards(Listing),
    /// Move goods from a league game into the vault
    Deposit(vault::Depositing),
    /// List what is in the vault
    Vault(Listing),
    /// Take a lot out of the vault, as far as the game has room for it
    Withdraw(vault::Withdrawing),
    /// Swap goods with another player
    #[command(subcommand)]
    Trade(trade::Command),
    /// List the packs, mazes and minds that players have shared
    Library(Listing),
    /// Install something from the library
    Install(library::Installing),
    /// Put a pack, a maze or a mind into the library
    Share(library::Sharing),
}

#[derive(clap::Args)]
pub(crate) struct Joining {
    /// The league's address: HTTPS, or HTTP on this computer
    url: String,
    /// The account's name
    name: String,
}

#[derive(clap::Args)]
pub(crate) struct Listing {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Command {
    pub(crate) fn run(self) -> Result<(), Failure> {
        match self {
            Self::Register(it) => it.run(true),
            Self::Login(it) => it.run(false),
            Self::Logout => {
                let account = LeagueFiles::of_user()?.account();
                client()?.log_out(&account).map_err(|error| {
                    Failure::unusable(format!("the login is forgotten here, but {error}"))
                })?;
                say("Logged out.")
            }
            Self::New(super::files::new::Args { save, pack }) => {
                let (save, pack) = (super::new_save(&save)?, pack.load()?);
                client()?.new_game(save.path(), &pack, &Gallery::default(), &SystemClock)?;
                say(format!(
                    "Created a league game of {} in {}",
                    pack.name(),
                    printable_path(save.path())
                ))
            }
            Self::Submit { source } => {
                let client = client()?;
                let submitted = super::with_source(&source, |source| Ok(client.submit(&source)?))?;
                say(format!(
                    "Submitted as {}/runs/{}\n{}",
                    client.address,
                    submitted.run,
                    submitted.summary.join("\n")
                ))
            }
            Self::Boards(listing) => listing.print(
                &client()?.boards()?,
                "No run is on a board yet.",
                |boards, out| boards.iter().try_for_each(|it| write_board(it, out)),
            ),
            Self::Deposit(it) => it.run(),
            Self::Vault(listing) => listing.print(
                &client()?.vault()?,
                "The vault is empty.",
                vault::write_lots,
            ),
            Self::Withdraw(it) => it.run(),
            Self::Trade(it) => it.run(),
            Self::Library(listing) => listing.print(
                &client()?.library()?,
                "Nothing has been shared yet.",
                library::write_entries,
            ),
            Self::Install(it) => it.run(),
            Self::Share(it) => it.run(),
        }
    }
}

impl Joining {
    fn run(self, is_new: bool) -> Result<(), Failure> {
        let (account, address) = (LeagueFiles::of_user()?.account(), self.url.parse()?);
        let credentials = Credentials {
            name: self.name,
            password: ask_for_password(is_new).map_err(Failure::unusable)?,
        };
        let client = Client::join(&account, address, &credentials, is_new)?;
        say(format!("You are {}, at {}.", client.name, client.address))
    }
}

type Out = io::StdoutLock<'static>;

impl Listing {
    fn print<T: Serialize>(
        &self,
        list: &[T],
        empty: &str,
        write: impl FnOnce(&[T], &mut Out) -> io::Result<()>,
    ) -> Result<(), Failure> {
        match list {
            _ if self.json => Ok(write_json(&mut io::stdout(), &list)?),
            [] => say(empty),
            _ => Ok(write(list, &mut io::stdout().lock())?),
        }
    }
}

fn client() -> Result<Client, Failure> {
    Ok(LeagueFiles::of_user()?.client()?)
}

fn say(text: impl std::fmt::Display) -> Result<(), Failure> {
    Ok(writeln!(io::stdout(), "{text}")?)
}

fn write_board(board: &Board, out: &mut Out) -> io::Result<()> {
    let rows = board.runs.iter().map(|it| {
        vec![
            it.rank.map(|it| it.to_string()).unwrap_or_default(),
            it.player.clone(),
            it.result(),
            format!("{}%", it.witnessed_percent),
            it.run.to_string(),
            it.marks.join(", "),
        ]
    });
    writeln!(out, "{} · {}", board.pack, board.title)?;
    write_table(
        out,
        &[">rank", "player", ">result", ">witnessed", ">run", "marks"],
        rows.collect(),
    )?;
    writeln!(out)
}

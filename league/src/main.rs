//! `athanor-league`: a server for witnessed runs, leaderboards and trades.
//!
//! Start reading at `routes.rs`, which lists every request and who may make it. `api/` and `site/` answer those from `store/`.
//! Whatever a stranger uploads is read by `checks/`, in a process of its own.

mod api;
mod checks;
mod download;
mod guard;
mod league;
mod limits;
mod passwords;
mod permissions;
mod places;
mod refusal;
mod routes;
mod serve;
mod site;
mod store;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use athanor_core::text::printable_path;
use clap::Parser;

use crate::permissions::Role;
use crate::refusal::{Refusal, Result};
use crate::store::accounts;

/// A server for witnessed runs, leaderboards and trades in Athanor
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Run the league
    Serve(serve::Options),
    /// Make an account an admin's; a new one is asked for its password
    Admin(Named),
    /// Give an account a new password, and end its logins
    Password(Named),
    /// Copy the league into a new file, even while it runs
    Backup {
        #[command(flatten)]
        data: Data,
        /// The file to write; to restore it, make it league.sqlite in an empty folder
        file: PathBuf,
    },
    /// List every route, with the least role that may use it
    Routes,
    /// The server starts this for each upload
    #[command(hide = true)]
    Check { folder: PathBuf },
}

#[derive(clap::Args)]
struct Data {
    /// The folder that holds the league's database
    #[arg(long, value_name = "FOLDER")]
    data: PathBuf,
}

#[derive(clap::Args)]
struct Named {
    #[command(flatten)]
    data: Data,
    /// The account
    name: String,
}

fn main() -> ExitCode {
    let Err(refusal) = run(Command::parse()) else {
        return ExitCode::SUCCESS;
    };
    let _ = writeln!(io::stderr(), "athanor-league: {}", refusal.cause);
    ExitCode::from(if refusal.status.is_client_error() {
        1
    } else {
        2
    })
}

fn run(command: Command) -> Result<()> {
    let done = match command {
        Command::Serve(options) => return serve::run(options),
        // Its folder is gone if the server has been restarted meanwhile.
        Command::Check { folder } => {
            return checks::run(&folder)
                .or_else(|it| if folder.exists() { Err(it) } else { Ok(()) });
        }
        Command::Routes => routes::listing(),
        Command::Backup { data, file } => {
            store::back_up(&data.data, &file)?;
            format!("Wrote {}", printable_path(&file))
        }
        Command::Admin(Named { data, name }) => {
            let db = store::open(&data.data)?;
            let account = match accounts::find(&db, &name)? {
                Some(account) => account,
                None => accounts::create(&db, accounts::check_name(&name)?, &ask_for_password()?)?,
            };
            accounts::set_role(&db, None, &account, Role::Admin)?;
            format!("{} is an admin.", account.name)
        }
        Command::Password(Named { data, name }) => {
            let db = store::open(&data.data)?;
            let account = accounts::named(&db, &name)?;
            accounts::set_password(&db, None, &account, &ask_for_password()?)?;
            format!("{} has a new password.", account.name)
        }
    };
    Ok(writeln!(io::stdout(), "{done}")?)
}

/// Returns its hash.
fn ask_for_password() -> Result<String> {
    let password =
        athanor_client::ask_for_password(true).map_err(|it| Refusal::invalid(it.to_string()))?;
    passwords::hash(passwords::check_new(&password)?)
}

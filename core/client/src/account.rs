//! The league that a player has joined, and the file that remembers it.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::protocol::{Credentials, Login};
use crate::{Address, LeagueError};

/// A player's login at a league.
#[derive(Clone, Serialize, Deserialize)]
pub struct Client {
    pub address: Address,
    pub name: String,
    /// The league's public key, which tells its games from those of other leagues.
    pub(crate) key: String,
    /// After a logout, only what is public can be read.
    pub(crate) token: Option<String>,
}

impl Client {
    pub fn load(file: &Path) -> Result<Self, LeagueError> {
        let bytes = fs::read(file).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => LeagueError::NotJoined,
            _ => LeagueError::file(file, error),
        })?;
        serde_json::from_slice(&bytes).map_err(|_| LeagueError::NotJoined)
    }

    /// Makes an account, or else logs in to one, and remembers it in `file`.
    pub fn join(
        file: &Path,
        address: Address,
        credentials: &Credentials,
        is_new: bool,
    ) -> Result<Self, LeagueError> {
        // An old token spares its owner the delay that strangers' guesses have earned.
        let token = Self::load(file)
            .ok()
            .filter(|it| it.address == address)
            .and_then(|it| it.token);
        let stranger = Self {
            address,
            name: String::new(),
            key: String::new(),
            token,
        };
        let Login { name, token, key } = stranger.send(
            "POST",
            if is_new {
                "/api/accounts"
            } else {
                "/api/login"
            },
            credentials,
        )?;
        let client = Self {
            name,
            key,
            token: Some(token),
            ..stranger
        };
        client.keep(file).map(|()| client)
    }

    /// The token is forgotten even if the league cannot be told.
    pub fn log_out(self, file: &Path) -> Result<(), LeagueError> {
        Self {
            token: None,
            ..self.clone()
        }
        .keep(file)?;
        match self.send("POST", "/api/logout", &()) {
            Err(LeagueError::Refused(401, _) | LeagueError::LoggedOut(_)) => Ok(()),
            told => told,
        }
    }

    pub fn is_logged_in(&self) -> bool {
        self.token.is_some()
    }

    /// A temporary file is made so that only its owner can read it.
    fn keep(&self, file: &Path) -> Result<(), LeagueError> {
        let write = || -> io::Result<()> {
            let folder = file.parent().unwrap_or(Path::new("."));
            fs::create_dir_all(folder)?;
            let mut draft = tempfile::NamedTempFile::new_in(folder)?;
            draft.write_all(&serde_json::to_vec_pretty(self)?)?;
            draft.as_file().sync_all()?;
            Ok(draft.persist(file).map(drop)?)
        };
        write().map_err(|error| LeagueError::file(file, error))
    }
}

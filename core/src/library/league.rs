//! Where a player's login at a league is kept, and what they have fetched from it.

use std::path::PathBuf;

use athanor_client::protocol::{Bundle, Kind};
use athanor_client::{Client, LeagueError};
use athanor_history::atomic_file;
use athanor_rules::document::Report;
use athanor_rules::labyrinth::{Maze, Mind};
use athanor_rules::pack::PackError;

use super::{Packs, SaveError, SaveProblem, saves};

/// The folder that holds `league.json`, and `mazes/`, `minds/` and `league-runs/`.
#[derive(Clone, Debug)]
pub struct LeagueFiles {
    folder: PathBuf,
}

impl LeagueFiles {
    /// In the user's data folder.
    pub fn of_user() -> Result<Self, SaveError> {
        Ok(Self {
            folder: saves::data_folder()?,
        })
    }

    /// The file with the token.
    pub fn account(&self) -> PathBuf {
        self.folder.join("league.json")
    }

    /// The league that the player has joined.
    pub fn client(&self) -> Result<Client, LeagueError> {
        Client::load(&self.account())
    }

    pub(crate) fn run(&self, run: u64) -> PathBuf {
        self.folder.join(format!("league-runs/run {run}.jsonl"))
    }

    fn text_file(&self, kind: Kind, name: &str) -> PathBuf {
        self.folder
            .join(format!("{}s/{name}.{}", kind.name(), kind.extension()))
    }

    pub(crate) fn is_installed(&self, kind: Kind, name: &str, packs: &Packs) -> bool {
        if kind == Kind::Pack {
            packs.has(name)
        } else {
            self.text_file(kind, name).exists()
        }
    }

    /// Checks it again, since the league may be of another version. Returns its path.
    pub fn install(
        &self,
        bundle: &Bundle,
        packs: &Packs,
        replace: bool,
    ) -> Result<PathBuf, SaveError> {
        let Bundle {
            name, kind, text, ..
        } = bundle;
        if !replace && self.is_installed(*kind, name, packs) {
            return Err(SaveProblem::Installed(name.clone()).into());
        }
        let mistakes = match kind {
            Kind::Pack => {
                let work = tempfile::tempdir().map_err(LeagueError::from)?;
                let pack = bundle
                    .unpack(work.path())
                    .map_err(|error| LeagueError::file(name.as_ref(), error))?;
                return Ok(packs
                    .install(&pack, Some(name), replace)?
                    .path
                    .unwrap_or_default());
            }
            Kind::Maze => Maze::parse(text, name)
                .err()
                .map(|it| Report::of("maze", name, it)),
            Kind::Mind => Mind::parse(name, text, name).err(),
        };
        mistakes.map_or(Ok(()), |it| Err(PackError(it)))?;
        let path = self.text_file(*kind, name);
        atomic_file::replace(&path, text.as_bytes())
            .map_err(|error| LeagueError::file(&path, error))?;
        Ok(path)
    }
}

//! Why a save cannot be named, found or moved.

use std::path::PathBuf;

use athanor_client::LeagueError;
use athanor_history::LogError;
use athanor_rules::document::Report;
use athanor_rules::pack::PackError;
use athanor_rules::text::printable_path;
use athanor_rules::words::{Worded, Words};
use athanor_rules::{display_in, say};

use super::saves::LONGEST_NAME;

/// A save that cannot be named, found or moved. The text says what to do.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct SaveError(Box<SaveProblem>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SaveProblem {
    Log(LogError),
    Pack(PackError),
    Name(BadName),
    Taken(String),
    NamedLikeRecording(PathBuf),
    Unknown {
        name: PathBuf,
        nearest: Option<String>,
    },
    /// Holds the operating system's error message.
    FolderUnreadable(PathBuf, String),
    NoHome,
    /// A ghost, and the name of its pack.
    OtherEconomy(String, String),
    /// Holds the cause.
    NoGhost(String),
    NoSplits(String),
    CatchingUp,
    League(LeagueError),
    /// Something of this name from a league's library.
    Installed(String),
}

/// Why a save or a pack cannot have a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BadName {
    Empty,
    TooLong,
    Reserved,
    Characters,
}

display_in!(crate::words::english() => SaveError);

impl BadName {
    /// `thing` is the id of the message for what is being named.
    pub(super) fn word_for(self, thing: &'static str, words: Words) -> String {
        let thing = words.text(thing);
        match self {
            Self::Empty => say!(words, "name-empty", thing),
            Self::TooLong => say!(words, "name-too-long", thing, most = LONGEST_NAME),
            Self::Reserved => say!(words, "name-reserved", thing),
            Self::Characters => say!(words, "name-characters", thing),
        }
    }
}

impl Worded for SaveError {
    fn word(&self, words: Words) -> String {
        match &*self.0 {
            SaveProblem::Log(error) => error.word(words),
            SaveProblem::Pack(error) => error.word(words),
            SaveProblem::Name(problem) => problem.word_for("a-save", words),
            SaveProblem::Taken(name) => say!(words, "save-taken", name),
            SaveProblem::NamedLikeRecording(path) => say!(
                words,
                "save-named-like-recording",
                path = printable_path(path)
            ),
            SaveProblem::Unknown { name, nearest } => {
                let hint = words.suggest(nearest.as_deref(), words.text("save-unknown-hint"));
                say!(words, "save-unknown", path = printable_path(name), hint)
            }
            SaveProblem::FolderUnreadable(path, error) => say!(
                words,
                "save-folder-unreadable",
                path = printable_path(path),
                error
            ),
            SaveProblem::OtherEconomy(name, pack) => say!(words, "ghost-other-economy", name, pack),
            SaveProblem::NoGhost(cause) => say!(words, "ghost-failed", cause),
            SaveProblem::NoSplits(cause) => say!(words, "splits-failed", cause),
            SaveProblem::League(error) => error.word(words),
            SaveProblem::Installed(name) => say!(words, "league-installed-already", name),
            SaveProblem::NoHome => words.text("save-no-home").to_owned(),
            SaveProblem::CatchingUp => words.text("save-catching-up").to_owned(),
        }
    }

    fn report(&self) -> Option<&Report> {
        if let SaveProblem::Pack(error) = &*self.0 {
            error.report()
        } else {
            None
        }
    }
}

impl From<SaveProblem> for SaveError {
    fn from(problem: SaveProblem) -> Self {
        Self(Box::new(problem))
    }
}

impl From<BadName> for SaveError {
    fn from(problem: BadName) -> Self {
        SaveProblem::Name(problem).into()
    }
}

impl From<LogError> for SaveError {
    fn from(error: LogError) -> Self {
        SaveProblem::Log(error).into()
    }
}

impl From<PackError> for SaveError {
    fn from(error: PackError) -> Self {
        SaveProblem::Pack(error).into()
    }
}

#[doc(hidden)]
impl From<LeagueError> for SaveError {
    fn from(error: LeagueError) -> Self {
        SaveProblem::League(error).into()
    }
}

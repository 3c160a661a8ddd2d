//! The folder of saves, and the names by which players know them.

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use athanor_history as log;
use athanor_history::{Head, Log, LogError, LogErrorKind, WINDOW_PATIENCE, atomic_file};
use athanor_rules::text;
use athanor_rules::text::printable;
use athanor_rules::words::Language;

use super::error::{BadName, SaveError, SaveProblem};

pub(super) const EXTENSION: &str = "athanor";
/// The file in the folder that names the save to continue.
const LAST_PLAYED: &str = ".last-played";
pub(super) const LONGEST_NAME: usize = 60;
/// File systems allow 255 bytes. This leaves room for a journal's suffix and a date of deletion.
const LONGEST_NAME_IN_BYTES: usize = 200;

/// A folder of saves. It is made when the first save is.
#[derive(Clone, Debug)]
pub struct Saves {
    folder: PathBuf,
}

/// Where a save is, or is to be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Save {
    path: PathBuf,
}

/// A save in the folder, and what it holds.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Listing {
    /// Which save.
    pub save: Save,
    /// Its recorded game, or why it does not open.
    pub head: Result<Head, LogError>,
}

impl Save {
    /// The save in the file at `path`.
    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into() }
    }

    /// Its file.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Its file's name without the extension, safe to print.
    pub fn name(&self) -> String {
        printable(&self.path.file_stem().unwrap_or_default().to_string_lossy())
    }

    pub(crate) fn vacant(self) -> Result<Self, SaveError> {
        match self.path.symlink_metadata() {
            Ok(_) => Err(SaveProblem::Taken(self.name()).into()),
            Err(_) => Ok(self),
        }
    }

    /// `target` has to be [vacant](Self::vacant).
    pub(crate) fn rename(&self, target: &Self) -> Result<(), LogError> {
        // Opening it rolls back any interrupted commit, whose journal would otherwise stay behind.
        if let Err(error) = Log::write(&self.path, WINDOW_PATIENCE)
            && *error.kind() == LogErrorKind::Locked
        {
            return Err(error);
        }
        log::set_aside_journals(&target.path).map_err(|it| LogError::new(&target.path, it))?;
        fs::rename(&self.path, &target.path).map_err(|error| LogError::new(&self.path, error))?;
        // Move any remaining journal too. If the save does not open, a repair will need it.
        for (from, to) in log::journals_of(&self.path)
            .into_iter()
            .zip(log::journals_of(&target.path))
        {
            let _ = fs::rename(from, to);
        }
        Ok(())
    }
}

pub(super) fn data_folder() -> Result<PathBuf, SaveError> {
    Ok(user_folders()?.data_dir().to_owned())
}

pub(crate) fn settings_of_user() -> Result<PathBuf, SaveError> {
    Ok(user_folders()?.config_dir().join("settings.toml"))
}

fn user_folders() -> Result<directories::ProjectDirs, SaveError> {
    let folders = directories::ProjectDirs::from("", "", "athanor");
    Ok(folders.ok_or(SaveProblem::NoHome)?)
}

impl Saves {
    /// The user's own folder: `athanor/saves` in their data folder.
    pub fn of_user() -> Result<Self, SaveError> {
        Ok(Self::in_folder(data_folder()?.join("saves")))
    }

    /// The saves in any folder.
    pub fn in_folder(folder: impl Into<PathBuf>) -> Self {
        Self {
            folder: folder.into(),
        }
    }

    /// The folder.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub(super) fn locate(&self, name_or_path: &Path) -> Result<Save, SaveError> {
        let text = name_or_path.to_string_lossy();
        if text.contains(std::path::is_separator)
            || text.ends_with(".athanor")
            || text.ends_with(".jsonl")
        {
            Ok(Save::at(name_or_path))
        } else {
            self.named(&text)
        }
    }

    /// The location for a new save, which must not exist yet. Names and paths are read as in
    /// [`Self::find`].
    pub fn vacant(&self, name_or_path: &Path) -> Result<Save, SaveError> {
        if name_or_path.extension() == Some("jsonl".as_ref()) {
            return Err(SaveProblem::NamedLikeRecording(name_or_path.to_owned()).into());
        }
        self.locate(name_or_path)?.vacant()
    }

    /// Finds a save by name or by path. A path has a slash, or ends in `.athanor` or `.jsonl`. For a
    /// mistyped name, the error suggests the nearest one.
    pub fn find(&self, name_or_path: &Path) -> Result<Save, SaveError> {
        let save = self.locate(name_or_path)?;
        if save.path.try_exists().unwrap_or(true) {
            return Ok(save);
        }
        if save.path == name_or_path {
            return Err(LogError::new(name_or_path, LogErrorKind::Missing).into());
        }
        let names: Vec<String> = self.by_recency()?.iter().map(Save::name).collect();
        let nearest = text::nearest(&save.name(), names.iter().map(String::as_str));
        let (name, nearest) = (name_or_path.to_owned(), nearest.map(str::to_owned));
        Err(SaveProblem::Unknown { name, nearest }.into())
    }

    /// The save that a window last opened, or else the one in the folder that changed last.
    pub fn latest(&self) -> Result<Option<Save>, SaveError> {
        match self.last_played().filter(|save| save.path.exists()) {
            Some(save) => Ok(Some(save)),
            None => Ok(self.by_recency()?.into_iter().next()),
        }
    }

    pub(crate) fn last_played(&self) -> Option<Save> {
        Some(Save::at(self.folder.join(
            fs::read_to_string(self.folder.join(LAST_PLAYED)).ok()?,
        )))
    }

    /// Records `save` as the last played. If that fails, [`Self::latest`] falls back on the files'
    /// dates.
    pub(crate) fn remember(&self, save: &Save) {
        let in_folder = save.path.strip_prefix(&self.folder).map(Path::to_owned);
        if let Ok(path) = in_folder.or_else(|_| std::path::absolute(&save.path))
            && self.last_played().as_ref() != Some(save)
        {
            let _ = atomic_file::replace(
                &self.folder.join(LAST_PLAYED),
                path.as_os_str().as_encoded_bytes(),
            );
        }
    }

    /// Every save in the folder, the latest first.
    pub fn list(&self) -> Result<Vec<Listing>, SaveError> {
        self.list_in(Language::English)
    }

    pub(crate) fn list_in(&self, language: Language) -> Result<Vec<Listing>, SaveError> {
        let read = |save: Save| Listing {
            head: Log::read_within(&save.path, WINDOW_PATIENCE)
                .and_then(|log| log.in_language(language).head()),
            save,
        };
        Ok(self.by_recency()?.into_iter().map(read).collect())
    }

    /// The save of that name, which is always directly in the folder.
    pub(crate) fn named(&self, name: &str) -> Result<Save, SaveError> {
        let name = Self::check_name(name)?;
        Ok(Save::at(self.folder.join(format!("{name}.{EXTENSION}"))))
    }

    /// An unused location for a save, named after `stem` if that is a valid name.
    pub(crate) fn vacant_like(&self, stem: &str) -> Result<Save, SaveError> {
        let stem: String = Self::check_name(stem)
            .unwrap_or("imported")
            .chars()
            .take(LONGEST_NAME_IN_BYTES / 4 - 2)
            .collect();
        self.named(&Self::first_free(&stem, |name| {
            self.named(name).is_ok_and(|save| save.vacant().is_err())
        }))
    }

    /// `stem`, or else the first of "stem 2", "stem 3"… that is not taken.
    pub(crate) fn first_free(stem: &str, is_taken: impl Fn(&str) -> bool) -> String {
        let numbered = (2..).map(|number| format!("{stem} {number}"));
        std::iter::once(stem.to_owned())
            .chain(numbered)
            .find(|name| !is_taken(name))
            .unwrap_or_default()
    }

    /// The name without the spaces around it, if a save can have it.
    pub(crate) fn check_name(name: &str) -> Result<&str, BadName> {
        let name = name.trim();
        let problem = if name.is_empty() {
            BadName::Empty
        } else if name.chars().count() > LONGEST_NAME || name.len() > LONGEST_NAME_IN_BYTES {
            BadName::TooLong
        } else if name.starts_with('.') || name.ends_with(".athanor") || name.ends_with(".jsonl") {
            BadName::Reserved
        } else if name.contains(['/', '\\']) || printable(name) != name {
            BadName::Characters
        } else {
            return Ok(name);
        };
        Err(problem)
    }

    fn by_recency(&self) -> Result<Vec<Save>, SaveError> {
        let entries = match fs::read_dir(&self.folder) {
            Ok(entries) => entries,
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            Err(error) => {
                return Err(
                    SaveProblem::FolderUnreadable(self.folder.clone(), error.to_string()).into(),
                );
            }
        };
        let paths = entries.flatten().map(|entry| entry.path());
        let mut paths: Vec<PathBuf> = paths
            .filter(|path| path.extension() == Some(EXTENSION.as_ref()))
            .collect();
        paths.sort_by_cached_key(|path| {
            let changed = path.metadata().and_then(|file| file.modified());
            (
                std::cmp::Reverse(changed.unwrap_or(SystemTime::UNIX_EPOCH)),
                path.clone(),
            )
        });
        Ok(paths.into_iter().map(Save::at).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_name_escapes_the_folder_of_saves() {
        let saves = Saves::in_folder("saves");
        for name in ["", "..", "../up", "a\\b", "a\nb", &"x".repeat(61)] {
            assert!(saves.named(name).is_err(), "{name:?}");
        }
        let save = saves.locate(Path::new("Zoë's 炼金术 v1.2")).unwrap();
        assert_eq!(save.path(), Path::new("saves/Zoë's 炼金术 v1.2.athanor"));
        assert_eq!(save.name(), "Zoë's 炼金术 v1.2");
    }
}

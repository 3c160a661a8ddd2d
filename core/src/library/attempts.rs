//! Where the attempts of run mode are kept: each is a save, in a folder for its economy and category.

use std::fs;
use std::path::{Path, PathBuf};

use athanor_history::LogError;
use athanor_rules::pack::Pack;
use athanor_rules::race::Category;

use super::saves::{EXTENSION, Save, Saves};

const FOLDER: &str = "runs";
const NAME: &str = "attempt ";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Attempts {
    folder: PathBuf,
    pub(crate) category: Category,
}

impl Saves {
    pub(crate) fn attempts(&self, pack: &Pack, category: Category) -> Attempts {
        let folder = self
            .folder()
            .join(FOLDER)
            .join(pack.fingerprint())
            .join(category.id());
        Attempts { folder, category }
    }

    /// Those that a save is one of.
    pub(crate) fn attempts_with(&self, save: &Save, pack: &Pack) -> Option<Attempts> {
        let folder = save
            .path()
            .parent()
            .filter(|_| number_of(save.path()).is_some())?
            .canonicalize()
            .ok()?;
        let mut all = Category::ALL.into_iter().map(|it| self.attempts(pack, it));
        all.find(|it| it.folder.canonicalize().is_ok_and(|it| it == folder))
    }
}

impl Attempts {
    /// The oldest first.
    pub(crate) fn list(&self) -> Vec<Save> {
        let paths = fs::read_dir(&self.folder)
            .into_iter()
            .flatten()
            .flatten()
            .map(|it| it.path());
        let mut numbered: Vec<_> = paths.filter_map(|it| Some((number_of(&it)?, it))).collect();
        numbered.sort();
        numbered.into_iter().map(|(_, it)| Save::at(it)).collect()
    }

    /// The place for a new one. It takes that of the last, if nothing was done in that.
    pub(crate) fn make_room(&self, is_untouched: impl Fn(&Save) -> bool) -> Result<Save, LogError> {
        fs::create_dir_all(&self.folder).map_err(|it| LogError::new(&self.folder, it))?;
        match self.list().pop() {
            Some(last) if is_untouched(&last) && fs::remove_file(last.path()).is_ok() => Ok(last),
            last => {
                let number = last
                    .and_then(|it| number_of(it.path()))
                    .map_or(1, |it| u64::from(it) + 1);
                Ok(Save::at(
                    self.folder.join(format!("{NAME}{number}.{EXTENSION}")),
                ))
            }
        }
    }
}

fn number_of(path: &Path) -> Option<u32> {
    path.file_name()?
        .to_str()?
        .strip_prefix(NAME)?
        .strip_suffix(EXTENSION)?
        .strip_suffix('.')?
        .parse()
        .ok()
}

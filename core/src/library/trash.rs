//! Deleted saves, which wait in a hidden folder and can be brought back.

use std::fs;

use athanor_history::{LogError, journals_of};
use athanor_rules::text::printable;
use athanor_rules::units::{Millis, Timestamp};

use super::{Save, SaveError, Saves};

const FOLDER: &str = ".deleted";
const KEPT_FOR: Millis = Millis::seconds(30 * 24 * 3600);
/// This many of the latest are kept however old they seem, since the clock can be wrong.
const ALWAYS_KEPT: usize = 10;

/// Its file is named "TIME NAME.athanor".
struct Deleted {
    at: Timestamp,
    name: String,
    file: Save,
}

impl Saves {
    pub(crate) fn delete(&self, save: &Save, now: Timestamp) -> Result<(), SaveError> {
        let (folder, earlier) = (self.folder().join(FOLDER), self.deleted());
        fs::create_dir_all(&folder).map_err(|error| LogError::new(&folder, error))?;
        // Keep the times increasing even if the clock went back, so that saves are restored in order.
        let at = earlier
            .first()
            .map_or(now, |last| now.max(last.at + Millis::new(1)));
        save.rename(&Save::at(folder.join(format!(
            "{} {}.athanor",
            at.unix_ms(),
            save.name()
        ))))?;

        for old in earlier
            .iter()
            .skip(ALWAYS_KEPT)
            .filter(|it| now.since(it.at) > KEPT_FOR)
        {
            let _ = fs::remove_file(old.file.path());
            for journal in journals_of(old.file.path()) {
                let _ = fs::remove_file(journal);
            }
        }
        Ok(())
    }

    pub(crate) fn last_deleted(&self) -> Option<String> {
        self.deleted().into_iter().next().map(|it| it.name)
    }

    /// Brings back the save that was deleted last, under its own name if that is free.
    pub(crate) fn restore(&self) -> Result<Option<Save>, SaveError> {
        let Some(Deleted { name, file, .. }) = self.deleted().into_iter().next() else {
            return Ok(None);
        };
        let target = self
            .named(&name)
            .and_then(Save::vacant)
            .or_else(|_| self.vacant_like(&name))?;
        file.rename(&target)?;
        Ok(Some(target))
    }

    /// The latest first.
    fn deleted(&self) -> Vec<Deleted> {
        let parse = |entry: fs::DirEntry| {
            let file_name = entry.file_name();
            let (at, name) = file_name
                .to_str()?
                .strip_suffix(".athanor")?
                .split_once(' ')?;
            Some(Deleted {
                at: Timestamp::from_unix_ms(at.parse().ok()?),
                name: printable(name),
                file: Save::at(entry.path()),
            })
        };
        let entries = fs::read_dir(self.folder().join(FOLDER))
            .into_iter()
            .flatten()
            .flatten();
        let mut deleted: Vec<_> = entries.filter_map(parse).collect();
        deleted.sort_by_key(|it| std::cmp::Reverse(it.at));
        deleted
    }
}

//! Watching a pack's file while its author edits it.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use athanor_history::{Log, Moment, atomic_file};
use athanor_rules::pack::{Pack, PackError, PackFile};
use athanor_rules::units::Seq;
use serde::{Deserialize, Serialize};

use super::packs::name_after;
use super::{Save, SaveError, Saves};

/// The file in the saves folder that records which save follows which pack.
const FOLLOWERS: &str = ".followed";

/// A save and the pack that it follows. The first hash is kept too, since another game may take the
/// save's name later.
#[derive(PartialEq, Serialize, Deserialize)]
struct Followed {
    pack: PathBuf,
    save: String,
    first_hash: String,
}

type Stamp = Option<(SystemTime, u64)>;

pub(crate) struct Follower {
    path: PathBuf,
    /// The file's stamp when it was last checked, and when it was last read.
    seen: Option<Stamp>,
    read: Option<Stamp>,
}

impl Follower {
    pub(crate) fn new(path: &Path) -> Self {
        Self {
            path: PackFile::path_in(path),
            seen: None,
            read: None,
        }
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// The pack's own save, which is named after the file and may not exist yet. An unrelated game with
    /// that name is left alone.
    pub(crate) fn own_save(&self, saves: &Saves) -> Result<Save, SaveError> {
        let (known, pack) = (known(saves), Pack::find(&self.path).ok());
        let is_own = |save: &Save| {
            let entry = self.entry(save)?;
            if known.contains(&entry) {
                return Some(true);
            }
            // The pack's file may have moved. Then the save has the same text, or is a repacked game
            // with the same pack name.
            let (head, pack) = (Log::read(save.path()).ok()?.head().ok()?, pack.as_ref()?);
            let is_taken = known
                .iter()
                .any(|it| it.first_hash == entry.first_hash && it.pack.exists());
            let is_edited = head.state().is_repacked() && head.state().pack().name() == pack.name();
            Some(!is_taken && (is_edited || head.state().pack() == pack))
        };
        let is_anothers = |name: &str| {
            saves
                .named(name)
                .is_ok_and(|save| save.clone().vacant().is_err() && is_own(&save) != Some(true))
        };
        saves.named(&Saves::first_free(&name_after(&self.path), is_anothers))
    }

    /// Records that `save` follows this pack. If that fails, the next start may make another save.
    pub(crate) fn claim(&self, save: &Save, saves: &Saves) {
        let mut known = known(saves);
        known.retain(|it| it.save != save.name());
        known.extend(self.entry(save));
        if let Ok(json) = serde_json::to_vec(&known) {
            let _ = atomic_file::replace(&saves.folder().join(FOLLOWERS), &json);
        }
    }

    fn entry(&self, save: &Save) -> Option<Followed> {
        let first = Log::read(save.path())
            .ok()?
            .at(Moment::Event(Seq::FIRST))
            .ok()?;
        Some(Followed {
            pack: self.path.canonicalize().ok()?,
            save: save.name(),
            first_hash: first.hash().to_string(),
        })
    }

    /// Returns the pack once after each edit. Editors save in several steps, so the file is read only
    /// after it is unchanged for two checks in a row.
    pub(crate) fn edited(&mut self) -> Option<Result<Pack, PackError>> {
        let file = self.path.metadata().ok();
        let stamp = Some(file.and_then(|file| Some((file.modified().ok()?, file.len()))));
        let is_settled = std::mem::replace(&mut self.seen, stamp) == stamp;
        (is_settled && self.read != stamp).then(|| {
            self.read = stamp;
            Pack::find(&self.path)
        })
    }

    /// Makes the next check read the file again, because the repack could not be saved.
    pub(crate) fn retry(&mut self) {
        self.read = None;
    }
}

fn known(saves: &Saves) -> Vec<Followed> {
    let json = std::fs::read(saves.folder().join(FOLLOWERS)).unwrap_or_default();
    serde_json::from_slice(&json).unwrap_or_default()
}

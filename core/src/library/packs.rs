//! The packs to choose from: the built-in ones, and those in the user's folder.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use athanor_history::atomic_file;
use athanor_rules::pack::{Gallery, Pack, PackError, PackFile, builtin};
use athanor_rules::text::{printable, printable_path};

use super::{SaveError, Saves, saves};

/// The built-in packs, and a folder in which each `NAME/pack.toml` or `NAME.toml` is another.
#[derive(Clone, Debug, Default)]
pub struct Packs {
    folder: Option<PathBuf>,
}

/// A pack that has a name.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PackListing {
    /// What `--pack` takes for it.
    pub name: String,
    /// Its file, unless it is built in.
    pub path: Option<PathBuf>,
    /// The pack, or why it does not load.
    pub pack: Result<Arc<Pack>, PackError>,
}

impl Packs {
    /// With the user's own folder: `athanor/packs` in their data folder.
    pub fn of_user() -> Result<Self, SaveError> {
        Ok(Self::in_folder(saves::data_folder()?.join("packs")))
    }

    /// With any folder.
    pub fn in_folder(folder: impl Into<PathBuf>) -> Self {
        Self {
            folder: Some(folder.into()),
        }
    }

    /// The built-in pack of that name, or else the one at that path, or else the installed one.
    pub fn find(&self, name_or_path: &Path) -> Result<PackFile, PackError> {
        let name = name_or_path.to_string_lossy();
        if builtin::names().any(|built_in| built_in == name)
            || PackFile::path_in(name_or_path).exists()
        {
            return PackFile::read(name_or_path);
        }
        let installed = self.installed();
        match installed.iter().find(|(known, _)| *known == name) {
            Some((_, path)) => PackFile::read(path),
            None if name_or_path.is_dir() => Err(PackError(
                format!(
                    "the folder {} has no {}; name the pack's file",
                    printable(&name),
                    PackFile::NAME
                )
                .into(),
            )),
            None => {
                let known = installed.iter().map(|(name, _)| name.as_str());
                Err(PackError::unknown(
                    &name,
                    known.chain(builtin::names().map(|name| -> &str { name })),
                ))
            }
        }
    }

    /// The built-in packs, and then the installed ones by name.
    pub fn list(&self) -> Vec<PackListing> {
        let built_in = builtin::names().map(|name| (name.to_owned(), None));
        let installed = self
            .installed()
            .into_iter()
            .map(|(name, path)| (name, Some(path)));
        let load = |(name, path): (String, Option<PathBuf>)| PackListing {
            pack: Pack::find(path.as_deref().unwrap_or(name.as_ref())).map(Arc::new),
            name,
            path,
        };
        built_in.chain(installed).map(load).collect()
    }

    /// Copies a valid pack and its pictures into the folder. `name` defaults to the name of its file or
    /// folder. An installed pack of that name is overwritten only if `replace` is set.
    pub fn install(
        &self,
        path: &Path,
        name: Option<&str>,
        replace: bool,
    ) -> Result<PackListing, PackError> {
        let pack = Pack::find(path)?;
        let name = name.map_or_else(|| name_after(path), |name| name.trim().to_owned());
        let refuse = |cause: &str| {
            Err(PackError(
                format!("cannot install it as `{}`: {cause}", printable(&name)).into(),
            ))
        };
        let Some(folder) = &self.folder else {
            return refuse("there is no folder for packs");
        };
        if let Err(error) = Saves::check_name(&name) {
            return refuse(&format!(
                "{}; choose another with --name",
                error.word_for("a-pack", crate::words::english())
            ));
        } else if builtin::names().any(|built_in| built_in == name) {
            return refuse("a built-in pack has that name; choose another with --name");
        } else if !replace && self.has(&name) {
            return refuse(
                "a pack of that name is installed; add --replace, or choose another --name",
            );
        }

        let target = folder.join(&name);
        copy(&pack, folder, &target).map_err(|error| {
            PackError(format!("cannot write to {}: {error}", printable_path(folder)).into())
        })?;
        Ok(PackListing {
            name,
            path: Some(target.join(PackFile::NAME)),
            pack: Ok(Arc::new(pack)),
        })
    }

    /// The pictures for a game. If it has none of its own, uses those of an installed pack with the
    /// same name.
    pub(crate) fn gallery_for(&self, pack: &Pack, own: Gallery) -> Gallery {
        let lacks_some = own.files().next().is_none()
            && pack.pictures().any(|(_, it)| own.picture(it.art).is_none());
        let namesake = || {
            self.installed()
                .into_iter()
                .filter_map(|(_, path)| Pack::find(&path).ok())
                .find(|installed| installed.name() == pack.name())
        };
        lacks_some
            .then(namesake)
            .flatten()
            .map_or(own, |namesake| Gallery::beside(&namesake))
    }

    /// The name that [`Self::install`] would give it.
    #[doc(hidden)]
    pub fn name_after(path: &Path) -> String {
        name_after(path)
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.installed().iter().any(|(known, _)| known == name)
    }

    fn installed(&self) -> Vec<(String, PathBuf)> {
        let entries = self
            .folder
            .iter()
            .flat_map(fs::read_dir)
            .flatten()
            .flatten();
        let files = entries
            .map(|entry| PackFile::path_in(&entry.path()))
            .filter(|path| path.is_file() && path.extension() == Some("toml".as_ref()));
        let mut packs: Vec<_> = files
            .map(|path| (name_after(&path), path))
            .filter(|(name, _)| !name.starts_with('.'))
            .collect();
        // A folder sorts before a single file of the same name, so the folder is the one that is kept.
        packs.sort();
        packs.dedup_by(|later, first| later.0 == first.0);
        packs
    }
}

/// The file's name without its extension, or for a `pack.toml`, its folder's.
pub(super) fn name_after(path: &Path) -> String {
    let file = PackFile::path_in(path);
    let folder = || {
        file.canonicalize()
            .ok()?
            .parent()?
            .file_name()
            .map(ToOwned::to_owned)
    };
    let name = file.ends_with(PackFile::NAME).then(folder).flatten();
    printable(
        &name
            .as_deref()
            .or(file.file_stem())
            .unwrap_or_default()
            .to_string_lossy(),
    )
}

/// The pack appears whole or not at all.
fn copy(pack: &Pack, folder: &Path, target: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let work = tempfile::Builder::new()
        .prefix(".athanor-")
        .tempdir_in(folder)?;
    let (draft, old) = (work.path().join("new"), work.path().join("old"));
    let gallery = Gallery::beside(pack);
    for (file, bytes) in gallery
        .files()
        .chain([(PackFile::NAME, pack.source().as_bytes())])
    {
        atomic_file::replace(&draft.join(file), bytes)?;
    }
    if target.join(PackFile::NAME).exists() {
        fs::rename(target, &old)?;
    }
    fs::rename(draft, target).inspect_err(|_| drop(fs::rename(old, target)))
}

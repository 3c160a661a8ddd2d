//! Writing files so that each appears complete or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use tempfile::NamedTempFile;

const DRAFT_PREFIX: &str = ".athanor-";
/// A draft that has not changed for this long was left by a process that was killed.
const ABANDONED_AFTER: Duration = Duration::from_secs(24 * 3600);

/// Writes a new file, and the folders that lead to it. A name that is taken is an error.
pub fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    create_with(path, |draft| fs::write(draft, bytes))
}

/// Writes a file, which keeps its old contents until the new ones are complete. A symbolic link
/// stays a link, and a file that is read-only is an error.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let old = fs::metadata(&path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A pipe or a device has no contents to keep.
        return fs::write(path, bytes);
    }
    let mut draft = draft_beside(&path)?;
    if let Some(permissions) = old.map(|old| old.permissions()) {
        if permissions.readonly() {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        draft.as_file().set_permissions(permissions)?;
    }
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(&path).map(drop).map_err(|error| error.error)
}

/// Calls `write` on a hidden file beside `path`, then renames that file to `path`. Fails if `path`
/// exists.
pub(crate) fn create_with<T, E: From<io::Error>>(
    path: &Path,
    write: impl FnOnce(&Path) -> Result<T, E>,
) -> Result<T, E> {
    if path.symlink_metadata().is_ok() {
        return Err(io::Error::from(io::ErrorKind::AlreadyExists).into());
    }
    let draft = draft_beside(path)?;
    let written = write(draft.path())?;
    draft.as_file().sync_all()?;
    draft.persist_noclobber(path).map_err(|error| error.error)?;
    // Not every system can sync a folder, and the file is complete either way.
    let _ = fs::File::open(folder_of(path)).and_then(|folder| folder.sync_all());
    Ok(written)
}

fn folder_of(path: &Path) -> &Path {
    let folder = path.parent().filter(|it| !it.as_os_str().is_empty());
    folder.unwrap_or(Path::new("."))
}

fn draft_beside(path: &Path) -> io::Result<NamedTempFile> {
    let folder = folder_of(path);
    fs::create_dir_all(folder)?;
    remove_abandoned_drafts(folder);
    tempfile::Builder::new()
        .prefix(DRAFT_PREFIX)
        .make_in(folder, |path| fs::File::create_new(path))
}

fn remove_abandoned_drafts(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        // A draft is the prefix and six letters or digits.
        let name = entry.file_name();
        let ending = name
            .to_str()
            .and_then(|name| name.strip_prefix(DRAFT_PREFIX));
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if ending.is_some_and(|it| it.len() == 6 && it.bytes().all(|b| b.is_ascii_alphanumeric()))
            && age() > Some(ABANDONED_AFTER)
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

//! Files that appear complete or not at all.

use std::fs;
use std::io;
use std::path::Path;
use std::time::Duration;

const DRAFT_PREFIX: &str = ".athanor-";
/// A draft that has not changed for this long was left by a process that was killed.
const ABANDONED_AFTER: Duration = Duration::from_secs(24 * 3600);

/// Has `write` fill a hidden file beside `path`, and then gives it that name unless it is taken.
pub(super) fn create_whole<T, E: From<io::Error>>(
    path: &Path,
    write: impl FnOnce(&Path) -> Result<T, E>,
) -> Result<T, E> {
    if path.symlink_metadata().is_ok() {
        return Err(io::Error::from(io::ErrorKind::AlreadyExists).into());
    }
    let path = Path::new(".").join(path);
    let folder = path.parent().unwrap_or(&path);
    fs::create_dir_all(folder)?;
    sweep(folder);

    let draft = tempfile::Builder::new()
        .prefix(DRAFT_PREFIX)
        .make_in(folder, |path| fs::File::create_new(path))?;
    let written = write(draft.path())?;
    draft.as_file().sync_all()?;
    draft
        .persist_noclobber(&path)
        .map_err(|error| error.error)?;
    // Not every system can sync a folder, and the file is whole either way.
    let _ = fs::File::open(folder).and_then(|folder| folder.sync_all());
    Ok(written)
}

fn sweep(folder: &Path) {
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

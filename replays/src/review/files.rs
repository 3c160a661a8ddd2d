//! Finding the saves and recordings in a folder.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::site;
use crate::audit::{Audit, Failure};

/// The path itself, or a folder's files at any depth. A folder that cannot be listed becomes a failed
/// audit.
pub(super) fn audited(path: &Path) -> Vec<Result<PathBuf, Box<Audit>>> {
    if !path.is_dir() {
        return vec![Ok(path.to_owned())];
    }
    let failed =
        |path: &Path, cause: &str| Err(Box::new(Audit::failed(path, Failure::unreadable(cause))));
    let is_history = |file: &Path| {
        let extension = file.extension().unwrap_or_default();
        !file.is_dir()
            && ["athanor", "jsonl"]
                .iter()
                .any(|known| extension.eq_ignore_ascii_case(known))
    };

    let mut found: Vec<_> = (WalkDir::new(path).sort_by_file_name().into_iter())
        // A leaderboard holds copies, which would outlive the runs that were taken out of the folder.
        .filter_entry(|it| it.depth() == 0 || !site::is_one(it.path()))
        .filter_map(|entry| match entry {
            Ok(entry) => is_history(entry.path()).then(|| Ok(entry.into_path())),
            Err(error) => Some(failed(error.path().unwrap_or(path), &error.to_string())),
        })
        .collect();
    if found.is_empty() {
        found.push(failed(
            path,
            "it is a folder with no .athanor or .jsonl file in it",
        ));
    }
    found
}

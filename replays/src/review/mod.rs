//! Auditing several sources side by side.

mod csv;
mod ranking;
mod scores;
mod text;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use athanor_core::text::printable_path;
use athanor_core::units::Seq;
use rayon::prelude::*;
use serde::Serialize;
use walkdir::WalkDir;

use self::ranking::Ranking;
use crate::audit::{Audit, Failure, History, Options, Verdict};

/// The audits of some saves and recordings, how they are related, and how they rank.
#[derive(Debug, Serialize)]
pub struct Review {
    sources: Vec<Entry>,
    rankings: Vec<Ranking>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    scores: Vec<scores::Scores>,
}

#[derive(Debug, Serialize)]
struct Entry {
    #[serde(flatten)]
    audit: Audit,
    /// An earlier source with the same head.
    duplicate_of: Option<String>,
    /// The earlier source with which it has the most commands in common.
    shares_beginning: Option<Beginning>,
}

#[derive(Debug, Serialize)]
struct Beginning {
    with: String,
    commands: usize,
    /// The last command that they share.
    event: Seq,
}

impl Review {
    /// Audits files, and the saves and recordings in folders, in parallel. A bad one does not stop the
    /// others.
    pub fn new(paths: &[PathBuf], options: &Options) -> Self {
        let files: Vec<_> = paths.iter().flat_map(|path| files(path)).collect();
        let audit = |file: Result<PathBuf, Box<Audit>>| {
            file.map_or_else(|failed| *failed, |path| Audit::of(&path, options))
        };
        let audits: Vec<Audit> = files.into_par_iter().map(audit).collect();

        let mut sources: Vec<Entry> = Vec::new();
        for audit in audits {
            let earlier = || {
                sources
                    .iter()
                    .filter_map(|entry| Some((&entry.audit.source, entry.audit.history.as_ref()?)))
            };
            let history = audit.history.as_ref();
            let duplicate_of =
                history.and_then(|own| earlier().find(|(_, other)| other.head == own.head));
            let shares_beginning = history.filter(|_| duplicate_of.is_none()).and_then(|own| {
                earlier()
                    .rev()
                    .filter_map(|(name, other)| beginning(own, name, other))
                    .max_by_key(|shared| shared.commands)
            });
            let duplicate_of = duplicate_of.map(|(name, _)| name.clone());
            sources.push(Entry {
                audit,
                duplicate_of,
                shares_beginning,
            });
        }
        Self {
            rankings: ranking::rank(&sources, &options.allow),
            scores: scores::rank(&sources, &options.allow),
            sources,
        }
    }

    /// Invalid if any source is, otherwise unreadable if any is, and otherwise valid.
    pub fn verdict(&self) -> Verdict {
        [Verdict::Invalid, Verdict::Unreadable]
            .into_iter()
            .find(|verdict| self.count(*verdict) > 0)
            .unwrap_or(Verdict::Valid)
    }

    /// One line that counts the sources by verdict. For a single source that failed, its failure.
    pub fn summary(&self) -> String {
        if let [
            Entry {
                audit:
                    Audit {
                        source,
                        failure: Some(failure),
                        ..
                    },
                ..
            },
        ] = self.sources.as_slice()
        {
            return format!("{source}: {failure}");
        }
        let [valid, invalid, unreadable] =
            [Verdict::Valid, Verdict::Invalid, Verdict::Unreadable].map(|it| self.count(it));
        format!("{valid} valid, {invalid} invalid, {unreadable} unreadable")
    }

    /// Writes it all as one JSON object.
    pub fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        serde_json::to_writer_pretty(&mut *out, self)?;
        writeln!(out)
    }

    fn count(&self, verdict: Verdict) -> usize {
        self.sources
            .iter()
            .filter(|entry| entry.audit.verdict == verdict)
            .count()
    }
}

/// The beginning that two histories share. Chains that agree at one command agree at all earlier ones,
/// so a binary search finds the first difference.
fn beginning(own: &History, name: &str, other: &History) -> Option<Beginning> {
    let agrees = |(seq, hash): &(Seq, _)| other.trail.binary_search(&(*seq, *hash)).is_ok();
    let commands = own.trail.partition_point(agrees);
    let (event, _) = own.trail[..commands].last()?;
    Some(Beginning {
        with: name.to_owned(),
        commands,
        event: *event,
    })
}

/// The path itself, or a folder's files at any depth. A folder that cannot be listed becomes a failed
/// audit.
fn files(path: &Path) -> Vec<Result<PathBuf, Box<Audit>>> {
    if !path.is_dir() {
        return vec![Ok(path.to_owned())];
    }
    let failed = |path: &Path, cause: &str| {
        Err(Box::new(Audit::failed(
            printable_path(path),
            Failure::unreadable(cause),
        )))
    };
    let is_history = |file: &Path| {
        let extension = file.extension().unwrap_or_default();
        !file.is_dir()
            && ["athanor", "jsonl"]
                .iter()
                .any(|known| extension.eq_ignore_ascii_case(known))
    };

    let mut found: Vec<_> = (WalkDir::new(path).sort_by_file_name().into_iter())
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

//! Auditing several sources side by side.

mod beginning;
mod csv;
mod files;
mod ranking;
mod scores;
mod site;
mod text;

use std::io::{self, Write};
use std::path::PathBuf;

use rayon::prelude::*;
use serde::Serialize;

use self::beginning::Beginning;
use self::ranking::Ranking;
pub use self::site::Site;
use crate::audit::{Audit, Options, Verdict};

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

impl Review {
    /// Audits files, and the saves and recordings in folders, in parallel. A bad one does not stop the
    /// others.
    pub fn new(paths: &[PathBuf], options: &Options) -> Self {
        let files: Vec<_> = paths.iter().flat_map(|path| files::audited(path)).collect();
        let audit = |file: Result<PathBuf, Box<Audit>>| {
            file.map_or_else(|failed| *failed, |path| Audit::of(&path, options))
        };
        let audits: Vec<Audit> = files.into_par_iter().map(audit).collect();

        let mut sources: Vec<Entry> = Vec::new();
        for audit in audits {
            let earlier = || sources.iter().map(|entry| &entry.audit);
            let head = |audit: &Audit| audit.history.as_ref().map(|it| it.head.clone());
            let duplicate_of =
                head(&audit).and_then(|own| earlier().find(|it| head(it).as_ref() == Some(&own)));
            let shared = earlier()
                .rev()
                .filter(|_| duplicate_of.is_none())
                .filter_map(|other| Beginning::of(&audit, other));
            let shares_beginning = shared.max_by_key(|it| it.commands);
            let duplicate_of = duplicate_of.map(|it| it.source.clone());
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

    /// The path itself, or the saves and recordings in a folder. The error names a folder that has none.
    #[doc(hidden)]
    pub fn files(path: &std::path::Path) -> Result<Vec<PathBuf>, String> {
        let cause = |it: Box<Audit>| {
            format!(
                "{}: {}",
                it.source,
                it.failure.map(|it| it.to_string()).unwrap_or_default()
            )
        };
        files::audited(path)
            .into_iter()
            .map(|it| it.map_err(cause))
            .collect()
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

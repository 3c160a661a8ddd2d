//! A leaderboard to publish: static pages, and the recordings that they rank.

mod boards;
mod pages;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use athanor_core::atomic_file;
use athanor_core::log::Moment;
use athanor_core::text::printable_path;
use rayon::prelude::*;

use self::boards::{Boards, Entrant};
use super::Review;
use crate::audit::Options;
use crate::report::Run;

/// The file that tells a folder of ours from one that must not be written over.
const MARKER: &str = ".athanor-site";
const RUNS: &str = "runs";

/// A folder that a leaderboard may be written to.
pub struct Site {
    folder: PathBuf,
    /// What was asked to be audited.
    sources: Vec<PathBuf>,
}

pub(super) fn is_one(folder: &Path) -> bool {
    folder.join(MARKER).is_file()
}

impl Site {
    /// The folder has to be new, empty or an earlier leaderboard, and hold none of the sources.
    pub fn new(folder: &Path, sources: &[PathBuf]) -> io::Result<Self> {
        if folder.exists() {
            if !is_one(folder) && fs::read_dir(folder)?.next().is_some() {
                return Err(io::Error::other(
                    "it holds other files; choose a new or an empty folder",
                ));
            }
            let whole = folder.canonicalize()?;
            if let Some(inside) = sources
                .iter()
                .find(|it| it.canonicalize().is_ok_and(|it| it.starts_with(&whole)))
            {
                return Err(io::Error::other(format!(
                    "{} is inside it; keep the runs in another folder",
                    printable_path(inside)
                )));
            }
        }
        Ok(Self {
            folder: folder.to_owned(),
            sources: sources.to_vec(),
        })
    }

    /// Returns the path of its first page.
    pub fn write(&self, review: &Review, options: &Options) -> io::Result<PathBuf> {
        fs::create_dir_all(self.folder.join(RUNS))?;
        fs::write(self.folder.join(MARKER), "")?;
        let boards = Boards::of(review, options, &self.sources);
        let shown = boards.shown();
        let runs = shown
            .par_iter()
            .map(|it| Ok((it.id(), self.publish(it, options)?)));
        let page = pages::index(&boards, &runs.collect::<io::Result<_>>()?);
        let index = self.folder.join("index.html");
        atomic_file::replace(&index, page.into_string().as_bytes())?;
        self.remove_all_but(&shown.iter().map(|it| it.id()).collect())?;
        Ok(index)
    }

    /// Writes a run's page and its recording.
    fn publish(&self, entrant: &Entrant<'_>, options: &Options) -> io::Result<pages::Facts> {
        let source = options
            .open(&entrant.audit.path)
            .map_err(io::Error::other)?;
        let path = self.folder.join(RUNS).join(entrant.id());
        let mut recording = Vec::new();
        let until = Some(Moment::Event(entrant.history.events));
        source
            .export::<Box<dyn std::error::Error + Send + Sync>>(until, &mut recording)
            .map_err(io::Error::other)?;
        atomic_file::replace(&path.with_extension("jsonl"), &recording)?;
        let run = Run::of(&source, entrant.history.clone())
            .map_err(io::Error::other)?
            .named(&entrant.runner);
        let facts = pages::Facts::of(run.recorded());
        atomic_file::replace(
            &path.with_extension("html"),
            pages::run(entrant, &facts, run).into_string().as_bytes(),
        )?;
        Ok(facts)
    }

    /// A run that has left the boards must not stay published. Files of other names are not ours.
    fn remove_all_but(&self, ids: &BTreeSet<&str>) -> io::Result<()> {
        for entry in fs::read_dir(self.folder.join(RUNS))? {
            let path = entry?.path();
            let id = path.file_stem().unwrap_or_default().to_string_lossy();
            let is_ours = Entrant::is_id(&id)
                && path
                    .extension()
                    .is_some_and(|it| it == "html" || it == "jsonl");
            if is_ours && !ids.contains(&*id) {
                fs::remove_file(&path)?;
            }
        }
        Ok(())
    }
}

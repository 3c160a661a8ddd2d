//! A history to read: a save or a recording, told apart by what is in the file.

mod copy;
pub(crate) mod credits;
pub(crate) mod demo_player;
pub(crate) mod recording;
pub(crate) mod walk;

use std::path::{Path, PathBuf};

use athanor_rules::text::printable;
use athanor_rules::units::Seq;

use self::credits::Credits;
use crate::chain::row::Row;
use crate::error::{LogError, LogErrorKind};
use crate::recovery::page_scan::PageScan;
use crate::save::file::Log;

const ROWS_BETWEEN_REPORTS: u64 = 4096;

pub(super) type Rows<'a> = Box<dyn Iterator<Item = Result<Row, LogError>> + 'a>;

/// A save or a recording, opened for reading. Nothing done through it changes the file.
pub struct Source {
    path: PathBuf,
    pub(super) save: Option<Log>,
    pub(super) scan: Option<PageScan>,
    progress: Box<dyn Fn(u64) + Send>,
    credits: Credits,
}

impl Source {
    /// Opens the file. Its events are not looked at yet.
    pub fn open(path: &Path) -> Result<Self, LogError> {
        let save = match Log::read(path) {
            Ok(log) => Some(log),
            Err(error) if *error.kind() == LogErrorKind::Recording => None,
            Err(error) => return Err(error),
        };
        Ok(Self {
            path: path.to_owned(),
            save,
            scan: None,
            credits: Credits::default(),
            progress: Box::new(|_| {}),
        })
    }

    pub(super) fn scanned(path: &Path, scan: PageScan) -> Self {
        Self {
            path: path.to_owned(),
            save: None,
            scan: Some(scan),
            credits: Credits::default(),
            progress: Box::new(|_| {}),
        }
    }

    /// Has `progress` called now and then, with the number of rows read since its last call.
    pub fn reporting(self, progress: impl Fn(u64) + Send + 'static) -> Self {
        Self {
            progress: Box::new(progress),
            ..self
        }
    }

    /// Has a recording that is made from it carry these, in place of those that it has.
    #[doc(hidden)]
    pub fn credited(self, credits: Credits) -> Self {
        Self { credits, ..self }
    }

    #[doc(hidden)]
    pub fn credits(&self) -> Credits {
        // A save has none. And to open and close its file would drop every lock that this process holds on it.
        let recorded = self.save.is_none().then(|| recording::credits(&self.path));
        self.credits
            .clone()
            .or(recorded.flatten().unwrap_or_default())
    }

    /// Its file's name without the extension, safe to print.
    pub fn name(&self) -> String {
        printable(&self.path.file_stem().unwrap_or_default().to_string_lossy())
    }

    /// A log to seek in. A recording is checked and copied into a temporary one.
    pub fn into_log(mut self) -> Result<Log, LogError> {
        self.save.take().map_or_else(|| self.copy(None), Ok)
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    pub(super) fn error(&self, kind: impl Into<LogErrorKind>) -> LogError {
        LogError::new(&self.path, kind)
    }

    /// Every row, unchecked.
    pub(super) fn rows(&self) -> Result<Rows<'_>, LogError> {
        let rows: Rows<'_> = match (&self.save, &self.scan) {
            (Some(log), _) => Box::new(log.rows_from(Seq::FIRST)),
            (None, Some(scan)) => Box::new(scan.chain().map(Ok)),
            (None, None) => Box::new(recording::rows(&self.path)?),
        };
        Ok(self.counted(rows))
    }

    pub(super) fn counted<'a>(
        &'a self,
        rows: impl Iterator<Item = Result<Row, LogError>> + 'a,
    ) -> Rows<'a> {
        Box::new(rows.zip(1u64..).map(|(row, count)| {
            if count.is_multiple_of(ROWS_BETWEEN_REPORTS) {
                (self.progress)(ROWS_BETWEEN_REPORTS);
            }
            row
        }))
    }
}

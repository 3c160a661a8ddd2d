//! Making a recording or a new log from a source. Only rows that replay are copied.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use athanor_rules::game::{Actor, Event, Pause};

use super::{Source, recording};
use crate::chain::head::Head;
use crate::chain::moment::Moment;
use crate::error::{LogError, LogErrorKind};
use crate::save::append;
use crate::save::file::Log;
use crate::{atomic_file, snapshot};

impl Source {
    /// Writes a recording of the history up to `until`, and returns its head.
    pub fn export<E>(&self, until: Option<Moment>, out: &mut dyn Write) -> Result<Head, E>
    where
        E: From<LogError> + From<io::Error>,
    {
        let (mut walk, mut out) = (self.walk(until)?, BufWriter::new(out));
        recording::write_opening(&mut out, &self.credits())?;
        while let Some(row) = walk.next_row()? {
            recording::write_row(&mut out, &row)?;
        }
        recording::write_closing(&mut out, walk.head())?;
        out.flush()?;
        Ok(walk.head().clone())
    }

    /// Exports to a new file, which appears complete or not at all, and replaces nothing.
    pub fn export_to(&self, until: Option<Moment>, path: &Path) -> Result<Head, LogError> {
        atomic_file::create_with(path, |draft| self.export(until, &mut File::create(draft)?))
            .map_err(|failure| match failure {
                ExportFailure::Reading(error) => error,
                ExportFailure::Writing(kind) => LogError::new(path, kind),
            })
    }

    /// Makes a new save with the same history, and so the same head.
    pub fn import_to(&self, path: &Path) -> Result<Head, LogError> {
        let log = self.copy(None)?;
        log.copy_to(path)?;
        log.head()
    }

    /// Makes a new save that continues from `moment`, and is marked as forked. Its bots are paused, so
    /// that they spend nothing before the player has seen the game.
    pub fn fork_to(&self, moment: Moment, path: &Path) -> Result<Head, LogError> {
        let log = self.copy(Some(moment))?;
        let mut append = log.append(&log.head()?)?;
        append.push(append.head().credited(), Actor::Player, Event::Forked)?;
        if append.head().state.bots().active().is_some() {
            let pause = Event::Pause(Pause::default());
            append.push(append.head().credited(), Actor::Player, pause)?;
        }
        let head = append.commit()?;
        log.copy_to(path)?;
        Ok(head)
    }

    pub(super) fn copy(&self, until: Option<Moment>) -> Result<Log, LogError> {
        let (log, damage) = self.copy_while_sound(until)?;
        damage.map_or(Ok(log), Err)
    }

    /// Copies rows up to the first one that does not replay. Returns the copy, and that row's error.
    pub(crate) fn copy_while_sound(
        &self,
        until: Option<Moment>,
    ) -> Result<(Log, Option<LogError>), LogError> {
        let mut walk = self.walk(until)?;
        let first = walk
            .next_row()?
            .ok_or_else(|| self.error(LogErrorKind::Empty))?;
        let log = Log::draft_from(&first, self.path())?;

        let transaction = log
            .connection
            .unchecked_transaction()
            .map_err(|error| log.error(error))?;
        let mut damage = None;
        while let Some(row) = walk.next_row().unwrap_or_else(|error| {
            damage = Some(error);
            None
        }) {
            append::insert(&transaction, &row).map_err(|error| log.error(error))?;
            if snapshot::is_due(&row, walk.head()) {
                snapshot::store(&transaction, row.seq, walk.head())
                    .map_err(|error| log.error(error))?;
            }
        }
        self.save.iter().for_each(|save| log.keep(&save.gallery()));
        transaction.commit().map_err(|error| log.error(error))?;
        Ok((log, damage))
    }
}

/// Records which of the two files an error is about.
#[derive(Debug, thiserror::Error)]
enum ExportFailure {
    #[error(transparent)]
    Reading(#[from] LogError),
    #[error(transparent)]
    Writing(LogErrorKind),
}

impl From<io::Error> for ExportFailure {
    fn from(error: io::Error) -> Self {
        Self::Writing(error.into())
    }
}

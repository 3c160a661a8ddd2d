//! Copying the longest valid history of a damaged file into a new save.

use std::path::Path;

use athanor_rules::units::Seq;

use super::page_scan::PageScan;
use crate::chain::head::Head;
use crate::error::{LogError, LogErrorKind};
use crate::save::file::Log;
use crate::source::Source;

/// What a repair kept, and what it had to leave behind. It displays as sentences that say so.
#[derive(Clone, Debug)]
pub struct Repair {
    head: Head,
    /// What was wrong with the original, if anything was.
    pub(crate) cause: Option<LogError>,
    /// The rows after the damage that can still be read.
    pub(crate) later: Option<Later>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Later {
    pub(crate) last: Seq,
    pub(crate) commands: u64,
}

/// Makes a new save at `target` from the save or recording at `path`, which is only read.
pub fn repair(path: &Path, target: &Path) -> Result<Repair, LogError> {
    let direct = Source::open(path).and_then(|source| source.copy_while_sound(None));
    let (mut log, cause) = match direct {
        Ok((log, cause)) => (Some(log), cause.or_else(|| altered(path))),
        Err(error) => (None, Some(error)),
    };
    if let Some(error) = cause
        .as_ref()
        .filter(|error| !error.kind().is_repairable() && log.is_none())
    {
        return Err(error.clone());
    }

    let mut later = None;
    if let Some(scan) = cause
        .as_ref()
        .filter(|it| *it.kind() != LogErrorKind::Altered)
        .and_then(|_| PageScan::of(path).ok())
    {
        let source = Source::scanned(path, scan);
        let scanned = source.copy_while_sound(None).ok().map(|(log, _)| log);
        let last_event = |log: &Option<Log>| Some(log.as_ref()?.head().ok()?.state.last_event());
        if last_event(&scanned) > last_event(&log) {
            log = scanned;
            Log::read(path)
                .iter()
                .zip(&log)
                .for_each(|(original, log)| log.keep(&original.gallery()));
        }
        later = last_event(&log).and_then(|last| Later::after(source.scan.as_ref()?, last));
    }

    let beyond_repair = || LogError::new(path, LogErrorKind::BeyondRepair);
    let log = log.ok_or_else(beyond_repair)?;
    log.copy_to(target)?;
    Ok(Repair {
        head: log.head()?,
        cause,
        later,
    })
}

fn altered(path: &Path) -> Option<LogError> {
    Log::read(path).ok()?.check_schema().err()
}

impl Later {
    fn after(scan: &PageScan, last_kept: Seq) -> Option<Self> {
        scan.after(last_kept)
            .fold(None, |later: Option<Self>, row| {
                Some(Self {
                    last: row.seq.plus(row.event.count()).previous(),
                    commands: later.map_or(0, |it| it.commands) + u64::from(row.event.is_command()),
                })
            })
    }
}

impl Repair {
    /// The head of the new save.
    pub fn head(&self) -> &Head {
        &self.head
    }
}

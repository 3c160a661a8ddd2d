//! Copying the longest valid history of a damaged file into a new save.

use std::fmt;
use std::path::Path;

use super::carve::Carving;
use super::error::{LogError, LogErrorKind};
use super::file::Log;
use super::head::Head;
use super::source::Source;
use crate::units::{Seq, notation};

/// What a repair kept, and what it had to leave behind. It displays as sentences that say so.
#[derive(Clone, Debug)]
pub struct Repair {
    head: Head,
    /// What was wrong with the original, if anything was.
    cause: Option<LogError>,
    /// The rows beyond the damage that can still be made out.
    later: Option<Later>,
}

#[derive(Clone, Copy, Debug)]
struct Later {
    last: Seq,
    commands: u64,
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
    if let Some(carving) = cause
        .as_ref()
        .filter(|it| *it.kind() != LogErrorKind::Altered)
        .and_then(|_| Carving::of(path).ok())
    {
        let source = Source::carved(path, carving);
        let carved = source.copy_while_sound(None).ok().map(|(log, _)| log);
        let last_event = |log: &Option<Log>| Some(log.as_ref()?.head().ok()?.state.last_event());
        if last_event(&carved) > last_event(&log) {
            log = carved;
            Log::read(path)
                .iter()
                .zip(&log)
                .for_each(|(original, log)| log.keep(&original.gallery()));
        }
        later = last_event(&log).and_then(|last| Later::after(source.carving.as_ref()?, last));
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
    fn after(carving: &Carving, last_kept: Seq) -> Option<Self> {
        carving
            .after(last_kept)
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

impl fmt::Display for Repair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let state = self.head.state();
        write!(
            f,
            "Kept the history up to event {}, at game time {}. ",
            state.last_event(),
            notation::elapsed(state.time())
        )?;
        let Some(cause) = &self.cause else {
            return f.write_str("Nothing was wrong with it, and nothing was left behind.");
        };
        let is_altered = *cause.kind() == LogErrorKind::Altered;
        let cause = cause.kind().to_string();
        write!(
            f,
            "The original {}. ",
            cause
                .rsplit_once("; ")
                .map_or(&*cause, |(cause, _remedy)| cause)
        )?;
        match self.later {
            None if is_altered => return f.write_str("No event was left behind."),
            Some(Later { last, commands }) => write!(
                f,
                "Left behind: the events up to {last}, with {} that can still be read.",
                notation::plural(commands, "command")
            )?,
            None => f.write_str(
                "Nothing later can be read in it; whatever else it once held is left behind.",
            )?,
        }
        f.write_str(" The time since then counts as time away.")
    }
}

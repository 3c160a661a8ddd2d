//! The beginning that two histories share.

use athanor_core::log::{Hash, LogError, Source, Walk};
use athanor_core::units::Seq;
use serde::Serialize;

use crate::audit::{Audit, LONGEST_TRAIL};

#[derive(Debug, Serialize)]
pub(super) struct Beginning {
    pub(super) with: String,
    pub(super) commands: usize,
    /// The last command that they share.
    pub(super) event: Seq,
}

impl Beginning {
    /// Chains that agree at one command agree at all earlier ones, so a binary search finds the first
    /// difference.
    pub(super) fn of(own: &Audit, other: &Audit) -> Option<Self> {
        let (trail, others) = (&own.history.as_ref()?.trail, &other.history.as_ref()?.trail);
        let commands = trail.partition_point(|it| others.binary_search(it).is_ok());
        let mut beginning = Self {
            with: other.source.clone(),
            commands,
            event: trail[..commands].last()?.0,
        };
        if commands == LONGEST_TRAIL {
            // If a file has gone since its audit, what is known so far stands.
            let _ = beginning.follow(own, other);
        }
        Some(beginning)
    }

    /// Reads both again, side by side, to where they part.
    fn follow(&mut self, own: &Audit, other: &Audit) -> Result<(), LogError> {
        let (own, other) = (Source::open(&own.path)?, Source::open(&other.path)?);
        let (mut own, mut other, mut commands) = (own.walk(None)?, other.walk(None)?, 0);
        while let Some(command) = next_command(&mut own)?
            && Some(command) == next_command(&mut other)?
        {
            commands += 1;
            if commands > self.commands {
                (self.commands, self.event) = (commands, command.0);
            }
        }
        Ok(())
    }
}

fn next_command(walk: &mut Walk<'_>) -> Result<Option<(Seq, Hash)>, LogError> {
    while let Some(row) = walk.next_row()? {
        if row.event.is_command() {
            return Ok(Some((row.seq, row.hash)));
        }
    }
    Ok(None)
}

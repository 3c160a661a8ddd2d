//! Reading a whole save on another thread, while this one folds it.

use std::sync::mpsc;
use std::thread;

use athanor_rules::units::Seq;

use super::file::Log;
use crate::chain::links::Links;
use crate::chain::row::Row;
use crate::error::LogError;

const BATCHES_AHEAD: usize = 8;

impl Log {
    /// Every row, with its link checked. The first error ends them. `None` if the file cannot be opened a
    /// second time, or a thread cannot be started.
    pub(crate) fn rows_read_ahead(
        &self,
    ) -> Option<impl Iterator<Item = Result<Row, LogError>> + use<>> {
        let (second_connection, (sender, batches)) =
            (self.second_connection()?, mpsc::sync_channel(BATCHES_AHEAD));
        let read = move || {
            let mut rows = second_connection.rows_from(Seq::FIRST);
            let mut links = Links::first();
            while let Some(mut batch) = rows.next_batch() {
                let mut checked = batch
                    .iter()
                    .flatten()
                    .map(|row| links.check(row))
                    .enumerate();
                let damage = checked.find_map(|(position, it)| Some((position, it.err()?)));
                let is_last = damage.is_some();
                if let Some((position, damage)) = damage {
                    batch.truncate(position);
                    batch.push_back(Err(second_connection.error(damage)));
                }
                // Sending fails once nobody wants the rest.
                if sender.send(batch).is_err() || is_last {
                    break;
                }
            }
        };
        let mut reader = Some(thread::Builder::new().spawn(read).ok()?);
        // Pass on the reader's panic, or it would look like the end of the log.
        let end = std::iter::from_fn(move || {
            reader
                .take()?
                .join()
                .err()
                .map(|panic| std::panic::resume_unwind(panic))
        });
        Some(batches.into_iter().flatten().chain(end))
    }
}

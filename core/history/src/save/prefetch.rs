//! Reading a whole save on another thread, while this one checks and folds it.

use std::sync::mpsc;
use std::thread;

use athanor_rules::units::Seq;

use super::file::Log;
use crate::chain::row::Row;
use crate::error::LogError;

const BATCHES_AHEAD: usize = 2;

impl Log {
    /// Every row. `None` if the file cannot be opened a second time, or a thread cannot be started.
    pub(crate) fn rows_read_ahead(
        &self,
    ) -> Option<impl Iterator<Item = Result<Row, LogError>> + use<>> {
        let (second_connection, (sender, batches)) =
            (self.second_connection()?, mpsc::sync_channel(BATCHES_AHEAD));
        let read = move || {
            let mut rows = second_connection.rows_from(Seq::FIRST);
            // Sending fails once nobody wants the rest.
            let _ =
                std::iter::from_fn(|| rows.next_batch()).try_for_each(|batch| sender.send(batch));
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

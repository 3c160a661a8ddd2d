//! A window's own copy of the rows that it has shown, in a temporary file.
//!
//! Another program may overwrite a save with an older copy at any time. The game can then continue from
//! the mirror.

use std::path::Path;

use athanor_rules::pack::Gallery;
use athanor_rules::units::Seq;
use rusqlite::config::DbConfig;

use crate::chain::head::Head;
use crate::error::{LogError, LogErrorKind};
use crate::save::file::Log;

/// Copying this many rows takes a few milliseconds.
const ROWS_AT_ONCE: u32 = 5000;
/// About three weeks of a game left open. A rescue takes earlier rows from the file that replaced the
/// save.
const MOST_EARLIER_ROWS: u32 = 200_000;

pub(crate) struct Mirror {
    copy: Log,
    /// The earliest event copied so far. The rows between the first row and this one are still to be
    /// copied, latest first.
    first_copied: i64,
    earlier_rows: u32,
}

impl Mirror {
    /// It starts empty, so that opening a long game is as quick as a short one.
    pub(crate) fn new(log: &Log, head: &Head) -> Result<Self, LogError> {
        let copy = Log::draft_from(&log.row_around(Seq::FIRST)?, &log.path)?;
        let connection = &copy.connection;
        connection
            .set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_TRIGGER, false)
            .and_then(|_| connection.pragma_update(None, "cache_size", 64))
            .map_err(|error| log.error(error))?;
        Ok(Self {
            copy,
            first_copied: number(head.next_seq()),
            earlier_rows: 0,
        })
    }

    /// Copies the rows from `from` to `to`. Errors are ignored here, and surface only if the mirror is
    /// needed.
    pub(crate) fn follow(&self, log: &Log, from: &Head, to: &Head) {
        let _ = self.drop_after(from);
        let _ = self.take(
            log,
            number(from.next_seq()),
            number(to.next_seq()),
            u32::MAX,
        );
    }

    /// Copies a few more of the rows from before the window opened.
    pub(crate) fn copy_earlier_rows(&mut self, log: &Log) {
        if self.earlier_rows < MOST_EARLIER_ROWS {
            let rows = self.take_earlier(log, ROWS_AT_ONCE);
            self.earlier_rows += if rows < ROWS_AT_ONCE {
                MOST_EARLIER_ROWS
            } else {
                rows
            };
        }
    }

    /// Writes the history up to `head` as a new save. What is not mirrored comes from `log`.
    pub(crate) fn save_as(
        &mut self,
        path: &Path,
        log: &Log,
        head: &Head,
        gallery: &Gallery,
    ) -> Result<(), LogError> {
        let _ = log.forget_pages();
        self.take_earlier(log, u32::MAX);
        self.drop_after(head).map_err(|error| log.error(error))?;
        if !self
            .copy
            .head()
            .is_ok_and(|copied| copied.hash == head.hash)
        {
            return Err(log.error(LogErrorKind::BeginningGone));
        }
        self.copy.keep(gallery);
        self.copy.copy_to(path)
    }

    fn take_earlier(&mut self, log: &Log, most: u32) -> u32 {
        let (rows, first) = self
            .take(log, 2, self.first_copied, most)
            .unwrap_or((0, self.first_copied));
        self.first_copied = first;
        rows
    }

    /// Deletes the rows after `head`, which a failed commit may have left.
    fn drop_after(&self, head: &Head) -> rusqlite::Result<usize> {
        let sql = "DELETE FROM events WHERE seq >= ?";
        self.copy
            .connection
            .prepare_cached(sql)?
            .execute([number(head.next_seq())])
    }

    /// Copies the last `most` rows in `start..end`. Returns how many it copied, and the number of the
    /// earliest.
    fn take(&self, log: &Log, start: i64, end: i64, most: u32) -> rusqlite::Result<(u32, i64)> {
        let transaction = self.copy.connection.unchecked_transaction()?;
        let mut select = log.connection.prepare_cached(
            "SELECT seq, count, at, actor, kind, data, hash FROM events
             WHERE seq >= ? AND seq < ? ORDER BY seq DESC",
        )?;
        let mut insert = self
            .copy
            .connection
            .prepare_cached("INSERT INTO events VALUES (?, ?, ?, ?, ?, ?, ?)")?;
        let (mut rows, mut count, mut first) = (select.query([start, end])?, 0, end);
        while count < most
            && let Some(row) = rows.next()?
        {
            let values = (0..7).map(|column| row.get_ref_unwrap(column));
            insert.execute(rusqlite::params_from_iter(values))?;
            (count, first) = (count + 1, row.get(0)?);
        }
        transaction.commit().map(|()| (count, first))
    }
}

fn number(seq: Seq) -> i64 {
    seq.get().cast_signed()
}

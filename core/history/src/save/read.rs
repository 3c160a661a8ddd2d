//! Reading rows, in batches so that no writer waits for a reader.

use std::collections::VecDeque;

use athanor_rules::game::{Actor, DecodeError, Event};
use athanor_rules::pack::Id;
use athanor_rules::units::{Amount, Seq, Timestamp};
use rusqlite::OptionalExtension;

use super::file::Log;
use crate::chain::row::{Hash, Row};
use crate::error::{Damage, LogError};

const COLUMNS: &str = "seq, count, at, actor, kind, data, hash";
/// Batches start at this size and double up to the largest, since a seek often needs only a few rows.
const FIRST_BATCH_BYTES: usize = 1 << 10;
const LARGEST_BATCH_BYTES: usize = 64 << 10;
const BYTES_BESIDES_DATA: usize = 100;

impl Log {
    /// The rows from the one numbered `first` on. The first error ends them.
    pub(crate) fn rows_from(&self, first: Seq) -> Rows<'_> {
        // A row numbered below the first event is damage too, so it must be read and reported.
        let from = if first == Seq::FIRST {
            i64::MIN
        } else {
            first.get().cast_signed()
        };
        Rows {
            log: self,
            from: Some(from),
            batch: VecDeque::new(),
            batch_bytes: FIRST_BATCH_BYTES,
        }
    }

    /// Up to `most` rows other than ticks and steps, going forward or backward from `from`, nearest first. Going
    /// backward includes `from` itself.
    pub(crate) fn notable_rows(
        &self,
        from: Seq,
        is_forward: bool,
        most: u32,
    ) -> Result<Vec<Row>, LogError> {
        let (side, order) = if is_forward {
            (">", "ASC")
        } else {
            ("<=", "DESC")
        };
        let sql = format!(
            "SELECT {COLUMNS} FROM events WHERE kind <> 'tick' AND kind <> 'steps' AND seq {side} ? ORDER BY seq {order} LIMIT {most}"
        );
        let query = || -> rusqlite::Result<Vec<_>> {
            let mut statement = self.connection.prepare_cached(&sql)?;
            statement
                .query_map([from.get().cast_signed()], |columns| {
                    Ok(self.row(columns.get(0)?, columns))
                })?
                .collect()
        };
        query()
            .map_err(|error| self.error(error))?
            .into_iter()
            .collect()
    }

    /// The row that holds the event `seq`.
    pub(crate) fn row_around(&self, seq: Seq) -> Result<Row, LogError> {
        let sql = format!("SELECT {COLUMNS} FROM events WHERE seq <= ? ORDER BY seq DESC LIMIT 1");
        let query = || {
            let mut statement = self.connection.prepare_cached(&sql)?;
            statement.query_row([seq.get().cast_signed()], |columns| {
                Ok(self.row(columns.get(0)?, columns))
            })
        };
        query().map_err(|error| self.error(error))?
    }

    /// How many of each item the bots bought after the event `last`, in order of first purchase.
    pub(crate) fn bought_by_bots(&self, last: Seq) -> Vec<(Id, Amount)> {
        let sql = "SELECT data ->> 'id', CAST(total(data ->> 'count') AS INTEGER) FROM events
        WHERE kind <> 'tick' AND seq > ? AND kind = 'buy' AND actor IN ('queue', 'autopilot', 'orders') GROUP BY 1 ORDER BY min(seq)";
        let query = || -> rusqlite::Result<Vec<(String, i64)>> {
            self.connection
                .prepare(sql)?
                .query_map([last.get().cast_signed()], |row| {
                    Ok((row.get(0)?, row.get(1)?))
                })?
                .collect()
        };
        // This is only for the summary of an absence, so ignore a failure. The next write will report
        // it.
        query()
            .into_iter()
            .flatten()
            .filter_map(|(id, count)| Some((Id::new(&id)?, u64::try_from(count).ok()?.into())))
            .collect()
    }

    /// The latest restart that the queue made after the event `last`.
    pub(crate) fn queued_restart_after(&self, last: Seq) -> Option<Row> {
        let sql = format!(
            "SELECT {COLUMNS} FROM events WHERE kind <> 'tick' AND seq > ? AND kind = 'restart' AND actor = 'queue'
             ORDER BY seq DESC LIMIT 1"
        );
        let row = |columns: &rusqlite::Row<'_>| Ok(self.row(columns.get(0)?, columns));
        self.connection
            .query_row(&sql, [last.get().cast_signed()], row)
            .ok()?
            .ok()
    }

    fn row(&self, number: i64, columns: &rusqlite::Row<'_>) -> Result<Row, LogError> {
        let seq = Seq::new(number.try_into().unwrap_or(0));
        decode(seq, columns).map_err(|error| {
            self.error(Damage {
                seq,
                fault: error.into(),
            })
        })
    }

    /// The hash of the last row that starts at or before the event `last`.
    pub(super) fn hash_up_to(&self, last: Seq) -> Result<Option<Hash>, LogError> {
        let query = || {
            let mut statement = self.connection.prepare_cached(
                "SELECT hash FROM events WHERE seq <= ? ORDER BY seq DESC LIMIT 1",
            )?;
            statement
                .query_row([i64::try_from(last.get()).unwrap_or(i64::MAX)], |row| {
                    row.get(0).map(Hash)
                })
                .optional()
        };
        query().map_err(|error| self.error(error))
    }
}

pub(crate) struct Rows<'a> {
    log: &'a Log,
    from: Option<i64>,
    batch: VecDeque<Result<Row, LogError>>,
    batch_bytes: usize,
}

impl Rows<'_> {
    /// Turns off batching, for a caller that needs only the next row.
    pub(crate) fn one_at_a_time(self) -> Self {
        Self {
            batch_bytes: 0,
            ..self
        }
    }

    pub(super) fn next_batch(&mut self) -> Option<VecDeque<Result<Row, LogError>>> {
        self.fill();
        let room = VecDeque::with_capacity(self.batch.len());
        (!self.batch.is_empty()).then(|| std::mem::replace(&mut self.batch, room))
    }

    fn fill(&mut self) {
        if self.batch.is_empty()
            && let Some(from) = self.from.take()
            && let Err(error) = self.fetch(from)
        {
            self.batch.push_back(Err(self.log.error(error)));
        }
    }

    fn fetch(&mut self, from: i64) -> rusqlite::Result<()> {
        let sql = format!("SELECT {COLUMNS} FROM events WHERE seq >= ? ORDER BY seq");
        let mut statement = self.log.connection.prepare_cached(&sql)?;
        let mut rows = statement.query([from])?;
        let mut bytes = 0;

        while let Some(columns) = rows.next()? {
            let number: i64 = columns.get(0)?;
            if bytes > self.batch_bytes {
                self.from = Some(number).filter(|number| *number > from);
                break;
            }

            let row = self.log.row(number, columns);
            bytes += BYTES_BESIDES_DATA
                + match &row {
                    Ok(Row {
                        event: Event::Tick(_),
                        ..
                    }) => 0,
                    _ => columns.get_ref(5)?.as_bytes().map_or(0, <[u8]>::len),
                };
            let is_damaged = row.is_err();
            self.batch.push_back(row);
            if is_damaged {
                break;
            }
        }
        self.batch_bytes = (self.batch_bytes * 2).min(LARGEST_BATCH_BYTES);
        Ok(())
    }
}

impl Iterator for Rows<'_> {
    type Item = Result<Row, LogError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.fill();
        self.batch.pop_front()
    }
}

fn decode(seq: Seq, columns: &rusqlite::Row<'_>) -> Result<Row, DecodeError> {
    let mistyped = |name: &str| {
        DecodeError::Malformed(format!("the column `{name}` has the wrong type or size"))
    };
    let text = |index, name| {
        columns
            .get_ref(index)
            .ok()
            .and_then(|value| value.as_str().ok())
            .ok_or_else(|| mistyped(name))
    };
    let count = columns
        .get::<_, i64>(1)
        .ok()
        .and_then(|count| count.try_into().ok());

    Ok(Row {
        seq,
        at: Timestamp::from_unix_ms(columns.get(2).map_err(|_| mistyped("at"))?),
        event: Event::decode(
            text(4, "kind")?,
            count.ok_or_else(|| mistyped("count"))?,
            text(5, "data")?,
        )?,
        actor: Actor::decode(text(3, "actor")?)?,
        hash: Hash(columns.get(6).map_err(|_| mistyped("hash"))?),
    })
}

//! Comparing a save's snapshots with the fold of its events.

use std::collections::VecDeque;

use athanor_rules::text::printable;
use rusqlite::types::Value as Column;
use serde_json::Value;

use super::{VERSION, checksum, encode};
use crate::{Head, Log, LogError, Row, Source};

/// Follows a [`Walk`](crate::Walk), and compares each snapshot as the walk comes to its row.
pub struct SnapshotCheck<'a> {
    /// `None` once there are no more snapshots to fetch.
    log: Option<&'a Log>,
    upcoming: VecDeque<(i64, [Column; 3])>,
    compared: u64,
}

/// How a snapshot differs from the fold.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mismatch {
    /// The first part that differs.
    pub part: String,
    /// What the fold has there.
    pub expected: String,
    /// What the snapshot has there.
    pub found: String,
}

impl Source {
    /// A check of this source's snapshots. A recording has none.
    pub fn snapshot_check(&self) -> SnapshotCheck<'_> {
        SnapshotCheck {
            log: self.save.as_ref(),
            upcoming: VecDeque::new(),
            compared: 0,
        }
    }
}

impl SnapshotCheck<'_> {
    /// Compares the snapshot that was taken after `row`, if there is one, with `head`.
    pub fn compare(&mut self, row: &Row, head: &Head) -> Result<Option<Mismatch>, LogError> {
        let seq = row.seq.get().cast_signed();
        loop {
            if let Some(log) = self.log.filter(|_| self.upcoming.is_empty()) {
                self.upcoming = fetch(log, seq)?;
                self.log.take_if(|_| self.upcoming.is_empty());
            }
            match self
                .upcoming
                .pop_front_if(|(taken_after, _)| *taken_after <= seq)
            {
                Some((taken_after, columns)) if taken_after == seq => {
                    self.compared += 1;
                    return Ok(mismatch(&columns, head));
                }
                // Skip a snapshot that belongs to no row, since it can never be loaded.
                Some(_) => {}
                None => return Ok(None),
            }
        }
    }

    /// How many snapshots have been compared.
    pub fn compared(&self) -> u64 {
        self.compared
    }
}

fn fetch(log: &Log, from: i64) -> Result<VecDeque<(i64, [Column; 3])>, LogError> {
    let sql =
        "SELECT seq, game_ms, data, checksum FROM snapshots WHERE seq >= ? ORDER BY seq LIMIT 16";
    // Without a table of this shape, there are no snapshots that could be loaded.
    let Ok(mut statement) = log.connection.prepare_cached(sql) else {
        return Ok(VecDeque::new());
    };
    let rows = statement.query_map([from], |row| {
        Ok((row.get(0)?, [row.get(1)?, row.get(2)?, row.get(3)?]))
    });
    rows.and_then(Iterator::collect)
        .map_err(|error| log.error(error))
}

fn mismatch([time, data, sum]: &[Column; 3], head: &Head) -> Option<Mismatch> {
    let data = if let Column::Text(data) = data {
        data.as_str()
    } else {
        ""
    };
    let is_intact = *sum == Column::Blob(checksum(head.hash, data).0.to_vec());
    let (encoded, game_ms) = (encode(head), head.state.time().get().cast_signed());
    if is_intact && encoded == data && *time == Column::Integer(game_ms) {
        return None;
    }
    let [expected, found] =
        [&encoded, data].map(|text| serde_json::from_str(text).unwrap_or(Value::Null));
    if is_intact
        && found["version"]
            .as_u64()
            .is_some_and(|version| version != u64::from(VERSION))
    {
        return None;
    }

    let other = |part: &str, expected: String, found: String| Mismatch {
        part: part.to_owned(),
        expected,
        found,
    };
    first_difference("snapshot", &expected, &found)
        .or_else(|| {
            (!is_intact).then(|| {
                other(
                    "snapshot checksum",
                    "one that fits".into(),
                    "another".into(),
                )
            })
        })
        .or_else(|| {
            (*time != Column::Integer(game_ms))
                .then(|| other("snapshot game_ms", game_ms.to_string(), "another".into()))
        })
}

fn first_difference(part: &str, expected: &Value, found: &Value) -> Option<Mismatch> {
    if expected == found {
        return None;
    }
    let inner = match (expected, found) {
        (Value::Object(fields), Value::Object(_)) => fields.iter().find_map(|(key, value)| {
            first_difference(&format!("{part}.{key}"), value, &found[key])
        }),
        (Value::Array(items), Value::Array(_)) => items
            .iter()
            .enumerate()
            .find_map(|(at, item)| first_difference(&format!("{part}[{at}]"), item, &found[at])),
        _ => None,
    };
    let brief = |value: &Value| printable(&value.to_string().chars().take(80).collect::<String>());
    inner.or_else(|| {
        Some(Mismatch {
            part: part.to_owned(),
            expected: brief(expected),
            found: brief(found),
        })
    })
}

//! Rebuilds outdated, damaged or missing snapshots, a few at a time.

use athanor_rules::units::Seq;
use serde::Deserialize;

use super::{ROWS_BETWEEN, VERSION, checksum, is_due, store};
use crate::chain::budget::Budget;
use crate::save::schema;
use crate::{Hash, Head, Log, LogError, Moment};

/// The save is locked while these rows are folded, which takes some tens of milliseconds.
const ROWS_AT_ONCE: u64 = 20_000;
/// Checking this many snapshots takes a millisecond or two.
const CHECKS_AT_ONCE: u32 = 100;

/// The progress of renewing a log's snapshots. Each step is committed, so the next session continues
/// from it.
pub(crate) enum Renewal {
    Checking(Checked),
    /// The snapshots up to this head are valid.
    After(Box<Head>),
    Done,
}

/// The last snapshot that was found valid: its event, and the rows before it.
pub(crate) struct Checked {
    last: Seq,
    rows: u64,
}

impl Default for Renewal {
    fn default() -> Self {
        Self::Checking(Checked {
            last: Seq::new(0),
            rows: 1,
        })
    }
}

#[derive(Deserialize)]
struct Outline {
    version: u32,
    place: Rows,
}

#[derive(Deserialize)]
struct Rows {
    rows: u64,
}

impl Renewal {
    /// Checks or renews a few more snapshots, up to `end`. Returns whether any are left. It gives up on any
    /// failure, which only makes loading slower.
    pub(crate) fn step(&mut self, log: &Log, end: &Head) -> bool {
        let next = match std::mem::replace(self, Self::Done) {
            Self::Checking(checked) => log.check_more(checked, end),
            other => other,
        };
        *self = match next {
            Self::After(from) => match log.renew_after(*from, end) {
                Ok(reached) if reached.next_seq() < end.next_seq() => Self::After(reached.into()),
                _ => Self::Done,
            },
            other => other,
        };
        !matches!(self, Self::Done)
    }
}

impl Log {
    /// Whether there is a valid snapshot as close to `head` as the usual spacing requires.
    pub(crate) fn has_snapshot_near(&self, head: &Head) -> bool {
        let moment = Moment::Event(head.state.last_event());
        let nearest = (self.origin().ok()).and_then(|it| self.snapshot_before(moment, &it));
        !is_one_due_between(nearest.map_or(1, |it| it.place.rows), head.place.rows)
    }

    /// Checks a few more snapshots, and says what to do next.
    fn check_more(&self, mut checked: Checked, end: &Head) -> Renewal {
        let mut count_flawless = || -> rusqlite::Result<Option<u32>> {
            let mut statement = self.connection.prepare_cached(
"SELECT seq, s.data, s.checksum, e.hash FROM snapshots s CROSS JOIN events e USING (seq)
                 WHERE s.seq > ? ORDER BY s.seq LIMIT ?",
)?;
            let mut snapshots = statement.query((checked.last.get(), CHECKS_AT_ONCE))?;
            let mut count = 0;
            while let Some(columns) = snapshots.next()? {
                match rows_before(columns) {
                    Some(rows) if !is_one_due_between(checked.rows, rows.saturating_sub(1)) => {
                        checked.rows = rows
                    }
                    _ => return Ok(None),
                }
                checked.last = Seq::new(columns.get::<_, i64>(0)?.cast_unsigned());
                count += 1;
            }
            Ok(Some(count))
        };
        match count_flawless() {
            Ok(Some(CHECKS_AT_ONCE)) => Renewal::Checking(checked),
            Ok(Some(_)) if !is_one_due_between(checked.rows, end.place.rows) => Renewal::Done,
            _ => self
                .after_row(checked.last.max(Seq::FIRST))
                .map_or(Renewal::Done, |head| Renewal::After(head.into())),
        }
    }

    fn after_row(&self, seq: Seq) -> Result<Head, LogError> {
        let row = self.row_around(seq)?;
        self.at(Moment::Event(row.seq.plus(row.event.count()).previous()))
    }

    fn renew_after(&self, mut head: Head, end: &Head) -> Result<Head, LogError> {
        let (lock, mut budget, mut work) = (self.append(end)?, Budget::FULL, 0);
        let failed = |error| self.error(error);
        schema::create_snapshots(&self.connection).map_err(failed)?;
        let mut delete = (self
            .connection
            .prepare("DELETE FROM snapshots WHERE seq = ?"))
        .map_err(failed)?;

        for row in self.rows_from(head.next_seq()) {
            let row = row?;
            let earlier = self.before_target_of(&row.event)?;
            let earlier = earlier.as_ref().map(Head::state);
            (budget.before(&row.event, &head.state, earlier)).map_err(|it| self.error(it))?;
            head.follow(&row, earlier).map_err(|it| self.error(it))?;
            work += if earlier.is_some() { ROWS_BETWEEN } else { 1 };
            if !is_due(&row, &head) {
                delete
                    .execute([row.seq.get().cast_signed()])
                    .map_err(failed)?;
                continue;
            }
            store(&self.connection, row.seq, &head).map_err(failed)?;
            if work >= ROWS_AT_ONCE {
                break;
            }
        }
        lock.commit().map(|_| head)
    }
}

/// How many rows come before a snapshot, if it is valid and of this version.
fn rows_before(columns: &rusqlite::Row<'_>) -> Option<u64> {
    let data = columns.get_ref(1).ok()?.as_str().ok()?;
    let (recorded, hash) = (Hash(columns.get(2).ok()?), Hash(columns.get(3).ok()?));
    let Outline { version, place } = serde_json::from_str(data).ok()?;
    (version == VERSION && recorded == checksum(hash, data)).then_some(place.rows)
}

/// Whether a snapshot is due after the row `after`, up to and including the row `until`.
fn is_one_due_between(after: u64, until: u64) -> bool {
    until / ROWS_BETWEEN > after / ROWS_BETWEEN
}

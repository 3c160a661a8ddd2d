//! Snapshots: a cache of heads. A missing, damaged or outdated one only makes loading slower.

mod check;
mod renew;

use std::sync::Arc;

use athanor_rules::game::{Event, StoredState};
use athanor_rules::pack::Pack;
use athanor_rules::units::{Millis, Seq};
use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};

pub use self::check::{Mismatch, SnapshotCheck};
pub(crate) use self::renew::Renewal;
use crate::chain::head::{Head, Place};
use crate::chain::moment::Moment;
use crate::chain::row::{Hash, Row};
use crate::save::file::Log;
use crate::save::schema;

/// Raise this when the stored form, the kinds of event or the reducer's results change. A program uses
/// only snapshots of its own version, so it cannot skip over an event that it does not know.
const VERSION: u32 = 6;
/// About an hour of a game left open.
const ROWS_BETWEEN: u64 = 360;
const LONG_ABSENCE: Millis = Millis::seconds(24 * 3600);
/// How many bad snapshots to pass over before folding from the start.
const MOST_TRIES: u32 = 100;

#[derive(Serialize, Deserialize)]
struct Snapshot {
    version: u32,
    place: Place,
    state: StoredState,
}

/// Whether to take a snapshot of `head`, which `row` has just led to.
pub(super) fn is_due(row: &Row, head: &Head) -> bool {
    let is_slow_to_fold_again = row.event.looks_back_to().is_some()
        || matches!(row.event, Event::Repack(_) | Event::Send(_))
        || row.event.game_time() > LONG_ABSENCE;
    // A snapshot at each opening makes the next load fast, even while older ones are being renewed.
    is_slow_to_fold_again
        || matches!(row.event, Event::Opened(_))
        || (head.place.rows.is_multiple_of(ROWS_BETWEEN) && row.event != Event::Padding)
}

pub(super) fn store(connection: &Connection, row: Seq, head: &Head) -> rusqlite::Result<()> {
    let data = encode(head);
    let (seq, time) = (
        row.get().cast_signed(),
        head.state.time().get().cast_signed(),
    );

    schema::create_snapshots(connection)?;
    let mut insert =
        connection.prepare_cached("INSERT OR REPLACE INTO snapshots VALUES (?, ?, ?, ?)")?;
    insert
        .execute(params![seq, time, data, checksum(head.hash, &data).0])
        .map(drop)
}

fn encode(head: &Head) -> String {
    let snapshot = Snapshot {
        version: VERSION,
        place: head.place.clone(),
        state: StoredState::of(&head.state),
    };
    serde_json::to_string(&snapshot).expect("a state holds only strings and numbers")
}

fn checksum(row_hash: Hash, data: &str) -> Hash {
    Hash::of(&[&row_hash.0, data.as_bytes()])
}

impl Log {
    /// The latest sound snapshot that is not past `moment`.
    pub(super) fn snapshot_before(&self, moment: Moment, origin: &Head) -> Option<Head> {
        self.snapshot_between(Seq::FIRST, moment, origin)
    }

    /// Like [`Self::snapshot_before`], but one from before the event `first` is not even read.
    pub(super) fn snapshot_between(
        &self,
        first: Seq,
        moment: Moment,
        origin: &Head,
    ) -> Option<Head> {
        let (column, bound) = match moment {
            Moment::Time(time) => ("game_ms", time.get()),
            Moment::Event(seq) => ("seq", seq.get()),
        };
        let sql = format!(
            "SELECT s.data, s.checksum, e.hash, s.seq FROM snapshots s CROSS JOIN events e USING (seq)
             WHERE s.{column} <= ? ORDER BY s.{column} DESC, s.seq DESC LIMIT {MOST_TRIES}"
        );
        let mut statement = self.connection.prepare_cached(&sql).ok()?;
        let bound = i64::try_from(bound).unwrap_or(i64::MAX);
        let heads = statement
            .query_map([bound], |columns| {
                let is_wanted = columns.get::<_, i64>(3)? >= first.get().cast_signed();
                Ok(is_wanted.then(|| self.restore(columns, origin)))
            })
            .ok()?;
        heads
            .map_while(|it| it.ok()?)
            .flatten()
            .find(|head| !moment.is_before(head))
    }

    fn restore(&self, columns: &rusqlite::Row<'_>, origin: &Head) -> Option<Head> {
        let data = columns.get_ref(0).ok()?.as_str().ok()?;
        let (recorded, hash) = (Hash(columns.get(1).ok()?), Hash(columns.get(2).ok()?));
        let snapshot: Snapshot = serde_json::from_str(data).ok()?;
        if recorded != checksum(hash, data) || snapshot.version != VERSION {
            return None;
        }
        let pack = match snapshot.state.pack_event() {
            Seq::FIRST => origin.state.shared_pack().clone(),
            repack => self.pack_in(repack)?,
        };
        Some(Head {
            state: snapshot.state.restore(pack)?,
            hash,
            place: snapshot.place,
        })
    }

    fn pack_in(&self, repack: Seq) -> Option<Arc<Pack>> {
        let row = self.rows_from(repack).one_at_a_time().next()?.ok()?;
        let Event::Repack(event) = row.event else {
            return None;
        };
        let known = self
            .repacked
            .take()
            .filter(|pack| *pack.source() == event.pack);
        let pack = known.or_else(|| Pack::parse(&event.pack, "").ok().map(Arc::new));
        self.repacked.replace(pack.clone());
        pack
    }
}

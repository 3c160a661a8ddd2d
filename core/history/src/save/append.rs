//! Appending rows, all or none, under the write lock.

use athanor_rules::game::{Actor, Event, Refusal};
use athanor_rules::pack::Gallery;
use athanor_rules::units::{Seq, Timestamp};
use rusqlite::{Connection, Transaction, TransactionBehavior, params};

use super::connection;
use super::file::Log;
use crate::chain::head::Head;
use crate::chain::row::{Hash, Row};
use crate::error::{Damage, Fault, LogError, LogErrorKind};
use crate::snapshot;

/// A transaction that appends rows. Dropping it without [`Self::commit`] leaves the log as it was.
pub(crate) struct Append<'a> {
    log: &'a Log,
    transaction: Transaction<'a>,
    head: Head,
    snapshots: Vec<(Seq, Head)>,
}

impl Log {
    /// Takes the write lock, and then reads whatever others have appended since `known`.
    pub(crate) fn append(&self, known: &Head) -> Result<Append<'_>, LogError> {
        if !self.is_in_place() {
            return Err(self.error(LogErrorKind::Moved));
        }
        self.forget_pages()?;
        connection::leave_wal(&self.connection);
        let transaction =
            Transaction::new_unchecked(&self.connection, TransactionBehavior::Immediate);
        let transaction = transaction.map_err(|error| self.error(error))?;
        let head = self.newer_than(known)?.unwrap_or_else(|| known.clone());
        self.check_schema()?;
        Ok(Append {
            log: self,
            transaction,
            head,
            snapshots: Vec::new(),
        })
    }

    /// The current head, if others have appended since `known`.
    pub(crate) fn newer_than(&self, known: &Head) -> Result<Option<Head>, LogError> {
        if self.hash_up_to(Seq::new(u64::MAX))? == Some(known.hash) {
            Ok(None)
        } else if self.holds(known)? {
            self.head().map(Some)
        } else {
            self.forget_pages()?;
            Err(self.error(LogErrorKind::Overwritten))
        }
    }

    /// Drops SQLite's page cache. A file that was copied over this one can have the same change
    /// counter, and SQLite would then write its stale pages into that file.
    pub(crate) fn forget_pages(&self) -> Result<(), LogError> {
        self.connection
            .execute_batch("PRAGMA shrink_memory")
            .map_err(|error| self.error(error))
    }

    /// Whether a row of this history ends with that event and has that hash.
    #[doc(hidden)]
    pub fn has_head(&self, event: Seq, hash: Hash) -> Result<bool, LogError> {
        Ok(self.hash_up_to(event)? == Some(hash))
    }

    /// Whether `head` is part of this history.
    pub(super) fn holds(&self, head: &Head) -> Result<bool, LogError> {
        self.has_head(head.state.last_event(), head.hash)
    }
}

impl Append<'_> {
    pub(crate) fn head(&self) -> &Head {
        &self.head
    }

    pub(crate) fn push(
        &mut self,
        at: Timestamp,
        actor: Actor,
        event: Event,
    ) -> Result<(), LogError> {
        let earlier = self.log.before_target_of(&event)?;
        let (row, mut next) = (self.head.next_row(at, actor, event), self.head.clone());
        next.follow(&row, earlier.as_ref().map(Head::state))
            .map_err(|damage| self.refused(damage))?;

        let padding = next.place.reserve.padding_needed(&self.head.state);
        if padding > 0 {
            for _ in 0..padding {
                self.push(self.head.credited(), Actor::Player, Event::Padding)?;
            }
            return self.push(at, actor, row.event);
        }

        self.head = next;
        insert(&self.transaction, &row).map_err(|error| self.log.error(error))?;
        if snapshot::is_due(&row, &self.head) {
            self.snapshots.push((row.seq, self.head.clone()));
        }
        Ok(())
    }

    /// Turns a rejected row into an error. Commands are checked beforehand, but ticks are not, and they
    /// can overflow the game time.
    fn refused(&self, damage: Damage) -> LogError {
        match damage.fault {
            Fault::Illegal(Refusal::EndOfTime) => self.log.error(LogErrorKind::EndOfTime),
            _ => self.log.error(damage),
        }
    }

    pub(crate) fn keep(&self, gallery: &Gallery) {
        self.log.keep(gallery);
    }

    /// Returns once the rows are on the disk.
    pub(crate) fn commit(self) -> Result<Head, LogError> {
        for (row, head) in &self.snapshots {
            // A broken cache must not stop the game. If the failure ended the transaction, the
            // commit below says so.
            if snapshot::store(&self.transaction, *row, head).is_err() {
                break;
            }
        }
        self.transaction
            .commit()
            .map_err(|error| self.log.error(error))?;
        Ok(self.log.translated(self.head))
    }
}

pub(crate) fn insert(connection: &Connection, row: &Row) -> rusqlite::Result<()> {
    let (seq, count) = (row.seq.get().cast_signed(), row.event.count().cast_signed());
    let (at, actor, kind) = (row.at.unix_ms(), row.actor.name(), row.event.kind());
    let mut insert =
        connection.prepare_cached("INSERT INTO events VALUES (?, ?, ?, ?, ?, ?, ?)")?;
    insert
        .execute(params![
            seq,
            count,
            at,
            actor,
            kind,
            row.event.data(),
            row.hash.0
        ])
        .map(drop)
}

//! Keeps the earlier states that a log's later undos and redos will restore.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use athanor_rules::game::{State, StoredState};
use athanor_rules::pack::Pack;
use athanor_rules::units::Seq;
use rusqlite::{Connection, params};

/// States beyond this size go to a temporary file, so that undos of any depth can be read.
const MOST_BYTES_IN_MEMORY: u64 = 64 << 20;

/// Keeps the state from before each target, for only as long as it is needed.
#[derive(Default)]
pub(super) struct UndoStates {
    uses_left: BTreeMap<Seq, u64>,
    /// Each with its size in bytes.
    in_memory: BTreeMap<Seq, (State, u64)>,
    bytes: u64,
    on_disk: BTreeMap<Seq, Arc<Pack>>,
    file: Option<Connection>,
}

impl UndoStates {
    /// `targets` has the target of each undo and redo to come.
    pub(super) fn new(targets: impl IntoIterator<Item = Seq>) -> Self {
        let mut states = Self::default();
        for target in targets {
            *states.uses_left.entry(target).or_default() += 1;
        }
        states
    }

    /// Keeps `state`, which is the one just before the event `seq`, if that is a target.
    pub(super) fn offer(&mut self, seq: Seq, state: &State) -> rusqlite::Result<()> {
        if !self.uses_left.contains_key(&seq) {
            return Ok(());
        }
        let latest = self
            .in_memory
            .last_key_value()
            .map(|(_, (state, _))| state.shared_pack());
        let shares_pack = latest.is_some_and(|it| Arc::ptr_eq(it, state.shared_pack()));
        let bots = 40 * (state.queue().count() + state.orders().count()) as u64;
        let bytes =
            state.world().bytes() + bots + if shares_pack { 0 } else { state.pack().bytes() };
        if self.bytes + bytes <= MOST_BYTES_IN_MEMORY {
            self.bytes += bytes;
            self.in_memory.insert(seq, (state.without_descent(), bytes));
            return Ok(());
        }
        let file = match &mut self.file {
            Some(file) => file,
            none => none.insert(temporary_file()?),
        };
        let data = StoredState::without_bots(state).to_json();
        file.prepare_cached("INSERT OR REPLACE INTO states VALUES (?, ?)")?
            .execute(params![seq.get().cast_signed(), data])?;
        self.on_disk.insert(seq, state.shared_pack().clone());
        Ok(())
    }

    pub(super) fn before(&self, target: Seq) -> rusqlite::Result<Option<Cow<'_, State>>> {
        let Some((file, pack)) = self.file.as_ref().zip(self.on_disk.get(&target)) else {
            return Ok(self.in_memory.get(&target).map(|it| Cow::Borrowed(&it.0)));
        };
        let data: String = file
            .prepare_cached("SELECT data FROM states WHERE seq = ?")?
            .query_row([target.get().cast_signed()], |row| row.get(0))?;
        let stored = serde_json::from_str::<StoredState>(&data).ok();
        Ok(stored.and_then(|it| it.restore(pack.clone()).map(Cow::Owned)))
    }

    /// Counts one use of the state before `target`, and drops it after the last use.
    pub(super) fn release(&mut self, target: Seq) {
        match self.uses_left.get_mut(&target) {
            Some(uses @ 2..) => *uses -= 1,
            _ => {
                self.uses_left.remove(&target);
                self.on_disk.remove(&target);
                self.bytes -= self.in_memory.remove(&target).map_or(0, |(_, bytes)| bytes);
            }
        }
    }
}

fn temporary_file() -> rusqlite::Result<Connection> {
    let file = Connection::open("")?;
    file.execute_batch("CREATE TABLE states (seq INTEGER PRIMARY KEY, data TEXT); BEGIN")?;
    Ok(file)
}

//! What a fold has to know of a save before it begins.

use std::thread;

use athanor_rules::units::Seq;
use rusqlite::OptionalExtension;

use super::file::Log;

impl Log {
    /// The number of the last row, and the target of every undo and redo, without reading any ticks.
    /// These are unchecked, which is safe: the fold checks each undo, so wrong values can only make it
    /// fail.
    pub(crate) fn outline(&self) -> rusqlite::Result<(Seq, Vec<Seq>)> {
        let last: i64 = self
            .connection
            .query_row("SELECT max(seq) FROM events", [], |row| row.get(0))?;
        // Nothing else can be done meanwhile, so a long save is searched on two cores.
        let second = self
            .end_of_stretch(0)?
            .and_then(|_| self.second_connection());
        let middle = if second.is_some() { last / 2 } else { last };
        let targets = thread::scope(|scope| -> rusqlite::Result<_> {
            let later = second.and_then(|log| {
                thread::Builder::new()
                    .spawn_scoped(scope, move || log.targets(middle, last))
                    .ok()
            });
            let mut targets = self.targets(0, middle)?;
            targets.extend(match later {
                Some(thread) => thread
                    .join()
                    .unwrap_or_else(|panic| std::panic::resume_unwind(panic))?,
                None => self.targets(middle, last)?,
            });
            Ok(targets)
        })?;
        Ok((Seq::new(last.cast_unsigned()), targets))
    }

    /// Reads in stretches, so that no writer waits for long.
    fn targets(&self, mut after: i64, last: i64) -> rusqlite::Result<Vec<Seq>> {
        let mut undos = self.connection.prepare(
            "SELECT data ->> 'target' FROM events
             WHERE kind <> 'tick' AND seq > ? AND seq <= ? AND kind IN ('undo', 'redo')",
        )?;
        let mut targets = Vec::new();
        while after < last {
            let end = self.end_of_stretch(after)?.map_or(last, |it| it.min(last));
            for target in undos.query_map([after, end], |row| row.get::<_, Option<i64>>(0))? {
                targets.extend(target?.map(|it| Seq::new(it.cast_unsigned())));
            }
            after = end;
        }
        Ok(targets)
    }

    /// `None` if the rest of the save is one stretch.
    fn end_of_stretch(&self, after: i64) -> rusqlite::Result<Option<i64>> {
        let sql = "SELECT seq FROM events WHERE kind <> 'tick' AND seq > ? ORDER BY seq LIMIT 1 OFFSET 10000";
        let end = self
            .connection
            .prepare_cached(sql)?
            .query_row([after], |row| row.get(0))
            .optional()?;
        Ok(end.filter(|it| *it > after))
    }
}

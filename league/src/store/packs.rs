//! The names of the packs that runs and lots come from. An economy keeps the first name that it is seen with.

use athanor_core::pack::Pack;
use athanor_core::text::printable;
use athanor_rules::pack::builtin;
use rusqlite::Connection;

use super::Queries;
use crate::refusal::{Refusal, Result};

const LONGEST_NAME: usize = 60;

pub(crate) fn note_built_in(db: &Connection) -> Result<()> {
    for name in builtin::names() {
        let pack = Pack::find(name.as_ref()).map_err(Refusal::broken)?;
        db.run("INSERT INTO packs VALUES (?1, ?2, 1) ON CONFLICT DO UPDATE SET name = ?2, is_built_in = 1", (pack.fingerprint(), pack.name()))?;
    }
    Ok(())
}

/// A pack cannot pass for a built-in one by taking its name.
pub(super) fn note(db: &Connection, name: &str, fingerprint: &str) -> Result<()> {
    let mut name: String = printable(name.trim()).chars().take(LONGEST_NAME).collect();
    if db.number(
        "SELECT count(*) FROM packs WHERE is_built_in AND lower(name) = lower(?)",
        [&name],
    )? > 0
    {
        name += " (changed)";
    }
    db.run(
        "INSERT OR IGNORE INTO packs VALUES (?, ?, 0)",
        (fingerprint, name),
    )
    .map(drop)
}

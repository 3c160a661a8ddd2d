//! Creates a save's tables, and detects whether another program has changed them.

use rusqlite::Connection;

const EVENTS: &str = include_str!("schema.sql");

const SNAPSHOTS: &str = "CREATE TABLE IF NOT EXISTS snapshots (
    seq      INTEGER PRIMARY KEY, -- the row of `events` after which it was taken
    game_ms  INTEGER NOT NULL,
    data     TEXT NOT NULL,
    checksum BLOB NOT NULL        -- BLAKE3 of that row's hash and `data`
) STRICT;
CREATE INDEX IF NOT EXISTS snapshots_by_game_time ON snapshots (game_ms);";

const ART: &str =
    "CREATE TABLE IF NOT EXISTS art (file TEXT PRIMARY KEY, bytes BLOB NOT NULL) STRICT;";

pub(super) fn create_events(connection: &Connection) -> rusqlite::Result<()> {
    connection.execute_batch(EVENTS)
}

pub(crate) fn create_snapshots(connection: &Connection) -> rusqlite::Result<()> {
    connection.execute_batch(SNAPSHOTS)
}

pub(super) fn create_art(connection: &Connection) -> rusqlite::Result<()> {
    connection.execute_batch(ART)
}

/// Whether reading `events` takes bounded time. Without its primary key each read would scan the table,
/// and a computed column or a virtual table could run for ever.
pub(super) fn is_safe_to_read(connection: &Connection) -> rusqlite::Result<bool> {
    let sql = "SELECT (SELECT group_concat(name || ' ' || type) FROM pragma_table_info('events') WHERE pk) IS 'seq INTEGER'
        AND NOT EXISTS (
            SELECT 1 FROM sqlite_schema AS t
            WHERE type = 'table' AND lower(name) IN ('events', 'snapshots', 'art')
                AND (rootpage = 0 OR EXISTS (SELECT 1 FROM pragma_table_xinfo(t.name) WHERE hidden)))";
    connection.query_row(sql, [], |row| row.get(0))
}

/// Whether our tables, and every index on them, are exactly as we create them. An added constraint or
/// index could drop a row, delete others, or never finish.
pub(super) fn is_safe_to_write(connection: &Connection) -> rusqlite::Result<bool> {
    let mut statement = connection.prepare_cached(
        "SELECT sql FROM sqlite_schema WHERE type IN ('table', 'index') AND sql IS NOT NULL
            AND lower(tbl_name) IN ('events', 'snapshots', 'art')",
    )?;
    let ours = [EVENTS, SNAPSHOTS, ART].map(|sql| sql.replace(" IF NOT EXISTS", ""));
    let is_ours = |sql: &str| {
        let mut statements = ours.iter().flat_map(|all| all.split(';'));
        statements.any(|own| words(own).eq(words(sql)))
    };
    let mut rows = statement.query([])?;
    while let Some(row) = rows.next()? {
        if !is_ours(row.get_ref(0)?.as_str()?) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Splits SQL into words. Line breaks are kept, since they end comments.
fn words(sql: &str) -> impl Iterator<Item = &str> {
    let lines = sql.trim().split('\n');
    lines.flat_map(|line| line.split_ascii_whitespace().chain(["\n"]))
}

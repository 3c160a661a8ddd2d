//! All that the league knows of an account, for its owner.

use rusqlite::Connection;
use rusqlite::types::ValueRef;
use serde_json::{Map, Value, json};

use crate::refusal::Result;

/// Hashes of passwords and tokens are left out. So are recordings and the library's files, which have addresses of their own.
#[rustfmt::skip]
const PARTS: [(&str, &str); 12] = [
    ("account", "SELECT name, role, ban, created, last_day FROM accounts WHERE id = ?1"),
    ("logins", "SELECT at, kind, address, agent, expires, ended, ending FROM logins WHERE account = ?1"),
    ("actions", "SELECT at, action, actor IS ?1 AS by_you FROM actions WHERE ?1 IN (actor, subject)"),
    ("games", "SELECT ticket AS game, fingerprint, began, (SELECT count(*) FROM heads WHERE game = games.id) AS heads FROM games WHERE account = ?1"),
    ("days_witnessed", "SELECT ticket AS game, min(seen) AS first, max(seen) AS last FROM games JOIN heads ON game = id WHERE account = ?1 GROUP BY id, seen / 86400000"),
    ("deposits", "SELECT ticket AS game, at, hash, lot FROM games JOIN deposits ON game = id WHERE account = ?1"),
    ("receipts", "SELECT ticket AS game, at, receipt FROM games JOIN receipts ON game = id WHERE account = ?1"),
    ("vault", "SELECT id AS lot, fingerprint, good, count, name FROM lots WHERE account = ?1"),
    ("trades", "SELECT trades.id AS trade, status, changed, name AS partner FROM trades JOIN accounts ON accounts.id = opener + partner - ?1 WHERE ?1 IN (opener, partner)"),
    ("offers", "SELECT trade, account = ?1 AS is_yours, copy AS lot FROM offers JOIN trades ON id = trade WHERE ?1 IN (opener, partner)"),
    ("runs", "SELECT head, fingerprint, submitted, is_hidden, marks, '/runs/' || id || '/recording' AS recording FROM runs WHERE account = ?1"),
    ("library", "SELECT name, kind, shared, is_hidden, '/api/library/' || name AS files FROM library WHERE account = ?1"),
];

pub(crate) fn of(db: &Connection, account: u64) -> Result<Value> {
    PARTS
        .iter()
        .map(|(name, sql)| Ok((*name, rows(db, sql, account)?)))
        .collect()
}

fn rows(db: &Connection, sql: &str, account: u64) -> rusqlite::Result<Value> {
    let mut statement = db.prepare(sql)?;
    let names: Vec<String> = statement.column_names().map(str::to_owned).collect();
    let value = |value: ValueRef<'_>| {
        value
            .as_i64()
            .map_or_else(|_| json!(value.as_str().ok()), Value::from)
    };
    statement
        .query_map([account], |row| {
            names
                .iter()
                .map(|name| Ok((name.clone(), value(row.get_ref(name.as_str())?))))
                .collect::<rusqlite::Result<Map<_, _>>>()
        })?
        .collect()
}

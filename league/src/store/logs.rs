//! What the league writes down for those who run it, and when it forgets.

use rusqlite::Connection;

use super::accounts::Account;
use super::{Queries, logins, now};
use crate::limits;
use crate::refusal::Result;

/// The latest so many of a log are shown.
const SHOWN: u64 = 200;

/// What is counted each day.
pub(crate) const USAGE: [&str; 10] = [
    "players",
    "accounts",
    "logins",
    "games",
    "heads",
    "runs",
    "deposits",
    "withdrawals",
    "trades",
    "shared",
];

pub(crate) struct LoginEntry {
    pub(crate) at: i64,
    pub(crate) player: Option<String>,
    /// `game`, `site` or `failed`.
    pub(crate) kind: String,
    pub(crate) address: Option<String>,
    pub(crate) agent: Option<String>,
    pub(crate) ended: Option<(i64, String)>,
}

pub(crate) struct ActionEntry {
    pub(crate) at: i64,
    pub(crate) actor: Option<String>,
    pub(crate) subject: Option<String>,
    pub(crate) action: String,
}

pub(super) fn count(db: &Connection, what: &str) -> Result<()> {
    debug_assert!(USAGE.contains(&what));
    db.run(
        "INSERT INTO usage VALUES (date(), ?, 1) ON CONFLICT DO UPDATE SET count = count + 1",
        [what],
    )
    .map(drop)
}

/// Each account counts once a day.
pub(super) fn count_visit(db: &Connection, account: u64) -> Result<()> {
    match db.run(
        "UPDATE accounts SET last_day = date() WHERE id = ? AND last_day IS NOT date()",
        [account],
    )? {
        0 => Ok(()),
        _ => count(db, "players"),
    }
}

pub(super) fn note_action(
    db: &Connection,
    actor: Option<&Account>,
    subject: u64,
    action: &str,
) -> Result<()> {
    db.run(
        "INSERT INTO actions (at, actor, subject, action) VALUES (?, ?, ?, ?)",
        (now(), actor.map(|it| it.id), subject, action),
    )
    .map(drop)
}

/// Of one account, or of all.
pub(crate) fn logins(db: &Connection, account: Option<u64>) -> Result<Vec<LoginEntry>> {
    let sql = "SELECT at, name, coalesce(kind, 'failed'), address, agent, ended, ending FROM logins LEFT JOIN accounts ON accounts.id = account
        WHERE ?1 IS NULL OR account = ?1 ORDER BY logins.id DESC LIMIT ?2";
    let entry =
        |(at, player, kind, address, agent, ended, ending): (_, _, _, _, _, Option<_>, _)| {
            LoginEntry {
                at,
                player,
                kind,
                address,
                agent,
                ended: ended.zip(ending),
            }
        };
    Ok(db
        .all(sql, (account, SHOWN))?
        .into_iter()
        .map(entry)
        .collect())
}

pub(crate) fn actions(db: &Connection) -> Result<Vec<ActionEntry>> {
    let sql = "SELECT at, actors.name, subjects.name, action FROM actions LEFT JOIN accounts actors ON actors.id = actor
        LEFT JOIN accounts subjects ON subjects.id = subject ORDER BY actions.id DESC LIMIT ?";
    Ok(db
        .all(sql, [SHOWN])?
        .into_iter()
        .map(|(at, actor, subject, action)| ActionEntry {
            at,
            actor,
            subject,
            action,
        })
        .collect())
}

/// The day, what was counted and the count, the latest first.
pub(crate) fn usage(db: &Connection) -> Result<Vec<(String, String, u64)>> {
    db.all(
        "SELECT * FROM usage WHERE day > date('now', '-90 days') ORDER BY day DESC",
        [],
    )
}

pub(crate) fn tidy(db: &Connection) -> Result<()> {
    let (now, kept) = (now(), limits::ADDRESSES_KEPT.get().cast_signed());
    db.run(
        "UPDATE logins SET address = NULL, agent = NULL WHERE address IS NOT NULL AND at < ?",
        [now - kept],
    )?;
    db.run(
        "DELETE FROM logins WHERE account IS NULL AND at < ?",
        [now - kept],
    )?;
    db.run(
        "UPDATE logins SET ended = expires, ending = ? WHERE ended IS NULL AND expires <= ?",
        (logins::EXPIRED, now),
    )?;
    let sql = "DELETE FROM logins WHERE id IN (SELECT id FROM (SELECT id, row_number() OVER (PARTITION BY account ORDER BY id DESC) AS age
        FROM logins WHERE ended IS NOT NULL) WHERE age > ?)";
    db.run(sql, [limits::ENDED_LOGINS])?;
    db.run("DELETE FROM sessions WHERE expires <= ?", [now])
        .map(drop)
}

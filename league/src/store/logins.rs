//! Logins and failed attempts, and the delay that those earn.

use std::net::IpAddr;

use athanor_core::units::{Millis, Timestamp};
use rusqlite::Connection;

use super::accounts::{self, Account, name_key};
use super::{Queries, logs, now};
use crate::league::random;
use crate::limits;
use crate::passwords::Proven;
use crate::refusal::{Refusal, Result};

/// How many failures cost nothing, and the longest delay in seconds. One address waits longer than the name that it guesses at,
/// so a stranger cannot keep the owner out.
const BY_NAME: (u64, u64) = (4, 300);
const BY_ADDRESS: (u64, u64) = (12, 3600);

#[derive(Clone)]
pub(crate) struct Origin {
    pub(crate) address: IpAddr,
    pub(crate) agent: String,
    /// It may have ended long ago.
    pub(crate) token: Option<String>,
}

pub(crate) enum Proof {
    Token(String),
    /// The id of a login, which a browser's session holds.
    Session(u64),
}

#[derive(Clone, Copy)]
pub(crate) enum Ending {
    LoggedOut,
    Replaced,
    Banned,
    NewPassword,
}

impl Ending {
    /// As the log has it, and as the player is told.
    fn text(self) -> &'static str {
        match self {
            Self::LoggedOut => "it was logged out",
            Self::Replaced => {
                "the account logged in from another game, and has one such login at a time"
            }
            Self::Banned => "the account was banned",
            Self::NewPassword => "the password was changed",
        }
    }
}

pub(super) const EXPIRED: &str = "it expired";

pub(crate) fn note_attempt(db: &Connection, name: &str, origin: &Origin) -> Result<u64> {
    let sql = "INSERT INTO logins (account, name_key, at, address, agent) VALUES ((SELECT id FROM accounts WHERE name_key = ?1), ?1, ?2, ?3, ?4) RETURNING id";
    db.number(
        sql,
        (
            name_key(name),
            now(),
            origin.address.to_string(),
            &origin.agent,
        ),
    )
}

/// It goes by the name and not the account, so it tells nothing of whether there is one. At an address where the owner has logged in
/// before, or from a game that has had a login, only the failures with that name from there count.
pub(crate) fn check_delay(db: &Connection, name: &str, origin: &Origin) -> Result<()> {
    let (name, address, since) = (
        name_key(name),
        origin.address.to_string(),
        now() - limits::FAILURES_COUNTED.get().cast_signed(),
    );
    let last_here = db.number(
        "SELECT max(id) FROM logins WHERE name_key = ? AND address = ? AND kind IS NOT NULL",
        (name, &address),
    )?;
    let last = db.number(
        "SELECT max(id) FROM logins WHERE name_key = ? AND kind IS NOT NULL",
        [name],
    )?;
    let failures = |filter| {
        format!(
            "SELECT count(*), coalesce(max(at), 0) FROM logins WHERE kind IS NULL AND at > ? AND {filter}"
        )
    };
    let has_had_login = db.number(
        "SELECT count(*) FROM logins WHERE token = ? AND name_key = ?",
        (origin.token.as_deref().map(hashed), name),
    )? > 0;
    let wait = match last_here {
        0 if !has_had_login => wait(
            db.one(&failures("name_key = ? AND id > ?"), (since, name, last))?,
            BY_NAME,
        )
        .max(wait(
            db.one(&failures("address = ?"), (since, &address))?,
            BY_ADDRESS,
        )),
        _ => wait(
            db.one(
                &failures("name_key = ? AND address = ? AND id > ?"),
                (since, name, &address, last_here),
            )?,
            BY_NAME,
        ),
    };
    if wait == 0 {
        Ok(())
    } else {
        Err(Refusal::too_often("wrong passwords", wait))
    }
}

/// In seconds from now, after so many failures of which the last was then.
fn wait(failures: Option<(u64, i64)>, (free, longest): (u64, u64)) -> u64 {
    let (count, last) = failures.unwrap_or_default();
    let delay = count
        .checked_sub(free)
        .map_or(0, |it| (1 << it.min(20)).min(longest));
    (Timestamp::from_unix_ms(last) + Millis::seconds(delay))
        .since(crate::league::now())
        .get()
        .div_ceil(1000)
}

/// Ends the account's other game login, and returns the new one's token.
pub(crate) fn begin_for_game(db: &Connection, proven: &Proven) -> Result<String> {
    let token = hex::encode(random::<32>()?);
    let sql = "UPDATE logins SET ended = ?, ending = ? WHERE account = ? AND kind = 'game' AND ended IS NULL";
    db.run(sql, (now(), Ending::Replaced.text(), proven.account.id))?;
    begin(db, proven, "game", Some(&token), limits::GAME_LOGIN).map(|()| token)
}

pub(crate) fn begin_for_site(db: &Connection, proven: &Proven) -> Result<()> {
    begin(db, proven, "site", None, limits::SITE_LOGIN)
}

fn begin(
    db: &Connection,
    proven: &Proven,
    kind: &str,
    token: Option<&str>,
    length: Millis,
) -> Result<()> {
    let known =
        accounts::with_password(db, &proven.account.name)?.filter(|(_, hash)| *hash == proven.hash);
    if let Some(reason) = known
        .ok_or(Refusal::stranger(
            "the password has just been changed; use the new one",
        ))?
        .0
        .ban
    {
        return Err(Refusal::forbidden(format!(
            "this account is banned ({reason}); ask whoever runs the league"
        )));
    }
    let expires = now() + length.get().cast_signed();
    db.run(
        "UPDATE logins SET kind = ?, token = ?, expires = ? WHERE id = ?",
        (kind, token.map(hashed), expires, proven.attempt),
    )?;
    logs::count(db, "logins")
}

fn hashed(token: &str) -> [u8; 32] {
    blake3::hash(token.as_bytes()).into()
}

/// The login and its account, or why there is none.
pub(crate) fn find(db: &Connection, proof: &Proof) -> Result<(u64, Account)> {
    let found: Option<(u64, u64, i64, Option<String>)> = match proof {
        Proof::Token(token) => db.one(
            "SELECT id, account, expires, ending FROM logins WHERE token = ?",
            [hashed(token)],
        )?,
        Proof::Session(login) => db.one(
            "SELECT id, account, expires, ending FROM logins WHERE id = ? AND kind = 'site'",
            [login],
        )?,
    };
    let (login, account, expires, ending) = found.ok_or(Refusal::stranger(
        "this login is not known here; log in again",
    ))?;
    if let Some(ending) = ending.as_deref().or((expires <= now()).then_some(EXPIRED)) {
        return Err(Refusal::stranger(format!(
            "this login has ended, because {ending}; log in again"
        )));
    }
    logs::count_visit(db, account)?;
    Ok((login, accounts::get(db, account)?))
}

pub(crate) fn end(db: &Connection, login: Option<u64>) -> Result<()> {
    db.run(
        "UPDATE logins SET ended = ?, ending = ? WHERE id = ?",
        (now(), Ending::LoggedOut.text(), login),
    )
    .map(drop)
}

pub(super) fn end_all(db: &Connection, account: u64, ending: Ending) -> Result<()> {
    db.run("UPDATE logins SET ended = ?, ending = ? WHERE account = ? AND kind IS NOT NULL AND ended IS NULL", (now(), ending.text(), account)).map(drop)
}

//! Accounts, their roles and their bans.

use athanor_core::text::printable;
use athanor_rules::text::excerpt;
use rusqlite::{Connection, Row};

use super::logins::{self, Ending};
use super::{Queries, id, logs, now, trades};
use crate::permissions::Role;
use crate::refusal::{Refusal, Result};

const LONGEST_NAME: usize = 32;
const LONGEST_REASON: usize = 300;
pub(crate) const PAGE: u64 = 200;

#[derive(Clone, Debug)]
pub(crate) struct Account {
    pub(crate) id: u64,
    pub(crate) name: String,
    pub(crate) role: Role,
    /// The reason.
    pub(crate) ban: Option<String>,
    pub(crate) created: i64,
}

impl TryFrom<&Row<'_>> for Account {
    type Error = rusqlite::Error;

    fn try_from(row: &Row<'_>) -> rusqlite::Result<Self> {
        Ok(Self {
            id: row.get("id")?,
            name: row.get("name")?,
            role: row.get("role")?,
            ban: row.get("ban")?,
            created: row.get("created")?,
        })
    }
}

/// Returns it without the spaces around it.
pub(crate) fn check_name(name: &str) -> Result<&str> {
    let name = name.trim();
    let is_fit = name.starts_with(char::is_alphanumeric)
        && name.chars().count() <= LONGEST_NAME
        && name
            .chars()
            .all(|it| it.is_alphanumeric() || "-_.' ".contains(it))
        && !name.contains("  ")
        && printable(name) == name;
    let cause = format!(
        "a name has up to {LONGEST_NAME} letters and digits, with single spaces and - _ . ' after the first; choose another"
    );
    is_fit.then_some(name).ok_or(Refusal::invalid(cause))
}

/// It is a hash, because the log of failed attempts holds it too, and people type passwords where their name belongs.
pub(super) fn name_key(name: &str) -> [u8; 32] {
    blake3::hash(name.trim().to_lowercase().as_bytes()).into()
}

pub(crate) fn create(db: &Connection, name: &str, password: &str) -> Result<Account> {
    if find(db, name)?.is_some() {
        return Err(Refusal::conflict(format!(
            "the name {name} is taken; choose another, or log in if it is yours"
        )));
    }
    db.run(
        "INSERT INTO accounts (name, name_key, password, created) VALUES (?, ?, ?, ?)",
        (name, name_key(name), password, now()),
    )?;
    logs::count(db, "accounts")?;
    named(db, name)
}

pub(crate) fn find(db: &Connection, name: &str) -> Result<Option<Account>> {
    db.one(
        "SELECT * FROM accounts WHERE name_key = ?",
        [name_key(name)],
    )
}

pub(crate) fn named(db: &Connection, name: &str) -> Result<Account> {
    find(db, name)?.ok_or_else(|| {
        Refusal::missing(format!(
            "there is no player `{}`; check the name",
            excerpt(name)
        ))
    })
}

pub(crate) fn get(db: &Connection, account: u64) -> Result<Account> {
    db.one("SELECT * FROM accounts WHERE id = ?", [id(account)])?
        .ok_or(Refusal::missing(
            "there is no such player; the account may have been deleted",
        ))
}

/// With the hash of its password.
pub(crate) fn with_password(db: &Connection, name: &str) -> Result<Option<(Account, String)>> {
    let hash: Option<(String,)> = db.one(
        "SELECT password FROM accounts WHERE name_key = ?",
        [name_key(name)],
    )?;
    Ok(find(db, name)?.zip(hash.map(|it| it.0)))
}

/// One page, by name. `part` is a part of the name.
pub(crate) fn list(db: &Connection, part: &str, page: u32) -> Result<Vec<Account>> {
    let sql = "SELECT * FROM accounts WHERE ban IS NULL AND instr(lower(name), lower(?)) ORDER BY name COLLATE NOCASE LIMIT ? OFFSET ?";
    db.all(sql, (part, PAGE, PAGE * u64::from(page)))
}

pub(crate) fn banned(db: &Connection) -> Result<Vec<Account>> {
    db.all(
        "SELECT * FROM accounts WHERE ban IS NOT NULL ORDER BY name COLLATE NOCASE",
        [],
    )
}

/// In bytes.
pub(crate) fn storage_used(db: &Connection, account: u64) -> Result<u64> {
    let sql = "SELECT bookkeeping + (SELECT coalesce(sum(bytes), 0) FROM runs WHERE account = ?1)
        + (SELECT coalesce(sum(bytes), 0) FROM library WHERE account = ?1) FROM accounts WHERE id = ?1";
    db.number(sql, [account])
}

/// Call it after storing. A refusal rolls that back.
pub(super) fn check_storage(db: &Connection, account: u64, most: u64) -> Result<()> {
    let cause = || {
        Refusal::conflict(format!(
            "an account may store {} MiB, and yours is full; delete a run or a library entry on the site",
            most >> 20
        ))
    };
    (storage_used(db, account)? <= most)
        .then_some(())
        .ok_or_else(cause)
}

pub(super) fn charge(db: &Connection, account: u64, bytes: u64) -> Result<()> {
    db.run(
        "UPDATE accounts SET bookkeeping = bookkeeping + ? WHERE id = ?",
        (bytes, account),
    )
    .map(drop)
}

/// Without an actor, it is done on the command line. The same goes for the next.
pub(crate) fn set_role(
    db: &Connection,
    actor: Option<&Account>,
    subject: &Account,
    role: Role,
) -> Result<()> {
    if actor.is_some_and(|it| it.id == subject.id) {
        return Err(Refusal::forbidden(
            "nobody changes their own role; ask another admin",
        ));
    }
    db.run(
        "UPDATE accounts SET role = ? WHERE id = ?",
        (role.name(), subject.id),
    )?;
    logs::note_action(
        db,
        actor,
        subject.id,
        &format!("gave the role {}", role.name()),
    )
}

pub(crate) fn set_password(
    db: &Connection,
    actor: Option<&Account>,
    subject: &Account,
    hash: &str,
) -> Result<()> {
    db.run(
        "UPDATE accounts SET password = ? WHERE id = ?",
        (hash, subject.id),
    )?;
    logins::end_all(db, subject.id, Ending::NewPassword)?;
    actor.map_or_else(
        || logs::note_action(db, None, subject.id, "set a new password"),
        |_| Ok(()),
    )
}

/// Without a reason, it lifts the ban.
pub(crate) fn ban(
    db: &Connection,
    actor: &Account,
    subject: &Account,
    reason: Option<&str>,
) -> Result<()> {
    if subject.role >= actor.role {
        return Err(Refusal::forbidden(
            "one can only ban those of a lower role; an admin can take the role away first",
        ));
    }
    let reason = reason.map(|it| {
        printable(it.trim())
            .chars()
            .take(LONGEST_REASON)
            .collect::<String>()
    });
    db.run(
        "UPDATE accounts SET ban = ? WHERE id = ?",
        (&reason, subject.id),
    )?;
    if reason.is_some() {
        logins::end_all(db, subject.id, Ending::Banned)?;
        trades::cancel_all(db, subject.id)?;
    }
    logs::note_action(
        db,
        Some(actor),
        subject.id,
        &reason.map_or("lifted the ban".to_owned(), |it| format!("banned: {it}")),
    )
}

/// Everything of the account goes with it.
pub(crate) fn delete(db: &Connection, account: &Account) -> Result<()> {
    db.run(
        "DELETE FROM logins WHERE name_key = ?",
        [name_key(&account.name)],
    )?;
    db.run("DELETE FROM accounts WHERE id = ?", [account.id])
        .map(drop)
}

//! The packs, mazes and minds that players share.

use athanor_client::protocol::Shared;
use athanor_rules::text::excerpt;
use rusqlite::Connection;

use super::accounts::{self, Account};
use super::{Queries, logs, now};
use crate::checks::CheckedBundle;
use crate::guard::Visitor;
use crate::limits;
use crate::permissions::Permission;
use crate::refusal::{Refusal, Result};

const SHOWN: &str = "FROM library JOIN accounts ON accounts.id = account WHERE (NOT is_hidden AND ban IS NULL OR account IS ?1 OR ?2)";

pub(crate) struct Entry {
    pub(crate) shared: Shared,
    pub(crate) owner: u64,
    pub(crate) is_hidden: bool,
}

/// What is hidden is there only for its owner and for moderators.
pub(crate) fn list(db: &Connection, visitor: &Visitor) -> Result<Vec<Entry>> {
    let sql = format!(
        "SELECT library.name, kind, accounts.name, about, account, is_hidden {SHOWN} ORDER BY kind DESC, library.name"
    );
    let entry = |(name, kind, player, about, owner, is_hidden): (_, String, _, _, _, _)| {
        Ok(Entry {
            shared: Shared {
                name,
                kind: serde_json::from_value(kind.into())?,
                player,
                about,
            },
            owner,
            is_hidden,
        })
    };
    db.all(&sql, (visitor.id(), visitor.may(Permission::Hide)))?
        .into_iter()
        .map(entry)
        .collect()
}

/// In JSON.
pub(crate) fn bundle(db: &Connection, visitor: &Visitor, name: &str) -> Result<String> {
    let found = db.one(
        &format!("SELECT bundle {SHOWN} AND library.name = ?3"),
        (visitor.id(), visitor.may(Permission::Hide), name),
    )?;
    found.map(|(it,)| it).ok_or_else(|| missing(name))
}

fn missing(name: &str) -> Refusal {
    Refusal::missing(format!(
        "the library has no `{}`; look at what it lists",
        excerpt(name)
    ))
}

/// Its owner, and whether it is hidden.
fn standing(db: &Connection, name: &str) -> Result<Option<(u64, bool)>> {
    db.one(
        "SELECT account, is_hidden FROM library WHERE name = ?",
        [name],
    )
}

fn hidden() -> Refusal {
    Refusal::conflict("a moderator has hidden that entry, so it stays as their record; ask them")
}

pub(crate) fn add(
    db: &Connection,
    me: &Account,
    CheckedBundle { name, kind, about }: CheckedBundle,
    bundle: &str,
    storage: u64,
) -> Result<Shared> {
    match standing(db, &name)? {
        Some((owner, _)) if owner != me.id => {
            return Err(Refusal::conflict(format!(
                "another player has shared something as {name}; choose another name"
            )));
        }
        Some((_, true)) => return Err(hidden()),
        _ => db.run(
            "REPLACE INTO library VALUES (?, ?, ?, ?, ?, 0, ?, ?)",
            (
                &name,
                me.id,
                kind.name(),
                &about,
                now(),
                bundle.len(),
                bundle,
            ),
        )?,
    };
    if db.number("SELECT count(*) FROM library WHERE account = ?", [me.id])? > limits::SHARED {
        return Err(Refusal::conflict(format!(
            "an account shares {} things at most; delete one on the site first",
            limits::SHARED
        )));
    }
    accounts::check_storage(db, me.id, storage)?;
    logs::count(db, "shared").map(|()| Shared {
        name,
        kind,
        player: me.name.clone(),
        about,
    })
}

pub(crate) fn hide(db: &Connection, actor: &Account, name: &str, is_hidden: bool) -> Result<()> {
    let (owner, _) = standing(db, name)?.ok_or_else(|| missing(name))?;
    db.run(
        "UPDATE library SET is_hidden = ? WHERE name = ?",
        (is_hidden, name),
    )?;
    logs::note_action(
        db,
        Some(actor),
        owner,
        &format!(
            "{} {name} in the library",
            if is_hidden { "hid" } else { "restored" }
        ),
    )
}

pub(crate) fn delete(db: &Connection, me: u64, name: &str) -> Result<()> {
    match standing(db, name)?
        .filter(|(owner, _)| *owner == me)
        .ok_or_else(|| missing(name))?
    {
        (_, true) => Err(hidden()),
        _ => db
            .run("DELETE FROM library WHERE name = ?", [name])
            .map(drop),
    }
}

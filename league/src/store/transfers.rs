//! Deposits and withdrawals. A deposit is named by its head and a receipt by its number, so asking twice does each once.

use athanor_client::protocol::{Point, Portion, Verdict};
use athanor_rules::game::Receipt;
use ed25519_dalek::SigningKey;
use rusqlite::Connection;

use super::games::{self, Game};
use super::{Queries, accounts, id, logs, now, vault};
use crate::checks::CheckedDeposit;
use crate::limits;
use crate::refusal::{Refusal, Result};

pub(crate) fn verdict(db: &Connection, game: &Game, hash: &str) -> Result<Option<Verdict>> {
    Ok(db
        .one(
            "SELECT lot FROM deposits WHERE game = ? AND hash = ?",
            (game.id, hash),
        )?
        .map(|(lot,)| Verdict { lot }))
}

pub(crate) fn deposit(
    db: &Connection,
    game: &Game,
    checked: &CheckedDeposit,
    storage: u64,
) -> Result<Verdict> {
    let Point { event, hash } = &checked.head;
    if let Some(verdict) = verdict(db, game, hash)? {
        return Ok(verdict);
    } else if game.last_deposit != checked.after {
        return Err(Refusal::busy(
            "another deposit of this game came in between",
        ));
    }
    let lot = vault::add(db, game.account, &checked.lot)?;
    db.run(
        "UPDATE games SET deposit_event = ?, deposit_hash = ? WHERE id = ?",
        (event.get(), hash, game.id),
    )?;
    logs::count(db, "deposits")?;
    let verdict = decide(db, game, hash, Some(lot))?;
    accounts::check_storage(db, game.account, storage).map(|()| verdict)
}

/// Rules the deposit out for good, unless it has been taken. A full account can do this too, since it gets its goods back by it.
pub(crate) fn call_off(db: &Connection, game: &Game, hash: &str) -> Result<Verdict> {
    games::check_hash(hash)?;
    verdict(db, game, hash)?.map_or_else(|| decide(db, game, hash, None), Ok)
}

fn decide(db: &Connection, game: &Game, hash: &str, lot: Option<u64>) -> Result<Verdict> {
    db.run(
        "INSERT INTO deposits VALUES (?, ?, ?, ?)",
        (game.id, hash, now(), lot),
    )?;
    accounts::charge(db, game.account, limits::BYTES_OF_A_TRANSFER).map(|()| Verdict { lot })
}

pub(crate) fn receipt(db: &Connection, game: &Game, number: u64) -> Result<Option<Receipt>> {
    let found: Option<(String,)> = db.one(
        "SELECT receipt FROM receipts WHERE game = ? AND number = ?",
        (game.id, id(number)),
    )?;
    Ok(found.map(|it| serde_json::from_str(&it.0)).transpose()?)
}

pub(crate) fn withdraw(
    db: &Connection,
    key: &SigningKey,
    game: &Game,
    number: u64,
    portion: Portion,
) -> Result<Receipt> {
    let next = game.receipts(db)? + 1;
    if let Some(receipt) = receipt(db, game, number)? {
        return Ok(receipt);
    } else if number != next {
        return Err(Refusal::conflict(format!(
            "the next receipt of this game is number {next}; if the league was restored from a backup, begin a new game"
        )));
    }
    let lot = vault::take(db, game.account, portion)?;
    if lot.fingerprint != game.fingerprint {
        return Err(Refusal::conflict(format!(
            "that lot is from {}; withdraw it into a league game of the very same pack",
            lot.pack
        )));
    }
    let receipt = Receipt::issue(key, &game.ticket, number, lot.lot, lot.goods);
    db.run(
        "INSERT INTO receipts VALUES (?, ?, ?, ?)",
        (game.id, number, now(), serde_json::to_string(&receipt)?),
    )?;
    accounts::charge(db, game.account, limits::BYTES_OF_A_TRANSFER)?;
    logs::count(db, "withdrawals").map(|()| receipt)
}

/// `head` is that of the save which has used the receipts up to this one.
pub(crate) fn note_use(db: &Connection, game: &Game, number: u64, head: &Point) -> Result<()> {
    games::check_point(head)?;
    if (game.receipts_used + 1..=game.receipts(db)?).contains(&number) {
        let sql =
            "UPDATE games SET receipts_used = ?, receipt_event = ?, receipt_hash = ? WHERE id = ?";
        db.run(sql, (number, head.event.get(), &head.hash, game.id))?;
    }
    Ok(())
}

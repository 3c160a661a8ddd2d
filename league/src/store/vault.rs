//! Each account's lots. Goods come and go only through [`add`] and [`take`].

use athanor_client::protocol::{Lot, Portion};
use athanor_rules::game::{Good, Goods, MOST_TRADED};
use rusqlite::Connection;

use super::{Queries, id, packs, trades};
use crate::limits;
use crate::refusal::{Refusal, Result};

const LOTS: &str = "SELECT id, lots.name, packs.name, fingerprint, card, good, count FROM lots JOIN packs USING (fingerprint) WHERE account = ?";

fn lot(
    (lot, name, pack, fingerprint, card, good, count): (
        u64,
        String,
        String,
        String,
        String,
        String,
        u64,
    ),
) -> Result<Lot> {
    let good: Good = serde_json::from_str(&good)?;
    Ok(Lot {
        lot,
        id: good.id().to_owned(),
        name,
        pack,
        fingerprint,
        card: serde_json::from_str(&card)?,
        goods: Goods { count, good },
    })
}

pub(crate) fn list(db: &Connection, account: u64) -> Result<Vec<Lot>> {
    db.all(&format!("{LOTS} ORDER BY id"), [account])?
        .into_iter()
        .map(lot)
        .collect()
}

/// The lot with that count, if the vault has so many.
pub(super) fn portion(db: &Connection, account: u64, wanted: Portion) -> Result<Lot> {
    let missing = || {
        Refusal::missing(format!(
            "your vault has no lot {}; it may have been withdrawn or traded",
            wanted.lot
        ))
    };
    let mut lot = lot(db
        .one(&format!("{LOTS} AND id = ?"), (account, id(wanted.lot)))?
        .ok_or_else(missing)?)?;
    if !(1..=lot.goods.count).contains(&wanted.count) {
        return Err(Refusal::conflict(format!(
            "lot {} holds {1}; give a count from 1 to {1}",
            lot.lot, lot.goods.count
        )));
    }
    lot.goods.count = wanted.count;
    Ok(lot)
}

pub(super) fn take(db: &Connection, account: u64, wanted: Portion) -> Result<Lot> {
    let lot = portion(db, account, wanted)?;
    db.run(
        "DELETE FROM lots WHERE id = ? AND count = ?",
        (wanted.lot, wanted.count),
    )?;
    db.run(
        "UPDATE lots SET count = count - ? WHERE id = ?",
        (wanted.count, wanted.lot),
    )?;
    trades::follow_lot(
        db,
        wanted.lot,
        db.number("SELECT count FROM lots WHERE id = ?", [wanted.lot])?,
    )
    .map(|()| lot)
}

/// Returns the lot that holds the goods now. Those of one kind share a lot, but for scrolls.
pub(super) fn add(db: &Connection, account: u64, lot: &Lot) -> Result<u64> {
    packs::note(db, &lot.pack, &lot.fingerprint)?;
    let (good, count) = (serde_json::to_string(&lot.goods.good)?, lot.goods.count);
    let most = if matches!(lot.goods.good, Good::Scroll(_)) {
        1
    } else {
        MOST_TRADED
    };
    let sql =
        "SELECT id FROM lots WHERE account = ? AND fingerprint = ? AND good = ? AND count + ? <= ?";
    if let Some((same,)) = db.one(sql, (account, &lot.fingerprint, &good, count, most))? {
        return db
            .run(
                "UPDATE lots SET count = count + ? WHERE id = ?",
                (count, same),
            )
            .map(|_| same);
    }
    if db.number("SELECT count(*) FROM lots WHERE account = ?", [account])? >= limits::LOTS {
        return Err(Refusal::conflict(format!(
            "a vault holds {} lots, and this would overfill one; withdraw some first",
            limits::LOTS
        )));
    }
    let sql = "INSERT INTO lots (account, fingerprint, good, count, name, card) VALUES (?, ?, ?, ?, ?, ?) RETURNING id";
    db.number(
        sql,
        (
            account,
            &lot.fingerprint,
            good,
            count,
            &lot.name,
            serde_json::to_string(&lot.card)?,
        ),
    )
}

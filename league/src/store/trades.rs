//! Trades between two vaults. Nothing moves until both have agreed to the same version.

use athanor_client::protocol::{Lot, Portion, Side, Trade, TradeStatus};
use rusqlite::Connection;

use super::{Queries, accounts, id, logs, now, vault};
use crate::limits;
use crate::refusal::{Refusal, Result};

const LISTED: u64 = 100;

/// As the account `me` sees it.
pub(crate) fn get(db: &Connection, me: u64, trade: u64) -> Result<Trade> {
    let sql = "SELECT status, version, opener + partner - ?1, agreed FROM trades WHERE id = ?2 AND ?1 IN (opener, partner)";
    let missing = || {
        Refusal::missing(format!(
            "you have no trade {trade}; the other player may have left the league"
        ))
    };
    let (status, version, other, agreed): (String, _, u64, Option<u64>) =
        db.one(sql, (me, id(trade)))?.ok_or_else(missing)?;
    let status = serde_json::from_value(status.into())?;
    let side = |account| -> Result<_> {
        let copies: Vec<(String,)> = db.all(
            "SELECT copy FROM offers WHERE trade = ? AND account = ? ORDER BY lot",
            (trade, account),
        )?;
        Ok(Side {
            player: accounts::get(db, account)?.name,
            agreed: status == TradeStatus::Done || agreed == Some(account),
            lots: copies
                .iter()
                .map(|it| serde_json::from_str(&it.0))
                .collect::<serde_json::Result<_>>()?,
        })
    };
    Ok(Trade {
        trade,
        status,
        version,
        yours: side(me)?,
        theirs: side(other)?,
    })
}

pub(crate) fn list(db: &Connection, me: u64) -> Result<Vec<Trade>> {
    let sql = "SELECT id FROM trades WHERE opener = ?1 OR partner = ?1 ORDER BY status != 'open', changed DESC LIMIT ?2";
    db.all(sql, (me, LISTED))?
        .into_iter()
        .map(|(trade,)| get(db, me, trade))
        .collect()
}

pub(crate) fn open(db: &Connection, me: u64, partner: &str) -> Result<Trade> {
    let partner = accounts::named(db, partner)?;
    let sql = "SELECT id FROM trades WHERE status = 'open' AND (opener = ?1 AND partner = ?2 OR opener = ?2 AND partner = ?1)";
    if let Some((trade,)) = db.one(sql, (me, partner.id))? {
        return get(db, me, trade);
    } else if partner.id == me {
        return Err(Refusal::invalid(
            "a trade takes two; to move goods between your own games, deposit and withdraw them",
        ));
    } else if partner.ban.is_some() {
        return Err(Refusal::conflict(format!(
            "{} is banned, and cannot trade",
            partner.name
        )));
    } else if db.number(
        "SELECT count(*) FROM trades WHERE status = 'open' AND opener = ?",
        [me],
    )? >= limits::OPEN_TRADES
    {
        return Err(Refusal::conflict(format!(
            "you have opened {} trades that have not ended; cancel one first",
            limits::OPEN_TRADES
        )));
    }
    // Trades that came to nothing do not pile up.
    db.run(
        "DELETE FROM trades WHERE status = 'cancelled' AND opener = ? AND partner = ?",
        (me, partner.id),
    )?;
    get(
        db,
        me,
        db.number(
            "INSERT INTO trades (opener, partner, changed) VALUES (?, ?, ?) RETURNING id",
            (me, partner.id, now()),
        )?,
    )
}

fn check_open(trade: &Trade) -> Result<()> {
    let cause = || {
        Refusal::conflict(format!(
            "trade {} is {}; open a new one",
            trade.trade,
            trade.status.name()
        ))
    };
    (trade.status == TradeStatus::Open)
        .then_some(())
        .ok_or_else(cause)
}

pub(crate) fn offer(db: &Connection, me: u64, trade: u64, portion: Portion) -> Result<Trade> {
    let before = get(db, me, trade)?;
    check_open(&before)?;
    let laid = before
        .yours
        .lots
        .iter()
        .find(|it| it.lot == portion.lot)
        .map_or(0, |it| it.goods.count);
    if portion.count == 0 && laid > 0 {
        take_back(db, trade, portion.lot)?;
    } else if portion.count != laid {
        let lot = vault::portion(db, me, portion)?;
        // Anyone can write a pack with cash of the same name.
        if let Some(other) = before
            .yours
            .lots
            .iter()
            .chain(&before.theirs.lots)
            .find(|it| it.fingerprint != lot.fingerprint)
        {
            return Err(Refusal::conflict(format!(
                "this trade holds goods of {}, and that lot is from another economy; one trade is for one pack",
                other.pack
            )));
        } else if laid == 0 && before.yours.lots.len() as u64 >= limits::LOTS_IN_AN_OFFER {
            return Err(Refusal::conflict(format!(
                "a side lays down {} lots at most; make a second trade",
                limits::LOTS_IN_AN_OFFER
            )));
        }
        db.run(
            "REPLACE INTO offers VALUES (?, ?, ?, ?)",
            (trade, lot.lot, me, serde_json::to_string(&lot)?),
        )?;
        note_change(db, trade)?;
    }
    get(db, me, trade)
}

fn take_back(db: &Connection, trade: u64, lot: u64) -> Result<()> {
    db.run(
        "DELETE FROM offers WHERE trade = ? AND lot = ?",
        (trade, lot),
    )?;
    note_change(db, trade)
}

fn note_change(db: &Connection, trade: u64) -> Result<()> {
    db.run(
        "UPDATE trades SET version = version + 1, agreed = NULL, changed = ? WHERE id = ?",
        (now(), trade),
    )
    .map(drop)
}

/// Takes a lot off every table where more of it lies than is `left`.
pub(super) fn follow_lot(db: &Connection, lot: u64, left: u64) -> Result<()> {
    let sql = "SELECT trade FROM offers JOIN trades ON id = trade WHERE lot = ? AND status = 'open' AND copy ->> 'count' > ?";
    db.all(sql, (lot, left))?
        .into_iter()
        .try_for_each(|(trade,)| take_back(db, trade, lot))
}

pub(crate) fn agree(db: &Connection, me: u64, trade: u64, version: u64) -> Result<Trade> {
    let before = get(db, me, trade)?;
    if before.status == TradeStatus::Done && before.version == version {
        return Ok(before);
    }
    check_open(&before)?;
    if before.version != version {
        return Err(Refusal::conflict(format!(
            "the trade is at version {}, so it has changed since you saw it; look again before you agree",
            before.version
        )));
    } else if before.yours.lots.is_empty() && before.theirs.lots.is_empty() {
        return Err(Refusal::conflict(
            "nothing is laid down yet; offer a lot first",
        ));
    } else if before.theirs.agreed {
        swap(db, me, &before)?;
    } else {
        db.run(
            "UPDATE trades SET agreed = ?, changed = ? WHERE id = ?",
            (me, now(), trade),
        )?;
    }
    get(db, me, trade)
}

/// All is taken before any is added, so that two full vaults can swap.
fn swap(db: &Connection, me: u64, trade: &Trade) -> Result<()> {
    let other = accounts::named(db, &trade.theirs.player)?.id;
    end(db, trade.trade, TradeStatus::Done)?;
    let take = |from, side: &Side| -> Result<Vec<Lot>> {
        side.lots
            .iter()
            .map(|it| {
                vault::take(
                    db,
                    from,
                    Portion {
                        lot: it.lot,
                        count: it.goods.count,
                    },
                )
            })
            .collect()
    };
    for (to, lots) in [
        (other, take(me, &trade.yours)?),
        (me, take(other, &trade.theirs)?),
    ] {
        lots.iter()
            .try_for_each(|it| vault::add(db, to, it).map(drop))?;
    }
    let sql = "DELETE FROM trades WHERE id IN (SELECT id FROM trades WHERE status != 'open' AND opener = ? ORDER BY changed DESC LIMIT -1 OFFSET ?)";
    [me, other]
        .into_iter()
        .try_for_each(|it| db.run(sql, (it, limits::ENDED_TRADES)).map(drop))?;
    logs::count(db, "trades")
}

pub(crate) fn cancel(db: &Connection, me: u64, trade: u64) -> Result<Trade> {
    let before = get(db, me, trade)?;
    if before.status != TradeStatus::Cancelled {
        check_open(&before)?;
        end(db, trade, TradeStatus::Cancelled)?;
    }
    get(db, me, trade)
}

pub(super) fn cancel_all(db: &Connection, account: u64) -> Result<()> {
    let open = db.all(
        "SELECT id FROM trades WHERE status = 'open' AND ? IN (opener, partner)",
        [account],
    )?;
    open.into_iter()
        .try_for_each(|(trade,)| end(db, trade, TradeStatus::Cancelled))
}

fn end(db: &Connection, trade: u64, status: TradeStatus) -> Result<()> {
    db.run(
        "UPDATE trades SET status = ?, agreed = NULL, changed = ? WHERE id = ?",
        (status.name(), now(), trade),
    )
    .map(drop)
}

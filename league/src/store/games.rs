//! League games, and the heads that were witnessed of them.

use athanor_client::protocol::{GameRecord, NewGame, Point, Sighting};
use athanor_core::log::Hash;
use athanor_core::units::{Seq, Timestamp};
use athanor_rules::game::Ticket;
use ed25519_dalek::SigningKey;
use rusqlite::{Connection, Row};

use super::accounts::{self, Account};
use super::{Queries, logs, now};
use crate::league::random;
use crate::limits;
use crate::refusal::{Refusal, Result};

/// No log has more events.
const LAST_EVENT: u64 = 1 << 53;
const LONGEST_FINGERPRINT: usize = 64;

pub(crate) struct Game {
    pub(crate) id: u64,
    /// What its ticket calls it.
    pub(crate) ticket: String,
    pub(crate) account: u64,
    pub(crate) fingerprint: String,
    pub(crate) last_deposit: Option<Point>,
    last_receipt: Option<Point>,
    pub(super) receipts_used: u64,
}

impl TryFrom<&Row<'_>> for Game {
    type Error = rusqlite::Error;

    fn try_from(row: &Row<'_>) -> rusqlite::Result<Self> {
        let point = |event: &str, hash: &str| -> rusqlite::Result<_> {
            Ok(row
                .get::<_, Option<u64>>(event)?
                .zip(row.get(hash)?)
                .map(|(event, hash)| Point {
                    event: Seq::new(event),
                    hash,
                }))
        };
        Ok(Self {
            id: row.get("id")?,
            ticket: row.get("ticket")?,
            account: row.get("account")?,
            fingerprint: row.get("fingerprint")?,
            last_deposit: point("deposit_event", "deposit_hash")?,
            last_receipt: point("receipt_event", "receipt_hash")?,
            receipts_used: row.get("receipts_used")?,
        })
    }
}

impl Game {
    /// The heads that a history needs in order to trade.
    pub(crate) fn traded(&self) -> Vec<Point> {
        self.last_deposit
            .iter()
            .chain(&self.last_receipt)
            .cloned()
            .collect()
    }

    pub(super) fn receipts(&self, db: &Connection) -> Result<u64> {
        db.number("SELECT max(number) FROM receipts WHERE game = ?", [self.id])
    }

    pub(crate) fn record(&self, db: &Connection) -> Result<GameRecord> {
        Ok(GameRecord {
            witnessed: self.last_head(db)?,
            traded: self.traded(),
            receipts: self.receipts(db)?,
            used: self.receipts_used,
        })
    }

    fn last_head(&self, db: &Connection) -> Result<Option<Point>> {
        let last = db.one(
            "SELECT event, hash FROM heads WHERE game = ? ORDER BY event DESC LIMIT 1",
            [self.id],
        )?;
        Ok(last.map(|(event, hash)| point(event, hash)))
    }

    /// In order, each with when it was seen.
    pub(crate) fn heads(
        &self,
        db: &Connection,
        until: Timestamp,
    ) -> Result<Vec<(Point, Timestamp)>> {
        let heads = db.all(
            "SELECT event, hash, seen FROM heads WHERE game = ? AND seen <= ? ORDER BY event",
            (self.id, until.unix_ms()),
        )?;
        Ok(heads
            .into_iter()
            .map(|(event, hash, seen)| (point(event, hash), Timestamp::from_unix_ms(seen)))
            .collect())
    }

    pub(crate) fn witness(
        &self,
        db: &Connection,
        Sighting { head, after }: Sighting,
        storage: u64,
    ) -> Result<()> {
        check_point(&head)?;
        if self.last_head(db)? == after {
            self.note_head(db, &head, now())?;
        }
        accounts::check_storage(db, self.account, storage)
    }

    /// One that is not beyond the last is passed over.
    pub(super) fn note_head(&self, db: &Connection, head: &Point, seen: i64) -> Result<()> {
        if self.last_head(db)?.is_none_or(|it| it.event < head.event) {
            db.run(
                "INSERT INTO heads VALUES (?, ?, unhex(?), ?)",
                (self.id, head.event.get(), &head.hash, seen),
            )?;
            accounts::charge(db, self.account, limits::BYTES_OF_A_HEAD)?;
            logs::count(db, "heads")?;
        }
        Ok(())
    }
}

fn point(event: u64, hash: [u8; 32]) -> Point {
    Point {
        event: Seq::new(event),
        hash: hex::encode(hash),
    }
}

pub(crate) fn check_hash(hash: &str) -> Result<()> {
    let is_fit = hash.parse::<Hash>().is_ok_and(|it| it.to_string() == hash);
    is_fit.then_some(()).ok_or(Refusal::invalid(
        "a hash has 64 hexadecimal digits, in small letters",
    ))
}

pub(super) fn check_point(point: &Point) -> Result<()> {
    (1..LAST_EVENT)
        .contains(&point.event.get())
        .then_some(())
        .ok_or(Refusal::invalid("no game has an event of that number"))?;
    check_hash(&point.hash)
}

pub(crate) fn begin(
    db: &Connection,
    key: &SigningKey,
    account: &Account,
    wish: NewGame,
) -> Result<Ticket> {
    let now = crate::league::now();
    if wish.now < now.before(limits::CLOCK_SLACK) || wish.now > now + limits::CLOCK_SLACK {
        return Err(Refusal::invalid(format!(
            "your clock is over {} off the league's, which says {now}; set it right first",
            limits::CLOCK_SLACK
        )));
    } else if !(1..=LONGEST_FINGERPRINT).contains(&wish.fingerprint.len())
        || !wish.fingerprint.bytes().all(|it| it.is_ascii_hexdigit())
    {
        return Err(Refusal::invalid("that is no fingerprint of a pack"));
    } else if db.number("SELECT count(*) FROM games WHERE account = ?", [account.id])?
        >= limits::GAMES
    {
        return Err(Refusal::conflict(format!(
            "an account can begin {} games; go on with one of those",
            limits::GAMES
        )));
    }
    // The earlier of the two, or the game would see its clock as set back.
    let ticket = Ticket::issue(
        key,
        random()?,
        &account.name,
        &wish.fingerprint,
        u32::from_le_bytes(random()?),
        now.min(wish.now),
    );
    db.run(
        "INSERT INTO games (ticket, account, fingerprint, began) VALUES (?, ?, ?, ?)",
        (
            ticket.game_id(),
            account.id,
            wish.fingerprint,
            ticket.at.unix_ms(),
        ),
    )?;
    logs::count(db, "games").map(|()| ticket)
}

pub(crate) fn find(db: &Connection, ticket: &str) -> Result<Option<Game>> {
    db.one("SELECT * FROM games WHERE ticket = ?", [ticket])
}

pub(crate) fn own(db: &Connection, account: u64, ticket: &str) -> Result<Game> {
    find(db, ticket)?
        .filter(|it| it.account == account)
        .ok_or(Refusal::missing(
            "your account has no such game; begin a new league game",
        ))
}

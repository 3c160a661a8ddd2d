//! The check of a history that ends with a deposit.

use std::path::Path;
use std::sync::Arc;

use athanor_client::protocol::{Lot, Point};
use athanor_core::game::Event;
use athanor_core::log::Mark;
use athanor_core::pack::Pack;
use athanor_core::text::printable;
use athanor_core::view::card_lines;
use rusqlite::Connection;
use serde::{Deserialize, Serialize};

use super::Job;
use super::upload::audit;
use crate::refusal::{Refusal, Result};
use crate::store::transfers;

/// Each of these could make goods out of nothing.
const TOOLS: [Mark; 5] = [
    Mark::Speed,
    Mark::Grant,
    Mark::Repack,
    Mark::Simulated,
    Mark::Forked,
];
/// Of a name, and of each line of a card. A pack can make them any length.
const LONGEST_TEXT: usize = 300;

#[derive(Serialize, Deserialize)]
pub(crate) struct CheckedDeposit {
    pub(crate) head: Point,
    /// The deposit before it, as the check found it.
    pub(crate) after: Option<Point>,
    pub(crate) lot: Lot,
}

pub(super) fn check(
    db: &Connection,
    job: &Job,
    folder: &Path,
    ticket: &str,
    hash: &str,
) -> Result<CheckedDeposit> {
    let (mut last, mut taken_back) = (None, Vec::new());
    let audited = audit(db, job, folder, |row| match &row.event {
        Event::Deposit(_) => last = Some(row.hash),
        Event::Settle(it) if !it.accepted => taken_back.extend(last),
        _ => {}
    })?;
    let (head, state) = (
        Point::of(audited.submission.head()),
        audited.submission.head().state(),
    );
    let (game, witness) = audited
        .game
        .filter(|(it, _)| it.ticket == ticket)
        .ok_or(Refusal::invalid("that is not the history of this game"))?;
    if let Some(tool) = audited
        .submission
        .marks()
        .into_iter()
        .find(|it| TOOLS.contains(it))
    {
        return Err(Refusal::invalid(format!(
            "this game has the mark {tool}, and a game with an author's tool in it cannot deposit; begin a new one"
        )));
    } else if !witness.untraded.is_empty() {
        return Err(Refusal::conflict(
            "this history lacks an earlier deposit or withdrawal of its game, as a copy or a backup would; use the save that made it",
        ));
    }
    for hash in taken_back {
        if transfers::verdict(db, &game, &hash.to_string())?.is_some_and(|it| it.lot.is_some()) {
            return Err(Refusal::conflict(
                "this history takes back goods that went into the vault; begin a new game",
            ));
        }
    }
    let pending = state
        .league()
        .and_then(|it| it.pending.clone())
        .filter(|it| it.event == head.event && head.hash == hash);
    let goods = pending
        .ok_or(Refusal::invalid(
            "the history does not end with that deposit",
        ))?
        .goods;
    // Names are no part of a fingerprint, so a seller could reword a built-in pack.
    let built_in = state
        .pack()
        .built_in_name()
        .and_then(|it| Pack::find(it.as_ref()).ok())
        .map(Arc::new);
    let (pack, short) = (
        built_in.as_ref().unwrap_or(state.shared_pack()),
        |text: &str| {
            printable(text)
                .chars()
                .take(LONGEST_TEXT)
                .collect::<String>()
        },
    );
    let lot = Lot {
        lot: 0,
        id: goods.good.id().to_owned(),
        name: short(goods.good.name(pack)),
        pack: pack.name().to_owned(),
        fingerprint: pack.fingerprint(),
        card: card_lines(&goods.good, pack)
            .iter()
            .map(|it| short(it))
            .collect(),
        goods,
    };
    Ok(CheckedDeposit {
        head,
        after: game.last_deposit,
        lot,
    })
}

//! Deposits, withdrawals and the vault.

use athanor_client::protocol::{Lot, Point, Portion, Verdict};
use athanor_rules::game::Receipt;
use axum::Json;
use axum::extract::{Path, Request};

use super::Answer;
use crate::checks::{CheckedDeposit, Checks, Task};
use crate::guard::Me;
use crate::league::{Asker, State};
use crate::refusal::Refusal;
use crate::store::{games, transfers, vault};

pub(crate) async fn list(league: State, me: Me) -> Answer<Vec<Lot>> {
    league
        .store
        .read(move |db| vault::list(db, me.id))
        .await
        .map(Json)
}

pub(crate) async fn deposit(
    league: State,
    me: Me,
    Path((game, hash)): Path<(String, String)>,
    request: Request,
) -> Answer<Verdict> {
    let (account, ticket, head) = (me.id, game.clone(), hash.clone());
    if let Some(verdict) = league
        .store
        .read(move |db| transfers::verdict(db, &games::own(db, account, &ticket)?, &head))
        .await?
    {
        return Ok(Json(verdict));
    }
    let checked = Checks::check::<CheckedDeposit>(
        &league,
        account,
        Task::Deposit(game.clone(), hash),
        request,
    )
    .await?;
    let (deposit, storage) = (checked.answer, league.storage);
    league
        .store
        .write(move |db| {
            transfers::deposit(db, &games::own(db, account, &game)?, &deposit, storage)
        })
        .await
        .map(Json)
}

pub(crate) async fn call_off(
    league: State,
    me: Me,
    Path((game, hash)): Path<(String, String)>,
) -> Answer<Verdict> {
    league.uploads.count(Asker::Account(me.id))?;
    league
        .store
        .write(move |db| transfers::call_off(db, &games::own(db, me.id, &game)?, &hash))
        .await
        .map(Json)
}

pub(crate) async fn withdraw(
    league: State,
    me: Me,
    Path((game, number)): Path<(String, u64)>,
    Json(portion): Json<Portion>,
) -> Answer<Receipt> {
    league.uploads.count(Asker::Account(me.id))?;
    let key = league.key.clone();
    league
        .store
        .write(move |db| {
            transfers::withdraw(db, &key, &games::own(db, me.id, &game)?, number, portion)
        })
        .await
        .map(Json)
}

pub(crate) async fn receipt(
    league: State,
    me: Me,
    Path((game, number)): Path<(String, u64)>,
) -> Answer<Receipt> {
    let receipt = league
        .store
        .read(move |db| transfers::receipt(db, &games::own(db, me.id, &game)?, number))
        .await?;
    receipt
        .map(Json)
        .ok_or(Refusal::missing("this game has no such receipt"))
}

pub(crate) async fn note_use(
    league: State,
    me: Me,
    Path((game, number)): Path<(String, u64)>,
    Json(head): Json<Point>,
) -> Answer<()> {
    league
        .store
        .write(move |db| transfers::note_use(db, &games::own(db, me.id, &game)?, number, &head))
        .await
        .map(Json)
}

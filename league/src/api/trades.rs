//! Trades.

use athanor_client::protocol::{Agreement, Partner, Portion, Trade};
use axum::Json;
use axum::extract::Path;

use super::Answer;
use crate::guard::Me;
use crate::league::State;
use crate::store::trades;

pub(crate) async fn list(league: State, me: Me) -> Answer<Vec<Trade>> {
    league
        .store
        .read(move |db| trades::list(db, me.id))
        .await
        .map(Json)
}

pub(crate) async fn show(league: State, me: Me, Path(trade): Path<u64>) -> Answer<Trade> {
    league
        .store
        .read(move |db| trades::get(db, me.id, trade))
        .await
        .map(Json)
}

pub(crate) async fn open(league: State, me: Me, Json(partner): Json<Partner>) -> Answer<Trade> {
    league
        .store
        .write(move |db| trades::open(db, me.id, &partner.player))
        .await
        .map(Json)
}

pub(crate) async fn offer(
    league: State,
    me: Me,
    Path(trade): Path<u64>,
    Json(portion): Json<Portion>,
) -> Answer<Trade> {
    league
        .store
        .write(move |db| trades::offer(db, me.id, trade, portion))
        .await
        .map(Json)
}

pub(crate) async fn agree(
    league: State,
    me: Me,
    Path(trade): Path<u64>,
    Json(agreement): Json<Agreement>,
) -> Answer<Trade> {
    league
        .store
        .write(move |db| trades::agree(db, me.id, trade, agreement.version))
        .await
        .map(Json)
}

pub(crate) async fn cancel(league: State, me: Me, Path(trade): Path<u64>) -> Answer<Trade> {
    league
        .store
        .write(move |db| trades::cancel(db, me.id, trade))
        .await
        .map(Json)
}

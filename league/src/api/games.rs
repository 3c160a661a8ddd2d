//! League games, runs and boards.

use std::sync::Arc;

use athanor_client::protocol::{Board, GameRecord, NewGame, Sighting, Submitted};
use athanor_rules::game::Ticket;
use axum::Json;
use axum::extract::{Path, Request};

use super::Answer;
use crate::checks::{self, CheckedRun, Checks, Task};
use crate::guard::Me;
use crate::league::State;
use crate::store::games;
use crate::store::runs::{self, Files};

pub(crate) async fn begin(league: State, me: Me, Json(wish): Json<NewGame>) -> Answer<Ticket> {
    let key = league.key.clone();
    league
        .store
        .write(move |db| games::begin(db, &key, &me, wish))
        .await
        .map(Json)
}

pub(crate) async fn record(league: State, me: Me, Path(game): Path<String>) -> Answer<GameRecord> {
    // Every open game asks this once a minute, so it does not queue behind pages.
    league
        .store
        .write_lightly(move |db| games::own(db, me.id, &game)?.record(db))
        .await
        .map(Json)
}

pub(crate) async fn witness(
    league: State,
    me: Me,
    Path(game): Path<String>,
    Json(sighting): Json<Sighting>,
) -> Answer<GameRecord> {
    let storage = league.storage;
    league
        .store
        .write_lightly(move |db| {
            let game = games::own(db, me.id, &game)?;
            game.witness(db, sighting, storage)?;
            game.record(db)
        })
        .await
        .map(Json)
}

pub(crate) async fn submit(league: State, me: Me, request: Request) -> Answer<Submitted> {
    let checked = Checks::check::<CheckedRun>(&league, me.id, Task::Run, request).await?;
    let files = Files {
        charts: checked.file(checks::CHARTS).await?,
        recording: checked.file(checks::RECORDING).await?,
    };
    let (run, arrived, storage) = (checked.answer, checked.arrived, league.storage);
    league
        .store
        .write(move |db| runs::add(db, me.id, &run, &files, arrived, storage))
        .await
        .map(Json)
}

pub(crate) async fn boards(league: State) -> Answer<Arc<[Board]>> {
    league.boards().await.map(Json)
}

//! Joining and leaving.

use athanor_client::protocol::{Credentials, Login};
use axum::{Extension, Json};

use super::Answer;
use crate::guard::Visitor;
use crate::league::{League, State};
use crate::passwords::{self, Proven};
use crate::store::logins;

pub(crate) async fn register(
    league: State,
    Extension(visitor): Extension<Visitor>,
    Json(credentials): Json<Credentials>,
) -> Answer<Login> {
    begin(
        &league,
        passwords::register(&league, visitor.origin, credentials).await?,
    )
    .await
}

pub(crate) async fn log_in(
    league: State,
    Extension(visitor): Extension<Visitor>,
    Json(credentials): Json<Credentials>,
) -> Answer<Login> {
    begin(
        &league,
        passwords::prove(&league, visitor.origin, credentials).await?,
    )
    .await
}

async fn begin(league: &League, proven: Proven) -> Answer<Login> {
    let (name, key) = (
        proven.account.name.clone(),
        hex::encode(league.key.verifying_key()),
    );
    Ok(Json(Login {
        name,
        key,
        token: league
            .store
            .write(move |db| logins::begin_for_game(db, &proven))
            .await?,
    }))
}

pub(crate) async fn log_out(league: State, Extension(visitor): Extension<Visitor>) -> Answer<()> {
    league
        .store
        .write(move |db| logins::end(db, visitor.account.map(|(login, _)| login)))
        .await
        .map(Json)
}

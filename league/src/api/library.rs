//! The library.

use athanor_client::protocol::Shared;
use axum::extract::{Path, Request};
use axum::response::Response;
use axum::{Extension, Json};

use super::Answer;
use crate::checks::{self, CheckedBundle, Checks, Task};
use crate::download::Download;
use crate::guard::{Me, Visitor};
use crate::league::State;
use crate::refusal::{Refusal, Result};
use crate::store::library;

pub(crate) async fn list(
    league: State,
    Extension(visitor): Extension<Visitor>,
) -> Answer<Vec<Shared>> {
    let entries = league
        .store
        .read(move |db| library::list(db, &visitor))
        .await?;
    Ok(Json(
        entries
            .into_iter()
            .filter(|it| !it.is_hidden)
            .map(|it| it.shared)
            .collect(),
    ))
}

pub(crate) async fn fetch(
    league: State,
    Extension(visitor): Extension<Visitor>,
    Path(name): Path<String>,
) -> Result<Response> {
    let (download, file) = (Download::begin(&league, &visitor)?, format!("{name}.json"));
    let bundle = league
        .store
        .read(move |db| library::bundle(db, &visitor, &name))
        .await?;
    Ok(download.of(std::io::Cursor::new(bundle), "application/json", &file))
}

pub(crate) async fn share(league: State, me: Me, request: Request) -> Answer<Shared> {
    let checked = Checks::check::<CheckedBundle>(&league, me.id, Task::Bundle, request).await?;
    let bundle = String::from_utf8(checked.file(checks::BUNDLE).await?).map_err(Refusal::broken)?;
    let (entry, storage) = (checked.answer, league.storage);
    league
        .store
        .write(move |db| library::add(db, &me, entry, &bundle, storage))
        .await
        .map(Json)
}

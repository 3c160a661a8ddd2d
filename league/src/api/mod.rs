//! The requests of the game. Their JSON is in `athanor_client::protocol`.

pub(crate) mod accounts;
pub(crate) mod games;
pub(crate) mod library;
pub(crate) mod trades;
pub(crate) mod vault;

type Answer<T> = crate::refusal::Result<axum::Json<T>>;

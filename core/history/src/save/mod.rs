//! A save: the log in an SQLite file.

pub(crate) mod append;
pub(crate) mod art;
pub(crate) mod connection;
pub(crate) mod file;
pub(crate) mod journal;
pub(crate) mod outline;
mod prefetch;
pub(crate) mod read;
pub(crate) mod schema;
pub(crate) mod seek;

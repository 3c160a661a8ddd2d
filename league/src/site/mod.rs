//! The pages. They run no script, and `maud` escapes everything that a player wrote.

pub(crate) mod about;
pub(crate) mod account;
pub(crate) mod admin;
pub(crate) mod boards;
mod form;
pub(crate) mod joining;
pub(crate) mod library;
pub(crate) mod page;
pub(crate) mod players;
pub(crate) mod runs;
pub(crate) mod trades;

//! The game's side of a league: what the two say to each other, and the steps of each exchange.
//!
//! Every call waits for the network, so a window makes them on threads of their own. Each can be repeated after a crash or a
//! lost reply. Start reading at [`Client`], and at `vault.rs` for how goods move exactly once.

#![allow(missing_docs, reason = "it is shared with our own crates only")]

mod account;
mod address;
mod connection;
mod error;
mod games;
mod library;
mod password;
pub mod protocol;
mod trades;
mod vault;

pub use account::Client;
pub use address::Address;
pub use error::LeagueError;
pub use password::ask_for_password;
pub use vault::Transfer;

//! Trades between two vaults. Each request says what is to be, so it can be repeated.

use crate::protocol::{Agreement, Partner, Portion, Trade};
use crate::{Client, LeagueError};

impl Client {
    /// The open ones, and then the latest that have ended.
    pub fn trades(&self) -> Result<Vec<Trade>, LeagueError> {
        self.get("/api/trades")
    }

    pub fn trade(&self, trade: u64) -> Result<Trade, LeagueError> {
        self.get(&format!("/api/trades/{trade}"))
    }

    /// Two players have one open trade at most, which this returns if it is there.
    pub fn open_trade(&self, player: &str) -> Result<Trade, LeagueError> {
        self.send(
            "POST",
            "/api/trades",
            &Partner {
                player: player.to_owned(),
            },
        )
    }

    /// Sets how much of a lot is laid down. A count of 0 takes it back.
    pub fn offer(&self, trade: u64, portion: Portion) -> Result<Trade, LeagueError> {
        self.send("POST", &format!("/api/trades/{trade}/offer"), &portion)
    }

    pub fn agree(&self, trade: u64, version: u64) -> Result<Trade, LeagueError> {
        self.send(
            "POST",
            &format!("/api/trades/{trade}/agree"),
            &Agreement { version },
        )
    }

    pub fn cancel(&self, trade: u64) -> Result<Trade, LeagueError> {
        self.send("POST", &format!("/api/trades/{trade}/cancel"), &())
    }
}

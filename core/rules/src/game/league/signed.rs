//! What a league signs with Ed25519: the beginning of a game, and goods for it.

use ed25519_dalek::{Signature, Signer, SigningKey, VerifyingKey};
use serde::{Deserialize, Serialize};

use super::Goods;
use crate::units::Timestamp;

/// The fields of [`Event::League`](crate::game::Event::League).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ticket {
    /// When the game begins.
    pub at: Timestamp,
    /// What the league calls the game.
    #[serde(with = "hex")]
    pub game: [u8; 16],
    /// The league's public key.
    #[serde(with = "hex")]
    pub key: [u8; 32],
    pub player: String,
    pub seed: u32,
    #[serde(with = "hex")]
    signature: [u8; 64],
}

/// The fields of [`Event::Withdraw`](crate::game::Event::Withdraw).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Receipt {
    pub goods: Goods,
    /// The lot of the vault that they come from.
    pub lot: u64,
    /// Among the game's receipts, from 1. They are used in that order, and so once each.
    pub number: u64,
    #[serde(with = "hex")]
    signature: [u8; 64],
}

impl Ticket {
    /// `pack` is a fingerprint.
    pub fn issue(
        league: &SigningKey,
        game: [u8; 16],
        player: &str,
        pack: &str,
        seed: u32,
        at: Timestamp,
    ) -> Self {
        let unsigned = Self {
            at,
            game,
            key: league.verifying_key().to_bytes(),
            player: player.to_owned(),
            seed,
            signature: [0; 64],
        };
        Self {
            signature: league.sign(unsigned.message(pack).as_bytes()).to_bytes(),
            ..unsigned
        }
    }

    /// As it is written in an address.
    pub fn game_id(&self) -> String {
        hex::encode(self.game)
    }

    pub fn key_id(&self) -> String {
        hex::encode(self.key)
    }

    pub(super) fn is_for(&self, pack: &str, seed: u32) -> bool {
        self.seed == seed && self.has_signed(&self.message(pack), &self.signature)
    }

    pub(super) fn covers(&self, receipt: &Receipt) -> bool {
        self.has_signed(&receipt.message(&self.game_id()), &receipt.signature)
    }

    fn message(&self, pack: &str) -> String {
        format!(
            "athanor ticket\n{}\n{pack}\n{}\n{}\n{}",
            self.game_id(),
            self.seed,
            self.at.unix_ms(),
            self.player
        )
    }

    fn has_signed(&self, message: &str, signature: &[u8; 64]) -> bool {
        VerifyingKey::from_bytes(&self.key)
            .and_then(|it| it.verify_strict(message.as_bytes(), &Signature::from_bytes(signature)))
            .is_ok()
    }
}

impl Receipt {
    /// `game` is as [`Ticket::game_id`] gives it.
    pub fn issue(league: &SigningKey, game: &str, number: u64, lot: u64, goods: Goods) -> Self {
        let unsigned = Self {
            goods,
            lot,
            number,
            signature: [0; 64],
        };
        Self {
            signature: league.sign(unsigned.message(game).as_bytes()).to_bytes(),
            ..unsigned
        }
    }

    fn message(&self, game: &str) -> String {
        let goods =
            serde_json::to_string(&self.goods).expect("goods hold only strings and numbers");
        format!(
            "athanor receipt\n{game}\n{}\n{}\n{goods}",
            self.number, self.lot
        )
    }
}

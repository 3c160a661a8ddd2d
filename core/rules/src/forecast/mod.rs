//! Predictions, made on copies of the world. Nothing here changes a game.

pub(crate) mod outlook;
pub(crate) mod purchase;

pub use outlook::{Outlook, Wait};
pub use purchase::UpgradeDelay;

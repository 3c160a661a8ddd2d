//! Every limit of a league, but for the sizes that the game knows too. docs/hosting.md states them.

use std::time::Duration;

use athanor_core::units::Millis;

const fn days(count: u64) -> Millis {
    Millis::seconds(count * 24 * 3600)
}

/// Of any request that is no upload.
pub(crate) const LARGEST_BODY: usize = 16 << 10;
pub(crate) const LARGEST_FORM_UPLOAD: usize = 2 << 20;
/// Between two parts of a body.
pub(crate) const LONGEST_SILENCE: Duration = Duration::from_secs(10);
pub(crate) const LONGEST_UPLOAD: Duration = Duration::from_secs(300);
pub(crate) const MEMORY_OF_A_CHECK: u64 = 1 << 30;

/// Each is how many there are at once, in all and for one address. An upload is arriving, waiting or being checked.
pub(crate) const UPLOADS_AT_ONCE: (usize, usize) = (24, 4);
pub(crate) const DOWNLOADS_AT_ONCE: (usize, usize) = (16, 3);
pub(crate) const PASSWORDS_AT_ONCE: (usize, usize) = (128, 24);

/// Each is a burst, and the time in which one more is earned.
pub(crate) const REQUESTS: (u32, Duration) = (600, Duration::from_millis(50));
pub(crate) const UPLOADS: (u32, Duration) = (120, Duration::from_secs(10));
pub(crate) const NEW_ACCOUNTS: (u32, Duration) = (30, Duration::from_secs(120));

pub(crate) const GAMES: u64 = 1000;
pub(crate) const RUNS: u64 = 200;
pub(crate) const SHARED: u64 = 50;
pub(crate) const LOTS: u64 = 200;
pub(crate) const OPEN_TRADES: u64 = 20;
/// The latest so many of an account's are kept.
pub(crate) const ENDED_TRADES: u64 = 100;
pub(crate) const ENDED_LOGINS: u64 = 1000;
pub(crate) const LOTS_IN_AN_OFFER: u64 = 24;
/// What a witnessed head, a deposit and a receipt count for in an account's storage.
pub(crate) const BYTES_OF_A_HEAD: u64 = 64;
pub(crate) const BYTES_OF_A_TRANSFER: u64 = 1024;

pub(crate) const PLACES_ON_A_BOARD: u64 = 100;
pub(crate) const BOARDS: usize = 200;

pub(crate) const GAME_LOGIN: Millis = days(90);
pub(crate) const SITE_LOGIN: Millis = days(14);
pub(crate) const ADDRESSES_KEPT: Millis = days(30);
pub(crate) const FAILURES_COUNTED: Millis = days(1);

/// How far a player's clock may be from the league's.
pub(crate) const CLOCK_SLACK: Millis = Millis::seconds(60);
/// A minute of play is witnessed if the league has seen it within this time.
pub(crate) const LATEST_SIGHTING: Millis = Millis::seconds(180);
/// A result counts as witnessed if this share of its minutes was.
pub(crate) const WITNESSED_PERCENT: u8 = 90;

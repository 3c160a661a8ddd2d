//! Instants on the wall clock.

use std::fmt;
use std::ops::Add;

use chrono::{DateTime, SecondsFormat, Utc};
use serde::{Deserialize, Serialize};

use super::Millis;

/// An instant, in milliseconds since 1970 in UTC, so that time zones change nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Timestamp(i64);

impl Timestamp {
    /// The start of 2000, when scripts and simulations begin.
    pub const SIMULATION_START: Self = Self(946_684_800_000);
    /// The end of 9999, after which RFC 3339 has no way to write a date.
    #[doc(hidden)]
    pub const LATEST: Self = Self(253_402_300_799_999);

    /// The instant `ms` milliseconds after the start of 1970.
    pub const fn from_unix_ms(ms: i64) -> Self {
        Self(ms)
    }

    /// Milliseconds since the start of 1970.
    pub const fn unix_ms(self) -> i64 {
        self.0
    }

    /// The time from `earlier` to this instant, or zero if `earlier` is in fact later.
    pub fn since(self, earlier: Self) -> Millis {
        Millis::new(u64::try_from(self.0.saturating_sub(earlier.0)).unwrap_or(0))
    }

    #[doc(hidden)]
    pub fn before(self, span: Millis) -> Self {
        Self(self.0.saturating_sub_unsigned(span.get()))
    }

    #[doc(hidden)]
    pub fn is_in_range(self) -> bool {
        (0..=Self::LATEST.0).contains(&self.0)
    }

    pub(crate) fn to_utc(self) -> DateTime<Utc> {
        DateTime::from_timestamp_millis(self.0.clamp(0, Self::LATEST.0)).unwrap_or_default()
    }
}

impl Timestamp {
    /// In UTC, by one of chrono's patterns.
    #[doc(hidden)]
    pub fn formatted(self, pattern: &str) -> String {
        chrono::DateTime::from_timestamp_millis(self.0)
            .unwrap_or_default()
            .format(pattern)
            .to_string()
    }
}

impl Add<Millis> for Timestamp {
    type Output = Self;

    fn add(self, span: Millis) -> Self {
        Self(self.0.saturating_add_unsigned(span.get()))
    }
}

/// RFC 3339 in UTC: `2000-01-01T00:00:00.000Z`.
impl fmt::Display for Timestamp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.to_utc().to_rfc3339_opts(SecondsFormat::Millis, true))
    }
}

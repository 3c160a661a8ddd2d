//! Spans of time, in whole milliseconds.

use std::fmt;
use std::ops::{Add, Sub};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::text::printable;
use crate::words::Words;

/// A span of game time or wall-clock time. Its arithmetic saturates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Millis(u64);

impl Millis {
    /// No time at all.
    pub const ZERO: Self = Self(0);

    /// A span of `ms` milliseconds.
    pub const fn new(ms: u64) -> Self {
        Self(ms)
    }

    /// A span of whole seconds.
    pub const fn seconds(seconds: u64) -> Self {
        Self(seconds.saturating_mul(1000))
    }

    /// The number of milliseconds.
    pub const fn get(self) -> u64 {
        self.0
    }

    /// As a stopwatch shows it, for columns of times: `1:05:02.5`, `0:12.3`.
    pub fn stopwatch(self) -> String {
        let (minutes, seconds, tenths) = (self.0 / 60_000, self.0 / 1000 % 60, self.0 / 100 % 10);
        match minutes / 60 {
            0 => format!("{minutes}:{seconds:02}.{tenths}"),
            hours => format!("{hours}:{:02}:{seconds:02}.{tenths}", minutes % 60),
        }
    }

    /// Like [`Self::stopwatch`], with the milliseconds if there are any, so that a ranking hides no
    /// difference.
    pub fn precise_stopwatch(self) -> String {
        self.stopwatch() + format!("{:02}", self.0 % 100).trim_end_matches('0')
    }

    /// This span, `count` times over.
    pub fn times(self, count: u64) -> Self {
        Self(self.0.saturating_mul(count))
    }

    /// Reads `90s` or `1m30s`, in any letter case. This is the form that files use.
    pub(crate) fn with_units(text: &str) -> Option<Self> {
        humantime::parse_duration(&text.trim().to_lowercase())
            .ok()
            .filter(|span| span.subsec_nanos() % 1_000_000 == 0)
            .and_then(|span| u64::try_from(span.as_millis()).ok())
            .map(Self)
    }

    /// How many whole `step`s fit in this span. Zero if `step` is zero.
    #[doc(hidden)]
    pub fn count_of(self, step: Self) -> u64 {
        self.0.checked_div(step.0).unwrap_or(0)
    }

    #[doc(hidden)]
    pub fn round_up_to(self, step: Self) -> Self {
        Self(self.0.checked_next_multiple_of(step.0).unwrap_or(u64::MAX))
    }
}

impl Add for Millis {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Millis {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl From<Millis> for std::time::Duration {
    fn from(span: Millis) -> Self {
        Self::from_millis(span.0)
    }
}

/// Every unit that is not zero: `1 h 5 min 2.5 s`.
impl fmt::Display for Millis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Words::for_rules().span(*self))
    }
}

/// Reads `90s`, `1m30s`, `1.5h`, `10y` or a stopwatch's `1:30.0`, in any letter case.
impl FromStr for Millis {
    type Err = DurationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let words = text.split_whitespace().collect::<Vec<_>>().join(" ");
        // As the Japanese screens write them.
        let units = [
            ("年", "y"),
            ("日", "d"),
            ("時間", "h"),
            ("分", "m"),
            ("秒", "s"),
        ];
        let words = units
            .iter()
            .fold(words, |words, (own, unit)| words.replace(own, unit));
        // Without tenths or a third part, `1:30` could be minutes or hours.
        let words = match words.split(':').collect::<Vec<_>>()[..] {
            [hours, minutes, seconds] => format!("{hours}h {minutes}m {seconds}s"),
            [minutes, seconds] if seconds.contains('.') => format!("{minutes}m {seconds}s"),
            _ => words,
        };
        Self::with_units(&words).ok_or_else(|| DurationError(printable(text)))
    }
}

/// Text that does not name a span of time.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct DurationError(pub(crate) String);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spans_are_read_as_people_write_them() {
        for text in [
            "90s",
            "1m30s",
            "1M 30S",
            "1.5m",
            "90000ms",
            "1 min 30 s",
            "1 分 30 秒",
        ] {
            assert_eq!(text.parse(), Ok(Millis::seconds(90)), "{text}");
        }
    }

    #[test]
    fn every_way_of_writing_a_span_is_read_back() {
        for span in [0, 12_300, 3_902_500, 40_000_000_100].map(Millis::new) {
            let unbroken = span.to_string().replace(' ', "\u{a0}");
            for exact in [span.to_string(), unbroken, span.stopwatch()] {
                assert_eq!(exact.parse(), Ok(span), "{exact}");
            }
            for write in [
                Words::elapsed,
                Words::roughly,
                Words::wait,
                Words::brief_wait,
            ] {
                let write = |span| write(Words::for_rules(), span);
                assert_eq!(write(span).parse().map(write), Ok(write(span)));
            }
        }
        let fine = Millis::new(61_230);
        assert_eq!(fine.precise_stopwatch().parse(), Ok(fine));
    }

    #[test]
    fn a_span_needs_a_unit_and_whole_milliseconds() {
        for text in [
            "90",
            "1:30",
            "",
            "-5s",
            "1us",
            "soon",
            "99999999999999999999y",
        ] {
            assert!(text.parse::<Millis>().is_err(), "{text}");
        }
    }
}

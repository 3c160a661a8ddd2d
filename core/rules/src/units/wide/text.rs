//! Reading and writing wide numbers, digit for digit.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{DIGITS, LARGEST_MAGNITUDE, Wide};
use crate::units::AmountError;

/// Between these powers of ten a number is written without an exponent.
const WRITTEN_OUT: std::ops::Range<i64> = -9..19;

impl Wide {
    /// Reads `12`, `-0.5`, `1_000` or `1.5e400`. Digits past the 19th are rounded off.
    pub(crate) fn parse(text: &str) -> Result<Self, AmountError> {
        let text = text.trim().replace('_', "");
        let unsigned = text.strip_prefix(['-', '+']).unwrap_or(&text);
        let (number, exponent) = unsigned.split_once(['e', 'E']).unwrap_or((unsigned, "0"));
        let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
        let digits = [whole, fraction].concat();
        let exponent: i64 = exponent.parse().map_err(|_| AmountError::NotANumber)?;
        if digits.is_empty() || !digits.bytes().all(|it| it.is_ascii_digit()) {
            return Err(AmountError::NotANumber);
        }

        let digits = digits.trim_start_matches('0');
        let (kept, dropped) = digits.split_at(digits.len().min(38));
        let exponent = exponent.saturating_add(dropped.len() as i64 - fraction.len() as i64);
        match exponent.saturating_add(kept.len() as i64 - 1) {
            _ if kept.is_empty() => Ok(Self::ZERO),
            magnitude if magnitude > LARGEST_MAGNITUDE => Err(AmountError::TooLarge),
            magnitude if magnitude < -LARGEST_MAGNITUDE => Err(AmountError::TooSmall),
            _ => Ok(Self::new(kept.parse().unwrap_or(0), exponent).signed(text.starts_with('-'))),
        }
    }

    /// Its first four digits, rounded down or up, and the power of ten of the first.
    pub(crate) fn four_digits(self, rounds_up: bool) -> (u64, i64) {
        let unit = 10u64.pow(DIGITS - 4);
        match if rounds_up {
            self.digits.div_ceil(unit)
        } else {
            self.digits / unit
        } {
            10_000 => (1000, self.magnitude() + 1),
            digits => (digits, self.magnitude()),
        }
    }
}

/// `0.5`, `1200` or `1.5e400`: exact, and without trailing zeros.
impl fmt::Display for Wide {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (digits, magnitude) = (self.digits.to_string(), self.magnitude());
        let (whole, fraction, ending) = match magnitude {
            _ if self.is_zero() => ("0", String::new(), String::new()),
            _ if !WRITTEN_OUT.contains(&magnitude) => (
                &digits[..1],
                digits[1..].to_owned(),
                format!("e{magnitude}"),
            ),
            ..0 => (
                "0",
                "0".repeat((-magnitude - 1) as usize) + &digits,
                String::new(),
            ),
            _ => (
                &digits[..=magnitude as usize],
                digits[magnitude as usize + 1..].to_owned(),
                String::new(),
            ),
        };
        let fraction = fraction.trim_end_matches('0');
        let sign = if self.is_negative() { "-" } else { "" };
        let point = if fraction.is_empty() { "" } else { "." };
        f.pad(&[sign, whole, point, fraction, &ending].concat())
    }
}

impl fmt::Debug for Wide {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Wide {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Only states are stored, and nothing in one is negative.
impl<'de> Deserialize<'de> for Wide {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Self::parse(&String::deserialize(deserializer)?) {
            Ok(number) if number.is_negative() => Err(de::Error::custom(AmountError::Negative)),
            number => number.map_err(de::Error::custom),
        }
    }
}

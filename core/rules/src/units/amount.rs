//! Exact decimal amounts, with arithmetic that rounds only as the rules say.

use std::cmp::Ordering;
use std::fmt;

use num_bigint::BigUint;
use rust_decimal::Decimal;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Millis;

const PLACES: u32 = 9;
const NANOS_PER_UNIT: u128 = 10u128.pow(PLACES);
const CEILING_NANOS: u128 = 10u128.pow(28);

/// A quantity from 0 to 10^19 with at most nine decimal places.
///
/// `Decimal`'s own operators round silently at 28 digits and panic on overflow. Every value here
/// therefore has the same scale, and products are taken on the mantissas.
#[derive(Clone, Copy)]
pub struct Amount(Decimal);

impl Amount {
    #[doc(hidden)]
    pub const ZERO: Self = Self::from_nanos(0);
    #[doc(hidden)]
    pub const ONE: Self = Self::whole(1);
    /// The largest number that a pack may state.
    pub(crate) const LARGEST_LIMIT: Self = Self::whole(10u64.pow(18));
    /// Where sums and rates saturate. No store reaches it.
    pub(crate) const CEILING: Self = Self::from_nanos(CEILING_NANOS);

    pub(crate) const fn whole(units: u64) -> Self {
        Self::from_nanos(units as u128 * NANOS_PER_UNIT)
    }

    /// The last nine digits of a number, as the decimal places of an amount below 1.
    pub(crate) fn fraction(digits: u64) -> Self {
        Self::from_nanos(u128::from(digits) % NANOS_PER_UNIT)
    }

    const fn from_nanos(nanos: u128) -> Self {
        let nanos = if nanos > CEILING_NANOS {
            CEILING_NANOS
        } else {
            nanos
        };
        let (low, middle, high) = (nanos as u32, (nanos >> 32) as u32, (nanos >> 64) as u32);
        Self(Decimal::from_parts(low, middle, high, false, PLACES))
    }

    fn checked_from_nanos(nanos: u128) -> Option<Self> {
        (nanos <= CEILING_NANOS).then(|| Self::from_nanos(nanos))
    }

    fn nanos(self) -> u128 {
        let parts = self.0.unpack();
        u128::from(parts.hi) << 64 | u128::from(parts.mid) << 32 | u128::from(parts.lo)
    }

    /// Reads `12`, `0.5`, `1_000` or `1e6` exactly as written.
    pub(crate) fn parse(text: &str) -> Result<Self, AmountError> {
        let digits = text.trim().replace('_', "");
        let (mantissa, exponent) = digits.split_once(['e', 'E']).unwrap_or((&digits, "0"));
        let exponent: i16 = exponent.parse().map_err(|_| AmountError::NotANumber)?;
        let value = match Decimal::from_str_exact(mantissa) {
            Ok(value) => value.normalize(),
            Err(rust_decimal::Error::Underflow) => return Err(AmountError::TooPrecise),
            Err(_) if mantissa.bytes().filter(u8::is_ascii_digit).count() > 28 => {
                return Err(AmountError::TooLarge);
            }
            Err(_) => return Err(AmountError::NotANumber),
        };
        if value.is_zero() {
            return Ok(Self::ZERO);
        }
        if value.is_sign_negative() {
            return Err(AmountError::Negative);
        }

        let significand = value.mantissa().unsigned_abs();
        let shift = i64::from(exponent) + i64::from(PLACES) - i64::from(value.scale());
        let power = 10u128.checked_pow(shift.unsigned_abs() as u32);
        let nanos = if shift >= 0 {
            power.and_then(|power| significand.checked_mul(power))
        } else {
            let divisor = power.filter(|power| significand.is_multiple_of(*power));
            Some(significand / divisor.ok_or(AmountError::TooPrecise)?)
        };
        nanos
            .and_then(Self::checked_from_nanos)
            .ok_or(AmountError::TooLarge)
    }

    #[doc(hidden)]
    pub fn is_zero(self) -> bool {
        self.0.is_zero()
    }

    /// The whole part.
    #[doc(hidden)]
    pub fn units(self) -> u64 {
        (self.nanos() / NANOS_PER_UNIT) as u64
    }

    pub(crate) fn checked_add(self, other: Self) -> Option<Self> {
        Self::checked_from_nanos(self.nanos() + other.nanos())
    }

    pub(crate) fn saturating_add(self, other: Self) -> Self {
        Self::from_nanos(self.nanos() + other.nanos())
    }

    #[doc(hidden)]
    pub fn saturating_sub(self, other: Self) -> Self {
        Self::from_nanos(self.nanos().saturating_sub(other.nanos()))
    }

    /// The product, rounded down to nine places.
    pub(crate) fn checked_mul(self, other: Self) -> Option<Self> {
        let (whole, fraction) = (self.nanos() / NANOS_PER_UNIT, self.nanos() % NANOS_PER_UNIT);
        let of_whole = whole.checked_mul(other.nanos())?;
        let of_fraction = fraction * other.nanos() / NANOS_PER_UNIT;
        Self::checked_from_nanos(of_whole.checked_add(of_fraction)?)
    }

    #[doc(hidden)]
    pub fn saturating_mul(self, other: Self) -> Self {
        self.checked_mul(other).unwrap_or(Self::CEILING)
    }

    /// The power, by squaring and multiplying from the exponent's highest bit down, with each
    /// product rounded down to nine places.
    pub(crate) fn checked_pow(self, exponent: u64) -> Option<Self> {
        let bits = u64::BITS - exponent.leading_zeros();
        (0..bits).rev().try_fold(Self::ONE, |power, bit| {
            let square = power.checked_mul(power)?;
            if exponent >> bit & 1 == 1 {
                square.checked_mul(self)
            } else {
                Some(square)
            }
        })
    }

    /// The logarithm of an amount of 1 or more, rounded down to two places, to a base above 1.
    pub(crate) fn log(self, base: Self) -> Self {
        let power = |nanos: u128, exponent: u32| BigUint::from(nanos).pow(exponent);
        // `base^(k/100) <= self` in whole numbers. The float only says where to start looking.
        let (own, unit) = (power(self.nanos(), 100), power(NANOS_PER_UNIT, 100));
        let fits = |k: u32| power(base.nanos(), k) * &unit <= &own * power(NANOS_PER_UNIT, k);
        let above = (self.to_f64().log(base.to_f64()) * 100.0) as u32 + 1;
        let hundredths = (0..=above).rev().find(|k| fits(*k)).unwrap_or(0);
        Self::whole(hundredths.into()).percent(1)
    }

    pub(crate) fn percent(self, percent: u8) -> Self {
        Self::from_nanos(self.nanos() * u128::from(percent) / 100)
    }

    /// The smallest amount whose `percent` percent is at least `self`.
    pub(crate) fn whole_of_percent(self, percent: u8) -> Self {
        Self::from_nanos((self.nanos() * 100).div_ceil(u128::from(percent)))
    }

    /// What `self`, a rate per second, yields in `time`. Exact for a rate with six decimal places.
    pub(crate) fn over(self, time: Millis) -> Self {
        let product = self.nanos().checked_mul(u128::from(time.get()));
        product.map_or(Self::CEILING, |product| Self::from_nanos(product / 1000))
    }

    /// The shortest time in which `rate` per second yields this amount.
    pub(crate) fn time_at(self, rate: Self) -> Option<Millis> {
        if rate.is_zero() {
            return None;
        }
        let ms = (self.nanos() * 1000).div_ceil(rate.nanos());
        Some(Millis::new(u64::try_from(ms).unwrap_or(u64::MAX)))
    }

    pub(crate) fn floor_to(self, places: u32) -> Self {
        let step = 10u128.pow(PLACES - places);
        Self::from_nanos(self.nanos() / step * step)
    }

    pub(crate) fn ceil(self) -> Self {
        Self::from_nanos(self.nanos().next_multiple_of(NANOS_PER_UNIT))
    }

    /// Formats it like a holding: rounded down, with its digits grouped.
    pub fn shown(self) -> String {
        crate::words::Words::for_rules().holding(self)
    }

    /// An approximation for gauges, charts and estimates. It never flows back into a state.
    pub fn to_f64(self) -> f64 {
        self.nanos() as f64 / NANOS_PER_UNIT as f64
    }
}

/// All amounts have the same scale, so comparing mantissas is correct, and much faster.
impl Ord for Amount {
    fn cmp(&self, other: &Self) -> Ordering {
        self.nanos().cmp(&other.nanos())
    }
}

impl PartialOrd for Amount {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Amount {
    fn eq(&self, other: &Self) -> bool {
        self.nanos() == other.nanos()
    }
}

impl Eq for Amount {}

impl From<u64> for Amount {
    fn from(units: u64) -> Self {
        Self::whole(units)
    }
}

impl Default for Amount {
    fn default() -> Self {
        Self::ZERO
    }
}

/// The exact value without trailing zeros, so that equal amounts are written alike.
impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.normalize().fmt(f)
    }
}

impl fmt::Debug for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Amount {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Amount {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::parse(&String::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum AmountError {
    #[error("is not a number")]
    NotANumber,
    #[error("is negative")]
    Negative,
    #[error("has more than 9 decimal places")]
    TooPrecise,
    #[error("is too large")]
    TooLarge,
}

#[cfg(test)]
mod tests {
    use super::*;

    fn amount(text: &str) -> Amount {
        Amount::parse(text).unwrap()
    }

    #[test]
    fn equal_amounts_are_written_alike() {
        for text in ["1000", "1000.00", "1_000", "1e3", "+1.0E+3", "10000e-1"] {
            assert_eq!(amount(text).to_string(), "1000", "{text}");
        }
        assert_eq!(amount("-0").to_string(), "0");
    }

    #[test]
    fn what_cannot_be_held_exactly_is_refused() {
        assert_eq!(Amount::parse("-1"), Err(AmountError::Negative));
        assert_eq!(Amount::parse("1e-10"), Err(AmountError::TooPrecise));
        assert_eq!(Amount::parse("1e-999"), Err(AmountError::TooPrecise));
        assert_eq!(Amount::parse("1e20"), Err(AmountError::TooLarge));
        assert_eq!(Amount::parse(&"9".repeat(40)), Err(AmountError::TooLarge));
        assert_eq!(Amount::parse("nan"), Err(AmountError::NotANumber));
    }

    #[test]
    fn a_product_beyond_28_digits_still_rounds_down() {
        // The exact product ends in .000000001999999999, which `Decimal` would round up.
        let product = amount("999999999999999999.000000001").checked_mul(amount("0.999999999"));
        assert_eq!(product, Some(amount("999999998999999999.000000001")));
    }

    #[test]
    fn a_logarithm_is_exact_on_both_sides_of_a_step() {
        for (of, base, log) in [
            ("1000", "10", "3"),
            ("999.999999999", "10", "2.99"),
            ("1024", "2", "10"),
            ("1e18", "1.5", "102.21"),
            ("0", "10", "0"),
        ] {
            assert_eq!(amount(of).log(amount(base)), amount(log), "{of}");
        }
    }

    #[test]
    fn overflow_saturates_or_is_reported() {
        let huge = Amount::LARGEST_LIMIT;
        assert_eq!(huge.checked_mul(huge), None);
        assert_eq!(huge.saturating_mul(huge), Amount::CEILING);
        assert_eq!(Amount::CEILING.over(Millis::new(u64::MAX)), Amount::CEILING);
    }
}

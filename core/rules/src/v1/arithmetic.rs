//! The arithmetic of rules 1: fixed point, from 0 to 10^19, with nine decimal places.

use num_bigint::BigUint;
use rust_decimal::Decimal;

use crate::units::amount::{CEILING_NANOS, NANOS_PER_UNIT, PLACES};
use crate::units::{Amount, AmountError, Millis};

/// `dividend / BY`. The compiler turns these 64-bit divisions into multiplications, but not a 128-bit one.
#[inline]
pub(crate) fn divided<const BY: u32>(dividend: u128) -> u128 {
    let (high, low, by) = ((dividend >> 64) as u64, dividend as u64, u64::from(BY));
    if high == 0 {
        return (low / by).into();
    }
    let middle = ((high % by) << 32) | (low >> 32);
    let last = ((middle % by) << 32) | (low & 0xffff_ffff);
    (u128::from(high / by) << 64) | (u128::from(middle / by) << 32) | u128::from(last / by)
}

impl Amount {
    /// The largest number that a format 1 pack may state.
    pub(crate) const LARGEST_LIMIT: Self = Self::whole(10u64.pow(18));
    /// Where sums and rates saturate. No store reaches it.
    pub(crate) const CEILING: Self = Self::from_nanos(CEILING_NANOS);

    /// The last nine digits of a number, as the decimal places of an amount below 1.
    pub(crate) fn fraction(digits: u64) -> Self {
        Self::from_nanos(u128::from(digits) % NANOS_PER_UNIT)
    }

    fn checked_from_nanos(nanos: u128) -> Option<Self> {
        (nanos <= CEILING_NANOS).then(|| Self::from_nanos(nanos))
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

    pub(crate) fn checked_add(self, other: Self) -> Option<Self> {
        Self::checked_from_nanos(self.nanos() + other.nanos())
    }

    pub(crate) fn saturating_add(self, other: Self) -> Self {
        Self::from_nanos(self.nanos() + other.nanos())
    }

    /// The product, rounded down to nine places.
    #[inline]
    pub(crate) fn checked_mul(self, other: Self) -> Option<Self> {
        match (u64::try_from(self.nanos()), u64::try_from(other.nanos())) {
            (Ok(one), Ok(other)) => Self::checked_from_nanos(divided::<{ NANOS_PER_UNIT as u32 }>(
                u128::from(one) * u128::from(other),
            )),
            _ => self.checked_mul_of_large(other),
        }
    }

    /// The same as multiplying by that whole amount, but with no division.
    #[inline]
    pub(crate) fn checked_times(self, count: u64) -> Option<Self> {
        match count <= 10u64.pow(18) {
            true => Self::checked_from_nanos(self.nanos().checked_mul(count.into())?),
            false => Self::whole(count).checked_mul(self),
        }
    }

    fn checked_mul_of_large(self, other: Self) -> Option<Self> {
        let (whole, fraction) = (self.nanos() / NANOS_PER_UNIT, self.nanos() % NANOS_PER_UNIT);
        let of_whole = whole.checked_mul(other.nanos())?;
        let of_fraction = fraction * other.nanos() / NANOS_PER_UNIT;
        Self::checked_from_nanos(of_whole.checked_add(of_fraction)?)
    }

    pub(crate) fn saturating_mul(self, other: Self) -> Self {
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

    /// What `self`, a rate per second, yields in `time`. Exact for a rate with six decimal places.
    pub(crate) fn over(self, time: Millis) -> Self {
        let product = self.nanos().checked_mul(u128::from(time.get()));
        product.map_or(Self::CEILING, |product| {
            Self::from_nanos(divided::<1000>(product))
        })
    }

    /// The shortest time in which `rate` per second yields this amount.
    pub(crate) fn time_at(self, rate: Self) -> Option<Millis> {
        if rate.is_zero() {
            return None;
        }
        let ms = (self.nanos() * 1000).div_ceil(rate.nanos());
        Some(Millis::new(u64::try_from(ms).unwrap_or(u64::MAX)))
    }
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

    proptest::proptest! {
        #![proptest_config(crate::fixtures::seeded())]

        #[test]
        fn the_shortcuts_give_what_the_long_way_does(one: u64, other: u64, wide: u128, shift in 0..64u32) {
            assert_eq!(divided::<1000>(wide >> (2 * shift)), (wide >> (2 * shift)) / 1000);
            let [own, factor] = [one, other >> shift].map(|it| Amount::from_nanos(it.into()));
            assert_eq!(own.checked_mul(factor), own.checked_mul_of_large(factor));
            assert_eq!(own.checked_times(other >> shift), Amount::whole(other >> shift).checked_mul_of_large(own));
        }
    }
}

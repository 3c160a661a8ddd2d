//! Powers, roots and logarithms, worked out to over 30 digits and then shortened.
//!
//! Roots and `log10` are cut off rather than rounded, so their `floor` is always right. A power is
//! rounded to 18 digits, which makes one that is a whole number below 10^18 exact.

use std::sync::LazyLock;

use num_bigint::{BigInt, BigUint, Sign};

use super::{DIGITS, LARGEST_MAGNITUDE, LEAST_DIGITS, TENS, Wide, divide_rounding, length};

/// Inside this file, a `u128` has so many binary places.
const PLACES: u32 = 120;
const UNIT: u128 = 1 << PLACES;

/// `ln(1 + 2^-k)` for each `k`. Multiplying by such a factor is a shift and an addition.
static LOGARITHMS: LazyLock<[u128; 61]> = LazyLock::new(|| {
    std::array::from_fn(|k| {
        // ln 2 is -ln(1 - 1/2), whose terms are all positive.
        let shift = k.max(1) as u32;
        (1..=PLACES / shift).fold(0, |sum, j| {
            let term = (UNIT >> (shift * j)) / u128::from(j);
            if k == 0 || j % 2 == 1 {
                sum + term
            } else {
                sum - term
            }
        })
    })
});

fn ln_10() -> u128 {
    3 * LOGARITHMS[0] + LOGARITHMS[2]
}

/// The logarithm of `digits / 10^18`, by finding the factors that raise it to 16.
fn ln_of_digits(digits: u64) -> u128 {
    let (least, top) = (u128::from(LEAST_DIGITS), 16 * UNIT);
    let high = u128::from(digits) << 60;
    let (mut number, mut sum) = (((high / least) << 60) + ((high % least) << 60) / least, 0);
    for (k, logarithm) in LOGARITHMS.iter().enumerate() {
        while number + (number >> k) <= top {
            number += number >> k;
            sum += logarithm;
        }
    }
    (4 * LOGARITHMS[0]).saturating_sub(sum + (top - number) / 16)
}

/// `e^power × 10^17`, rounded, for a power below `ln 10`.
fn exp_to_digits(mut power: u128) -> u128 {
    let mut number = UNIT;
    for (k, logarithm) in LOGARITHMS.iter().enumerate() {
        while power >= *logarithm {
            power -= logarithm;
            number += number >> k;
        }
    }
    number += ((number >> 64) * power) >> (PLACES - 64);
    let scaled = (number >> 60) * TENS[17] + (((number & ((1 << 60) - 1)) * TENS[17]) >> 60);
    divide_rounding(scaled, 1 << 60)
}

fn ten_to(power: u32) -> BigUint {
    BigUint::from(10u8).pow(power)
}

impl Wide {
    /// `None` for a negative number with a fractional power, and for zero with a negative one.
    pub fn pow(self, power: Self) -> Option<Self> {
        if power.is_zero() || self == Self::ONE {
            return Some(Self::ONE);
        } else if power == Self::ONE {
            return Some(self);
        } else if self.is_zero() {
            return (!power.is_negative()).then_some(Self::ZERO);
        } else if self.is_negative() {
            let is_odd = power.exponent() <= 0 && power.abs().units() % 2 == 1;
            return (power.floor() == power).then_some(self.abs().pow(power)?.signed(is_odd));
        }

        // Beyond these exponents the result is 1, 0 or the largest number anyway.
        let exponent = power.exponent().clamp(-80, 20);
        let product = self.exact_ln() * power.digits * if power.is_negative() { -1 } else { 1 };
        let scale = BigInt::from(ten_to(exponent.unsigned_abs()));
        let logarithm: BigInt = if exponent >= 0 {
            product * scale
        } else {
            product / scale
        };

        let (mut tens, mut rest) = (&logarithm / ln_10(), logarithm % ln_10());
        if rest.sign() == Sign::Minus {
            (tens, rest) = (tens - 1, rest + ln_10());
        }
        let beyond = 2 * LARGEST_MAGNITUDE;
        let tens = i64::try_from(tens.clamp((-beyond).into(), beyond.into())).ok()?;
        Some(Self::new(exp_to_digits(rest.try_into().ok()?), tens - 17))
    }

    /// `None` for a negative number.
    pub fn sqrt(self) -> Option<Self> {
        let shift = 18 + self.exponent().rem_euclid(2);
        let root = (u128::from(self.digits) * TENS[shift as usize]).isqrt();
        (!self.is_negative()).then(|| Self::new(root, i64::from(self.exponent() - shift) / 2))
    }

    pub fn cbrt(self) -> Self {
        let shift = 36 + self.exponent().rem_euclid(3);
        let root = (ten_to(shift.cast_unsigned()) * self.digits).cbrt();
        Self::new(
            root.try_into().unwrap_or(0),
            i64::from(self.exponent() - shift) / 3,
        )
        .signed(self.is_negative())
    }

    /// `None` unless it is above zero.
    pub fn ln(self) -> Option<Self> {
        (self > Self::ZERO).then(|| Self::cut_off(self.exact_ln(), UNIT))
    }

    /// `None` unless it is above zero.
    pub fn log10(self) -> Option<Self> {
        (self > Self::ZERO).then(|| Self::cut_off(self.exact_ln(), ln_10()))
    }

    /// The highest whole power of `ratio` that it reaches, and the next. Below 1 they are 0 and 1.
    pub fn between_powers(self, ratio: Self) -> [Self; 2] {
        if self < Self::ONE {
            return [Self::ZERO, Self::ONE];
        }
        let power = |count: u64| ratio.pow(count.into()).unwrap_or(Self::MAX);
        // The float only says where to look.
        let mut count = (self.log10_f64() / ratio.log10_f64()) as u64;
        let mut bounds = [power(count), power(count + 1)];
        while bounds[0] > self {
            count -= 1;
            bounds = [power(count), bounds[0]];
        }
        while bounds[1] <= self && bounds[0] < Self::MAX {
            count += 1;
            bounds = [bounds[1], power(count + 1)];
        }
        bounds
    }

    fn exact_ln(self) -> BigInt {
        let of_digits = if self.digits == LEAST_DIGITS {
            0
        } else {
            ln_of_digits(self.digits)
        };
        BigInt::from(self.magnitude()) * ln_10() + of_digits
    }

    /// The first 19 digits of a fraction.
    fn cut_off(numerator: BigInt, denominator: u128) -> Self {
        let (sign, size) = numerator.into_parts();
        let places = if size > denominator.into() { 27 } else { 38 };
        let digits = u128::try_from(size * ten_to(places) / denominator).unwrap_or(0);
        let extra = length(digits).saturating_sub(DIGITS);
        Self::new(
            digits / TENS[extra as usize],
            i64::from(extra) - i64::from(places),
        )
        .signed(sign == Sign::Minus)
    }
}

//! Decimal floating point with 19 digits: the numbers of rules 2.
//!
//! All of it is integer arithmetic, so every machine gets the same digits. A result is rounded to
//! the nearest, and to an even digit in a tie. One that is too large stops at [`Wide::MAX`].

mod powers;
#[cfg(test)]
mod tests;
mod text;

use std::cmp::Ordering;
use std::ops::{Add, Div, Mul, Neg, Sub};

use super::Millis;

const DIGITS: u32 = 19;
const LEAST_DIGITS: u64 = 10u64.pow(DIGITS - 1);
/// The highest power of ten that a leading digit can stand for.
const LARGEST_MAGNITUDE: i64 = 1_000_000_000;

const TENS: [u128; 39] = {
    let (mut tens, mut power) = ([1; 39], 1);
    while power < tens.len() {
        tens[power] = tens[power - 1] * 10;
        power += 1;
    }
    tens
};

/// `digits × 10^exponent`. Unless it is zero it has exactly 19 digits, so equal numbers look alike.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Wide {
    pub(super) digits: u64,
    /// Twice the exponent, plus one if the number is negative. With only two fields, a number is
    /// passed in registers.
    pub(super) scale: i32,
}

impl Wide {
    pub const ZERO: Self = Self::new(0, 0);
    pub const ONE: Self = Self::new(1, 0);
    pub const MAX: Self = Self::positive(
        (TENS[DIGITS as usize] - 1) as u64,
        (LARGEST_MAGNITUDE - DIGITS as i64 + 1) as i32,
    );

    const fn positive(digits: u64, exponent: i32) -> Self {
        Self {
            digits,
            scale: exponent * 2,
        }
    }

    pub(super) const fn exponent(self) -> i32 {
        self.scale >> 1
    }

    /// `digits × 10^exponent`, rounded.
    pub const fn new(digits: u128, exponent: i64) -> Self {
        Self::rounded(digits, length(digits), exponent)
    }

    /// Like [`Self::new`], where it is known how many digits there are.
    #[inline(always)]
    const fn rounded(digits: u128, length: u32, exponent: i64) -> Self {
        if digits == 0 {
            return Self::positive(0, 0);
        }
        let extra = length as i64 - DIGITS as i64;
        let kept = match extra > 0 {
            true => divide_rounding(digits, TENS[extra as usize]),
            false => digits * TENS[-extra as usize],
        };
        let (digits, exponent) = match kept == TENS[DIGITS as usize] {
            true => (LEAST_DIGITS, exponent + extra + 1),
            false => (kept as u64, exponent + extra),
        };
        match exponent + DIGITS as i64 - 1 {
            magnitude if magnitude > LARGEST_MAGNITUDE => Self::MAX,
            magnitude if magnitude < -LARGEST_MAGNITUDE => Self::new(0, 0),
            _ => Self::positive(digits, exponent as i32),
        }
    }

    pub fn seconds(time: Millis) -> Self {
        Self::new(time.get().into(), -3)
    }

    pub fn is_zero(self) -> bool {
        self.digits == 0
    }

    pub fn is_negative(self) -> bool {
        self.scale & 1 == 1
    }

    /// The power of ten of its leading digit.
    pub fn magnitude(self) -> i64 {
        i64::from(self.exponent()) + i64::from(DIGITS) - 1
    }

    pub fn abs(self) -> Self {
        self.signed(false)
    }

    /// Zero in place of a negative number.
    pub fn at_least_zero(self) -> Self {
        if self.is_negative() { Self::ZERO } else { self }
    }

    pub fn floor(self) -> Self {
        let toward_zero = match -i64::from(self.exponent()) {
            ..=0 => return self,
            places @ 1..19 => {
                Self::from(self.digits / TENS[places as usize] as u64).signed(self.is_negative())
            }
            _ => Self::ZERO,
        };
        if self.is_negative() && toward_zero != self {
            toward_zero - Self::ONE
        } else {
            toward_zero
        }
    }

    pub fn ceil(self) -> Self {
        -(-self).floor()
    }

    /// To the nearest whole number. A half goes up.
    pub fn round(self) -> Self {
        let floor = self.floor();
        if self - floor >= Self::new(5, -1) {
            floor + Self::ONE
        } else {
            floor
        }
    }

    /// The whole part, as far as it fits.
    pub fn units(self) -> u64 {
        match self.exponent() {
            _ if self.is_negative() => 0,
            1.. => self
                .digits
                .saturating_mul(TENS[self.exponent().min(2) as usize] as u64),
            places @ -18..=0 => self.digits / TENS[-places as usize] as u64,
            _ => 0,
        }
    }

    /// An approximation that stays finite. No state may depend on it.
    pub fn to_f64(self) -> f64 {
        let size = (self.digits as f64 * 1e-18 * 10f64.powi(self.magnitude() as i32)).min(f64::MAX);
        if self.is_negative() { -size } else { size }
    }

    /// An approximation of the logarithm of its size. No state may depend on it.
    pub fn log10_f64(self) -> f64 {
        (self.digits as f64 * 1e-18).log10() + self.magnitude() as f64
    }

    fn signed(self, is_negative: bool) -> Self {
        Self {
            scale: self.scale & !1 | i32::from(is_negative && !self.is_zero()),
            ..self
        }
    }

    fn size(self) -> (bool, i32, u64) {
        (!self.is_zero(), self.exponent(), self.digits)
    }
}

const fn length(number: u128) -> u32 {
    // 1233 / 4096 is just below log10(2).
    let guess = ((u128::BITS - number.leading_zeros()) * 1233) >> 12;
    guess + (number >= TENS[guess as usize]) as u32
}

const fn divide_rounding(number: u128, divisor: u128) -> u128 {
    let quotient = number / divisor;
    let twice_the_rest = 2 * (number - quotient * divisor);
    quotient + (twice_the_rest + (quotient & 1) > divisor) as u128
}

impl From<u64> for Wide {
    fn from(units: u64) -> Self {
        Self::new(units.into(), 0)
    }
}

impl From<bool> for Wide {
    fn from(is_true: bool) -> Self {
        if is_true { Self::ONE } else { Self::ZERO }
    }
}

impl Neg for Wide {
    type Output = Self;

    fn neg(self) -> Self {
        self.signed(!self.is_negative())
    }
}

impl Add for Wide {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        if other.is_zero() {
            return self;
        } else if self.is_zero() {
            return other;
        }
        let (large, small) = if self.size() >= other.size() {
            (self, other)
        } else {
            (other, self)
        };
        let gap = large.exponent().abs_diff(small.exponent());
        if gap > DIGITS {
            return large;
        }
        large
            .add_in_64_bits(small, gap)
            .unwrap_or_else(|| large.add_in_128_bits(small, gap))
    }
}

impl Wide {
    /// Most sums keep the larger part's exponent, and then need no wide division.
    fn add_in_64_bits(self, small: Self, gap: u32) -> Option<Self> {
        let unit = TENS[gap as usize] as u64;
        let (whole, rest) = (small.digits / unit, small.digits % unit);
        let (digits, rest) = match self.is_negative() == small.is_negative() {
            true => (self.digits.checked_add(whole)?, rest),
            false => (
                self.digits.checked_sub(whole + u64::from(rest > 0))?,
                if rest > 0 { unit - rest } else { 0 },
            ),
        };
        let rounds_up = 2 * u128::from(rest) + u128::from(digits & 1) > u128::from(unit);
        (LEAST_DIGITS..10 * LEAST_DIGITS - 1)
            .contains(&digits)
            .then(|| Self {
                digits: digits + u64::from(rounds_up),
                ..self
            })
    }

    fn add_in_128_bits(self, small: Self, gap: u32) -> Self {
        let large = self;
        let (aligned, digits) = (
            u128::from(large.digits) * TENS[gap as usize],
            u128::from(small.digits),
        );
        let sum = if large.is_negative() == small.is_negative() {
            aligned + digits
        } else {
            aligned - digits
        };
        Self::new(sum, small.exponent().into()).signed(large.is_negative())
    }
}

impl Sub for Wide {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl Mul for Wide {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        if other == Self::ONE {
            return self;
        }
        let exponent = i64::from(self.exponent()) + i64::from(other.exponent());
        let digits = u128::from(self.digits) * u128::from(other.digits);
        let shortest = 2 * DIGITS - 1;
        let length = shortest + u32::from(digits >= TENS[shortest as usize]);
        Self::rounded(digits, length, exponent).signed(self.is_negative() != other.is_negative())
    }
}

/// Dividing by zero gives zero.
impl Div for Wide {
    type Output = Self;

    fn div(self, other: Self) -> Self {
        if other.is_zero() {
            return Self::ZERO;
        }
        let (number, divisor) = (
            u128::from(self.digits) * TENS[DIGITS as usize],
            u128::from(other.digits),
        );
        let (quotient, rest) = (number / divisor, number % divisor * 10);
        // One more digit, and one that says whether any follow, are enough to round by.
        let digits =
            quotient * 100 + rest / divisor * 10 + u128::from(!rest.is_multiple_of(divisor));
        let exponent =
            i64::from(self.exponent()) - i64::from(other.exponent()) - i64::from(DIGITS) - 2;
        Self::new(digits, exponent).signed(self.is_negative() != other.is_negative())
    }
}

impl std::iter::Sum for Wide {
    fn sum<I: Iterator<Item = Self>>(numbers: I) -> Self {
        numbers.fold(Self::ZERO, Add::add)
    }
}

impl Ord for Wide {
    fn cmp(&self, other: &Self) -> Ordering {
        match (self.is_negative(), other.is_negative()) {
            (false, false) => self.size().cmp(&other.size()),
            (true, true) => other.size().cmp(&self.size()),
            (own, others) => others.cmp(&own),
        }
    }
}

impl PartialOrd for Wide {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

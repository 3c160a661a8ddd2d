//! The one type in which amounts are passed around, whichever rules they come from.

use std::cmp::Ordering;
use std::fmt;
use std::ops::{Add, Div, Mul, Sub};

use rust_decimal::Decimal;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Wide;

pub(crate) const PLACES: u32 = 9;
pub(crate) const NANOS_PER_UNIT: u128 = 10u128.pow(PLACES);
pub(crate) const CEILING_NANOS: u128 = 10u128.pow(28);
const IS_WIDE: u128 = 1 << 127;

/// An exact decimal quantity. Only a rate can be negative.
///
/// Under rules 1 it goes up to 10^19 and has at most nine decimal places. Under rules 2 it has 19
/// digits and almost any exponent.
// One that fits rules 1 is always held as a count of billionths, and any other as the fields of a
// `Wide` under `IS_WIDE`. So equal amounts have equal bits.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Amount(u128);

#[doc(hidden)]
impl Amount {
    pub const ZERO: Self = Self(0);
    pub const ONE: Self = Self::whole(1);
    /// It also stands for "no limit", and for a price that rules 1 cannot hold.
    pub const MAX: Self = Self::packed(Wide::MAX);

    pub(crate) const fn whole(units: u64) -> Self {
        Self::from_nanos(units as u128 * NANOS_PER_UNIT)
    }

    pub(crate) const fn from_nanos(nanos: u128) -> Self {
        Self(if nanos > CEILING_NANOS {
            CEILING_NANOS
        } else {
            nanos
        })
    }

    const fn packed(wide: Wide) -> Self {
        Self(IS_WIDE | (wide.scale.cast_unsigned() as u128) << 64 | wide.digits as u128)
    }

    /// Only for one that [fits rules 1](Self::is_fixed).
    pub(crate) fn nanos(self) -> u128 {
        debug_assert!(self.is_fixed(), "{self}");
        self.0
    }

    /// Whether rules 1 can hold it.
    pub(crate) fn is_fixed(self) -> bool {
        self.0 & IS_WIDE == 0
    }

    pub(crate) fn wide(self) -> Wide {
        self.into()
    }

    /// Reads any amount that is not negative.
    pub(crate) fn read(text: &str) -> Result<Self, AmountError> {
        Self::parse(text).or_else(|_| match Wide::parse(text)? {
            negative if negative.is_negative() => Err(AmountError::Negative),
            wide => Ok(wide.into()),
        })
    }

    pub fn is_zero(self) -> bool {
        self == Self::ZERO
    }

    pub fn abs(self) -> Self {
        if self.is_fixed() {
            self
        } else {
            self.wide().abs().into()
        }
    }

    /// The whole part, as far as it fits.
    pub fn units(self) -> u64 {
        if self.is_fixed() {
            (self.0 / NANOS_PER_UNIT) as u64
        } else {
            self.wide().units()
        }
    }

    /// The difference, or zero if that would be negative.
    pub fn saturating_sub(self, other: Self) -> Self {
        match self.is_fixed() && other.is_fixed() {
            true => Self(self.0.saturating_sub(other.0)),
            false => (self - other).max(Self::ZERO),
        }
    }

    pub(crate) fn percent(self, percent: u8) -> Self {
        match self.is_fixed() {
            true => Self::from_nanos(self.0 * u128::from(percent) / 100),
            false => (self.wide() * Wide::new(percent.into(), -2)).into(),
        }
    }

    /// The least amount of which this is `percent` percent.
    pub(crate) fn whole_of_percent(self, percent: u8) -> Self {
        match self.is_fixed() && self <= Self::LARGEST_LIMIT.percent(percent) {
            true => Self::from_nanos((self.0 * 100).div_ceil(u128::from(percent))),
            // The last digit must not be rounded down.
            false => (self.wide() / Wide::new(percent.into(), -2)
                * Wide::new(10u128.pow(17) + 1, -17))
            .into(),
        }
    }

    pub(crate) fn floor_to(self, places: u32) -> Self {
        let (step, scale) = (10u128.pow(PLACES - places), Wide::new(1, places.into()));
        match self.is_fixed() {
            true => Self(self.0 / step * step),
            false if self > Self::CEILING => self,
            false => ((self.wide() * scale).floor() / scale).into(),
        }
    }

    pub fn floor(self) -> Self {
        self.floor_to(0)
    }

    pub fn ceil(self) -> Self {
        match self.is_fixed() {
            true => Self::from_nanos(self.0.next_multiple_of(NANOS_PER_UNIT)),
            false => self.wide().ceil().into(),
        }
    }

    /// Approximately `log10(1 + self)`, which suits a gauge or a chart at any size.
    pub fn decades(self) -> f64 {
        match self > Self::CEILING {
            true => self.wide().log10_f64(),
            false => self.to_f64().max(0.0).ln_1p() / std::f64::consts::LN_10,
        }
    }

    /// Approximately `self / whole`, at any size.
    pub fn share_of(self, whole: Self) -> f64 {
        match self.is_fixed() && whole.is_fixed() {
            true => self.to_f64() / whole.to_f64(),
            false => (self / whole).to_f64(),
        }
    }
}

impl Amount {
    /// As a holding is shown: rounded down, with its digits grouped.
    pub fn shown(self) -> String {
        crate::words::Words::for_rules().holding(self)
    }

    /// An approximation for gauges, charts and estimates, which stops at the largest finite `f64`.
    /// It never flows back into a state.
    pub fn to_f64(self) -> f64 {
        if self.is_fixed() {
            self.0 as f64 / NANOS_PER_UNIT as f64
        } else {
            self.wide().to_f64()
        }
    }
}

#[doc(hidden)]
impl From<Wide> for Amount {
    fn from(wide: Wide) -> Self {
        let nanos = match wide.exponent() + PLACES.cast_signed() {
            _ if wide.is_zero() => Some(0),
            _ if wide.is_negative() => None,
            shift @ 0..=10 => Some(u128::from(wide.digits) * 10u128.pow(shift.unsigned_abs())),
            shift @ -18..0 => {
                let unit = 10u64.pow(shift.unsigned_abs());
                wide.digits
                    .is_multiple_of(unit)
                    .then(|| (wide.digits / unit).into())
            }
            _ => None,
        };
        nanos
            .filter(|it| *it <= CEILING_NANOS)
            .map_or(Self::packed(wide), Self)
    }
}

#[doc(hidden)]
impl From<Amount> for Wide {
    fn from(amount: Amount) -> Self {
        match amount.is_fixed() {
            true => Self::new(amount.0, -i64::from(PLACES)),
            false => Self {
                digits: amount.0 as u64,
                scale: ((amount.0 >> 64) as u32).cast_signed(),
            },
        }
    }
}

/// The operators are those of rules 2, for bots and screens. Rules 1 have methods of their own.
macro_rules! operators {
    ($($operator:ident $method:ident),+) => {$(
        #[doc(hidden)]
        impl $operator for Amount {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                self.wide().$method(other.wide()).into()
            }
        }
    )+};
}

operators!(Add add, Sub sub, Mul mul, Div div);

impl Ord for Amount {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        match self.is_fixed() && other.is_fixed() {
            true => self.0.cmp(&other.0),
            false => cmp_wide(*self, *other),
        }
    }
}

#[inline(never)]
fn cmp_wide(one: Amount, other: Amount) -> Ordering {
    one.wide().cmp(&other.wide())
}

impl PartialOrd for Amount {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl From<u64> for Amount {
    fn from(units: u64) -> Self {
        Self::whole(units)
    }
}

/// The exact value without trailing zeros, so that equal amounts are written alike: `1.5`, `1.5e400`.
impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.is_fixed() {
            true => Decimal::from_i128_with_scale(self.0.cast_signed(), PLACES)
                .normalize()
                .fmt(f),
            false => self.wide().fmt(f),
        }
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
        Self::read(&String::deserialize(deserializer)?).map_err(de::Error::custom)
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
    #[error("is too close to zero")]
    TooSmall,
}

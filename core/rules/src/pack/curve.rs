//! How a factory's price grows with the number owned.

use std::sync::Arc;

use crate::units::Amount;

#[derive(Clone, Debug)]
pub(crate) enum Curve {
    /// The coefficients of x, x², x³… in what the first x factories cost, relative to the base.
    Polynomial(Arc<[Amount]>),
    /// The ratio of each price to the one before.
    Exponential(Amount),
}

/// A curve's prices in one resource. They are differences of running totals, so a bulk price is
/// the sum of the single prices.
#[derive(Debug)]
pub(crate) enum Schedule {
    Polynomial {
        base: Amount,
        coefficients: Arc<[Amount]>,
    },
    /// `totals` holds the cost of the first 0, 1, 2… factories. Each one after those costs `then`.
    Listed { totals: Vec<u128>, then: u64 },
}

impl Curve {
    /// The curve on which every factory costs the base price.
    pub(crate) fn flat() -> Self {
        Self::Polynomial([Amount::ONE].into())
    }

    pub(crate) fn is_flat(&self) -> bool {
        matches!(self, Self::Polynomial(coefficients) if **coefficients == [Amount::ONE])
    }

    /// The prices of the first `most` factories, or `None` if listing them takes more than `room`
    /// entries.
    pub(crate) fn schedule(&self, base: Amount, most: u64, room: &mut usize) -> Option<Schedule> {
        let ratio = match self {
            Self::Polynomial(coefficients) => {
                return Some(Schedule::Polynomial {
                    base,
                    coefficients: coefficients.clone(),
                });
            }
            Self::Exponential(ratio) => *ratio,
        };
        // Each price is rounded before the next is computed, so there is no formula for the nth.
        let (mut totals, mut total, mut price) = (vec![0], 0, base);
        while totals.len() as u64 <= most && price.saturating_mul(ratio) != price {
            *room = room.checked_sub(1)?;
            total += u128::from(price.units());
            totals.push(total);
            price = price.saturating_mul(ratio);
        }
        Some(Schedule::Listed {
            totals,
            then: price.units(),
        })
    }
}

impl Schedule {
    /// What `more` factories cost when `owned` are owned. On overflow, returns more than any store can
    /// hold.
    pub(crate) fn price(&self, owned: u64, more: u64) -> Amount {
        let totals = self
            .total(owned.saturating_add(more))
            .zip(self.total(owned));
        let price =
            totals.and_then(|(after, before)| u64::try_from(after.saturating_sub(before)).ok());
        price.map_or(Amount::CEILING, Amount::whole)
    }

    pub(super) fn bytes(&self) -> usize {
        match self {
            Self::Polynomial { .. } => size_of::<Self>(),
            Self::Listed { totals, .. } => size_of_val(totals.as_slice()),
        }
    }

    fn total(&self, count: u64) -> Option<u128> {
        match self {
            Self::Polynomial { base, coefficients } => {
                let term = |sum: Amount, coefficient: &Amount| {
                    sum.checked_add(*coefficient)?.checked_times(count)
                };
                let multiple = coefficients.iter().rev().try_fold(Amount::ZERO, term)?;
                Some(base.checked_mul(multiple)?.units().into())
            }
            Self::Listed { totals, then } => {
                let listed = count.min(totals.len() as u64 - 1);
                totals[listed as usize].checked_add(u128::from(count - listed) * u128::from(*then))
            }
        }
    }
}

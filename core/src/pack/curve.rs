//! How a factory's price grows with the number owned.

use crate::units::Amount;

#[derive(Clone, Debug)]
pub(crate) enum Curve {
    /// The coefficients of x, x², x³… in what the first x factories cost, relative to the base.
    Polynomial(Vec<Amount>),
}

impl Curve {
    /// The curve on which every factory costs the base price.
    pub(super) fn flat() -> Self {
        Self::Polynomial(vec![Amount::ONE])
    }

    /// What `more` factories cost when `owned` are owned, or more than any store holds if that
    /// overflows.
    ///
    /// It is a difference of running totals, so a bulk price is the sum of the single prices.
    pub(crate) fn price(&self, base: Amount, owned: u64, more: u64) -> Amount {
        let totals = self
            .total(base, owned.saturating_add(more))
            .zip(self.total(base, owned));
        totals.map_or(Amount::CEILING, |(after, before)| {
            after.saturating_sub(before)
        })
    }

    fn total(&self, base: Amount, count: u64) -> Option<Amount> {
        let Self::Polynomial(coefficients) = self;
        let x = Amount::whole(count);
        let multiple = coefficients
            .iter()
            .rev()
            .try_fold(Amount::ZERO, |sum, coefficient| {
                x.checked_mul(sum.checked_add(*coefficient)?)
            })?;
        Some(base.checked_mul(multiple)?.floor_to(0))
    }
}

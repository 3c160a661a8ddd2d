//! Formats numbers. Holdings round down and prices round up, so that what looks affordable really is.

use super::Words;
use crate::units::{Amount, Notation, SUFFIXES};

#[doc(hidden)]
impl Words {
    /// An exact number, with its digits grouped.
    pub fn count(self, number: u64) -> String {
        let (size, separator) = match self.notation {
            Notation::Fours => (4, ' '),
            _ => (3, ','),
        };
        let digits = number.to_string();
        let mut grouped = String::with_capacity(digits.len() + digits.len() / size);
        for (place, digit) in digits.chars().enumerate() {
            if place > 0 && (digits.len() - place).is_multiple_of(size) {
                grouped.push(separator);
            }
            grouped.push(digit);
        }
        grouped
    }

    /// "Butterfly ×10", but just "Butterfly" for one.
    pub fn counted(self, name: &str, number: impl Into<Amount>) -> String {
        match number.into() {
            Amount::ONE => name.to_owned(),
            number => format!("{name} ×{}", self.number(number)),
        }
    }

    /// A count of any size: in full while that is possible.
    pub fn number(self, count: Amount) -> String {
        if count > Amount::CEILING {
            self.holding(count)
        } else {
            self.count(count.units())
        }
    }

    /// A long number is cut to four digits.
    fn whole(self, number: Amount, rounds_up: bool) -> String {
        let longest = match self.notation {
            Notation::Fours | Notation::Threes => 8,
            Notation::Short | Notation::Scientific => 4,
        };
        if number < 10u64.pow(longest).into() {
            return self.count(number.units());
        }
        let (digits, exponent) = number.wide().four_digits(rounds_up);
        let suffix = SUFFIXES
            .get(exponent as usize / 3 - 1)
            .filter(|_| self.notation == Notation::Short);
        let (before_point, ending) = match suffix {
            Some(suffix) => (exponent as usize % 3 + 1, (*suffix).to_owned()),
            None => (1, format!("e{exponent}")),
        };
        let digits = digits.to_string();
        format!(
            "{}.{}{ending}",
            &digits[..before_point],
            &digits[before_point..]
        )
    }

    pub fn holding(self, amount: Amount) -> String {
        self.whole(amount.floor(), false)
    }

    pub fn price(self, amount: Amount) -> String {
        if amount == Amount::MAX {
            return self.text("price-too-high").to_owned();
        }
        self.whole(amount.ceil(), true)
    }

    /// A rate, with as many decimals as its size needs. A small fractional rate never looks like a
    /// whole number.
    pub fn rate(self, amount: Amount) -> String {
        if amount < Amount::ZERO {
            return format!("−{}", self.rate(amount.abs()));
        }
        if !amount.is_fixed() && amount.floor_to(6).is_zero() {
            let (digits, exponent) = amount.wide().four_digits(false);
            return format!("{}.{:03}e{exponent}", digits / 1000, digits % 1000);
        }
        let has_fraction = |places: &u32| amount.floor_to(*places) > amount.floor_to(0);
        match amount.units() {
            0 if self.notation() == Notation::Short => amount
                .floor_to((1..=4).find(has_fraction).unwrap_or(4) + 2)
                .to_string(),
            0 => amount.floor_to(6).to_string(),
            1..100 => amount
                .floor_to((2..=6).find(has_fraction).unwrap_or(2))
                .to_string(),
            100..1000 => amount.floor_to(1).to_string(),
            _ => self.holding(amount),
        }
    }

    /// An amount with all its digits, as for a number that a pack states.
    pub fn exact(self, amount: Amount) -> String {
        if !amount.is_fixed() {
            return self.rate(amount);
        }
        match amount.to_string().split_once('.') {
            Some((_, fraction)) => format!("{}.{fraction}", self.count(amount.units())),
            None if self.holding(amount) == self.whole(amount, true) => self.holding(amount),
            None => self.count(amount.units()),
        }
    }

    /// Formats two values with `write`, or with all their digits if they would otherwise look the same.
    pub fn told_apart(self, values: [Amount; 2], write: fn(Self, Amount) -> String) -> [String; 2] {
        match values.map(|it| write(self, it)) {
            [one, other] if one == other => values.map(|it| self.exact(it)),
            written => written,
        }
    }

    /// A rate with its sign.
    pub fn change(self, rate: Amount) -> String {
        if rate < Amount::ZERO {
            self.rate(rate)
        } else {
            format!("+{}", self.rate(rate))
        }
    }

    pub fn factor(self, amount: Amount) -> String {
        format!("×{}", self.exact(amount))
    }
}

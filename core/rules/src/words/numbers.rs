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
    pub fn counted(self, name: &str, number: u64) -> String {
        if number == 1 {
            name.to_owned()
        } else {
            format!("{name} ×{}", self.count(number))
        }
    }

    /// A long number is cut to four digits. `shorten` is the division to use, which decides the
    /// rounding.
    fn whole(self, number: u64, shorten: fn(u64, u64) -> u64) -> String {
        let notation = self.notation;
        let longest = match notation {
            Notation::Fours | Notation::Threes => 8,
            Notation::Short | Notation::Scientific => 4,
        };
        let Some(exponent) = number
            .checked_ilog10()
            .filter(|exponent| *exponent >= longest)
        else {
            return self.count(number);
        };
        let (digits, exponent) = match shorten(number, 10u64.pow(exponent - 3)) {
            10_000 => (1000, exponent as usize + 1),
            digits => (digits, exponent as usize),
        };
        let (before_point, ending) = match notation {
            Notation::Short => (exponent % 3 + 1, SUFFIXES[exponent / 3 - 1].to_owned()),
            _ => (1, format!("e{exponent}")),
        };
        let digits = digits.to_string();
        format!(
            "{}.{}{ending}",
            &digits[..before_point],
            &digits[before_point..]
        )
    }

    pub fn holding(self, amount: Amount) -> String {
        self.whole(amount.units(), u64::div_euclid)
    }

    pub fn price(self, amount: Amount) -> String {
        if amount > Amount::LARGEST_LIMIT {
            return self.text("price-too-high").to_owned();
        }
        self.whole(amount.ceil().units(), u64::div_ceil)
    }

    /// A rate, with as many decimals as its size needs. A small fractional rate never looks like a
    /// whole number.
    pub fn rate(self, amount: Amount) -> String {
        let has_fraction = |places: &u32| amount.floor_to(*places) > amount.floor_to(0);
        match amount.units() {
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
        match amount.to_string().split_once('.') {
            Some((_, fraction)) => format!("{}.{fraction}", self.count(amount.units())),
            None if self.holding(amount) == self.whole(amount.units(), u64::div_ceil) => {
                self.holding(amount)
            }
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

    pub fn factor(self, amount: Amount) -> String {
        format!("×{}", self.exact(amount))
    }
}

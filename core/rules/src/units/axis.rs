//! Round steps for the axes of charts, on screens and in reports.

use super::{Amount, Millis, Wide};

const HOUR: u64 = 3600;
const DAY: u64 = 24 * HOUR;
/// In seconds. Longer steps are round numbers of days.
#[rustfmt::skip]
const TIME_STEPS: [u64; 16] = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, HOUR, 2 * HOUR, 6 * HOUR, 12 * HOUR];

/// The shortest round time step that fits into `length` at most `most` times.
pub fn time_step(length: Millis, most: u64) -> Millis {
    let days = (0..12).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u64.pow(power) * DAY));
    let mut steps = TIME_STEPS.into_iter().chain(days).map(Millis::seconds);
    steps
        .find(|step| length.count_of(*step) <= most)
        .unwrap_or(length)
}

/// The smallest step in the series 1, 2, 5, 10, 20… such that `most` steps reach `peak`. The series
/// starts at `10^lowest`.
pub fn linear_step(peak: Amount, most: u64, lowest: i32) -> Amount {
    let first = lowest.max(peak.wide().magnitude() as i32 - 2);
    let mut steps =
        (first..first + 4).flat_map(|power| [1, 2, 5].map(|digit| round_number(digit, power)));
    steps
        .find(|step| *step * most.into() >= peak)
        .unwrap_or(Amount::MAX)
}

/// `digit × 10^power`.
pub fn round_number(digit: u64, power: i32) -> Amount {
    Wide::new(digit.into(), power.into()).into()
}

/// The power of ten of an amount's leading digit.
pub fn magnitude(amount: Amount) -> i32 {
    amount.wide().magnitude() as i32
}

//! Round steps for the axes of charts, on screens and in reports.

use super::{Amount, Millis};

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
pub fn linear_step(peak: f64, most: u64, lowest: i32) -> Amount {
    let mut steps =
        (lowest..20).flat_map(|power| [1, 2, 5].map(|digit| round_number(digit, power)));
    steps
        .find(|step| step.to_f64() * most as f64 >= peak)
        .unwrap_or(Amount::CEILING)
}

/// `digit × 10^power`.
pub fn round_number(digit: u64, power: i32) -> Amount {
    Amount::parse(&format!("{digit}e{power}")).unwrap_or(Amount::CEILING)
}

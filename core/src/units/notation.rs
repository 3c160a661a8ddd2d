//! How numbers and spans are shown. Holdings round down, and prices and waits round up, so that
//! what looks affordable is.

use super::{Amount, Millis};

const SECOND: u64 = 1000;
const MINUTE: u64 = 60 * SECOND;
const HOUR: u64 = 60 * MINUTE;
const DAY: u64 = 24 * HOUR;
const YEAR: u64 = 365 * DAY + 6 * HOUR;
const UNITS: [(u64, &str); 5] = [
    (YEAR, "y"),
    (DAY, "d"),
    (HOUR, "h"),
    (MINUTE, "min"),
    (SECOND, "s"),
];

/// Digits in groups of four: `9999 9999`.
pub(crate) fn count(number: u64) -> String {
    let digits = number.to_string();
    let mut grouped = String::with_capacity(digits.len() + digits.len() / 4);
    for (place, digit) in digits.chars().enumerate() {
        if place > 0 && (digits.len() - place).is_multiple_of(4) {
            grouped.push(' ');
        }
        grouped.push(digit);
    }
    grouped
}

/// "Butterfly ×10", but just "Butterfly" for one.
pub(crate) fn counted(name: &str, number: u64) -> String {
    if number == 1 {
        name.to_owned()
    } else {
        format!("{name} ×{}", count(number))
    }
}

/// "1 tick", "2 ticks".
pub(crate) fn plural(number: u64, noun: &str) -> String {
    format!(
        "{} {noun}{}",
        count(number),
        if number == 1 { "" } else { "s" }
    )
}

/// From ten digits on, four and an exponent: `1.234e9`. `shorten` divides, rounding its own way.
fn whole(number: u64, shorten: fn(u64, u64) -> u64) -> String {
    let Some(exponent) = number.checked_ilog10().filter(|exponent| *exponent >= 9) else {
        return count(number);
    };
    match shorten(number, 10u64.pow(exponent - 3)) {
        10_000 => format!("1.000e{}", exponent + 1),
        digits => format!("{}.{:03}e{exponent}", digits / 1000, digits % 1000),
    }
}

pub(crate) fn holding(amount: Amount) -> String {
    whole(amount.units(), u64::div_euclid)
}

pub(crate) fn price(amount: Amount) -> String {
    if amount > Amount::LARGEST_LIMIT {
        return "over 10^18".to_owned();
    }
    whole(amount.ceil().units(), u64::div_ceil)
}

/// A rate, with the decimals that matter at its size.
pub(crate) fn rate(amount: Amount) -> String {
    match amount.units() {
        0 => amount.floor_to(6).to_string(),
        1..100 => amount.floor_to(2).to_string(),
        100..1000 => amount.floor_to(1).to_string(),
        _ => holding(amount),
    }
}

pub(crate) fn factor(amount: Amount) -> String {
    format!("×{}", rate(amount))
}

/// Time that has passed, in its two largest units: `5 min 03 s`.
pub(crate) fn elapsed(span: Millis) -> String {
    let ms = span.get();
    match leading_units(ms) {
        Some([(large, large_name), (small, small_name)]) => {
            format!(
                "{} {large_name} {:02} {small_name}",
                ms / large,
                ms % large / small
            )
        }
        None => format!("{} s", ms / SECOND),
    }
}

/// A span in its largest unit alone: `3 h`.
pub(crate) fn roughly(span: Millis) -> String {
    let (length, name) = leading_units(span.get()).map_or((SECOND, "s"), |[large, _]| large);
    format!("{} {name}", span.get() / length)
}

/// Time still to wait, like [`elapsed`] but never too short.
pub(crate) fn wait(span: Millis) -> String {
    let step = leading_units(span.get()).map_or(SECOND, |[_, (small, _)]| small);
    elapsed(span.round_up_to(Millis::new(step)))
}

/// Like [`wait`], in one unit and two digits where that is enough: `90 s`, `34 min`.
pub(crate) fn brief_wait(span: Millis) -> String {
    let count_in = |length: u64| span.get().div_ceil(length);
    let (length, name) = UNITS
        .into_iter()
        .rev()
        .find(|(length, _)| count_in(*length) < 100)
        .unwrap_or(UNITS[0]);
    format!("{} {name}", count_in(length))
}

fn leading_units(ms: u64) -> Option<[(u64, &'static str); 2]> {
    UNITS
        .array_windows()
        .copied()
        .find(|[(large, _), _]| ms >= *large)
}

pub(super) fn exact_span(span: Millis) -> String {
    let mut rest = span.get();
    let mut parts = Vec::new();
    for (length, name) in &UNITS[1..4] {
        if rest >= *length {
            parts.push(format!("{} {name}", rest / length));
            rest %= length;
        }
    }
    if rest > 0 || parts.is_empty() {
        parts.push(format!("{} s", Amount::ONE.over(Millis::new(rest))));
    }
    parts.join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_are_grouped_by_four() {
        assert_eq!(count(9999), "9999");
        assert_eq!(count(60_000), "6 0000");
        assert_eq!(count(99_999_999), "9999 9999");
    }

    #[test]
    fn holdings_round_down_and_prices_round_up() {
        let amount = Amount::parse("17.5").unwrap();
        assert_eq!(holding(amount), "17");
        assert_eq!(price(amount), "18");
        let large = Amount::whole(9_999_000_001);
        assert_eq!(
            (holding(large), price(large)),
            ("9.999e9".into(), "1.000e10".into())
        );
    }

    #[test]
    fn a_wait_is_never_shown_too_short() {
        assert_eq!(wait(Millis::new(4100)), "5 s");
        assert_eq!(wait(Millis::new(59_100)), "1 min 00 s");
        assert_eq!(wait(Millis::new(HOUR + 1)), "1 h 01 min");
        assert_eq!(brief_wait(Millis::new(99_100)), "2 min");
        assert_eq!(elapsed(Millis::new(HOUR + 1)), "1 h 00 min");
    }

    #[test]
    fn an_exact_span_leaves_out_empty_units() {
        assert_eq!(exact_span(Millis::new(HOUR + 2500)), "1 h 2.5 s");
        assert_eq!(exact_span(Millis::ZERO), "0 s");
    }
}

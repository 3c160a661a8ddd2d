//! How numbers and spans are shown. Holdings round down, and prices and waits round up, so that
//! what looks affordable is.

use std::cell::Cell;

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

pub(super) const SUFFIXES: [&str; 6] = ["K", "M", "B", "T", "Qa", "Qi"];

/// How large numbers are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Notation {
    /// `1234 5678`
    #[default]
    Fours,
    /// `12,345,678`
    Threes,
    /// `12.34M`
    Short,
    /// `1.234e7`
    Scientific,
}

thread_local! {
    static IN_USE: Cell<Notation> = const { Cell::new(Notation::Fours) };
}

impl Notation {
    pub(crate) fn in_use() -> Self {
        IN_USE.get()
    }

    /// Has `write` word its numbers this way. Like a locale, it reaches every `Display` without
    /// being passed along, so nothing that goes into a log may be worded under it.
    pub(crate) fn apply<T>(self, write: impl FnOnce() -> T) -> T {
        let outer = IN_USE.replace(self);
        let written = write();
        IN_USE.set(outer);
        written
    }
}

/// An exact number, with its digits grouped.
pub(crate) fn count(number: u64) -> String {
    let (size, separator) = match Notation::in_use() {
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

/// A long number is cut to four digits. `shorten` divides, rounding its own way.
fn whole(number: u64, shorten: fn(u64, u64) -> u64) -> String {
    let notation = Notation::in_use();
    let longest = match notation {
        Notation::Fours | Notation::Threes => 8,
        Notation::Short | Notation::Scientific => 4,
    };
    let Some(exponent) = number
        .checked_ilog10()
        .filter(|exponent| *exponent >= longest)
    else {
        return count(number);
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

pub(crate) fn holding(amount: Amount) -> String {
    whole(amount.units(), u64::div_euclid)
}

pub(crate) fn price(amount: Amount) -> String {
    if amount > Amount::LARGEST_LIMIT {
        return "over 10^18".to_owned();
    }
    whole(amount.ceil().units(), u64::div_ceil)
}

/// A rate, with the decimals that matter at its size. A small one never passes for a whole number.
pub(crate) fn rate(amount: Amount) -> String {
    let has_fraction = |places: &u32| amount.floor_to(*places) > amount.floor_to(0);
    match amount.units() {
        0 => amount.floor_to(6).to_string(),
        1..100 => amount
            .floor_to((2..=6).find(has_fraction).unwrap_or(2))
            .to_string(),
        100..1000 => amount.floor_to(1).to_string(),
        _ => holding(amount),
    }
}

/// Every digit that it has, as for a number that a pack states.
pub(crate) fn exact(amount: Amount) -> String {
    match amount.to_string().split_once('.') {
        Some((_, fraction)) => format!("{}.{fraction}", count(amount.units())),
        None if holding(amount) == whole(amount.units(), u64::div_ceil) => holding(amount),
        None => count(amount.units()),
    }
}

/// Two values as `write` has them, or exactly if that would make them look the same.
pub(crate) fn told_apart(values: [Amount; 2], write: fn(Amount) -> String) -> [String; 2] {
    match values.map(write) {
        [one, other] if one == other => values.map(exact),
        written => written,
    }
}

pub(crate) fn factor(amount: Amount) -> String {
    format!("×{}", exact(amount))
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
    fn every_notation_rounds_the_same_ways() {
        let written = |notation: Notation, number| {
            notation.apply(|| {
                format!(
                    "{} | {}",
                    holding(Amount::whole(number)),
                    price(Amount::whole(number))
                )
            })
        };
        assert_eq!(
            written(Notation::Threes, 12_345_678),
            "12,345,678 | 12,345,678"
        );
        assert_eq!(written(Notation::Short, 12_345_678), "12.34M | 12.35M");
        assert_eq!(written(Notation::Short, 999_901), "999.9K | 1.000M");
        assert_eq!(written(Notation::Short, 10u64.pow(18)), "1.000Qi | 1.000Qi");
        assert_eq!(
            written(Notation::Scientific, 12_345_678),
            "1.234e7 | 1.235e7"
        );
        assert_eq!(written(Notation::Scientific, 9999), "9,999 | 9,999");
        assert_eq!(count(10_000), "1 0000");
    }

    #[test]
    fn no_figure_hides_a_difference() {
        let amount = |text| Amount::parse(text).unwrap();
        assert_eq!(factor(amount("1.005")), "×1.005");
        assert_eq!(factor(amount("1000.5")), "×1000.5");
        assert_eq!(
            [exact(amount("1e9")), exact(amount("1000000001"))],
            ["1.000e9", "10 0000 0001"]
        );
        assert_eq!(
            [rate(amount("1.0004")), rate(amount("12.345"))],
            ["1.0004", "12.34"]
        );
        assert_eq!(
            told_apart([amount("1000"), amount("1000.5")], rate),
            ["1000", "1000.5"]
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

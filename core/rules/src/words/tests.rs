use super::Words;
use crate::units::{Amount, Millis, Notation};

const HOUR: u64 = 3_600_000;

fn words() -> Words {
    Words::for_rules()
}

#[test]
fn digits_are_grouped_by_four() {
    assert_eq!(words().count(9999), "9999");
    assert_eq!(words().count(60_000), "6 0000");
    assert_eq!(words().count(99_999_999), "9999 9999");
}

#[test]
fn holdings_round_down_and_prices_round_up() {
    let amount = Amount::parse("17.5").unwrap();
    assert_eq!(words().holding(amount), "17");
    assert_eq!(words().price(amount), "18");
    let large = Amount::whole(9_999_000_001);
    assert_eq!(
        (words().holding(large), words().price(large)),
        ("9.999e9".into(), "1.000e10".into())
    );
}

#[test]
fn every_notation_rounds_the_same_ways() {
    let written = |notation: Notation, number| {
        let words = Words {
            notation,
            ..words()
        };

        format!(
            "{} | {}",
            words.holding(Amount::whole(number)),
            words.price(Amount::whole(number))
        )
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
    assert_eq!(words().count(10_000), "1 0000");
}

#[test]
fn no_figure_hides_a_difference() {
    let amount = |text| Amount::parse(text).unwrap();
    assert_eq!(words().factor(amount("1.005")), "×1.005");
    assert_eq!(words().factor(amount("1000.5")), "×1000.5");
    assert_eq!(
        [
            words().exact(amount("1e9")),
            words().exact(amount("1000000001"))
        ],
        ["1.000e9", "10 0000 0001"]
    );
    assert_eq!(
        [
            words().rate(amount("1.0004")),
            words().rate(amount("12.345"))
        ],
        ["1.0004", "12.34"]
    );
    assert_eq!(
        words().told_apart([amount("1000"), amount("1000.5")], Words::rate),
        ["1000", "1000.5"]
    );
}

#[test]
fn a_wait_is_never_shown_too_short() {
    assert_eq!(words().wait(Millis::new(4100)), "5 s");
    assert_eq!(words().wait(Millis::new(59_100)), "1 min 00 s");
    assert_eq!(words().wait(Millis::new(HOUR + 1)), "1 h 01 min");
    assert_eq!(words().brief_wait(Millis::new(99_100)), "2 min");
    assert_eq!(words().elapsed(Millis::new(HOUR + 1)), "1 h 00 min");
}

#[test]
fn an_span_leaves_out_empty_units() {
    assert_eq!(words().span(Millis::new(HOUR + 2500)), "1 h 2.5 s");
    assert_eq!(words().span(Millis::ZERO), "0 s");
}

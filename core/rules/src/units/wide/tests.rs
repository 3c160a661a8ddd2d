use proptest::prelude::*;

use super::*;
use crate::fixtures::seeded;
use crate::units::Amount;

fn wide(text: &str) -> Wide {
    Wide::parse(text).unwrap()
}

fn any_wide() -> impl Strategy<Value = Wide> {
    let digits = prop_oneof![0..1000u128, any::<u64>().prop_map(u128::from)];
    (digits, -30..30i64).prop_map(|(digits, exponent)| Wide::new(digits, exponent))
}

#[test]
fn every_pinned_value_holds() {
    let lines: Vec<_> = include_str!("values.txt")
        .lines()
        .filter(|it| !it.starts_with('#'))
        .collect();
    assert!(lines.len() > 70);
    for line in lines {
        let (sum, expected) = line.split_once(" = ").unwrap();
        let result = match sum.split(' ').collect::<Vec<_>>()[..] {
            [a, "+", b] => wide(a) + wide(b),
            [a, "-", b] => wide(a) - wide(b),
            [a, "*", b] => wide(a) * wide(b),
            [a, "/", b] => wide(a) / wide(b),
            [a, "^", b] => wide(a).pow(wide(b)).unwrap(),
            ["sqrt", a] => wide(a).sqrt().unwrap(),
            ["cbrt", a] => wide(a).cbrt(),
            ["log10", a] => wide(a).log10().unwrap(),
            ["ln", a] => wide(a).ln().unwrap(),
            _ => panic!("{line}"),
        };
        assert_eq!(result.to_string(), expected, "{sum}");
    }
}

#[test]
fn the_ends_of_the_range_are_never_passed() {
    let (huge, tiny) = (wide("1e1000000000"), wide("1e-1000000000"));
    assert_eq!(
        [
            huge * huge,
            Wide::MAX + Wide::MAX,
            huge / tiny,
            huge.pow(huge).unwrap()
        ],
        [Wide::MAX; 4]
    );
    assert_eq!(
        [
            tiny * tiny,
            tiny / huge,
            tiny.pow(huge).unwrap(),
            huge / Wide::ZERO
        ],
        [Wide::ZERO; 4]
    );
    assert_eq!(huge.pow(tiny), Some(Wide::ONE));
    assert_eq!(Wide::MAX.between_powers(wide("1.01"))[1], Wide::MAX);
    assert!(Wide::parse("1e1000000001").is_err() && Wide::parse("1e99999999999999999999").is_err());
}

#[test]
fn rounding_to_whole_numbers_minds_the_sign() {
    for (number, expected) in [
        ("2.5", "2 3 3"),
        ("-2.5", "-3 -2 -2"),
        ("1e-40", "0 1 0"),
        ("7", "7 7 7"),
    ] {
        let it = wide(number);
        assert_eq!(
            format!("{} {} {}", it.floor(), it.ceil(), it.round()),
            expected
        );
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn whole_numbers_below_10_to_the_18_are_exact(a in 1..1_000_000_000u64, b in 1..1_000_000u64) {
        let [one, other] = [a, b].map(Wide::from);
        prop_assert_eq!((one * one + other - one).units(), a * a + b - a);
        prop_assert_eq!(one * other / other, one);
        prop_assert_eq!(one.pow(2.into()), Some(Wide::from(a * a)));
        prop_assert_eq!(Wide::from(a * a).sqrt(), Some(one));
        prop_assert_eq!(Wide::from(a * a - 1).sqrt().map(Wide::units), Some(a - 1));
        prop_assert_eq!(Wide::from(b * b * b).cbrt(), other);
        prop_assert_eq!(Wide::from(b * b * b - 1).cbrt().units(), b - 1);
        prop_assert_eq!(Wide::from(a * b).log10().map(Wide::units), Some((a * b).ilog10().into()));
    }

    /// The time of a boundary is found by a search that rests on this.
    #[test]
    fn a_larger_operand_never_gives_a_smaller_result(a in any_wide(), b in any_wide(), c in any_wide()) {
        let (low, high) = (a.min(b), a.max(b));
        prop_assert!(low + c <= high + c && low * c <= high * c && low / c <= high / c && c - low >= c - high);
    }

    #[test]
    fn a_number_survives_being_written_or_made_an_amount(a in any_wide(), b in any_wide()) {
        prop_assert_eq!(Wide::parse(&(a - b).to_string()), Ok(a - b));
        prop_assert_eq!(Wide::from(Amount::from(a - b)), a - b);
        prop_assert_eq!(Amount::from(a).cmp(&b.into()), a.cmp(&b));
    }

    #[test]
    fn the_quick_sum_is_the_same_as_the_wide_one(
        digits in [LEAST_DIGITS..10 * LEAST_DIGITS, LEAST_DIGITS..10 * LEAST_DIGITS],
        is_round: bool,
        is_negative: bool,
    ) {
        for gap in 1..=DIGITS {
            // A round number lands on the ties.
            let step = if is_round { 5 * 10u64.pow(gap - 1) } else { 1 };
            let small = Wide::positive((digits[1] / step * step).max(LEAST_DIGITS), 0).signed(is_negative);
            let large = Wide::positive(digits[0], gap as i32);
            prop_assert_eq!(large + small, large.add_in_128_bits(small, gap));
        }
    }

    #[test]
    fn a_number_lies_between_its_powers(a in any_wide()) {
        let [low, high] = a.between_powers(wide("1.01"));
        prop_assert!(low <= a && a < high && (low.is_zero() || high < low * wide("1.0100001")));
    }
}

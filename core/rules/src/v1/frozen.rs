//! Pins the values that saves depend on, so that a library update cannot change them unnoticed.
//!
//! If a test here fails, old saves would load differently. Fix the code, and never the expected value.

use crate::fixtures::{CLASSIC, Game};
use crate::game::{Event, Stop};
use crate::units::{Amount, Millis};

fn amount(text: &str) -> Amount {
    Amount::parse(text).unwrap()
}

fn held(game: &Game) -> String {
    game.state.resources().next().unwrap().amount.to_string()
}

#[test]
fn products_round_down_to_nine_places() {
    for (left, right, product) in [
        ("1.111111111", "0.333333333", "0.370370369"),
        (
            "1234567890.123456789",
            "0.999999999",
            "1234567888.888888898",
        ),
        ("0.000000001", "0.5", "0"),
        ("1e18", "11", "10000000000000000000"),
    ] {
        assert_eq!(
            amount(left).saturating_mul(amount(right)).to_string(),
            product
        );
    }
    assert_eq!(
        amount("1.15").checked_pow(100),
        Some(amount("1174313.444308968"))
    );
}

#[test]
fn logarithms_round_down_to_two_places() {
    for (of, base, logarithm) in [
        ("1000", "10", "3"),
        ("999.999999999", "10", "2.99"),
        ("1000", "2", "9.96"),
    ] {
        assert_eq!(amount(of).log(amount(base)).to_string(), logarithm);
    }
}

#[test]
fn numbers_in_a_pack_are_read_digit_for_digit() {
    for (written, read) in [
        ("0.1", "0.1"),
        ("1_000.5", "1000.5"),
        ("+2.5E3", "2500"),
        ("1e-6", "0.000001"),
        ("9007199254740993", "9007199254740993"),
        ("123456789012.000001", "123456789012.000001"),
    ] {
        let sections =
            format!("resource-limit = 1e18\nresource.ore = {{}}\naction.dig.gives.ore = {written}");
        let mut game = Game::of(&sections);
        game.run("use dig");
        assert_eq!(held(&game), read);
    }
}

#[test]
fn exponential_prices_round_at_each_step() {
    let mut game = Game::of(
        "resource-limit = 1e9\ncost-curve.exponential = 1.15\nresource.ore = {}\naction.dig.gives.ore = 1
        factory.mole = { cost.ore = 15, production.ore = 1 }",
    );
    game.run("grant ore 117431192");
    game.run("buy mole 10");
    assert_eq!(held(&game), "117430893");
    game.run("buy mole 89");
    assert_eq!(held(&game), "15317131");
    game.run("buy mole");
    assert_eq!(held(&game), "0");
}

#[test]
fn spans_in_a_pack_are_whole_milliseconds() {
    for (written, ms) in [
        ("100ms", 100),
        ("1.5m", 90_000),
        ("1h 5m 2.5s", 3_902_500),
        ("7d", 604_800_000),
    ] {
        assert_eq!(Millis::with_units(written), Some(Millis::new(ms)));
    }
}

#[test]
fn text_in_an_event_is_escaped_one_way() {
    let loose = r#"{ "pack": "\u0022\u005c\/\u0008\u000c\u000a\u000d\u0009\u001F\u007f\u00e9\u2028\ud83e\udd8b" }"#;
    let canonical = [
        "{\"pack\":\"",
        r#"\"\\/\b\f\n\r\t\u001f"#,
        "\u{7f}é\u{2028}🦋\"}",
    ]
    .concat();
    assert_eq!(Event::decode("repack", 1, loose).unwrap().data(), canonical);
}

#[test]
fn an_amount_in_an_event_has_no_exponent_and_no_trailing_zeros() {
    for (loose, canonical) in [
        ("1.50", "1.5"),
        ("1e18", "1000000000000000000"),
        ("1e-9", "0.000000001"),
    ] {
        let data = |amount| format!(r#"{{"amount":"{amount}"}}"#);
        assert_eq!(
            Event::decode("grant", 1, &data(loose)).unwrap().data(),
            data(canonical)
        );
    }
}

#[test]
fn the_reasons_for_a_pause_keep_their_codes() {
    for (stop, code) in [
        (Stop::NoWayToWin, "it finds no way to win from here"),
        (Stop::Undecided, "it keeps changing its mind"),
        (Stop::PlanTooLong, "its plan is too long to keep"),
        (Stop::Unattended, "unattended"),
        (
            Stop::Loop(vec!["a".to_owned(), "b".to_owned()]),
            "it loops, going a → b without a command; give one of those `go-to` rules a narrower `when`",
        ),
    ] {
        assert_eq!(
            (stop.encode().as_str(), Stop::decode(code)),
            (code, stop.clone())
        );
    }
}

#[test]
fn the_classic_pack_keeps_its_fingerprint() {
    assert_eq!(CLASSIC.fingerprint(), "a89fa6784d1ea78c");
}

use proptest::prelude::*;

use super::*;
use crate::fixtures::{Game, deep_pack, seeded};

const PACK: &str = "resource.ore.start = 7\nfactory.deep-mine = { start = 2, production = { ore = 3 } }\nvalue.less.is = '= 1 - owned(deep-mine)'";

fn evaluate(text: &str) -> Result<(String, Option<Fault>), (usize, String)> {
    let game = Game::on(deep_pack(PACK));
    let parsed = parse(text, game.state.pack())
        .map_err(|it| (it.span.start, format!("{}; {}", it.message, it.hint)))?;
    let evaluator = Evaluator::new(game.state.pack(), game.state.world());
    Ok((
        evaluator.expr(&parsed.expr, 4.into()).to_string(),
        evaluator.take_fault(),
    ))
}

#[test]
fn operators_bind_as_in_mathematics() {
    for (text, expected) in [
        ("= 1 + 2 * 3 ^ 2", "19"),
        ("2 ^ 3 ^ 2", "512"),
        ("-2 ^ 2", "-4"),
        ("2 ^ -1", "0.5"),
        ("10 - 3 - 2", "5"),
        ("12 / 2 / 3", "2"),
        ("1 < 2 and not 2 <= 1", "1"),
        ("0 and 0 or 1", "1"),
        ("1 + 1 == 2", "1"),
        ("if(n > 3, 1_000, 0)", "1000"),
        ("min(3, 1, 2) + max(3, 5)", "6"),
        ("floor(cbrt(1000)) + floor(log10(1000))", "13"),
        ("1e400 * 1.5", "1.5e400"),
        ("held(ore) * rate(ore) - owned(deep-mine)", "40"),
        ("value(less)", "-1"),
        ("stepped(held(ore), 2)", "4"),
    ] {
        assert_eq!(evaluate(text), Ok((expected.to_owned(), None)), "{text}");
    }
}

#[test]
fn a_step_without_a_result_gives_zero_and_is_noted() {
    for (text, fault) in [
        ("1 + 1 / 0", Some(Fault::DividesByZero)),
        ("1 + sqrt(-1)", Some(Fault::Undefined)),
        ("1 + ln(0)", Some(Fault::Undefined)),
        ("if(1, 1, 1 / 0)", None),
        ("1 or 1 / 0", None),
    ] {
        assert_eq!(evaluate(text), Ok(("1".to_owned(), fault)), "{text}");
    }
}

#[test]
fn an_error_has_its_place_and_a_remedy() {
    for (text, place, words) in [
        ("2 ** 3", 2, "write `^`"),
        ("1 + ore", 4, "held(ore)"),
        ("held(oar)", 5, "no resource `oar`"),
        ("flor(2)", 0, "`floor`"),
        ("(1 + 2", 6, "`)` is missing"),
        ("1,5", 1, "decimal point"),
        ("1 < 2 < 3", 6, "`and`"),
        ("stepped(held(ore), 1)", 19, "1.01"),
        (&"(".repeat(40), 32, "nested"),
        (&"1+".repeat(600), 1000, "longer"),
    ] {
        let (found, message) = evaluate(text).unwrap_err();
        assert!(
            found == place && message.contains(words),
            "{text}: {found} {message}"
        );
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_text_gives_a_number_or_a_place_in_it(text in r"([-+*/^(),<=é×.e ]|[0-9]{1,3}|1e999999999|n|if\(|ln\(|min\(|held\(ore\)|stepped\(|not| and ){0,20}") {
        match evaluate(&text) {
            Ok((number, _)) => prop_assert!(Wide::parse(&number).is_ok()),
            Err((place, _)) => prop_assert!(text.is_char_boundary(place)),
        }
    }
}

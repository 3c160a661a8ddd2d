use crate::pack::Pack;

fn error(source: &str) -> String {
    Pack::parse(source, "my.toml").unwrap_err().to_string()
}

#[test]
fn the_classic_pack_has_what_the_rules_say() {
    let pack = Pack::classic();
    let counts = (
        pack.resources.len(),
        pack.factories.len(),
        pack.upgrades.len(),
    );
    assert_eq!(counts, (8, 12, 28));
}

#[test]
fn things_keep_the_order_of_the_file() {
    let pack = Pack::parse("format = 1\nname = 'x'\n[resource.z]\n[resource.a]", "").unwrap();
    let names: Vec<_> = pack
        .resources
        .iter()
        .map(|resource| &resource.label.name)
        .collect();
    assert_eq!(names, ["z", "a"]);
}

#[test]
fn decimals_are_read_as_written_and_not_through_a_float() {
    let source =
        "format = 1\nname = 'x'\nresource-limit = 123456789012345678.123456789\n[resource.a]";
    let pack = Pack::parse(source, "").unwrap();
    assert_eq!(
        pack.resources.raw[0].limit.to_string(),
        "123456789012345678.123456789"
    );
}

#[test]
fn every_problem_is_reported_at_once_with_its_line_and_a_hint() {
    insta::assert_snapshot!(error(
        r#"format = 1
name = "Mistakes"
tick = 100
[resource.air]
[resource.Water]
[factory.moth]
cots = { air = 1 }
production = { aer = -1 }
[upgrade.moth]
type = "production-multipy"
"#
    ));
}

#[test]
fn a_newer_format_is_refused_before_its_keys_are_judged() {
    let message = error("format = 2\nnovelty = true");
    assert!(
        message.contains("has a problem") && message.contains("reads format 1"),
        "{message}"
    );
}

#[test]
fn an_empty_or_broken_file_gets_a_message() {
    assert!(error("").contains("`format` is missing"));
    assert!(error("format = 1\nname = Alchemist").contains("my.toml:2:8"));
}

#[test]
fn no_escape_sequence_survives_in_a_name_or_an_error() {
    let pack = Pack::parse("format = 1\nname = \"a\\u001b[2J\"", "").unwrap();
    assert!(!pack.name().contains('\x1b'));
    assert!(!error("format = 1\nname = 'x'\n\"\\u001b[2J\" = 1").contains('\x1b'));
    assert!(!error("\x1b[2J").contains('\x1b'));
}

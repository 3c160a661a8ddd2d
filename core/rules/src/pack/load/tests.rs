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
    let labels = pack
        .labels()
        .filter(|(kind, _)| !matches!(*kind, "tab" | "resource"));
    assert!({ labels }.all(|(_, label)| !label.description.is_empty()));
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
        pack.resources.raw[0].limit.number().unwrap().to_string(),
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
    let message = error("format = 3\nnovelty = true");
    assert!(
        message.contains("has a problem") && message.contains("reads format"),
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

#[test]
fn every_spelling_gives_the_same_economy() {
    let fingerprint = |upgrade: &str| {
        let source = format!("format = 1\nname = 'x'\nresource.air = {{}}\n{upgrade}");
        Pack::parse(&source, "").unwrap().fingerprint()
    };
    let plain = fingerprint(
        "[upgrade.u]\ncost = { air = 1000000 }\nduration = '90s'\ntype = 'restart'\namount = 0.1",
    );
    for other in [
        "upgrade.u.cost.air = 1e6\nupgrade.u.duration = '1m30s'\nupgrade.u.type = 'restart'\nupgrade.u.amount = '0.10'",
        "[upgrade.u]\nduration = '1 min 30 s'\n[upgrade.u.cost]\nair = 1_000_000\n[[upgrade.u.effects]]\ntype = 'restart'\namount = 1e-1",
        "upgrade.u = { cost = { air = '1000000' }, duration = '1.5m', effects = { type = 'restart', amount = +0.1 } }",
    ] {
        assert_eq!(fingerprint(other), plain, "{other}");
    }
}

#[test]
fn a_slip_of_the_pen_is_named() {
    for (line, message) in [
        ("name = Old Mole", "put it in quotes: \"Old Mole\""),
        ("color = #3584e4", "put it in quotes: \"#3584e4\""),
        (
            "decay = { every = 90s, amount = 1 }",
            "put it in quotes: \"90s\"",
        ),
        ("requires = { upgrade = [tea] }", "put each entry in quotes"),
        ("name = “Mole”", "typographic"),
        ("limit = 1,000", "more than one way"),
        ("cost = { air = 1,5 }", "more than one way"),
        ("limit = 9999 9999", "more than one way"),
        ("limit = '1,000'", "decimals or thousands"),
        ("decay = { every = 90 }", "with a unit"),
        ("limit\u{a0}= 5", "no-break space"),
        ("limit = 200 // cap", "start it with #"),
        ("limit = 1.5k", "write it out"),
        ("cost = 10", "cost = { some-id = 10 }"),
        ("cost-curve = 1.15", "must be a table"),
        ("production = { mole = 1 }", "factories are always bought"),
        ("offline-limit = '8h'", "at the top of the file"),
        (
            "cost.air = 1\n[factory.mole]\ncost.air = 2",
            "rename or remove",
        ),
        (
            "[upgrade.u]\ntype = 'multiply'\namount = 2",
            "`production-multiply`",
        ),
        ("limit = nan", "is not a number"),
        ("limit = 1\nlimit = 2", "given twice"),
        ("limit = 5\nstart = 6", "above the limit of 5"),
        ("cost-factories = { mole = 1 }", "its own price"),
        ("limit = 1e9\ndecay = { every = '1s' }", "to 1000000"),
        (
            "limit = 1e9\ncost.air = 10\ncost-curve.exponential = 1.000000001",
            "over 4 million",
        ),
        ("[rest]\nloss = 1", "a percentage in quotes"),
    ] {
        let error = error(&format!(
            "format = 1\nname = 'x'\n[resource.air]\n[factory.mole]\n{line}"
        ));
        assert!(
            error.contains("has a problem") && error.contains(message),
            "{line}: {error}"
        );
    }
}

#[test]
fn sizes_and_counts_have_stated_limits() {
    let resources: String = (0..201).map(|it| format!("[resource.r{it}]\n")).collect();
    assert!(error(&format!("format = 1\nname = 'x'\n{resources}")).contains("a pack can have 200"));
    assert!(error(&"#".repeat((1 << 20) + 1)).contains("the limit is 1024 KiB"));
    assert!(error(&format!("name = {}", "[".repeat(100_000))).contains("my.toml"));
    assert!(error(&"x".repeat(1000).replace('x', "b = 1\n")).contains("more"));
}

#[test]
fn the_schema_and_the_manual_have_every_key() {
    assert_eq!(
        Pack::schema() + "\n",
        include_str!("../../../../../docs/pack.schema.json"),
        "run `athanor pack schema`"
    );

    crate::fixtures::assert_all_keys_in(
        &Pack::schema(),
        concat!(
            include_str!("../../../../../docs/packs.md"),
            include_str!("../../../../../docs/economies.md"),
            include_str!("../../../../../docs/scenes.md"),
            include_str!("../../../../../docs/mazes.md"),
            include_str!("../../../../../docs/towns.md")
        ),
    );
}

//! Any text as a formula: in a script, and in each kind of place in a pack that is then played.

#![no_main]

use athanor_core::pack::Pack;
use athanor_core::session::Script;
use athanor_fuzz::show;

/// Each `"= 1"` is a place.
const PACK: &str = r#"
    format = 2
    name = "Formulas"
    layer = { life = {}, heaven = {} }
    value.boost.is = "= 2 + held(gems)"
    resource = { ore.start = 50, bars = {}, gems.layer = "heaven" }
    action.dig.gives.ore = "= 1"
    factory.mole = { start = 1, cost.ore = "= 1", production.ore = "= 1" }
    factory.forge = { start = 1, cost.ore = 5, consumes.ore = "= 1", production.bars = 1 }
    upgrade.lamp = { cost.ore = 5, requires.formula = "= 1" }
    challenge.dark.goal.resource.bars = 9
"#;

libfuzzer_sys::fuzz_target!(|formula: &str| {
    let quoted = serde_json::Value::from(format!("= {formula}")).to_string();
    let plain = Pack::parse(PACK, "").expect("a pack");
    let line = formula.lines().next().unwrap_or_default();
    let _ = Script::new(&plain)
        .expect("a game")
        .run(&format!("expect {line}"));

    for (at, place) in PACK.match_indices("\"= 1\"") {
        let source = [&PACK[..at], &quoted, &PACK[at + place.len()..]].concat();
        let Ok(pack) = Pack::parse(&source, "") else {
            continue;
        };
        let mut script = Script::new(&pack).expect("a game");
        for line in ["use dig", "buy mole 3", "away 100s", "undo"] {
            let _ = script.run(line);
        }
        show(script.session().head().state());
    }
});

//! Scripts that test a pack, and bots on games that they have never seen.

use serde_json::{Value, json};

use crate::home::Home;

fn case(name: &str) -> String {
    format!("{}/../tests/cases/{name}", env!("CARGO_MANIFEST_DIR"))
}

fn simulate(args: &[&str]) -> Value {
    Home::new()
        .run(&[&["simulate", "--json"], args].concat())
        .json()["runs"]
        .take()
}

#[test]
fn best_beats_a_simple_strategy_file_and_casual_wins_too() {
    for name in ["milestone", "bulk"] {
        let (pack, file) = (
            case(&format!("{name}.toml")),
            case(&format!("{name}.strategy.toml")),
        );
        let runs = simulate(&[
            "--pack",
            &pack,
            "--strategy",
            &file,
            "--strategy",
            "casual",
            "--strategy",
            "best",
        ]);
        assert!((0..3).all(|place| runs[place]["won"] == true), "{name}");
        assert_eq!(runs[0]["strategy"], "best", "{name}");
    }
}

#[test]
fn best_finishes_at_speed_100() {
    let script = b"speed 100\nautopilot best restart\nwait until { restarts = 1 }";
    assert_eq!(
        Home::new()
            .run_with(&["script", "-", "--json"], script)
            .json()["restarts"],
        1
    );
}

#[test]
fn a_simulation_plays_through_resets_and_lists_what_was_new() {
    let [run, clicked] =
        ["0", "5"].map(|clicks| simulate(&["--pack", "bellows", "--clicks", clicks])[0].take());
    assert!(run["won"] == true && clicked["time_ms"].as_u64() < run["time_ms"].as_u64());

    let novelties = run["novelties"].as_array().unwrap();
    let find = |id: &str| novelties.iter().find(|it| it["id"] == id).unwrap();
    assert_eq!(
        (&find("firefly")["kind"], &find("firefly")["time_ms"]),
        (&json!("factory"), &json!(0))
    );
    assert_eq!(find("ash")["kind"], "story");
    assert!(find("bank")["time_ms"].as_u64() < find("ash")["time_ms"].as_u64());

    let times = novelties
        .iter()
        .chain([&run])
        .map(|it| it["time_ms"].as_u64().unwrap());
    let gaps = times
        .clone()
        .zip(times.skip(1))
        .map(|(one, next)| next - one);
    assert_eq!(
        run["longest_stretches"][0]["length_ms"].as_u64(),
        gaps.max()
    );
}

#[test]
fn a_script_repeats_waits_and_expects() {
    let script = "repeat 2\n repeat 5 use breathe\nend\nexpect held(air) == 10\nbuy butterfly\nwait until held(air) >= 7.25";
    let state = Home::new()
        .run_with(&["script", "-", "--json"], script.as_bytes())
        .json();
    assert_eq!(
        (&state["game_ms"], &state["resources"]["air"]),
        (&json!(7300), &json!("7.3"))
    );
}

#[test]
fn a_script_that_fails_names_the_line_and_the_cause() {
    let scripts = [
        "use breathe\nexpect held(air) > 5",
        "expect held(aire) > 5",
        "wait until held(water) > 0",
        "repeat 3\nuse breathe",
        "repeat 2000\nrepeat 2000 use breathe\nend",
    ];
    let failure = |script: &str| {
        Home::new()
            .run_with(&["script", "-"], script.as_bytes())
            .failure()
    };
    insta::assert_snapshot!(scripts.map(failure).join("\n"));
}

#[test]
fn json_keeps_its_types_past_every_range() {
    let script = include_bytes!("../../scripts/chain.txt");
    let state = Home::new()
        .run_with(&["script", "-", "--json"], script)
        .json();
    assert_eq!(state["resources"]["motes"], "1e390");
    assert!(
        state["factories"]["imp"].is_u64() && state["owned"]["imp"].as_str().unwrap().contains('e')
    );
    assert_eq!(
        (&state["factories"]["elder"], &state["owned"]["elder"]),
        (&json!(200), &json!("200"))
    );
}

#[test]
fn an_audit_tells_a_reset_from_the_win() {
    let home = Home::new();
    home.run(&["simulate", "--pack", "bellows", "--save", "run"])
        .success();
    let audit = home.run(&["audit", "run"]).success();
    assert!(
        audit.contains("reached in") && audit.contains("ended after") && !audit.contains("won in")
    );
}

//! Other people's recordings, read with little memory.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};

use crate::home::{BUTTERFLY, Home};

const MEMORY: &str = "--data=100000000";

/// What each reader says of an honest recording's first lines, followed by `rest`.
fn refusals(rest: impl FnOnce(&Value) -> String) -> Vec<String> {
    let home = Home::with_save("honest", BUTTERFLY);
    let recording = home.run(&["export", "honest", "-"]).success();
    let lines: Vec<_> = recording.lines().take(4).collect();
    let text = format!(
        "{}\n{}\n",
        lines.join("\n"),
        rest(&serde_json::from_str(lines[3]).expect("a row"))
    );
    fs::write(home.path().join("odd.jsonl"), text).expect("a file");

    let readers: [&[&str]; 4] = [
        &["audit", "odd.jsonl"],
        &["replay", "odd.jsonl"],
        &["import", "odd.jsonl", "odd"],
        &["report", "odd.jsonl", "-o", "odd.html"],
    ];
    let refusal = |args: &[&str]| {
        let mut command = Command::new("prlimit");
        command
            .args([MEMORY, crate::athanor()])
            .args(args)
            .envs(home.environment())
            .env("RAYON_NUM_THREADS", "2");
        let output = command
            .current_dir(home.path())
            .output()
            .expect("athanor runs");
        assert!(
            matches!(output.status.code(), Some(1 | 2)) && !home.save("odd").exists(),
            "{output:?}"
        );
        String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned()
    };
    readers.map(refusal).into()
}

#[track_caller]
fn assert_all_say(refusals: Vec<String>, cause: &str) {
    assert!(
        refusals
            .iter()
            .all(|it| it.contains(cause) && it.len() < 1000),
        "{refusals:#?}"
    );
}

#[test]
fn a_quintillion_ticks_are_refused() {
    let ticks = |last: &Value| {
        let (at, count) = (&last["at"], 10u64.pow(18));
        let previous = blake3::Hash::from_hex(last["hash"].as_str().unwrap()).unwrap();
        let hash = blake3::hash(
            &[
                previous.as_bytes(),
                format!("4\n{count}\n{at}\nplayer\ntick\n{{\"ms\":100}}").as_bytes(),
            ]
            .concat(),
        )
        .to_string();
        let row = json!({ "seq": 4, "count": count, "at": at, "actor": "player", "kind": "tick", "data": { "ms": 100 }, "hash": hash });
        format!("{row}\n{}", json!({ "events": count + 3, "head": hash }))
    };
    assert_all_say(refusals(ticks), "more time than a game can hold");
}

#[test]
fn a_huge_line_is_refused() {
    assert_all_say(
        refusals(|_| format!("{{\"kind\":\"{}\"}}", "x".repeat(150 << 20))),
        "longer than the limit of 8 MiB",
    );
}

#[test]
fn a_deep_nest_or_a_long_name_is_refused_briefly() {
    let with = |key: &'static str, value: String| {
        move |last: &Value| {
            let mut row = last.clone();
            (row["seq"], row[key]) = (json!(4), json!("HERE"));
            row.to_string().replace("\"HERE\"", &value)
        }
    };
    assert_all_say(
        refusals(with("data", "[".repeat(1_000_000) + &"]".repeat(1_000_000))),
        "malformed",
    );
    assert_all_say(
        refusals(with("kind", format!("\"{}\"", "x".repeat(1_000_000)))),
        "is unknown",
    );
    assert_all_say(
        refusals(with("data", format!("{{\"{}\":1}}", "x".repeat(1_000_000)))),
        "unknown field",
    );
}

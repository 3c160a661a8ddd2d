//! Descents in an audit: the clock, their marks, and their ranking.

use std::path::PathBuf;
use std::sync::Arc;

use athanor_core::game::Steps;
use athanor_core::labyrinth::DescentCommand;
use athanor_core::pack::Pack;
use athanor_core::session::{ManualClock, Session};
use athanor_core::units::{Millis, Timestamp};
use athanor_replays::Options;
use serde_json::{Value, json};

use crate::forge::{Folder, audit, review};

const PACK: &str = r#"
format = 2
name = "Hall"
resource.gold = {}
labyrinth.pays.gold = 1
hero.ada.mind = "greedy"
monster.slug = { mind = "salamander", speed = 10 }
floor.maze = "@..............................................................M"
"#;

/// Each line is a command, or a wait in milliseconds and a row of 20 steps with these fields.
fn played(folder: &Folder, name: &str, lines: &[&str]) -> PathBuf {
    let (path, clock) = (
        folder.0.path().join(name),
        ManualClock::new(Timestamp::from_unix_ms(1_800_000_000_000)),
    );
    Session::create(&path, &Pack::parse(PACK, "hall").expect("a pack"), &clock).expect("a save");
    let mut session = Session::open(&path, Arc::new(clock.clone())).expect("a session");
    for line in lines {
        let command = match line.split_once(" {") {
            Some((wait, fields)) => {
                clock.advance(Millis::new(wait.parse().expect("a time")));
                let mut steps: Steps = serde_json::from_str(&format!("{{{fields}")).expect("steps");
                steps.count = 20;
                DescentCommand::Steer(steps).into()
            }
            None => {
                // Until the descent counts as left alone.
                clock.advance(Millis::seconds(if *line == "surface" { 3 } else { 0 }));
                line.parse().expect("a command")
            }
        };
        session.command(&command).expect("a legal command");
    }
    path
}

const START: &str = r#"1000 {"moves":"0:right"}"#;

fn audited(rows: &[&str]) -> Value {
    let folder = Folder::new();
    let start = if rows.len() == 8 {
        r#"20000 {"moves":"0:right"}"#
    } else {
        START
    };
    audit(played(
        &folder,
        "game",
        &[&["descend", start], rows, &["surface"]].concat(),
    ))
}

#[test]
fn steps_faster_than_the_clock_are_refused() {
    let failure = &audited(&["400 {}"; 3])["failure"];
    assert_eq!(
        (&failure["check"], &failure["found"]),
        (&json!("clock"), &json!("steps faster than the clock"))
    );
    assert_eq!(audited(&[r#"0 {"speed":25}"#])["verdict"], "invalid");
}

#[test]
fn a_slowed_or_paused_descent_is_marked_whether_or_not_its_rows_say_so() {
    let cases: [(&[&str], _); 7] = [
        (&["1000 {}"; 4], json!([])),
        (&["4000 {}", "0 {}", "0 {}", "0 {}"], json!([])),
        (&[r#"1250 {"speed":80}"#], json!(["slowed"])),
        (&["0 {}"; 8], json!(["fast-input"])),
        (&["1600 {}"; 4], json!(["slowed"])),
        (&[r#"1000 {"pauses":true}"#], json!(["paused"])),
        (&["9000 {}", "1000 {}"], json!(["paused"])),
    ];
    for (rows, marks) in cases {
        assert_eq!(audited(rows)["descents"][0]["marks"], marks, "{rows:?}");
    }
}

#[test]
fn turns_are_legal_at_any_pace_but_outrunning_the_clock_marks_the_run() {
    let folder = Folder::new();
    let marks = |name, line| {
        audit(played(&folder, name, &["descend", line, "surface"]))["descents"][0]["marks"].take()
    };
    assert_eq!(
        [marks("a", "go right 20"), marks("b", "go right 100")],
        [json!(["turn-based"]), json!(["fast-input", "turn-based"])]
    );
}

#[test]
fn descents_are_ranked_by_score_and_one_that_was_undone_is_gone() {
    let folder = Folder::new();
    let pause = r#"1000 {"pauses":true}"#;
    let sources = [
        played(&folder, "short", &["descend", START, "surface"]),
        played(
            &folder,
            "long",
            &[
                "descend", START, "1000 {}", "surface", "descend", START, pause, "surface",
                "descend", "surface", "undo",
            ],
        ),
    ];
    let board = review(&sources, &Options::default())["scores"][0].take();
    let scores = |list: &Value| {
        list.as_array()
            .unwrap()
            .iter()
            .map(|it| (it["rank"].as_u64(), it["score"].as_u64().unwrap()))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        (scores(&board["descents"]), scores(&board["apart"])),
        (vec![(Some(1), 130), (Some(2), 70)], vec![(None, 130)])
    );
}

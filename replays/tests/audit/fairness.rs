//! What a ranking must not be fooled by, and must not punish.

use std::path::{Path, PathBuf};

use athanor_core::log::{Moment, Source};
use athanor_core::pack::Pack;
use athanor_core::strategy;
use athanor_replays::{Contest, Mark, Options};
use serde_json::{Value, json};

use crate::forge::{Folder, audit, rehash, review};

const QUICK_WIN: &str = "format = 1\nname = 'Quick'\nresource.ore = {}\naction.dig.gives.ore = 1
    upgrade.win = { cost.ore = 1, type = 'restart', amount = 1 }";

fn case(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../tests/cases")
        .join(name)
}

/// The ranking that a script's run is in.
fn ranking(pack: &Pack, script: &str) -> Value {
    let (folder, mut options) = (Folder::new(), Options::default());
    options.allow = vec![Mark::Simulated];
    review(&[folder.save("run", pack, script)], &options)["rankings"][0].take()
}

fn quick_win(extra: &str) -> Pack {
    Pack::parse(&format!("{QUICK_WIN}\n{extra}"), "quick").expect("a pack")
}

#[test]
fn time_before_the_first_command_counts_if_it_gains_anything() {
    let time = |extra| {
        ranking(&quick_win(extra), "wait 5m\nuse dig\nwait 2s\nbuy win")["runs"][0]["time_ms"]
            .take()
    };
    assert_eq!(time(""), 2000);
    assert_eq!(time("rest = {}"), 302_000);
    assert_eq!(
        time("factory.mole = { start = 1, production.ore = 1 }"),
        302_000
    );
}

#[test]
fn a_long_head_start_stands_apart_and_a_long_look_at_a_still_game_does_not() {
    let script = "away 1d\nuse dig\nbuy win";
    let apart = ranking(&quick_win("rest = {}"), script)["apart"][0]["marks"].take();
    assert_eq!(apart, json!(["simulated", "head-start"]));
    assert_eq!(ranking(&quick_win(""), script)["runs"][0]["rank"], 1);
}

#[test]
fn a_bot_that_only_waits_does_not_win_in_no_time() {
    let (pack, mut json) = (Pack::find(&case("first-wait.toml")).unwrap(), Vec::new());
    let lazy = strategy::find("lazy".as_ref(), true).unwrap();
    Contest::new(&pack, &[lazy])
        .unwrap()
        .write_json(&mut json)
        .unwrap();
    assert_eq!(
        serde_json::from_slice::<Value>(&json).unwrap()["runs"][0]["time_ms"],
        1_800_000
    );
}

#[test]
fn a_player_cannot_act_inside_an_absence() {
    let failure = audit(case("off-the-clock.jsonl"))["failure"].take();
    assert_eq!(
        (&failure["check"], &failure["event"]),
        (&json!("clock"), &json!(3))
    );
}

#[test]
fn a_bot_cannot_give_two_commands_after_one_tick() {
    let mut rows = Folder::rows(
        "use breathe 10\nuse breathe 10\nuse breathe 10\nqueue butterfly\nqueue butterfly\nwait 200ms",
    );
    let folder = Folder::new();
    assert_eq!(
        audit(folder.recording("honest.jsonl", &rows))["verdict"],
        "valid"
    );

    let mut second = rows.pop().unwrap();
    rows.pop();
    second["at"] = rows.last().unwrap()["at"].clone();
    rows.push(second);
    rehash(&mut rows);
    assert_eq!(
        audit(folder.recording("hasty.jsonl", &rows))["failure"]["check"],
        "clock"
    );
}

#[test]
fn what_happens_after_the_win_neither_marks_a_run_nor_moves_it_to_another_board() {
    let pack = quick_win("");
    let later = ranking(&pack, "use dig\nbuy win\nuse dig\nundo\nrepack classic");
    assert_eq!(
        (&later["runs"][0]["rank"], &later["fingerprint"]),
        (&json!(1), &json!(pack.fingerprint()))
    );
    let redone = ranking(&pack, "use dig\nbuy win\nundo\nbuy win");
    assert_eq!(redone["apart"][0]["marks"], json!(["undo", "simulated"]));
}

#[test]
fn a_recording_that_ends_in_play_is_not_taken_for_a_crash() {
    let (folder, mut rows) = (
        Folder::new(),
        Folder::rows(include_str!("../../../tests/scripts/two-lives.txt")),
    );
    let mut opened = rows[0].clone();
    (opened["kind"], opened["data"]) = (
        json!("opened"),
        json!({ "frontend": "terminal", "version": "1" }),
    );
    rows.insert(1, opened);
    rehash(&mut rows);
    let win = rows
        .iter()
        .position(|row| row["kind"] == "restart")
        .unwrap();

    for (length, ended_cleanly) in [(win + 1, true), (win + 2, false)] {
        let path = folder.recording("run.jsonl", &rows[..length]);
        let session = audit(path.clone())["sessions"][0].take();
        assert_eq!(
            (&session["open_at_end"], &session["ended_cleanly"]),
            (&json!(true), &json!(ended_cleanly))
        );
        let mut text = Vec::new();
        athanor_replays::Review::new(&[path], &Options::default())
            .write_text(&mut text)
            .unwrap();
        assert!(!String::from_utf8(text).unwrap().contains("clean"));
    }
}

#[test]
fn a_fork_of_a_bots_run_begins_with_the_bots_paused() {
    let folder = Folder::new();
    let run = folder.save("run", &Pack::classic(), "autopilot casual\nwait 10m");
    let moment: Moment = "5m".parse().unwrap();
    let fork = Source::open(&run)
        .unwrap()
        .fork_to(moment, &run.with_extension("fork"));
    assert!(fork.unwrap().state().pause().is_some());
    assert_eq!(audit(run.with_extension("fork"))["verdict"], "valid");
}

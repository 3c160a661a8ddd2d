//! The subcommands that read, check and copy histories.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};

use insta::assert_snapshot;
use serde_json::Value;

use crate::home::{BUTTERFLY, Home};

fn recordings() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../replays/recordings")
}

fn head(home: &Home, source: &str) -> String {
    home.run(&["replay", source, "--json"]).json()["head"]
        .as_str()
        .expect("a hash")
        .to_owned()
}

#[test]
fn every_reference_run_ends_in_its_recorded_state_and_hash() {
    let home = Home::new();
    let runs = fs::read_dir(recordings())
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let runs: Vec<_> = runs
        .filter(|path| {
            path.extension()
                .is_some_and(|it| it == "jsonl" || it == "athanor")
        })
        .collect();
    assert_eq!(runs.len(), 6);
    for run in runs {
        let expected: Value =
            serde_json::from_slice(&fs::read(run.with_extension("expected.json")).unwrap())
                .unwrap();
        let state = home
            .run(&["replay", run.to_str().unwrap(), "--json"])
            .json();
        // Later versions may add keys.
        for (key, value) in expected.as_object().unwrap() {
            assert_eq!(&state[key], value, "{key} of {}", run.display());
        }
    }
}

#[test]
fn export_and_import_keep_the_head_and_the_game_goes_on() {
    let home = Home::with_save("mine", &format!("{BUTTERFLY}wait 20s\nbuy butterfly\nundo"));
    let hash = head(&home, "mine");
    assert!(
        home.run(&["export", "mine", "run.jsonl"])
            .success()
            .contains(&hash)
    );
    assert!(
        home.run(&["import", "run.jsonl", "theirs"])
            .success()
            .contains(&hash)
    );
    home.run(&[
        "audit",
        "theirs",
        "run.jsonl",
        "--expect",
        &hash,
        "--every-tick",
    ])
    .success();
    assert_eq!(
        home.run(&["export", "theirs", "-"]).success(),
        fs::read_to_string(home.path().join("run.jsonl")).unwrap()
    );
    assert_eq!(
        home.run(&["do", "theirs", "redo"]).success(),
        "Put back Butterfly.\n"
    );
    home.run(&["audit", "theirs"]).success();
}

#[test]
fn a_bad_recording_fails_its_audit_and_leaves_no_save() {
    let home = Home::with_save("mine", BUTTERFLY);
    let whole = home.run(&["export", "mine", "-"]).success();
    fs::write(
        home.path().join("cut.jsonl"),
        &whole[..whole.trim_end().rfind('\n').unwrap()],
    )
    .unwrap();
    assert_snapshot!(home.run(&["import", "cut.jsonl", "theirs"]).failure(), @"2 athanor: the file cut.jsonl is not a whole recording: line 4 is the last, and the closing line is missing, so the file was cut off; export it again");
    assert_eq!(
        fs::read_dir(home.save("mine").parent().unwrap())
            .unwrap()
            .count(),
        1
    );

    let audit = home.run(&["audit", "mine", "cut.jsonl", "missing"]);
    assert_eq!(
        (audit.status, audit.stderr.as_str()),
        (1, "athanor: 1 valid, 1 invalid, 1 unreadable\n")
    );
}

#[test]
fn nothing_overwrites_a_game_and_slips_are_explained() {
    let home = Home::with_save("mine", BUTTERFLY);
    home.run(&["export", "mine", "run.jsonl"]).success();
    fs::copy(home.save("mine"), home.path().join("disguised.csv")).unwrap();
    let runs: [&[&str]; 8] = [
        &["export", "mine", "run.jsonl"],
        &["import", "run.jsonl", "mine"],
        &["import", "mine", "other.jsonl"],
        &["fork", "mine", "new", "--at", "1h"],
        &["report", "mine", "--output", "disguised.csv"],
        &["report", "mine", "--output", "page.pdf"],
        &["do", "run.jsonl", "undo"],
        &["watch", "mine"],
    ];
    assert_snapshot!(runs.map(|args| home.run(args).failure()).join("\n"), @"
    2 athanor: the file run.jsonl already exists, and is never overwritten; choose another name
    2 athanor: the save `mine` already exists; choose another name
    2 athanor: `other.jsonl` is a name for a recording, not for a save; check the order of the arguments
    2 athanor: the file ~/data/athanor/saves/mine.athanor ends at 0 s (event @3), before 1 h; choose an earlier moment
    2 athanor: disguised.csv holds a game, and is never overwritten; choose another name
    2 athanor: the output page.pdf has to end in .html or .csv
    2 athanor: the file run.jsonl is a recording; watch it, or import it to play on
    2 athanor: watching needs a terminal; without one, use `athanor log` and `athanor replay`
    ");
}

#[test]
fn a_fork_goes_on_from_its_moment_without_the_time_since() {
    let (home, win) = (Home::new(), recordings().join("win.jsonl"));
    let then = home
        .run(&["replay", win.to_str().unwrap(), "--at", "30m", "--json"])
        .json();
    home.run(&["fork", win.to_str().unwrap(), "mine", "--at", "30m"])
        .success();
    assert_eq!(
        home.run(&["status", "mine", "--json"]).json()["resources"],
        then["resources"]
    );

    home.run(&["do", "mine", "undo"]).success();
    assert_eq!(
        home.run(&["audit", "mine", "--json"]).json()["sources"][0]["game_ms"],
        1_800_000
    );
}

#[test]
fn the_log_filters_by_kind_and_time_and_lists_single_ticks() {
    let home = Home::with_save(
        "s",
        &format!("{BUTTERFLY}wait 20s\nbuy butterfly\naway 1h\nundo"),
    );
    assert_snapshot!(home.run(&["log", "s"]).success(), @"
      @1      0:00.0  2000-01-01T00:00:00.000Z  created    Started a game of Alchemist
      @2      0:00.0  2000-01-01T00:00:00.000Z  use        Used Breathe ×10
      @3      0:00.0  2000-01-01T00:00:00.000Z  buy        Bought Butterfly
      @4      0:20.0  2000-01-01T00:00:20.000Z  tick       200 ticks
    @204      0:20.0  2000-01-01T00:00:20.000Z  buy        Bought Butterfly
    @205   1:00:20.0  2000-01-01T01:00:20.000Z  away       Away for 1 h 00 min
    @206   1:00:20.0  2000-01-01T01:00:20.000Z  undo       Took back Butterfly
    ");
    assert_snapshot!(home.run(&["log", "s", "--ticks", "--from", "19.9s", "--to", "@204"]).success(), @"
    @202      0:19.9  2000-01-01T00:00:19.900Z  tick       1 tick
    @203      0:20.0  2000-01-01T00:00:20.000Z  tick       1 tick
    @204      0:20.0  2000-01-01T00:00:20.000Z  buy        Bought Butterfly
    ");
    assert_snapshot!(home.run(&["log", "s", "--kind", "BUY,undo", "--from", "1s", "--to", "1m", "--json"]).success().replace(&home.run(&["replay", "s", "--at", "@204", "--json"]).json()["head"].to_string(), "HASH"), @r#"{"seq":204,"count":1,"game_ms":20000,"at":946684820000,"actor":"player","kind":"buy","data":{"count":1,"id":"butterfly"},"hash":HASH}"#);
}

#[test]
fn a_year_of_single_ticks_ends_quietly_when_its_reader_does() {
    let home = Home::with_save("s", "wait 1y");
    let mut child = home.command(&["log", "s", "--ticks"]).spawn().unwrap();
    assert_eq!(
        BufReader::new(child.stdout.take().unwrap())
            .lines()
            .take(3)
            .count(),
        3
    );
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn no_escape_sequence_from_a_pack_or_a_file_name_reaches_the_terminal() {
    let home = Home::new();
    let pack = "format = 1\nname = \"\\u001b[2J\" # \u{9b}\nresource.a.name = \"\\u009b\"\naction.b = { name = \"\\u0007\", gives.a = 1 }";
    fs::write(home.path().join("p.toml"), pack).unwrap();
    home.run_with(
        &[
            "script",
            "-",
            "--pack",
            "p.toml",
            "--save",
            "./\x1b[H.athanor",
        ],
        b"use b",
    )
    .success();
    for args in [
        &["log"][..],
        &["log", "--json"],
        &["audit"],
        &["audit", "--csv"],
        &["audit", "--json"],
        &["replay"],
    ] {
        let output = home.run(&[args, &["./\x1b[H.athanor"]].concat()).success();
        assert!(
            !output.contains(|c: char| c.is_control() && c != '\n'),
            "{args:?}"
        );
    }
}

#[cfg(unix)]
#[test]
fn reading_works_in_a_read_only_folder_and_changes_nothing() {
    use std::os::unix::fs::PermissionsExt;
    use std::os::unix::process::CommandExt;

    let home = Home::with_save("s", BUTTERFLY);
    let (save, bytes) = (home.save("s"), fs::read(home.save("s")).unwrap());
    let set_mode =
        |path: &Path, mode| fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
    // Root may write anywhere, so as root the test runs a copy of the binary as nobody.
    let binary = home.path().join("athanor");
    assert!(
        std::process::Command::new("cp")
            .arg(crate::athanor())
            .arg(&binary)
            .status()
            .unwrap()
            .success()
    );
    set_mode(home.path(), 0o777);
    set_mode(&save, 0o444);
    set_mode(save.parent().unwrap(), 0o555);

    let run = |args: &[&str]| {
        let mut command = std::process::Command::new(&binary);
        if nix::unistd::geteuid().is_root() {
            command.uid(65534);
        }
        command
            .args(args)
            .envs(home.environment())
            .current_dir(home.path())
            .output()
            .unwrap()
    };
    let readers: [&[&str]; 6] = [
        &["status", "s"],
        &["log", "s"],
        &["audit", "s"],
        &["export", "s", "-"],
        &["report", "s", "-o", "r.html"],
        &["fork", "s", "./f.athanor", "--at", "@2"],
    ];
    let failures: Vec<_> = readers
        .into_iter()
        .map(run)
        .filter(|output| !output.status.success())
        .collect();
    let refusal = String::from_utf8(run(&["do", "s", "undo"]).stderr).unwrap();
    set_mode(save.parent().unwrap(), 0o755);

    assert_eq!(failures, []);
    assert!(refusal.contains("cannot be written"), "{refusal}");
    assert_eq!(fs::read(save).unwrap(), bytes);
}

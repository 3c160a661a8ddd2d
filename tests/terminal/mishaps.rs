//! Disks, locks and files that go wrong, and names and places that must not matter.

use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use crate::home::{BUTTERFLY, Home};
use crate::pty::Pty;

fn air(home: &Home, save: &str) -> serde_json::Value {
    home.run(&["replay", save, "--json"]).json()["resources"]["air"].take()
}

#[test]
fn with_no_room_to_write_nothing_is_shown_as_done_and_play_goes_on_once_there_is() {
    let home = Home::classic();
    let mut game = Pty::start(&home);
    let limit_files = |game: &Pty, size: &str| {
        let limit = Command::new("prlimit")
            .arg(format!("--pid={}", game.pid()))
            .arg(format!("--fsize={size}:"))
            .status();
        assert!(limit.unwrap().success());
    };
    game.send("b").expect("Used Breathe");
    let bytes = fs::read(home.save("first")).unwrap();

    limit_files(&game, "1000");
    game.send("b")
        .expect("Not done")
        .expect("free space")
        .send("?")
        .expect("Playing")
        .send("\r");
    assert_eq!(fs::read(home.save("first")).unwrap(), bytes);
    limit_files(&game, "unlimited");
    game.send("bq");
    assert_eq!((game.exit_status(), air(&home, "first")), (0, "2".into()));
}

#[test]
fn a_read_only_save_or_folder_is_told_and_plays_once_it_is_writable() {
    let home = Home::with_save("first", "use breathe");
    let set_mode = |path: &std::path::Path, mode| {
        fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap()
    };
    let (save, bytes) = (home.save("first"), fs::read(home.save("first")).unwrap());
    set_mode(&save, 0o444);
    let mut game = Pty::start_unprivileged(&home, "cannot be written");
    assert_eq!(fs::read(&save).unwrap(), bytes);

    set_mode(&save, 0o644);
    game.send("\r")
        .expect("duplicate")
        .send("\r")
        .expect("Breathe");
    set_mode(save.parent().unwrap(), 0o555);
    game.send("b").expect("Not done");
    set_mode(save.parent().unwrap(), 0o755);
    game.send("bq");
    assert_eq!((game.exit_status(), air(&home, "first")), (0, "2".into()));
}

#[test]
fn a_lock_that_a_stopped_process_holds_is_told_and_holds_up_no_key() {
    let home = Home::classic();
    let mut game = Pty::start(&home);
    let script = "import sqlite3, sys\nsave = sqlite3.connect(sys.argv[1], timeout=30)\nsave.execute('BEGIN EXCLUSIVE')\nprint(flush=True)\nsys.stdin.read()";
    let mut holder = Command::new("python3")
        .args(["-c", script])
        .arg(home.save("first"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    BufReader::new(holder.stdout.take().unwrap())
        .read_line(&mut String::new())
        .unwrap();
    kill(Pid::from_raw(holder.id().cast_signed()), Signal::SIGSTOP).unwrap();

    game.send("bh")
        .expect("Second Pinch")
        .expect("Not done")
        .expect("stopped or very busy");
    holder.kill().and_then(|()| holder.wait()).unwrap();
    game.send("bq");
    assert_eq!((game.exit_status(), air(&home, "first")), (0, "1".into()));
}

#[test]
fn every_kind_of_bad_file_is_named_by_every_command_and_keeps_its_bytes() {
    let home = Home::with_save("good", &format!("{BUTTERFLY}{}", "wait 20s\n".repeat(200)));
    let good = fs::read(home.save("good")).unwrap();
    let with = |at: usize, bytes: &[u8]| [&good[..at], bytes, &good[at + bytes.len()..]].concat();
    let last_row = good
        .windows(10)
        .rposition(|it| it == br#"{"ms":100}"#)
        .unwrap();
    for (bytes, cause) in [
        (Vec::new(), "is an empty file"),
        (good[..good.len() / 2].to_vec(), "is damaged or cut off"),
        (with(last_row, br#"{"ms":900}"#), "the hash does not match"),
        (b"Dear diary".to_vec(), "is not an Athanor save"),
        (with(68, b"GPKG"), "is not an Athanor save"),
        (with(60, &[0, 0, 0, 9]), "has format 9"),
    ] {
        fs::write(home.save("bad"), &bytes).unwrap();
        for args in [
            &["play", "bad"][..],
            &["do", "bad", "undo"],
            &["status", "bad"],
            &["export", "bad", "bad.jsonl"],
        ] {
            let failure = home.run(args).failure();
            assert!(
                failure.starts_with("2 ") && failure.contains(cause),
                "{args:?}: {failure}"
            );
        }
        assert_eq!(fs::read(home.save("bad")).unwrap(), bytes);
    }
}

#[test]
fn a_cut_save_is_repaired_from_the_command_line_and_from_the_game() {
    let home = Home::with_save("first", &format!("{BUTTERFLY}{}", "wait 20s\n".repeat(400)));
    let whole = fs::read(home.save("first")).unwrap();
    fs::write(home.save("first"), &whole[..whole.len() - 9000]).unwrap();

    let mut game = Pty::start_until(&home, |_| {}, "The save did not open");
    game.send("y")
        .expect("Kept the history")
        .send("y")
        .expect("×1")
        .send("q");
    assert_eq!(game.exit_status(), 0);
    assert!(
        home.run(&["repair", "first", "mended"])
            .success()
            .contains("is damaged or cut off")
    );
    assert!(
        home.run(&["repair", "first", "mended"])
            .failure()
            .contains("already exists")
    );
    home.run(&["audit", "mended", "first repaired"]).success();
}

#[test]
fn after_a_clean_exit_a_save_of_any_name_is_one_file_that_plays_anywhere() {
    for name in [
        "two words",
        "Æsir façade",
        "錬金術 الكيمياء",
        "file:x?mode=ro#%41",
        "-dash",
        &"🜁".repeat(50),
    ] {
        let home = Home::new();
        home.run(&["new", "--", name]).success();
        let mut game = Pty::start(&home);
        game.send("bq");
        assert_eq!(game.exit_status(), 0);

        let files = fs::read_dir(home.save(name).parent().unwrap())
            .unwrap()
            .map(|it| it.unwrap().path());
        assert_eq!(
            files
                .filter(|path| !path.ends_with(".last-played"))
                .collect::<Vec<_>>(),
            [home.save(name)]
        );
        let elsewhere = Home::new();
        fs::copy(home.save(name), elsewhere.path().join("copy.athanor")).unwrap();
        elsewhere
            .run(&["do", "copy.athanor", "use breathe"])
            .success();
        assert_eq!(air(&elsewhere, "copy.athanor"), "2");
    }
    assert!(
        Home::new()
            .run(&["new", &"🜁".repeat(60)])
            .failure()
            .contains("at most 60 characters")
    );
}

#[test]
fn time_zones_and_daylight_saving_change_nothing() {
    // Half a year from January 2000 crosses a change of the clocks in the first two.
    let home = Home::with_save("game", &format!("{BUTTERFLY}away 180d\nbuy butterfly"));
    let outputs = [
        "CET-1CEST,M3.5.0,M10.5.0",
        "<+1030>-10:30<+11>-11,M10.1.0,M4.1.0",
        "UTC0",
    ]
    .map(|zone| {
        let run = |args: &[&str]| home.command(args).env("TZ", zone).output().unwrap().stdout;
        let live = Home::new();
        assert!(
            live.command(&["new", "now"])
                .env("TZ", zone)
                .output()
                .unwrap()
                .status
                .success()
        );
        assert!(
            live.run(&["status", "now", "--json"]).json()["game_ms"]
                .as_u64()
                .unwrap()
                < 1_800_000
        );
        (run(&["log", "game"]), run(&["audit", "game", "--json"]))
    });
    assert!(!outputs[0].0.is_empty() && outputs.iter().all(|output| *output == outputs[0]));
}

#[test]
fn with_no_room_a_file_is_not_begun_and_an_old_one_is_kept() {
    let home = Home::with_save("game", BUTTERFLY);
    fs::write(home.path().join("old.html"), "old").unwrap();
    for line in [
        "pack new my.toml",
        "report game --output old.html",
        "export game game.jsonl",
        "generate man .",
    ] {
        let mut limited = Command::new("prlimit");
        limited
            .args(["--fsize=100", crate::athanor()])
            .args(line.split(' '));
        let output = limited
            .envs(home.environment())
            .current_dir(home.path())
            .output();
        assert_eq!(output.unwrap().status.code(), Some(2), "{line}");
    }
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 2);
    assert_eq!(fs::read(home.path().join("old.html")).unwrap(), b"old");
    home.run(&["pack", "new", "my.toml"]).success();
}

#[test]
fn plain_play_goes_on_in_a_new_copy_after_an_older_one_has_replaced_its_save() {
    let home = Home::with_save("game", "use breathe 10");
    let older = fs::read(home.save("game")).unwrap();
    let mut game = Pty::start_until(&home, |it| it.args(["play", "--plain"]), "Type look");
    game.send("buy butterfly\n").expect("Bought Butterfly.");
    fs::write(home.save("game"), older).unwrap();
    game.expect("Type rescue")
        .send("rescue\n")
        .expect("goes on in “game 2”");
    assert_eq!(game.send("quit\n").exit_status(), 0);
    assert_eq!(home.kinds("game 2"), "created use opened buy opened closed");
}

#[test]
fn every_kind_of_file_names_the_same_cause_when_it_is_not_text() {
    let home = Home::with_save("game", BUTTERFLY);
    let recording = home.run(&["export", "game", "-"]).success();
    let pack = include_str!("../cases/first-wait.toml");
    for (text, args) in [
        (&*recording, &["import", "file.jsonl", "new"][..]),
        (pack, &["pack", "check", "file.jsonl"]),
        (BUTTERFLY, &["script", "file.jsonl"]),
    ] {
        let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let latin = [text.trim_end().as_bytes(), b"\xe9\n"].concat();
        for (bytes, cause) in [
            (&utf16, "without a byte order mark"),
            (&latin, "is not UTF-8"),
        ] {
            fs::write(home.path().join("file.jsonl"), bytes).unwrap();
            assert!(
                home.run(args).failure().contains(cause),
                "{args:?}: {cause}"
            );
        }
        fs::write(
            home.path().join("file.jsonl"),
            [b"\xff\xfe", &utf16[..]].concat(),
        )
        .unwrap();
        home.run(args).success();
    }
    let said = home
        .run_with(&["play", "--plain", "game"], b"\xff\xfeh\0i\0n\0t\0\n\0")
        .success();
    assert!(said.contains("would bring you water"));
}

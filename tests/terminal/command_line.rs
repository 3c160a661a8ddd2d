//! The subcommands: their output, their messages and their exit statuses.

use std::fs;

use insta::assert_snapshot;

use crate::home::{ABOUT_TO_WIN, BUTTERFLY, Home};

#[test]
fn a_script_always_gives_the_same_state_and_hash() {
    let script = format!("{}buy butterfly\nwait 12.5s", "use breathe\n".repeat(10));
    assert_snapshot!(Home::new().run_with(&["script", "-", "--json"], script.as_bytes()).success(), @r#"
    {
      "game_ms": 12500,
      "events": 137,
      "head": "9b209657c598ec6d2a1262484292fc88d72193ab3cb3c4c4f116eb28cf99ca66",
      "restarts": 0,
      "resources": {
        "air": "12.5",
        "water": "0",
        "earth": "0",
        "fire": "0",
        "salt": "0",
        "iron": "0",
        "silver": "0",
        "gold": "0"
      },
      "rates": {
        "air": "1",
        "water": "0",
        "earth": "0",
        "fire": "0",
        "salt": "0",
        "iron": "0",
        "silver": "0",
        "gold": "0"
      },
      "factories": {
        "butterfly": 1,
        "albatros": 0,
        "pterodactyl": 0,
        "dragonfly": 0,
        "octopus": 0,
        "kraken": 0,
        "beetle": 0,
        "turtle": 0,
        "dinosaur": 0,
        "firefly": 0,
        "phoenix": 0,
        "dragon": 0
      },
      "upgrades": [],
      "achievements": [
        "first-flutter"
      ],
      "luck": null,
      "speed": 1,
      "queue": [],
      "autopilot": null,
      "bots_paused": false,
      "owned": {
        "butterfly": "1",
        "albatros": "0",
        "pterodactyl": "0",
        "dragonfly": "0",
        "octopus": "0",
        "kraken": "0",
        "beetle": "0",
        "turtle": "0",
        "dinosaur": "0",
        "firefly": "0",
        "phoenix": "0",
        "dragon": "0"
      },
      "won": false,
      "challenge": null,
      "journal": [],
      "orders": [],
      "descents": 0,
      "descent": null,
      "satchel": [],
      "spellbook": [],
      "waiting": [],
      "shop": [],
      "skills": {},
      "flags": {},
      "talk": null
    }
    "#);
}

#[test]
fn the_state_reads_well_as_text() {
    let home = Home::with_save("middle", include_str!("../scripts/middle.txt"));
    assert_snapshot!(home.run(&["replay", "middle"]).success());
}

#[test]
fn a_script_from_notepad_runs_like_a_clean_one() {
    let home = Home::new();
    let messy = "\u{feff}# my game\r\n\r\n  USE Breathe 10  # go\r\nBuy\tbutterfly";
    fs::write(
        home.path().join("a.txt"),
        messy
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<_>>(),
    )
    .unwrap();
    let clean = home
        .run_with(&["script", "-", "--json"], BUTTERFLY.as_bytes())
        .json();
    assert_eq!(home.run(&["script", "a.txt", "--json"]).json(), clean);
}

#[test]
fn a_script_stops_at_its_first_bad_line_and_leaves_no_save() {
    let home = Home::new();
    let run = |last: &str| {
        home.run_with(
            &["script", "-", "--save", "s"],
            format!("{BUTTERFLY}wait 6s\n{last}").as_bytes(),
        )
    };
    assert_snapshot!(run("buy butterfly\nnonsense").failure(), @"1 athanor: standard input, line 4 (`buy butterfly`): Butterfly needs 11 air, you have 6; affordable in 5 s");
    assert_snapshot!(run("wiat 5s").failure(), @"2 athanor: standard input, line 4 (`wiat 5s`): `wiat` is not a command; did you mean `wait`?");
    assert_snapshot!(run("wait 5").failure(), @"2 athanor: standard input, line 4 (`wait 5`): `5` is not a time; write whole milliseconds or more with a unit, like 90s, 1h5m or 2d");
    assert_snapshot!(run("away 9000y").failure(), @"1 athanor: standard input, line 4 (`away 9000y`): that is more time than a game can hold; let less pass, or lower the speed");
    assert!(!home.save("s").exists());
}

#[test]
fn a_game_is_won_undone_and_redone_across_processes() {
    let home = Home::with_save("won", ABOUT_TO_WIN);
    let restarts = || home.run(&["status", "--json"]).json()["restarts"].clone();
    assert_snapshot!(home.run(&["do", "won", "buy reincarnation"]).success(), @"Reincarnation! A new life begins, with production ×1.1.");
    assert_eq!(restarts(), 1);
    assert_eq!(
        home.run(&["do", "won", "undo"]).success(),
        "Took back Reincarnation.\n"
    );
    assert_eq!(restarts(), 0);
    assert_eq!(
        home.run(&["do", "won", "redo"]).success(),
        "Put back Reincarnation.\n"
    );
    assert_eq!(restarts(), 1);
}

#[test]
fn a_refused_command_says_why_and_appends_nothing() {
    let home = Home::new();
    home.run(&["new", "mine"]).success();
    home.run(&["do", "mine", "use", "breathe", "7"]).success();
    assert_snapshot!(home.run(&["do", "mine", "buy butterfly"]).failure(), @"1 athanor: Butterfly needs 10 air, you have 7; nothing makes air yet");
    assert_snapshot!(home.run(&["do", "mine", "buy buterfly"]).failure(), @"1 athanor: there is no `buterfly` to use or buy; did you mean `butterfly`?");
    assert_eq!(home.kinds("mine"), "created use");
}

#[test]
fn wrong_usage_names_the_cause_and_the_remedy() {
    let home = Home::with_save("Zoë's game", BUTTERFLY);
    fs::write(home.path().join("notes.athanor"), "not a save at all").unwrap();
    let runs: [&[&str]; 10] = [
        &["status", "zoe's game"],
        &["play", "other"],
        &["new", "Zoë's game"],
        &["new", "..", "--pack", "classic"],
        &["new", "x", "--pack", "clasic"],
        &["do", "Zoë's game", "wait 5s"],
        &["do", "notes.athanor", "undo"],
        &["replay", "Zoë's game", "--at", "1h"],
        &["script", "missing.txt"],
        &[],
    ];
    assert_snapshot!(runs.map(|args| home.run(args).failure()).join("\n"), @"
    2 athanor: there is no save `zoe's game`; did you mean `Zoë's game`?
    2 athanor: there is no save `other`; `athanor saves` lists them, and `athanor new` makes one
    2 athanor: the save `Zoë's game` already exists; choose another name
    2 athanor: a save's name cannot start with a dot, or end in .athanor or .jsonl
    2 athanor: there is no pack `clasic`; did you mean `classic`?
    2 athanor: `wait` works only in a script
    2 athanor: the file notes.athanor is not an Athanor save or recording; check that it is the file you meant
    2 athanor: the file ~/data/athanor/saves/Zoë's game.athanor ends at 0 s (event @3), before 1 h; choose an earlier moment
    2 athanor: cannot read the script missing.txt: No such file or directory (os error 2)
    2 athanor: this needs a terminal that can draw; `athanor play --plain` plays line by line
    ");
}

#[test]
fn replay_finds_a_moment_by_time_or_by_event() {
    let home = Home::with_save("s", &format!("{BUTTERFLY}wait 2m"));
    let air = |moment| {
        home.run(&["replay", "s", "--at", moment, "--json"]).json()["resources"]["air"].clone()
    };
    assert_eq!([air("1m30s"), air("@2"), air("@13")], ["90", "10", "1"]);
}

#[test]
fn reading_changes_no_byte_and_leaves_no_file() {
    let home = Home::with_save("s", BUTTERFLY);
    let bytes = fs::read(home.save("s")).unwrap();
    for args in [&["status", "s"][..], &["replay", "s"], &["saves"]] {
        assert!(home.run(args).success().contains("Alchemist"));
    }
    assert_eq!(fs::read(home.save("s")).unwrap(), bytes);
    assert_eq!(
        fs::read_dir(home.save("s").parent().unwrap())
            .unwrap()
            .count(),
        1
    );
}

#[test]
fn a_save_outlives_its_pack_file() {
    let home = Home::new();
    let pack = home.path().join("tea.toml");
    fs::write(
        &pack,
        "format = 1\nname = 'Tea'\nresource.tea = {}\naction.brew.gives.tea = 0.1",
    )
    .unwrap();
    home.run(&["new", "./tea.athanor", "--pack", "tea.toml"])
        .success();
    fs::remove_file(pack).unwrap();
    home.run(&["do", "tea.athanor", "use brew 3"]).success();
    assert_eq!(
        home.run(&["status", "tea.athanor", "--json"]).json()["resources"]["tea"],
        "0.3"
    );
}

#[test]
fn a_closed_pipe_ends_the_output_quietly() {
    let home = Home::new();
    let mut child = home.command(&["script", "-"]).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn status_fits_on_one_line_for_a_status_bar() {
    let home = Home::with_save("game", "use breathe 10\nbuy butterfly\nwait 20s\nspeed 0");
    assert_eq!(
        home.run(&["status", "--line"]).success(),
        "Life 1 · Air 20 +1/s · Both Wings in 33 min\n"
    );
}

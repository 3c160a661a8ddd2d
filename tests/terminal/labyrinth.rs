//! The labyrinth through the real binary: by turns, by keys, and its subcommands.

use std::fs;

use serde_json::json;

use crate::home::Home;

const MAZE: &str =
    "###########\n#o...%...o#\n#.##.#.##.#\n1....M....1\n#.##.#.##.#\n#....@....#\n###########\n";

fn with_a_maze() -> Home {
    let home = Home::new();
    fs::write(home.path().join("My maze.txt"), MAZE.replace('\n', "\r\n")).expect("a file");
    home.run(&["new", "game", "--pack", "labyrinth"]).success();
    home
}

#[test]
fn by_turns_it_moves_only_when_told_and_the_json_shows_the_board() {
    let home = with_a_maze();
    home.run(&["do", "game", "descend maze My maze.txt"])
        .success();
    assert!(
        home.run(&["do", "game", "go", "left", "6"])
            .success()
            .contains("You are at 3,5, and can go right and left.")
    );
    let mut state = home.run(&["status", "game", "--json"]).json();
    let descent = state["descent"].take();
    assert_eq!(
        [
            &descent["floor"],
            &descent["step"],
            &descent["score"],
            &descent["lives"],
            &state["descents"]
        ],
        [1, 6, 20, 3, 0]
    );
    assert_eq!(descent["map"][5], "#..  @....#");
    assert_eq!(
        descent["actors"][0],
        json!({ "id": "alchemist", "side": "heroes", "x": 3, "y": 5, "frightened": false, "health": 100, "mana": 100.0, "casting": false, "statuses": [] })
    );
    assert_eq!(
        home.run(&["do", "game", "undo"]).failure(),
        "1 athanor: a descent is under way; `surface` ends it"
    );

    home.run(&["do", "game", "surface"]).success();
    let state = home.run(&["status", "game", "--json"]).json();
    assert_eq!(
        (
            &state["descent"],
            &state["descents"],
            &state["resources"]["aether"]
        ),
        (&json!(null), &json!(1), &json!("0"))
    );
}

#[test]
fn plain_says_where_things_are_and_prints_a_map() {
    let printed = with_a_maze()
        .run_with(
            &["play", "game", "--plain"],
            b"descend maze 'My maze.txt'\ngo right\nmap\n",
        )
        .success();
    assert!(
        printed.contains("You are at 6,5, and can go up, right and left.")
            && printed.contains("\n#.... @...#\n"),
        "{printed}"
    );
}

#[test]
fn a_homunculus_replays_without_the_file_of_its_mind() {
    let home = Home::new();
    fs::write(
        home.path().join("mine.toml"),
        "format = 1\n[[state.main]]\ndo = 'seek mote'",
    )
    .expect("a file");
    let state = home
        .run_with(
            &[
                "script",
                "-",
                "--pack",
                "labyrinth",
                "--save",
                "game",
                "--json",
            ],
            b"send mine.toml 2\naway 1h",
        )
        .json();
    fs::remove_file(home.path().join("mine.toml")).expect("the file");
    assert_eq!(
        (
            &state["descents"],
            &home.run(&["replay", "game", "--json"]).json()["resources"]
        ),
        (&json!(2), &state["resources"])
    );
    assert!(
        home.run(&["do", "game", "send exprt"])
            .failure()
            .ends_with("did you mean `expert`?")
    );
}

#[test]
fn mazes_are_made_checked_and_searched() {
    let home = with_a_maze();
    assert_eq!(
        home.run(&["maze", "route", "My maze.txt", "1,3", "9,3", "--json"])
            .json()["moves"],
        3
    );
    assert!(
        home.run(&["maze", "route", "My maze.txt", "0,0", "9,3"])
            .failure()
            .starts_with("1 athanor: 0,0 is a wall")
    );
    let made = home
        .run(&["maze", "new", "--seed", "7", "--size", "15x11"])
        .success();
    fs::write(home.path().join("made"), &made).expect("a file");
    assert!(
        home.run(&["maze", "check", "made"])
            .success()
            .contains("has no problems: 15x11")
    );
    fs::write(home.path().join("made"), made.replacen('.', "\x1b", 1)).expect("a file");
    let checked = home.run(&["maze", "check", "made"]);
    assert!(
        checked.status == 1
            && checked.stdout.contains("--> made:2:")
            && !checked.stdout.contains('\x1b'),
        "{}",
        checked.stdout
    );
}

#[test]
fn a_contest_is_the_same_on_any_number_of_cores_and_can_be_kept() {
    let (home, args) = (
        Home::new(),
        [
            "contest", "--hero", "greedy", "careful", "--mazes", "4", "--seed", "3", "--json",
        ],
    );
    let contest = home.run(&args).json();
    let alone = home
        .command(&args)
        .env("RAYON_NUM_THREADS", "1")
        .output()
        .expect("athanor ends");
    assert_eq!(
        contest,
        serde_json::from_slice::<serde_json::Value>(&alone.stdout).unwrap()
    );
    assert_eq!(contest["ranking"][0]["mind"], "careful");
    assert_ne!(
        home.run(&[&args[..], &["--monsters", "greedy"]].concat())
            .json()["steps"],
        contest["steps"]
    );

    let one = home.run(&[
        "contest", "--hero", "careful", "--mazes", "1", "--json", "--save", "kept",
    ]);
    let score =
        serde_json::from_str::<serde_json::Value>(&one.stdout).unwrap()["ranking"][0]["best"]
            .take();
    assert_eq!(
        home.run(&["audit", "kept", "--json"]).json()["sources"][0]["descents"][0]["score"],
        score
    );
}

#[cfg(unix)]
#[test]
fn it_is_played_with_keys_without_colour_and_a_signal_loses_no_step() {
    let home = with_a_maze();
    home.run(&["do", "game", "descend maze My maze.txt"])
        .success();
    let mut game = crate::pty::Pty::start_until(&home, |it| it.env("NO_COLOR", "1"), "Paused");
    game.send("\r")
        .expect("Ready?")
        .expect("Gz")
        .send("\x1b[D")
        .expect("Motes left           26");
    game.signal(nix::sys::signal::Signal::SIGTERM).exit_status();
    assert_eq!(
        home.run(&["status", "game", "--json"]).json()["descent"]["map"][5],
        "#    @....#"
    );
}

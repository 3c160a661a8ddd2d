//! `simulate`, and the balance of the shipped packs.

use std::fs;

use serde_json::Value;

use crate::home::Home;

fn minutes(run: &Value) -> f64 {
    assert_eq!(run["won"], true, "{run}");
    run["time_ms"].as_f64().expect("a time") / 60_000.0
}

#[test]
fn casual_wins_the_classic_pack_in_one_to_two_hours_and_lazy_wins_it_too() {
    let home = Home::new();
    let contest = home
        .run(&[
            "simulate",
            "--strategy",
            "lazy",
            "--strategy",
            "casual",
            "--save",
            "run",
            "--json",
        ])
        .json();
    let [casual, lazy] = [&contest["runs"][0], &contest["runs"][1]];
    assert_eq!(
        (&casual["strategy"], &lazy["strategy"]),
        (&"casual".into(), &"lazy".into())
    );
    assert!((60.0..120.0).contains(&minutes(casual)));
    assert!(
        minutes(lazy) > minutes(casual) && lazy["commands"].as_u64() < casual["commands"].as_u64()
    );

    let audit = &home.run(&["audit", "run", "--every-tick", "--json"]).json()["sources"][0];
    assert_eq!(
        (&audit["head"], &audit["lives"][0]["time_ms"]),
        (&casual["head"], &casual["time_ms"])
    );
    assert!(audit["marks"].to_string().contains("autopilot"));
}

#[test]
fn best_wins_the_classic_pack_in_under_56_minutes_as_the_shipped_recording_does() {
    let home = Home::new();
    let run = &home
        .run(&["simulate", "--strategy", "best", "--save", "run", "--json"])
        .json()["runs"][0];
    assert!(minutes(run) < 56.0);

    let log = home
        .run(&["log", "run", "--kind", "use,buy,restart", "--json"])
        .success();
    let time = |line: &str| {
        serde_json::from_str::<Value>(line).unwrap()["game_ms"]
            .as_u64()
            .unwrap()
    };
    let played: Vec<_> = log.lines().map(time).collect();
    assert!(
        played.is_sorted_by(|one, next| one + 100 <= *next),
        "one command a tick at most"
    );
    let shipped = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../replays/recordings/best.jsonl"
    );
    let audit = home.run(&["audit", shipped, "--json"]).json();
    assert!(audit["sources"][0]["lives"][0]["time_ms"].as_u64().unwrap() < 56 * 60_000);
}

#[test]
fn every_shipped_pack_can_be_won() {
    let home = Home::new();
    home.run(&["pack", "new", "template.toml"]).success();
    home.run(&["pack", "install", "template.toml"]).success();
    let list = home.run(&["pack", "list"]).success();
    let packs: Vec<_> = list
        .lines()
        .skip(1)
        .filter_map(|line| line.split(' ').next())
        .collect();
    assert!(packs.len() >= 3);
    // That one takes long, and has tests of its own.
    for pack in packs.into_iter().filter(|it| *it != "opus") {
        let time = minutes(&home.run(&["simulate", "--pack", pack, "--json"]).json()["runs"][0]);
        assert!(pack != "hive" || (45.0..90.0).contains(&time));
    }
}

#[test]
fn a_run_that_cannot_win_says_where_it_stuck() {
    let home = Home::new();
    home.run(&["pack", "new", "my.toml"]).success();
    let text = fs::read_to_string(home.path().join("my.toml")).unwrap();
    fs::write(
        home.path().join("my.toml"),
        text.replace("apples = 3000", "apples = 9000"),
    )
    .unwrap();
    fs::write(
        home.path().join("picker.toml"),
        "format = 1\nevery = '1h'\nstate.main = [{ do = 'use pick' }]",
    )
    .unwrap();
    fs::write(
        home.path().join("dreamer.toml"),
        "format = 1\nstate.main = [{ do = 'use pick', chance = 0 }]",
    )
    .unwrap();

    for (strategy, cause) in [
        ("casual", "Harvest Fair is beyond storage"),
        ("best", "Harvest Fair is beyond storage"),
        ("picker.toml", "has not won after"),
        ("dreamer.toml", "has given no command for"),
    ] {
        let run = home.run(&["simulate", "--pack", "my.toml", "--strategy", strategy]);
        assert_eq!(
            (run.status, run.stderr),
            (1, format!("athanor: {strategy} did not win\n"))
        );
        assert!(run.stdout.contains(cause), "{}", run.stdout);
    }
    assert!(
        home.run(&["simulate", "--strategy", "causal"])
            .failure()
            .ends_with("did you mean `casual`?")
    );
    assert!(
        home.run(&["simulate", "--strategy", "picker.toml"])
            .failure()
            .starts_with("2 athanor: the strategy picker.toml has a problem")
    );
}

#[test]
fn a_win_just_after_the_time_limit_does_not_count() {
    let home = Home::new();
    let within = |time| home.run(&["simulate", "--strategy", "lazy", "--within", time]);
    assert!(within("4h").success().contains("lazy wins in 3 h 59 min"));
    let late = within("3h31m");
    assert_eq!(late.status, 1);
    assert!(
        late.stdout
            .contains("it has won, but not within 3 h 31 min"),
        "{}",
        late.stdout
    );
}

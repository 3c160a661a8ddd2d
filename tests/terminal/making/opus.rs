//! Magnum Opus keeps its pace, whoever plays it.

use std::ops::RangeInclusive;

use athanor_core::pack::Pack;
use athanor_core::session::Script;
use athanor_core::strategy;
use serde_json::Value;

use crate::home::Home;

const HOUR: f64 = 60.0;
const CASUAL: RangeInclusive<f64> = 8.0 * HOUR..=16.0 * HOUR;

fn strategy_file(name: &str) -> String {
    format!(
        "{}/../core/strategies/{name}.toml",
        env!("CARGO_MANIFEST_DIR")
    )
}

/// The runs that win within that time, the quickest first. Any other fails the test.
fn simulate(within: &str, arguments: &[&str]) -> Vec<Value> {
    let arguments = [
        &["simulate", "--pack", "opus", "--json", "--within", within],
        arguments,
    ]
    .concat();
    serde_json::from_value(Home::new().run(&arguments).json()["runs"].take())
        .expect("a list of runs")
}

fn minutes(thing: &Value) -> f64 {
    thing["time_ms"].as_f64().expect("a time") / 60_000.0
}

#[test]
fn a_casual_player_keeps_meeting_something_new_and_a_greedy_one_finishes_too() {
    let casual = &simulate("16h", &["--clicks", "2"])[0];
    assert!(CASUAL.contains(&minutes(casual)), "{} min", minutes(casual));

    let novelties = casual["novelties"].as_array().unwrap();
    let first = |kind: &str, id: &str| {
        minutes(
            novelties
                .iter()
                .find(|it| it["kind"] == kind && it["id"] == id)
                .unwrap(),
        )
    };
    assert!(first("labyrinth", "labyrinth") <= 10.0);
    assert!(
        (25.0..=50.0).contains(&first("achievement", "again")),
        "the first reincarnation"
    );

    let news: Vec<_> = novelties
        .iter()
        .filter(|it| it["kind"] != "achievement")
        .chain([casual])
        .collect();
    for [last, next] in news.array_windows() {
        let longest = match minutes(last) {
            ..30.0 => 4.0,
            ..120.0 => 12.0,
            _ => 45.0,
        };
        assert!(
            minutes(next) - minutes(last) <= longest,
            "nothing new from {last} to {}",
            next["id"]
        );
    }

    simulate(
        &format!("{}m", (3.0 * minutes(casual)) as u64),
        &["--strategy", "greedy"],
    );
}

#[test]
fn three_visits_a_day_finish_in_five_to_fourteen_days() {
    let days =
        minutes(&simulate("14d", &["--strategy", &strategy_file("visits")])[0]) / (24.0 * HOUR);
    assert!(days >= 5.0, "{days} days");
}

#[test]
fn each_way_finishes_without_a_click_and_within_half_again_of_the_best() {
    let files = ["hand", "vigil", "deep"].map(strategy_file);
    let runs = simulate(
        "16h",
        &files
            .iter()
            .flat_map(|it| ["--strategy", it])
            .collect::<Vec<_>>(),
    );
    for run in &runs {
        assert!(
            CASUAL.contains(&minutes(run)) && minutes(run) <= 1.5 * minutes(&runs[0]),
            "{}: {} min",
            run["strategy"],
            minutes(run)
        );
        let bought = run["first_bought"]
            .as_array()
            .unwrap()
            .iter()
            .filter_map(|it| it["id"].as_str()?.strip_prefix("way-"));
        assert_eq!(
            bought.map(|way| format!("{way}.toml")).collect::<Vec<_>>(),
            [run["strategy"].as_str().unwrap()]
        );
    }
}

#[test]
fn a_player_who_never_steers_earns_the_homunculus_and_aether() {
    let script = "use spark 5\nbuy kindle\nuse stoke 10\nbuy glow-worm\naway 8h\nbuy glow-worm 10\nbuy moth 10\naway 1h\nbuy toad 10\naway 1h\nbuy mole 12\naway 1h
        buy homunculus\nsend expert\naway 1h\nexpect held(aether) >= 50 and deepest() >= 1";
    Home::new()
        .run_with(&["script", "-", "--pack", "opus"], script.as_bytes())
        .success();
}

#[test]
fn a_player_who_throws_everything_away_still_gets_on() {
    let mut script = Script::new(&Pack::find("opus".as_ref()).unwrap()).unwrap();
    let play_until = |script: &mut Script, upgrade: &str| {
        let mut orders = strategy::find("casual".as_ref(), true).unwrap();
        orders.trial = true;
        script
            .command(&athanor_core::game::Command::Autopilot(orders))
            .unwrap();
        let is_done = |script: &Script| {
            script
                .session()
                .head()
                .state()
                .upgrades()
                .any(|it| it.as_str() == upgrade)
        };
        assert!(
            (0..5000).any(|_| script.wait_for_bots().is_ok() && is_done(script)),
            "no {upgrade}"
        );
    };
    play_until(&mut script, "lute");
    let waste = [
        "sell salt-pan max",
        "buy lens max",
        "shop buy draught",
        "buy way-deep",
        "buy way-hand",
        "buy way-vigil",
        "use reincarnate",
    ];
    let drops = (1..=30).map(|slot| format!("drop {slot}"));
    let commands = (1..=4)
        .map(|place| format!("unequip {place}"))
        .chain(drops)
        .chain(waste.repeat(20).into_iter().map(str::to_owned));
    let given = commands
        .filter(|it| script.command(&it.parse().unwrap()).is_ok())
        .count();
    assert!(given > 30, "{given} commands");
    play_until(&mut script, "bone-ash");
}

#[test]
fn plain_mode_keeps_the_classic_game_and_says_how_to_start_the_other() {
    let home = Home::new();
    let output = home.run_with(&["play", "--plain"], b"look\n").success();
    assert!(
        output.contains("breathe") && output.contains("athanor new opus --pack opus"),
        "{output}"
    );
    home.run(&["new", "opus", "--pack", "opus"]).success();
    let output = home
        .run_with(&["play", "opus", "--plain"], b"look\n")
        .success();
    assert!(
        output.contains("The furnace is cold") && !output.contains("--pack"),
        "{output}"
    );
}

#[test]
fn the_first_game_in_a_terminal_begins_cold() {
    let home = Home::new();
    let mut game = crate::pty::Pty::start(&home);
    game.expect("The furnace is cold")
        .send("bbbbb")
        .expect("There are sparks enough")
        .expect("next upgrade: Light the Furnace")
        .send("n")
        .expect("Nigredo · Life 1");
}

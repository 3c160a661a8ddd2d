//! Processes that are killed, and processes that crowd one save.

use std::fs;
use std::time::{Duration, Instant};

use nix::sys::signal::Signal;

use crate::home::Home;
use crate::pty::Pty;

/// One action that never runs out, so that each use can be counted, and ten things to be bought.
const COUNTER: &str = "format = 1\nname = 'Counter'\nresource.beans = {}\nresource.coins.start = 100\n\
    action.count.gives.beans = 1\nfactory.jar.cost.coins = 10";

fn counter() -> Home {
    let home = Home::new();
    fs::write(home.path().join("counter.toml"), COUNTER).expect("a file");
    home.run(&["new", "game", "--pack", "counter.toml"])
        .success();
    home
}

fn beans(home: &Home) -> u64 {
    let state = home.run(&["replay", "game", "--json"]).json();
    state["resources"]["beans"]
        .as_str()
        .and_then(|it| it.parse().ok())
        .expect("a count")
}

/// Kills runs at random moments of their lives, which it finds the length of as it goes.
struct Killer {
    rng: fastrand::Rng,
    lifetime: Duration,
    kills: usize,
}

impl Killer {
    fn new(home: &Home, args: &[&str]) -> Self {
        let start = Instant::now();
        home.run(args).success();
        Self {
            rng: fastrand::Rng::with_seed(7),
            lifetime: start.elapsed(),
            kills: 0,
        }
    }

    /// Returns whether the run had said that it was done.
    fn strike(&mut self, home: &Home, args: &[&str]) -> bool {
        let mut child = home.command(args).spawn().expect("athanor starts");
        std::thread::sleep(self.lifetime.mul_f64(self.rng.f64()));
        child.kill().expect("a process to kill");
        let output = child.wait_with_output().expect("its end");
        assert_eq!(String::from_utf8_lossy(&output.stderr), "");

        let was_killed = output.status.code().is_none();
        self.kills += usize::from(was_killed);
        self.lifetime = self.lifetime.mul_f64(if was_killed { 1.05 } else { 0.8 });
        !output.stdout.is_empty()
    }
}

#[test]
fn a_command_that_was_acknowledged_survives_a_hundred_kills() {
    let home = counter();
    let mut killer = Killer::new(&home, &["do", "game", "use count 10"]);
    let mut before = beans(&home);
    while killer.kills < 100 {
        // An undo commits a snapshot with its row.
        let (command, if_done) = if before > 10 && killer.rng.u8(0..3) == 0 {
            ("undo", before - 1)
        } else {
            ("use count", before + 1)
        };
        let was_acknowledged = killer.strike(&home, &["do", "game", command]);
        let after = beans(&home);
        assert!(
            after == if_done || (after == before && !was_acknowledged),
            "{command}: {before}, then {after}"
        );
        before = after;
    }
    home.run(&["do", "game", "use count"]).success();
    home.run(&["audit", "game", "--every-tick"]).success();
}

#[test]
fn a_new_save_is_whole_or_absent_after_a_hundred_kills() {
    let home = Home::with_save("source", &"use breathe\nwait 1s\nundo\n".repeat(100));
    home.run(&["export", "source", "source.jsonl"]).success();
    let makers: [&[&str]; 4] = [
        &["new", "made"],
        &["import", "source.jsonl", "made"],
        &["fork", "source", "made", "--at", "90s"],
        &["repair", "source", "made"],
    ];
    for args in makers {
        let mut killer = Killer::new(&home, args);
        let events =
            || home.run(&["audit", "made", "--json"]).json()["sources"][0]["events"].clone();
        let whole = events();
        while killer.kills < 25 {
            let _ = fs::remove_file(home.save("made"));
            if killer.strike(&home, args) || home.save("made").exists() {
                assert_eq!(events(), whole);
            }
        }
        let _ = fs::remove_file(home.save("made"));
    }
    assert_eq!(
        home.run(&["saves"])
            .success()
            .lines()
            .filter(|line| line.contains("Alchemist"))
            .count(),
        1
    );
}

#[test]
fn what_a_killed_game_had_shown_is_there() {
    let (home, mut rng) = (counter(), fastrand::Rng::with_seed(7));
    for _ in 0..15 {
        let (mut game, shown) = (Pty::start(&home), beans(&home) + 3);
        game.send("bbb")
            .until("the beans", |_| beans(&home) == shown);
        game.send("bbbbb");
        std::thread::sleep(Duration::from_micros(rng.u64(0..20_000)));
        game.signal(Signal::SIGKILL).exit_status();

        let screen = game.screen().contents();
        let on_screen = screen
            .split_whitespace()
            .skip_while(|word| *word != "beans")
            .nth(1);
        assert!(
            (on_screen.unwrap().parse().unwrap()..=shown + 5).contains(&beans(&home)),
            "{screen}"
        );
    }
    home.run(&["audit", "game"]).success();
}

#[test]
fn eight_commands_at_once_beside_a_game_lose_nothing_and_spend_nothing_twice() {
    let home = counter();
    let mut game = Pty::start(&home);
    let shop = || {
        let round = |_: &u8| {
            home.run(&["do", "game", "use count"]).success();
            let purchase = home.run(&["do", "game", "buy jar"]);
            assert!(
                purchase.status == 0 || purchase.stderr.contains("needs 10 coins"),
                "{}",
                purchase.stderr
            );
            purchase.status == 0
        };
        (0..5).filter(round).count()
    };
    let bought: usize = std::thread::scope(|scope| {
        let shoppers = [(); 8].map(|()| scope.spawn(shop));
        game.send(&"b".repeat(10));
        shoppers.map(|shopper| shopper.join().unwrap()).iter().sum()
    });

    assert_eq!(bought, 10);
    game.expect("×10")
        .until("fifty beans", |_| beans(&home) == 50)
        .send("q");
    assert_eq!(game.exit_status(), 0);
    assert_eq!(
        home.run(&["replay", "game", "--json"]).json()["resources"]["coins"],
        "0"
    );
    home.run(&["audit", "game", "--every-tick"]).success();
}

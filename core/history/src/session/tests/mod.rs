//! The time rules and shared saves, on real files with a clock that is moved by hand.

mod bots;

use std::fs;

use athanor_rules::game::{Command, Refusal, State};
use athanor_rules::pack::Pack;
use athanor_rules::units::{Millis, Timestamp};

use super::*;
use crate::fixture_save::Fixture;
use crate::{Log, LogErrorKind};

impl Fixture {
    fn set_clock_back(&self, ms: i64) {
        self.clock
            .set(Timestamp::from_unix_ms(self.clock.now().unix_ms() - ms));
    }

    /// The rows after the Butterfly was bought, as "kind" or "kind×count".
    fn rows(&self) -> String {
        let sql = "SELECT group_concat(kind || iif(count > 1, '×' || count, ''), ' ') FROM events WHERE seq > 3";
        self.sql()
            .query_row(sql, [], |row| row.get::<_, Option<String>>(0))
            .unwrap()
            .unwrap_or_default()
    }
}

fn air(state: &State) -> String {
    state.resources().next().unwrap().amount.to_string()
}

#[test]
fn ticks_are_committed_every_ten_seconds_and_on_exit() {
    let game = Fixture::with_a_butterfly();
    let mut window = game.window();
    game.watch(125, &mut [&mut window]);
    assert_eq!(
        (air(&window.state()).as_str(), game.rows().as_str()),
        ("12.5", "opened tick×100")
    );

    window.close().unwrap();
    assert_eq!(game.rows(), "opened tick×100 tick×25 closed");
}

#[test]
fn ticks_are_committed_before_a_command() {
    let game = Fixture::with_a_butterfly();
    let mut window = game.window();
    game.watch(7, &mut [&mut window]);
    window.command(&Command::Undo).unwrap();
    assert_eq!(game.rows(), "opened tick×7 undo");
}

#[test]
fn a_late_timer_is_caught_up_and_counted() {
    let game = Fixture::with_a_butterfly();
    let mut window = game.window();
    game.watch(5, &mut [&mut window]);
    assert_eq!(window.state().late_ticks(), 0);

    game.clock.advance(Millis::new(3050));
    window.pump().unwrap();
    assert_eq!(
        (air(&window.state()).as_str(), window.state().late_ticks()),
        ("3.5", 28)
    );
}

#[test]
fn more_than_a_minute_is_a_gap_and_its_remainder_carries_over() {
    let game = Fixture::with_a_butterfly();
    for ms in [60_000, 60_050, 50] {
        game.clock.advance(Millis::new(ms));
        game.visit().commit_time().unwrap();
    }
    assert_eq!(game.rows(), "tick×600 away tick");
    assert_eq!(air(game.visit().head().state()), "120.1");
}

#[test]
fn a_suspended_window_earns_the_time_asleep() {
    let game = Fixture::with_a_butterfly();
    let mut window = game.window();
    game.watch(30, &mut [&mut window]);
    game.clock.advance(Millis::seconds(3600));
    window.pump().unwrap();
    assert_eq!(
        (air(&window.state()).as_str(), game.rows().as_str()),
        ("3603", "opened tick×30 away")
    );
}

#[test]
fn a_crash_loses_no_time() {
    let game = Fixture::with_a_butterfly();
    let mut window = game.window();
    game.watch(55, &mut [&mut window]);
    drop(window);
    assert_eq!(air(&game.window().state()), "5.5");
}

#[test]
fn a_clock_set_back_keeps_what_was_shown_and_income_goes_on() {
    let game = Fixture::with_a_butterfly();
    let mut window = game.window();
    game.watch(30, &mut [&mut window]);
    game.set_clock_back(86_400_000);
    window.pump().unwrap();
    game.watch(10, &mut [&mut window]);
    assert_eq!(
        (air(&window.state()).as_str(), game.rows().as_str()),
        ("4", "opened tick×30 anchor")
    );
}

#[test]
fn a_small_correction_of_the_clock_is_waited_out() {
    let game = Fixture::with_a_butterfly();
    let mut window = game.window();
    game.watch(30, &mut [&mut window]);
    game.set_clock_back(500);
    game.watch(10, &mut [&mut window]);
    assert_eq!(
        (air(&window.state()).as_str(), game.rows().as_str()),
        ("3.5", "opened")
    );
}

#[test]
fn two_windows_count_time_once_and_cannot_spend_twice() {
    let game = Fixture::with_a_butterfly();
    let (mut one, mut other) = (game.window(), game.window());
    game.watch(150, &mut [&mut one, &mut other]);

    let buy: Command = "buy butterfly".parse().unwrap();
    one.command(&buy).unwrap();
    assert!(matches!(
        other.command(&buy),
        Err(SessionError::Refused(Refusal::Unaffordable { .. }))
    ));

    other.command(&Command::Undo).unwrap();
    one.pump().unwrap();
    assert_eq!(air(&one.state()), "15");
    assert_eq!(one.state(), other.state());
}

#[test]
fn a_refused_command_appends_nothing() {
    let game = Fixture::with_a_butterfly();
    game.clock.advance(Millis::seconds(5));
    assert!(
        game.visit()
            .command(&"buy albatros".parse().unwrap())
            .is_err()
    );
    assert_eq!(game.rows(), "");
}

#[test]
fn a_command_that_cannot_be_saved_is_not_shown() {
    let game = Fixture::with_a_butterfly();
    let mut window = game.window();
    let before = window.state();
    let elsewhere = game.folder.path().join("moved");
    fs::rename(&game.path, &elsewhere).unwrap();

    let Err(SessionError::Log(error)) = window.command(&Command::Undo) else {
        panic!("it was saved")
    };
    assert_eq!(
        (error.kind(), &window.state()),
        (&LogErrorKind::Moved, &before)
    );

    fs::rename(&elsewhere, &game.path).unwrap();
    window.command(&Command::Undo).unwrap();
}

#[test]
fn a_scripted_save_earns_nothing_for_the_years_since_2000() {
    let game = Fixture::with_a_butterfly();
    let mut script = Script::new(&Pack::classic()).unwrap();
    script
        .run("use breathe 10\nbuy butterfly\nwait 90s\naway 90s")
        .unwrap();
    fs::remove_file(&game.path).unwrap();
    script.session().copy_to(&game.path).unwrap();

    let mut window = game.window();
    game.watch(10, &mut [&mut window]);
    assert_eq!(
        (air(&window.state()).as_str(), game.rows().as_str()),
        ("181", "tick×900 away anchor opened")
    );
}

#[test]
fn a_whole_game_is_won_through_the_log_and_reopens_equal() {
    let game = Fixture::with_a_butterfly();
    let mut window = game.window();
    let pack = Pack::classic();
    let upgrades = pack
        .upgrades
        .iter()
        .map(|upgrade| format!("buy {}", upgrade.label.id));
    let factories = pack
        .factories
        .iter()
        .map(|factory| format!("buy {} 25%", factory.label.id));
    let round: Vec<Command> = upgrades
        .chain(factories)
        .map(|line| line.parse().unwrap())
        .collect();

    while window.state().restarts() == 0 {
        assert!(
            window.state().time() < Millis::seconds(5 * 3600),
            "the game should be won by now"
        );
        game.clock.advance(Millis::seconds(60));
        window.pump().unwrap();
        for command in &round {
            if window.state().decide(command).is_ok() {
                window.command(command).unwrap();
            }
        }
    }

    let won = window.head().clone();
    drop(window);
    assert_eq!(Log::read(&game.path).unwrap().head().unwrap(), won);
    game.sql().execute_batch("DELETE FROM snapshots").unwrap();
    assert_eq!(Log::read(&game.path).unwrap().head().unwrap(), won);
}

#[test]
fn speed_multiplies_ticks_but_not_gaps_and_zero_pauses_both() {
    let game = Fixture::with_a_butterfly();
    let mut window = game.window();
    for (speed, after_ticks, after_gap) in [(10, "10", "3610"), (0, "3610", "3610")] {
        window.command(&Command::Speed(speed)).unwrap();
        game.watch(10, &mut [&mut window]);
        assert_eq!(air(&window.state()), after_ticks);
        game.clock.advance(Millis::seconds(3600));
        window.pump().unwrap();
        assert_eq!(air(&window.state()), after_gap);
    }
}

#[test]
fn an_offline_limit_applies_once_to_each_gap_and_the_first_minute_always_counts() {
    for (limit, credited) in [("10m", 600), ("0s", 60)] {
        let game = Fixture::new(&crate::fixtures::pack(&format!(
            "offline-limit = '{limit}'"
        )));
        for gaps in 1..=2 {
            game.clock.advance(Millis::seconds(8 * 3600));
            let head = game.window().head().clone();
            assert_eq!(
                (head.state().time(), head.credited()),
                (Millis::seconds(credited * gaps), game.clock.now())
            );
        }
    }
}

#[test]
fn the_queue_survives_a_quit_and_acts_once_with_two_windows_open() {
    let game = Fixture::with_a_butterfly();
    game.run("queue butterfly");
    let (mut one, mut other) = (game.window(), game.window());
    game.watch(120, &mut [&mut one, &mut other]);
    assert_eq!(game.rows(), "enqueue opened opened tick×100 tick×10 buy");
    assert_eq!(
        (air(&one.state()), air(&other.state())),
        ("2".into(), "2".into())
    );
}

/// Closed for eight hours, of which two count, with an autopilot that digs once a second.
fn long_catch_up() -> Fixture {
    let pack =
        crate::fixtures::pack("offline-limit = '2h'\nresource.ore = {}\naction.dig.gives.ore = 1");
    let game = Fixture::new(&pack);
    let rules = game.folder.path().join("dig.toml");
    fs::write(&rules, "format = 1\nstate.main = [{ do = 'use dig' }]").unwrap();
    game.visit()
        .command(&read_command(&format!("autopilot {}", rules.display())).unwrap())
        .unwrap();
    game.clock.advance(Millis::seconds(8 * 3600));
    game
}

#[test]
fn the_last_seconds_of_a_gap_that_is_cut_short_are_still_time_away() {
    let game = long_catch_up();
    let mut session = game.visit();
    session.catch_up().unwrap();
    game.clock
        .set(session.head().credited() + Millis::seconds(30));
    assert_eq!(game.visit().catch_up(), Ok(None));
    let sql = "SELECT count(*) FROM events WHERE kind = 'tick'";
    assert_eq!(game.sql().query_row(sql, [], |row| row.get(0)), Ok(0));
}

#[test]
fn a_catch_up_that_is_cut_short_goes_on_with_what_is_left_of_the_offline_limit() {
    let game = long_catch_up();
    let foreseen = Session::preview(game.visit().head(), &game.clock);
    let mut processes = 1;
    while game.visit().catch_up().unwrap().is_some() {
        processes += 1;
    }
    assert!(processes > 2);
    assert_eq!(
        (air(&foreseen), air(game.visit().head().state())),
        ("7200".into(), "7200".into())
    );
}

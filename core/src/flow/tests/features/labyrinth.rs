//! Steering in real time: keys, commits, crashes, a stalled disk, two windows and the viewer.

use std::sync::Arc;

use athanor_history::Log;
use athanor_rules::labyrinth::Place;
use athanor_rules::pack::Pack;
use athanor_rules::units::Millis;

use crate::fixture_save::Fixture;
use crate::flow::tests::Player;
use crate::flow::{App, Launch};
use crate::input::{Action, Frontend, Input, Key};
use crate::session::Saves;
use crate::view::{CueKind, LabyrinthView, Screen};

/// Running right meets the monster after 3.5 s. Running left clears the floor in 14 steps.
const PACK: &str = r#"
format = 2
name = "Corridor"
resource.gold = {}
factory.mine = { start = 1, cost.gold = 1000, production.gold = 1 }
labyrinth = { comes-first = true, pays.gold = 100 }
hero.ada.mind = "greedy"
monster.slug = { mind = "salamander", speed = 10 }
hardship.dark = { reward = "50%", sight = 2 }
floor.maze = """
#################################
#.....@                       M #
### #############################
#################################
"""
"#;

fn launch(game: &Fixture) -> Launch {
    Launch::new(Frontend::Terminal, Saves::in_folder(game.folder.path()))
        .with_clock(Arc::new(game.clock.clone()))
}

fn shown(app: &App) -> LabyrinthView {
    let Screen::Labyrinth(view) = app.view().screen else {
        panic!("not in the labyrinth")
    };
    *view
}

fn hero(app: &App) -> Place {
    shown(app).descent.board.figures.last().unwrap().place
}

fn menu(app: &App) -> Option<String> {
    shown(app).menu.map(|it| it.title)
}

fn lives(app: &App) -> String {
    shown(app).descent.facts[1].1.clone()
}

/// Each window draws after each step, as a frontend does.
fn run(game: &Fixture, steps: u64, apps: &mut [&mut App]) {
    for _ in 0..steps {
        apps.iter().for_each(|it| drop(it.view()));
        game.clock.advance(Millis::new(50));
        apps.iter_mut().for_each(|it| it.pump());
    }
}

impl Player {
    fn descending() -> Self {
        let mut player = Self::of(PACK);
        player.keys("\n");
        player
    }

    fn run(&mut self, steps: u64) -> &mut Self {
        run(&self.game, steps, &mut [&mut self.app]);
        self
    }

    fn step(&self) -> u64 {
        shown(&self.app).descent.board.step
    }

    fn saved_step(&self) -> u64 {
        Log::read(&self.game.path)
            .unwrap()
            .head()
            .unwrap()
            .state()
            .descent()
            .unwrap()
            .step
    }
}

#[test]
fn the_first_key_starts_the_chase_and_every_key_shows_with_the_next_step() {
    let mut player = Player::descending();
    assert_eq!(player.run(10).step(), 0);
    assert_eq!(player.keys("d").step(), 1);
    let before = shown(&player.run(3).app).descent.board.figures[1]
        .position
        .0;
    assert!(
        shown(&player.keys("a").run(1).app).descent.board.figures[1]
            .position
            .0
            < before
    );
}

#[test]
fn a_floor_is_cleared_a_hardship_chosen_and_the_haul_brought_upstairs() {
    let mut player = Player::descending();
    player.keys("a").run(14);
    let cues: Vec<_> = player.app.view().cues.iter().map(|it| it.kind).collect();
    assert_eq!(
        cues,
        [
            &[CueKind::Descended][..],
            &[CueKind::Mote; 5],
            &[CueKind::FloorCleared]
        ]
        .concat()
    );
    assert_eq!(
        menu(&player.keys("s\n").run(25).app).as_deref(),
        Some("Floor 1 is yours")
    );
    let board = shown(&player.keys("s\n").app).descent.board;
    assert_eq!((board.light, board.figures.len()), (Some(2.5), 1));
    assert!(
        player
            .keys("a")
            .run(40)
            .keys("s\n")
            .notice()
            .ends_with("The haul pays 1200 gold.")
    );
    assert_eq!(
        player.keys("\x1b").screen().undo.as_deref(),
        Some("the descent")
    );
}

#[test]
fn a_crash_loses_at_most_a_second_and_leaves_the_descent_paused() {
    let mut player = Player::descending();
    player.keys("d");
    for _ in 0..50 {
        assert!(player.run(1).step() - player.saved_step() <= 20);
    }
    let (saved, Player { game, .. }) = (player.saved_step(), player);
    game.clock.advance(Millis::seconds(4));
    let mut player = Player::at(game);
    assert_eq!(
        (menu(&player.app).as_deref(), player.run(5).step()),
        (Some("Paused"), saved)
    );
    assert_eq!(player.keys("\nd").run(1).step(), saved + 2);
}

#[test]
fn pausing_losing_the_focus_and_closing_each_save_every_step() {
    let mut player = Player::descending();
    assert_eq!(player.keys("d").run(4).keys("p").run(4).saved_step(), 5);
    player.keys("pd").run(2).app.set_focused(false);
    assert_eq!(
        (player.run(3).saved_step(), menu(&player.app).as_deref()),
        (8, Some("Paused"))
    );
    player.keys("pd").run(2);
    player.app.close().unwrap();
    assert_eq!(
        player.game.visit().head().state().descent().unwrap().step,
        11
    );
}

#[test]
fn steering_goes_on_while_the_disk_is_stalled_but_a_lost_life_waits_to_be_saved() {
    let game = Fixture::new(&Pack::parse(PACK, "test").unwrap());
    game.run("descend");
    let (wake, woken) = std::sync::mpsc::channel();
    let mut app = launch(&game).spawn(move || _ = wake.send(()));
    let wait_for = |app: &mut App, holds: &dyn Fn(&App) -> bool| {
        while !holds(app) {
            let _ = woken.recv_timeout(std::time::Duration::from_millis(20));
            run(&game, 1, &mut [app]);
        }
    };
    wait_for(&mut app, &|it| {
        matches!(it.view().screen, Screen::Labyrinth(_))
    });

    let stall = game.sql();
    stall.execute_batch("BEGIN EXCLUSIVE").unwrap();
    [Key::Enter, Key::Right]
        .into_iter()
        .for_each(|it| app.input(it));
    run(&game, 59, &mut [&mut app]);
    assert_eq!(hero(&app).x, 26);
    run(&game, 60, &mut [&mut app]);
    assert_eq!(lives(&app), "♥♥♥");

    drop(stall);
    wait_for(&mut app, &|it| lives(it) == "♥♥");
    assert_eq!(game.visit().head().state().descent().unwrap().lives, 2);
    app.close().unwrap();
}

#[test]
fn a_machine_that_falls_behind_slows_the_game_and_says_so_and_no_step_goes_unseen() {
    let mut player = Player::descending();
    player.keys("d");
    let steps: Vec<_> = (0..5)
        .map(|_| (player.step(), player.wait(150).wait(10)).0)
        .collect();
    assert_eq!(steps, [1, 2, 3, 4, 5]);
    assert!(shown(&player.app).banner.unwrap().contains("behind"));
    assert_eq!(menu(&player.wait(2000).app).as_deref(), Some("Paused"));
}

#[test]
fn a_lower_speed_takes_longer_for_each_step() {
    let mut player = Player::of(PACK);
    assert_eq!(player.keys("ww\n\n\nss\nd").run(10).step(), 6);
}

#[test]
fn on_a_turned_board_keys_and_clicks_follow_the_screen() {
    let mut player = Player::descending();
    assert_eq!(hero(&player.keys("r").app), Place { x: 2, y: 6 });
    assert_eq!(hero(&player.keys("s").run(5).app), Place { x: 2, y: 8 });
    player.app.input(Input::PointAt(1, 3));
    assert_eq!(hero(&player.run(30).app), Place { x: 1, y: 3 });
}

#[test]
fn another_window_watches_step_by_step_and_can_take_over_once_it_is_paused() {
    let mut player = Player::descending();
    let mut other = launch(&player.game).inline();
    player.keys("d");
    let watched: Vec<_> = (0..30)
        .map(|_| {
            (
                run(&player.game, 1, &mut [&mut player.app, &mut other]),
                shown(&other).descent.board.step,
            )
                .1
        })
        .collect();
    assert!(
        watched.windows(2).all(|it| it[1] - it[0] <= 1) && watched[29] >= 9,
        "{watched:?}"
    );
    other.input(Key::Left);
    assert_eq!(
        shown(&other).banner.as_deref(),
        Some("Another window is steering")
    );
    assert!(
        player
            .game
            .visit()
            .command(&"go left".parse().unwrap())
            .unwrap_err()
            .to_string()
            .starts_with("another window")
    );

    player.keys("p");
    run(&player.game, 30, &mut [&mut player.app, &mut other]);
    assert_eq!(
        (menu(&other).as_deref(), hero(&other)),
        (Some("Paused"), hero(&player.app))
    );
    [Key::Enter, Key::Left]
        .into_iter()
        .for_each(|it| other.input(it));
    run(&player.game, 25, &mut [&mut player.app, &mut other]);
    assert_eq!(
        shown(&player.app).banner.as_deref(),
        Some("Another window is steering")
    );
}

#[test]
fn of_two_windows_that_start_at_once_the_first_to_save_steers() {
    let mut player = Player::descending();
    let mut other = launch(&player.game).inline();
    [Key::Enter, Key::Right]
        .into_iter()
        .for_each(|it| other.input(it));
    player.keys("a");
    run(&player.game, 60, &mut [&mut player.app, &mut other]);
    assert_eq!(
        [menu(&player.app), menu(&other)].map(Option::unwrap),
        ["Floor 1 is yours"; 2]
    );
}

#[test]
fn the_viewer_plays_a_descent_and_steps_through_it() {
    let mut player = Player::descending();
    player.keys("d").run(49).keys("p\x1bw");
    let step = |player: &Player| {
        let Screen::Replay(replay) = player.app.view().screen else {
            panic!("not in the viewer")
        };
        replay.game.descent().map(|it| it.board.step)
    };
    assert_eq!(step(&player), Some(50));
    let back: Vec<_> = (0..40).map(|_| step(player.keys("h")).unwrap()).collect();
    assert_eq!(back, (10..50).rev().collect::<Vec<_>>());
    assert_eq!(step(player.keys("llllllllllll")), Some(22));

    player.keys("g").app.input(Action::PlayPause);
    let played: Vec<_> = (0..40).filter_map(|_| step(player.run(1))).collect();
    assert!(
        played.windows(2).all(|it| it[1] - it[0] <= 3) && played[39].abs_diff(40) <= 3,
        "{played:?}"
    );
}

#[test]
fn a_game_whose_file_goes_during_a_descent_can_be_rescued() {
    let mut player = Player::descending();
    std::fs::remove_file(&player.game.path).unwrap();
    assert!(player.keys("a").run(30).keys("\x1b").screen().can_rescue);
    assert_eq!(menu(&player.keys("S").app).as_deref(), Some("Paused"));
}

#[test]
fn undoing_from_the_viewer_is_refused_during_a_descent() {
    let mut player = Player::of(PACK);
    player.game.run("grant gold 1");
    assert!(
        player
            .keys("\npqwguy")
            .notice()
            .starts_with("A descent is under way")
    );
}

#[test]
fn steps_wait_for_a_clock_that_is_corrected_again_and_again() {
    let mut player = Player::descending();
    player.keys("d");
    for _ in 0..3 {
        player.run(19);
        player
            .game
            .clock
            .set(athanor_history::session::Clock::now(&player.game.clock).before(Millis::new(900)));
        player.wait(0);
    }
    assert_eq!(player.keys("p").run(60).saved_step(), 58);
    let source = athanor_history::Source::open(&player.game.path).unwrap();
    let mut walk = source.walk(None).unwrap();
    while walk.next_row().unwrap().is_some() {
        assert!(!walk.head().has_outrun_the_clock());
    }
}

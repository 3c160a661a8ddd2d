//! The adviser, the queue and the autopilot, by their keys.

use crate::flow::tests::*;

impl Player {
    fn bots(&self) -> String {
        self.screen()
            .bots
            .map(|bots| bots.summary)
            .unwrap_or_default()
    }
}

#[test]
fn the_adviser_names_a_purchase_on_one_key_and_buys_it_on_another() {
    let mut player = Player::at(Fixture::with_a_butterfly());
    assert_eq!(
        player.keys("a").notice(),
        "Buy Butterfly in 11 s: it pays back soonest, in 11 s. Press Shift+A to do it."
    );
    assert_eq!(player.wait(11_000).keys("Ay").notice(), "Bought Butterfly.");
}

#[test]
fn the_queue_shows_its_times_and_is_edited_while_it_runs() {
    let mut player = Player::at(Fixture::with_a_butterfly());
    assert_eq!(
        player.keys("+yj+jj+").bots(),
        "Queue: Butterfly (in 11 s), then 2 more"
    );
    assert_eq!(
        player.keys("oGKK").rows(),
        [
            "1. Dragonfly need water",
            "2. Butterfly held up",
            "3. Albatros held up"
        ]
    );
    assert_eq!(
        player.keys("JJ").rows(),
        [
            "1. Butterfly in 11 s",
            "2. Albatros in 1 min 01 s",
            "3. Dragonfly in 1 min 11 s"
        ]
    );

    // The selection stays on the Albatros when the Butterfly is bought from above it.
    assert_eq!(
        player.keys("k").wait(11_000).keys("d").rows(),
        ["1. Dragonfly need water"]
    );
    assert_eq!(
        player.keys("\x1bu").notice(),
        "Took back Butterfly. The bots are paused."
    );
    assert_eq!(player.bots(), "Paused · Queue: Dragonfly");
    assert_eq!(player.keys("P").bots(), "Queue: Dragonfly (need water)");
}

#[test]
fn the_autopilot_is_off_until_chosen_and_tells_why_it_stops() {
    let game = Fixture::with_a_butterfly();
    let file = game.folder.path().join("loop.toml");
    fs::write(&file, "format = 1\nstate.a = [{ go-to = 'a' }]").unwrap();
    let mut player = Player::at(game);
    assert_eq!(
        player.keys("p").rows(),
        ["Off now", "lazy", "casual", "best", "greedy"]
    );
    assert_eq!(
        player.keys("jjr\n").bots(),
        "Autopilot: casual, life after life"
    );

    player
        .keys(&format!("po{}\n", file.display()))
        .wait(1000)
        .wait(0);
    assert!(
        player
            .notice()
            .starts_with("The autopilot stopped: it loops")
    );
    assert_eq!(player.keys("pg\n").bots(), "");
}

#[test]
fn a_long_catch_up_shows_progress_and_can_be_stopped_without_losing_time() {
    let game = Fixture::with_a_butterfly();
    game.visit()
        .command(&athanor_history::session::read_command("autopilot casual restart").unwrap())
        .unwrap();
    let (path, month) = (game.path.clone(), "30d".parse().unwrap());
    game.clock.advance(month);
    let mut player = Player::at(game);
    assert_eq!(player.wait(0).dialog().as_deref(), Some("Catching up"));

    assert_eq!(
        player.keys("\x1b").wait(0).dialog().as_deref(),
        Some("While you were away")
    );
    assert_eq!(player.bots(), "Paused · Autopilot: casual, life after life");
    let head = athanor_history::Log::read(&path).unwrap().head().unwrap();
    assert_eq!(head.state().time(), month);
    assert!((1..100).contains(&head.state().restarts()));
}

//! Nothing takes a run out of the ranking unannounced.

use athanor_history::{Log, Mark};

use crate::flow::tests::*;

impl Player {
    fn run_marks(&self) -> Vec<Mark> {
        let head = Log::read(&self.game.path).unwrap().head().unwrap();
        head.run_marks().collect()
    }
}

fn with_air_to_spend() -> Player {
    let mut player = Player::at(Fixture::with_a_butterfly());
    player.wait(30_000);
    player
}

#[test]
fn whatever_would_first_mark_a_run_warns_and_can_be_declined() {
    for keys in [
        "u",
        "A",
        "a\n",
        "+",
        "p",
        "wu",
        ":undo\n",
        ":queue butterfly\n",
        ":autopilot lazy\n",
    ] {
        let mut player = with_air_to_spend();
        assert!(
            player.keys(keys).told().contains("out of the ranking"),
            "{keys}"
        );
        assert_eq!(player.keys("n").wait(1000).run_marks(), [], "{keys}");
    }
}

#[test]
fn taking_advice_is_a_mark_and_is_asked_about_once() {
    let mut player = with_air_to_spend();
    assert_eq!(player.keys("Ay").run_marks(), [Mark::Adviser]);
    assert_eq!(player.keys("A").notice(), "Bought Butterfly.");
    assert_eq!(
        with_air_to_spend().keys("a\ny").run_marks(),
        [Mark::Adviser]
    );
    assert_eq!(with_air_to_spend().keys("a1").run_marks(), []);
}

#[test]
fn a_held_key_is_slowed_to_what_a_ranked_run_may_do() {
    let mut player = Player::at(Fixture::new(&Pack::classic()));
    for _ in 0..90 {
        player.keys("b").wait(33);
    }
    assert!(player.notice().starts_with("Not so fast"));
    assert_eq!(
        (player.run_marks(), &*player.screen().resources[0].amount),
        (vec![], "60")
    );

    player.keys(":speed 1\n").wait(0);
    assert!(
        player
            .notice()
            .ends_with("out of the ranking, with the mark “speed”.")
    );
    assert_eq!(
        player.keys(&"b".repeat(40)).screen().resources[0].amount,
        "100"
    );
}

#[test]
fn the_tutorial_warns_that_its_undo_costs_the_ranking() {
    let mut player = Player::at(Fixture::new(&Pack::classic()));
    let lesson = player
        .keys("bbbbbbbbbb1")
        .wait(55_000)
        .wait(55_000)
        .keys("2")
        .wait(20_000)
        .screen()
        .lesson
        .unwrap();
    assert!(
        lesson.text.contains("out of the ranking"),
        "{}",
        lesson.text
    );
}

#[test]
fn a_later_life_is_free_of_the_ranking_but_the_win_is_not() {
    let mut player = Player::about_to_win();
    assert_eq!(player.keys("\ny\x1bbu").notice(), "Took back dig.");
    assert_eq!(player.run_marks(), []);
    assert!(player.keys("u").told().contains("out of the ranking"));
    assert_eq!(player.keys("y").run_marks(), [Mark::Undo]);
}

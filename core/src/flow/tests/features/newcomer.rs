//! The tutorial, hints, and coming back.

use crate::flow::tests::*;

impl Player {
    fn lesson(&self) -> Option<String> {
        self.screen().lesson.map(|lesson| lesson.number)
    }
}

fn newcomer() -> Player {
    Player::at(Fixture::new(&Pack::classic()))
}

#[test]
fn the_tutorial_waits_for_each_step_to_be_done() {
    let mut player = newcomer();
    assert!(
        player
            .screen()
            .lesson
            .unwrap()
            .text
            .ends_with("(Press b for Breathe.)")
    );
    assert_eq!(
        player.keys("bbbbbbbbb").wait(50_000).lesson().unwrap(),
        "1/5"
    );
    assert_eq!(player.keys("b").lesson().unwrap(), "2/5");
    assert_eq!(player.keys("1uyr").lesson().unwrap(), "3/5");
    assert_eq!(
        player.wait(50_000).wait(50_000).keys("2").lesson().unwrap(),
        "4/5"
    );
    assert_eq!(player.wait(10_000).keys("?").lesson().unwrap(), "5/5");
    assert_eq!(player.keys("\nu").lesson(), None);
    assert!(
        player
            .notice()
            .starts_with("Took back Albatros. That was the tutorial.")
    );
}

#[test]
fn the_tutorial_can_be_skipped_or_outrun_and_goes_on_after_a_break() {
    assert_eq!(newcomer().keys("\x1b").lesson(), None);
    assert_eq!(
        newcomer().keys(":grant water 10\n").lesson().unwrap(),
        "5/5"
    );
    assert_eq!(newcomer().keys("bbbbbbbbbb1s\n").lesson().unwrap(), "3/5");
    assert_eq!(newcomer().keys(":grant water 10\ns\n").lesson(), None);
}

#[test]
fn a_hint_names_what_opens_the_next_resource_and_no_more() {
    let mut player = Player::at(Fixture::with_a_butterfly());
    assert_eq!(
        player.keys("H").notice(),
        "“Albatros” would bring you water."
    );
    assert_eq!(
        player.keys(":grant air 100\n2").wait(0).keys("H").notice(),
        "“Octopus” would bring you earth."
    );
}

#[test]
fn a_returning_player_sees_what_was_gained_lost_ended_and_bought() {
    let game = Fixture::new(&Pack::find("hive".as_ref()).unwrap());
    for line in [
        "grant nectar 200",
        "buy worker 6",
        "buy clover",
        "grant pollen 100",
        "buy forager 2",
        "buy waggle-dance",
        "queue clover 2",
    ] {
        game.run(line);
    }
    game.clock.advance(Millis::seconds(8 * 3600));
    let mut player = Player::at(game);
    let dialog = player.wait(0).app.view().dialog.unwrap();
    let Content::List { rows, .. } = dialog.content else {
        panic!("not a list")
    };
    let rows = rows
        .iter()
        .map(|row| format!("{} {}, {}", row.title, row.status, row.note));
    insta::assert_snapshot!(dialog.body.into_iter().chain(rows).collect::<Vec<_>>().join("\n"), @"
    You were away for 8 h 00 min, of which 2 h 00 min counted.
    Ran out: Waggle Dance and Forager ×2.
    Bought for you: Clover ×2.
    New: Comb and Wax.
    Nectar +112, 1 9510 more did not fit
    Pollen +72, 8583 more did not fit
    ");
    assert_eq!(player.keys("\n").wait(100).dialog(), None);
}

#[test]
fn a_computer_that_slept_is_told_too_but_a_short_break_is_not() {
    let mut player = Player::at(Fixture::with_a_butterfly());
    assert_eq!(player.wait(59_000).dialog(), None);
    let dialog = player.wait(3_600_000).app.view().dialog.unwrap();
    assert_eq!(dialog.body, ["You were away for 1 h 00 min."]);
}

#[test]
fn a_recording_plays_behind_the_saves_and_starts_over_unless_animations_are_off() {
    let mut player = Player::at(Fixture::with_a_butterfly());
    let shown = |player: &Player| match player.app.view().screen {
        Screen::Picker(picker) => picker.attract.map(|game| game.life_time),
        _ => panic!("not in the picker"),
    };
    assert_eq!(shown(player.keys("s")).unwrap(), "0 s");
    assert_eq!(shown(player.wait(120_000)).unwrap(), "1 h 19 min");
    assert_eq!(shown(player.wait(60_000)).unwrap(), "0 s");
    player.app.allow_animations(false);
    assert_eq!(shown(&player), None);
    player.app.allow_animations(true);
    assert_eq!(shown(player.keys(",Gkk\n\x1b").wait(1000)), None);
}

#[test]
fn an_achievement_is_announced_without_hiding_an_answer() {
    let mut player = newcomer();
    assert_eq!(
        player.keys("bbbbbbbbbb1").wait(0).notice(),
        "Achieved: First Flutter."
    );
    assert_eq!(
        player.keys("uyr").wait(0).notice(),
        "Put back Butterfly. Achieved: First Flutter."
    );
}

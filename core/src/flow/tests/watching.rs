//! The replay viewer, and recordings on their way in and out.

use athanor_history::Source;

use super::*;
use crate::view::ReplayView;

impl Player {
    /// A Butterfly at 0 s, a second at 20 s, a third at 40 s, and now it is 60 s.
    fn with_three_butterflies() -> Self {
        let mut player = Self::at(Fixture::with_a_butterfly());
        player
            .wait(20_000)
            .keys("1")
            .wait(20_000)
            .keys("1")
            .wait(20_000);
        player
    }

    fn replay(&self) -> ReplayView {
        let Screen::Replay(replay) = self.app.view().screen else {
            panic!("not in the viewer")
        };
        *replay
    }

    fn latest_event(&self) -> String {
        let replay = self.replay();
        let event = &replay.events[replay.current];
        format!("{} {}", event.time, event.text)
    }
}

#[test]
fn it_steps_by_event_and_by_command_in_both_directions() {
    let mut player = Player::with_three_butterflies();
    assert_eq!(player.keys("w").replay().event, "event 606 of 606");
    assert_eq!(player.keys("hhl").replay().event, "event 605 of 606");
    assert_eq!(player.keys("k").latest_event(), "0:40.0 Bought Butterfly");
    assert_eq!(
        player.keys("h").replay().game.items.get(0).unwrap().owned,
        "2"
    );
    assert_eq!(player.keys("kk").latest_event(), "0:00.0 Bought Butterfly");
    assert_eq!(player.keys("j").latest_event(), "0:20.0 Bought Butterfly");
    assert_eq!(player.keys("kkkkkhh").replay().event, "event 1 of 606");
    assert_eq!(player.keys("jjjjjjl").replay().event, "event 606 of 606");
}

#[test]
fn it_plays_at_its_speed_stops_at_the_end_and_starts_over() {
    let mut player = Player::with_three_butterflies();
    assert_eq!(
        player.keys("wg ++").wait(1500).replay().time,
        "15 s of 1 min 00 s"
    );
    assert_eq!(
        player.keys(" ").wait(5000).replay().time,
        "15 s of 1 min 00 s"
    );

    let replay = player.keys(" +++++++++").wait(100).replay();
    assert_eq!(
        (replay.speed.as_str(), replay.is_playing, replay.position),
        ("1 0000×", false, 1.0)
    );
    assert_eq!(player.keys(" ").replay().position, 0.0);
}

#[test]
fn it_scrubs_and_goes_to_a_time_with_upgrades_and_restarts_marked() {
    let mut player = Player::about_to_win();
    player
        .keys("\ny\x1b")
        .wait(5000)
        .keys("w")
        .app
        .input(Input::Scrub(0.25));
    assert_eq!(player.replay().game.life, "Life 1");
    assert_eq!(player.keys("t7s\n").replay().game.life, "Life 2");

    let overview = player.replay().overview.unwrap();
    assert_eq!(
        overview
            .marks
            .iter()
            .map(|mark| (mark.position, mark.is_restart))
            .collect::<Vec<_>>(),
        [(0.5, true)]
    );
    assert_eq!(overview.charts[0].peak, "37");
}

#[test]
fn the_game_goes_on_beneath_it_and_no_game_input_gets_through() {
    let mut player = Player::with_three_butterflies();
    player.keys("w1bx").app.input(Action::Undo);
    let screen = player.wait(10_000).keys("q").screen();
    assert_eq!(
        (
            screen.items.get(0).unwrap().owned.as_str(),
            screen.life_time.as_str()
        ),
        ("3", "1 min 10 s")
    );
}

#[test]
fn undo_to_here_is_handed_back_to_the_game() {
    let mut player = Player::with_three_butterflies();
    assert_eq!(player.keys("wt10s\nuy").notice(), "Took back 2 commands.");
    assert_eq!(player.screen().resources[0].amount, "60");
    assert_eq!(player.keys("rr").screen().items.get(0).unwrap().owned, "3");
    assert_eq!(player.keys("swu").dialog(), None);
}

#[test]
fn continuing_from_here_opens_a_new_save_and_a_taken_name_loses_nothing() {
    let mut player = Player::with_three_butterflies();
    assert!(
        player
            .keys("wt30s\ncgame\n")
            .app
            .view()
            .dialog
            .unwrap()
            .body[0]
            .contains("already exists")
    );
    let screen = player.keys("\x1bc\n").screen();
    assert_eq!(
        (
            screen.save.as_str(),
            screen.items.get(0).unwrap().owned.as_str(),
            screen.life_time.as_str()
        ),
        ("game at 30 s", "2", "30 s")
    );
    assert_eq!(player.keys("s").saves(), ["game", "game at 30 s"]);
}

#[test]
fn the_victorys_export_ends_with_the_hash_that_it_showed_and_can_be_imported() {
    let mut player = Player::about_to_win();
    let Content::Victory { hash, .. } = player.keys("\ny").app.view().dialog.unwrap().content
    else {
        panic!("no victory")
    };
    let path = player.game.folder.path().join("my run.jsonl");
    player
        .wait(30_000)
        .keys(&format!("e'{}'\n", path.display()));
    assert_eq!(player.notice(), format!("Exported to {}", path.display()));
    assert_eq!(
        Source::open(&path)
            .unwrap()
            .into_log()
            .unwrap()
            .head()
            .unwrap()
            .hash()
            .to_string(),
        hash
    );

    let import = format!("i{}\n", path.display());
    assert_eq!(
        player.keys("s").keys(&import).keys(&import).saves(),
        ["game", "my run", "my run 2"]
    );
}

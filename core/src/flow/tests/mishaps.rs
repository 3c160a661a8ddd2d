//! Saves that are deleted, damaged or taken away.

use std::path::Path;

use athanor_history::{Log, LogErrorKind};

use super::*;

#[test]
fn deleted_saves_come_back_in_reverse_order_even_after_a_quit() {
    let mut player = Player::at(Fixture::with_a_butterfly());
    assert!(player.keys("scbackup\ngdygdy").saves().is_empty());
    let Player { game, app } = player;
    app.close().unwrap();

    let mut player = Player::at(game);
    assert_eq!(player.keys("su").saves().len(), 2);
    assert_eq!(player.keys("uu").saves(), ["backup", "first", "game"]);
    assert_eq!(player.keys("\n").screen().items.get(0).unwrap().owned, "1");
}

#[test]
fn a_restored_save_takes_no_others_name_and_only_old_ones_are_purged() {
    let mut player = Player::at(Fixture::with_a_butterfly());
    assert_eq!(player.keys("sdyn\ngame\nsu").saves(), ["game", "game 2"]);

    let in_trash = |player: &Player| {
        fs::read_dir(player.game.folder.path().join(".deleted"))
            .unwrap()
            .count()
    };
    player.keys(&"c\ndy".repeat(13));
    assert_eq!(in_trash(&player), 13);
    player.wait(31 * 24 * 3_600_000).keys("c\ndy");
    assert_eq!(in_trash(&player), 11);
}

#[test]
fn a_damaged_save_is_offered_a_repair_that_leaves_it_as_it_is() {
    let game = Fixture::with_a_butterfly();
    let mut bytes = fs::read(&game.path).unwrap();
    bytes[..16].fill(0);
    fs::write(&game.path, &bytes).unwrap();

    let mut player = Player::at(game);
    assert_eq!(player.dialog().as_deref(), Some("The save did not open"));
    assert_eq!(
        player.keys("y").dialog().as_deref(),
        Some("Repaired as “game repaired”")
    );
    assert_eq!(player.keys("y").screen().items.get(0).unwrap().owned, "1");
    assert_eq!(fs::read(&player.game.path).unwrap(), bytes);
}

#[test]
fn a_save_that_is_deleted_in_play_is_missed_at_once_and_can_be_rescued() {
    let mut player = Player::at(Fixture::with_a_butterfly());
    player.wait(11_000).keys("1");
    fs::remove_file(&player.game.path).unwrap();
    assert!(
        player
            .wait(12_000)
            .screen()
            .trouble
            .unwrap()
            .contains("was moved, deleted or replaced")
    );
    assert!(player.keys("1").notice().starts_with("Not done"));

    let screen = player.keys("S1").screen();
    assert_eq!(
        (
            screen.save.as_str(),
            screen.items.get(0).unwrap().owned.as_str(),
            &screen.trouble
        ),
        ("game", "3", &None)
    );
}

/// Plays on after a copy was made, and then has `replace` put that copy in the save's place.
fn outrun_by_an_older_copy(replace: fn(&Path, &Path)) -> Player {
    let game = Fixture::with_a_butterfly();
    let older = game.folder.path().join("older");
    fs::copy(&game.path, &older).unwrap();
    game.clock.advance(Millis::seconds(30));
    game.run("buy butterfly");

    let mut player = Player::at(game);
    player.wait(11_000).keys("1");
    replace(&older, &player.game.path);
    player
}

const WAYS_TO_REPLACE: [fn(&Path, &Path); 2] = [
    |from, to| fs::rename(from, to).unwrap(),
    |from, to| _ = fs::copy(from, to).unwrap(),
];

#[test]
fn a_save_that_an_older_copy_replaces_goes_on_in_a_new_one_with_all_that_was_shown() {
    for replace in WAYS_TO_REPLACE {
        let mut player = outrun_by_an_older_copy(replace);
        let older = fs::read(&player.game.path).unwrap();
        assert!(player.wait(11_000).screen().can_rescue);
        let screen = player.keys("S").screen();
        assert_eq!(
            (&*screen.save, &*screen.items.get(0).unwrap().owned),
            ("game 2", "3")
        );
        assert_eq!(fs::read(&player.game.path).unwrap(), older);
    }
}

#[test]
fn quitting_a_save_that_was_replaced_keeps_the_game_beside_it() {
    for replace in WAYS_TO_REPLACE {
        let Player { game, app } = outrun_by_an_older_copy(replace);
        let copy = game.folder.path().join("game 2.athanor");
        assert_eq!(
            *app.close().unwrap_err().kind(),
            LogErrorKind::KeptIn(copy.clone())
        );
        let head = Log::read(&copy).unwrap().head().unwrap();
        assert_eq!(head.state().factories().next().unwrap().count, 3);
    }
}

#[test]
fn a_save_is_never_renamed_onto_a_journal_that_was_left_there() {
    let mut player = Player::at(Fixture::with_a_butterfly());
    fs::write(player.game.folder.path().join("newer.athanor-journal"), "x").unwrap();
    player.keys("srnewer\n");
    let has = |name| player.game.folder.path().join(name).exists();
    assert!(has("newer.athanor-journal.stray-1") && !has("newer.athanor-journal"));
}

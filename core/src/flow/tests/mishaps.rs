//! Saves that are deleted, damaged or taken away.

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

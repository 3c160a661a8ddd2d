//! A pack's own translation.

use athanor_history::Source;
use athanor_history::session::Session;

use super::*;

const MINE: &str = "format = 1\nname = 'Mine'\nresource.ore.name = 'Ore'\naction.dig = { name = 'Dig', gives.ore = 1 }";

/// The screen after a command and its undo, and the pack's text as the log has it.
fn played_in(language: &str) -> (GameView, String) {
    let (mut game, beside) = (Fixture::new(&Pack::classic()), tempfile::tempdir().unwrap());
    fs::create_dir(beside.path().join("translations")).unwrap();
    fs::write(beside.path().join("pack.toml"), MINE).unwrap();
    fs::write(
        beside.path().join("translations/de.toml"),
        "name = 'Grube'\nresource.ore.name = 'Erz'",
    )
    .unwrap();
    fs::remove_file(&game.path).unwrap();
    game.path = game.folder.path().join("mine.athanor");
    Session::create(&game.path, &Pack::find(beside.path()).unwrap(), &game.clock).unwrap();
    // The save has all that it needs.
    drop(beside);

    let settings = game.folder.path().join("settings.toml");
    fs::write(&settings, format!("language = '{language}'")).unwrap();
    let mut player = Player::launched(game, |it| it.with_settings(settings).in_users_language());
    player.keys("bbu").wait(0);
    let whole = Source::open(&player.game.path)
        .unwrap()
        .into_log()
        .unwrap()
        .head()
        .unwrap();
    (player.screen(), whole.state().pack().source().to_string())
}

#[test]
fn a_translation_travels_in_the_save_and_leaves_its_history_alone() {
    for (language, pack, ore) in [("de", "Grube", "Erz"), ("ja", "Mine", "Ore")] {
        let (screen, recorded) = played_in(language);
        assert_eq!(
            (&*screen.pack, &*screen.resources[0].name, &*recorded),
            (pack, ore, MINE)
        );
    }
}

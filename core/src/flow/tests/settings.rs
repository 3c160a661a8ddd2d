//! Settings, from the file and from the dialog.

use athanor_history::Log;

use super::*;
use crate::view::Theme;

fn with_settings(game: Fixture, text: &str) -> Player {
    let path = game.folder.path().join("settings.toml");
    fs::write(&path, text).unwrap();
    Player::launched(game, |launch| launch.with_settings(path))
}

impl Player {
    fn settings_text(&self) -> String {
        fs::read_to_string(self.game.folder.path().join("settings.toml")).unwrap()
    }
}

#[test]
fn the_notation_reaches_every_number() {
    let game = Fixture::with_a_butterfly();
    game.run("grant air 123456");
    let mut player = with_settings(game, "notation = 'threes'");
    let screen = player.keys("xxx2").screen();
    assert!(
        player.notice().contains("you have 123,456;"),
        "{}",
        player.notice()
    );
    assert_eq!(screen.resources[0].amount, "123,456");

    let albatros = screen.items.get(screen.selected).unwrap();
    let texts = [
        albatros.offer.price(),
        screen.offers(&albatros.id)[3].price(),
        screen.detail().unwrap().facts().collect(),
        screen
            .resource_detail(&screen.resources[0].id)
            .unwrap()
            .facts()
            .collect(),
    ];
    for text in texts {
        assert!(
            text.contains(",999") || text.contains(",000") || text.split(',').count() > 2,
            "{text}"
        );
        assert_eq!(crate::view::spoken(&text), text);
    }
    assert_eq!(player.keys(",\n").screen().resources[0].amount, "123.4K");
}

#[test]
fn a_key_that_is_changed_works_at_once_shows_in_the_help_and_is_kept() {
    let mut player = with_settings(Fixture::new(&Pack::classic()), "");
    player.keys(",bj\nctrl+z\n");
    let Content::Prompt { error, .. } = player.app.view().dialog.unwrap().content else {
        panic!("not a prompt")
    };
    assert!(error.unwrap().contains("Ctrl+Z belongs to the terminal"));

    assert_eq!(
        player.keys("\x1b\nz\n\x1b\x1bbz").screen().resources[0].amount,
        "1"
    );
    let Content::Help(help) = player.keys("?").app.view().dialog.unwrap().content else {
        panic!("not the help")
    };
    assert_eq!(help[0].entries[1].keys, [Key::Char('z')]);
    assert_eq!(
        player.settings_text(),
        "[keys.terminal]\nuse-action = [\"z\"]\n"
    );
    assert_eq!(
        player.keys("\x1b,bjd\x1b\x1bbz").screen().resources[0].amount,
        "2"
    );
}

#[test]
fn a_mistake_is_shown_with_its_line_and_the_game_goes_on_with_the_defaults() {
    let text = "theme = 'dark'\nredraw = fast\n";
    let mut player = with_settings(Fixture::with_a_butterfly(), text);
    let view = player.app.view();
    let Content::Problems(problems) = view.dialog.unwrap().content else {
        panic!("no problems")
    };
    assert!(problems.contains("settings.toml:2:"), "{problems}");
    assert_eq!(view.theme, Theme::System);

    let view = player.keys("\n,j\n").app.view();
    assert_eq!(view.theme, Theme::Light);
    assert!(view.dialog.unwrap().body[0].starts_with("That holds only until you quit"));
    assert_eq!(player.settings_text(), text);
}

#[test]
fn the_redraw_rate_changes_how_often_a_game_is_shown_and_nothing_in_its_log() {
    let play = |settings| {
        let mut player = with_settings(Fixture::with_a_butterfly(), settings);
        let mut frames: Vec<_> = (0..900)
            .map(|_| player.wait(100).screen().world().life_time())
            .collect();
        frames.dedup();
        player.keys("1");
        let head = Log::read(&player.game.path).unwrap().head().unwrap();
        (
            frames.len(),
            head.state().last_event(),
            head.state().late_ticks(),
            player.screen().resources,
        )
    };
    let [fast, slow, automatic] = ["redraw = 60", "redraw = 1", ""].map(play);
    assert_eq!([fast.0, slow.0, automatic.0], [900, 91, 340]);
    assert_eq!((fast.1, fast.2, &fast.3), (slow.1, 0, &slow.3));
}

#[test]
fn taking_another_actions_key_is_pointed_out() {
    let mut player = with_settings(Fixture::with_a_butterfly(), "");
    assert_eq!(
        player.keys(",bj\nu\n").app.view().dialog.unwrap().body,
        ["That took a key away from “Undo”."]
    );
}

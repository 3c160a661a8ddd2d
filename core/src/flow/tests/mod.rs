//! The flows, driven by keys on real saves, with no frontend.

mod features;
mod intent;
mod languages;
mod mishaps;
mod packs;
mod settings;
mod statistics;
mod steady;
mod truth;
mod typing;
mod watching;

use std::fs;
use std::sync::Arc;

use athanor_rules::pack::Pack;

use super::*;
use crate::fixture_save::Fixture;
use crate::fixtures::AWKWARD;
use crate::input::{Frontend, Key};
use crate::library::Saves;
use crate::view::{Content, GameView};

struct Player {
    game: Fixture,
    app: App,
}

impl Player {
    fn at(game: Fixture) -> Self {
        Self::launched(game, |launch| launch)
    }

    fn launched(game: Fixture, adjust: impl FnOnce(Launch) -> Launch) -> Self {
        let launch = Launch::new(Frontend::Terminal, Saves::in_folder(game.folder.path()));
        Self {
            app: adjust(launch)
                .with_clock(Arc::new(game.clock.clone()))
                .inline(),
            game,
        }
    }

    fn of(pack: &str) -> Self {
        Self::at(Fixture::new(&Pack::parse(pack, "test").unwrap()))
    }

    /// The dialog's paragraphs.
    fn told(&self) -> String {
        self.app.view().dialog.unwrap().body.join(" ")
    }

    /// With the restart selected and affordable, five seconds into the life.
    fn about_to_win() -> Self {
        let game = Fixture::new(&Pack::parse(AWKWARD, "awkward").unwrap());
        game.run("use dig 10");
        let mut player = Self::at(game);
        player.wait(5000).keys("G");
        player
    }

    fn keys(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.app.input(match key {
                '\n' => Key::Enter,
                '\x1b' => Key::Escape,
                key => Key::Char(key),
            });
        }
        self
    }

    fn wait(&mut self, ms: u64) -> &mut Self {
        self.game.clock.advance(Millis::new(ms));
        self.app.pump();
        self
    }

    fn screen(&self) -> GameView {
        let Screen::Game(game) = self.app.view().screen else {
            panic!("not in the game")
        };
        *game
    }

    fn saves(&self) -> Vec<String> {
        let Screen::Picker(picker) = self.app.view().screen else {
            panic!("not in the picker")
        };
        let mut names: Vec<_> = picker
            .saves
            .unwrap()
            .into_iter()
            .map(|save| save.name)
            .collect();
        names.sort();
        names
    }

    fn dialog(&self) -> Option<String> {
        self.app.view().dialog.map(|dialog| dialog.title)
    }

    fn notice(&self) -> String {
        self.app
            .view()
            .notice
            .map(|notice| notice.text)
            .unwrap_or_default()
    }
}

#[test]
fn a_newcomer_goes_straight_into_a_first_game() {
    let game = Fixture::with_a_butterfly();
    fs::remove_file(&game.path).unwrap();
    let mut player = Player::at(game);
    assert_eq!(player.screen().save, "first");
    assert_eq!(
        player.keys("bbbbb\n\n\n\n\n1").notice(),
        "Bought Butterfly."
    );
}

#[test]
fn a_returning_player_is_told_how_long_the_work_went_on() {
    let game = Fixture::with_a_butterfly();
    game.clock.advance(Millis::seconds(8 * 3600));
    let mut player = Player::at(game);
    assert_eq!(
        player.notice(),
        "Welcome back. The work went on for 8 h 00 min without you."
    );
    assert_eq!(player.screen().resources[0].amount, "2 8800");
    assert_eq!(player.wait(6000).notice(), "");
}

#[test]
fn the_quantity_stays_set_and_a_purchase_is_one_key() {
    let mut player = Player::at(Fixture::with_a_butterfly());
    player.wait(9_000_000).keys("\n");
    assert_eq!(
        player.keys("x11").screen().items.get(0).unwrap().owned,
        "21"
    );
    assert_eq!(player.keys("c7\n2").notice(), "Bought Albatros ×7.");
    assert_eq!(player.keys("n").notice(), "Bought Both Wings.");
}

#[test]
fn a_mistyped_quantity_keeps_the_prompt_open() {
    let mut player = Player::at(Fixture::with_a_butterfly());
    let content = player.keys("cq\n").app.view().dialog.unwrap().content;
    assert!(
        matches!(content, Content::Prompt { error: Some(error), .. } if error.contains("not a quantity"))
    );
}

#[test]
fn undo_and_redo_say_what_they_did() {
    let mut player = Player::at(Fixture::with_a_butterfly());
    assert_eq!(player.keys("uy").notice(), "Took back Butterfly.");
    assert_eq!(player.keys("u").notice(), "Took back Breathe ×10.");
    assert_eq!(player.keys("u").notice(), "There is nothing to undo.");
    assert_eq!(player.keys("r").notice(), "Put back Breathe ×10.");
}

#[test]
fn undoing_an_old_command_asks_first_while_time_goes_on() {
    let mut player = Player::at(Fixture::with_a_butterfly());
    assert_eq!(
        player.wait(60_000).wait(1000).keys("u").dialog().as_deref(),
        Some("Undo Butterfly?")
    );
    assert_eq!(player.wait(2000).screen().resources[0].amount, "63");
    assert_eq!(player.keys("n").screen().undo.as_deref(), Some("Butterfly"));
    assert_eq!(player.keys("uy").notice(), "Took back Butterfly.");
}

#[test]
fn a_confirmation_does_not_carry_over_to_another_windows_restart() {
    let mut player = Player::about_to_win();
    player.wait(61_000).keys("u");
    player.game.run("buy again");
    assert_eq!(player.keys("y").dialog().as_deref(), Some("Undo again?"));
}

#[test]
fn a_restart_is_confirmed_celebrated_and_asked_about_before_it_is_undone() {
    let mut player = Player::about_to_win();
    assert_eq!(player.keys("\n").dialog().as_deref(), Some("again?"));
    let content = player.keys("y").app.view().dialog.unwrap().content;
    assert!(matches!(content, Content::Victory { time, .. } if time == "5 s"));
    assert_eq!(player.keys("\x1b").screen().life, "Life 2");
    assert_eq!(player.keys("u").dialog().as_deref(), Some("Undo again?"));
    assert_eq!(player.keys("y").screen().life, "Life 1");
}

#[test]
fn a_held_enter_key_passes_neither_the_confirmation_nor_the_victory() {
    let hold = |player: &mut Player| {
        player.keys("\n").wait(600);
        for _ in 0..60 {
            player.keys("\n").wait(30);
        }
    };
    let mut player = Player::about_to_win();
    hold(&mut player);
    assert_eq!(
        (player.dialog().as_deref(), player.screen().life.as_str()),
        (Some("again?"), "Life 1")
    );

    hold(player.keys("l"));
    assert_eq!(
        (player.dialog().as_deref(), player.screen().life.as_str()),
        (Some("again"), "Life 2")
    );
    assert_eq!(player.wait(1000).keys("\n").dialog(), None);
}

#[test]
fn what_was_confirmed_is_decided_afresh() {
    let mut player = Player::about_to_win();
    player.keys("\n").game.run("buy oil");
    assert_eq!(
        player.keys("y").notice(),
        "Again needs 30 ore, you have 17; nothing makes ore yet."
    );
}

#[test]
fn the_picker_duplicates_renames_deletes_and_creates() {
    let mut player = Player::at(Fixture::with_a_butterfly());
    assert_eq!(player.keys("sc\n").saves(), ["game", "game 2"]);
    assert_eq!(
        player.keys("rgame\n").dialog().as_deref(),
        Some("Rename “game 2”")
    );
    assert_eq!(player.keys(" & co\n").saves(), ["game", "game & co"]);
    assert_eq!(player.keys("\n").screen().items.get(0).unwrap().owned, "1");

    assert_eq!(player.keys("sdn").saves(), ["game", "game & co"]);
    assert_eq!(player.keys("dy").saves().len(), 1);
    assert_eq!(player.keys("n\nfresh\n").screen().save, "fresh");
}

#[test]
fn going_back_follows_a_renamed_game() {
    let mut player = Player::at(Fixture::with_a_butterfly());
    assert_eq!(player.keys("srnew name\n\x1b").screen().save, "new name");
}

#[test]
fn a_save_that_will_not_open_leads_to_the_picker_with_the_cause() {
    let game = Fixture::with_a_butterfly();
    fs::write(&game.path, "").unwrap();
    let mut player = Player::at(game);
    assert!(player.app.view().dialog.unwrap().body[0].contains("is an empty file"));
    assert_eq!(player.keys("\n").saves(), ["game"]);
    assert_eq!(fs::read(&player.game.path).unwrap(), b"");
}

#[test]
fn quitting_abandons_any_dialog() {
    let mut player = Player::at(Fixture::with_a_butterfly());
    player.keys("?").app.input(Key::Ctrl('c'));
    assert!(player.app.is_finished());
}

#[test]
fn the_picker_keeps_the_players_place_and_a_backup_does_not_become_the_last_game() {
    let mut player = Player::at(Fixture::with_a_butterfly());
    let screen = player.keys("xlscbackup\n\x1b").screen();
    assert!(screen.tab == 1 && screen.quantities[1].is_set);

    player.keys("scanother\n");
    assert_eq!(Player::at(player.game).screen().save, "game");
}

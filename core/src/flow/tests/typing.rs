//! History and completion at the command prompt.

use super::*;

impl Player {
    fn line_after(&mut self, key: Key) -> String {
        self.app.input(key);
        let Content::Prompt { text, .. } = self.app.view().dialog.unwrap().content else {
            panic!("not in a prompt")
        };
        text
    }
}

#[test]
fn the_arrows_bring_back_earlier_commands_and_what_was_being_typed() {
    let mut player = Player::at(Fixture::with_a_butterfly());
    player.keys(":bots pause\n:buy kraken\n:bots pause\n:un");
    let lines = [Key::Up, Key::Up, Key::Up, Key::Down, Key::Down].map(|it| player.line_after(it));
    assert_eq!(
        lines,
        ["bots pause", "buy kraken", "buy kraken", "bots pause", "un"]
    );
}

#[test]
fn tab_completes_as_far_as_it_can_and_gives_nothing_hidden_away() {
    let mut player = Player::at(Fixture::with_a_butterfly());
    assert_eq!(player.keys(":BU").line_after(Key::Tab), "buy ");
    assert_eq!(player.keys("dr").line_after(Key::Tab), "buy dragon");
    assert!(player.told().contains("dragonfly"));

    assert_eq!(
        player
            .keys("\x1b:repack hive\n:buy swa")
            .line_after(Key::Tab),
        "buy swa"
    );
    assert_eq!(
        player.keys("\x1b:buy wo").line_after(Key::Tab),
        "buy worker "
    );
}

//! The screens agree with the state of the game.

use athanor_rules::game::Quantity;
use athanor_rules::pack::Id;

use super::*;
use crate::view::Detail;

const EARNED_AWAY: &str = include_str!("../../../../tests/cases/earned-away.toml");

fn detail(player: &Player, id: &str) -> Detail {
    let id = Id::new(id).unwrap();
    player.screen().detail_of(&id, Quantity::Count(1)).unwrap()
}

#[test]
fn a_small_factor_is_shown_whole() {
    let player = Player::of(include_str!("../../../../tests/cases/small-factors.toml"));
    assert_eq!(detail(&player, "polish").effect, "All production ×1.005.");
    assert_eq!(detail(&player, "shine").effect, "All production ×1.075.");
}

#[test]
fn an_amount_is_read_in_the_notation_that_is_set() {
    let mut player = Player::of(EARNED_AWAY);
    assert!(
        player
            .keys(":grant ore 1,500\n")
            .told()
            .contains("decimals or thousands")
    );
    player.keys("\n,\n\x1b:grant ore 1,500\n");
    assert_eq!(player.screen().resources[0].amount, "1,500");
}

#[test]
fn an_achievement_is_announced_after_an_absence_of_any_length() {
    let back_after = |away| {
        let game = Fixture::new(&Pack::parse(EARNED_AWAY, "test").unwrap());
        game.run("grant ore 490");
        game.clock.advance(Millis::seconds(away));
        let mut player = Player::at(game);
        player.wait(0);
        player
    };
    assert!(back_after(3600).told().ends_with("Achieved: Deep Pockets."));
    assert!(back_after(30).notice().ends_with("Achieved: Deep Pockets."));
}

#[test]
fn a_purchase_says_what_it_does_to_the_win() {
    let player = Player::of(
        "format = 1\nname = 'T'
        resource = { ore.start = 50, gem.start = 90, key.start = 1 }
        factory.mole = { start = 1, cost.ore = 10, production = { ore = 1, gem = 1 } }
        factory.cat = { cost.gem = 60, production.ore = 0.000001 }
        factory.dog = { cost.key = 1, production.ore = 0.000001 }
        upgrade.lamp = { cost.ore = 55, type = 'production-add', amount = 1 }
        upgrade.win = { cost = { gem = 100, key = 1 }, type = 'restart', amount = 1 }",
    );
    let delays = ["cat", "dog"].map(|id| detail(&player, id).delay);
    assert_eq!(
        delays,
        [
            "Does not delay the next upgrade. Delays the win by 1 min 00 s.",
            "Does not delay the next upgrade. Spends 1 key that the win needs.",
        ]
    );
}

#[test]
fn an_upgrade_with_no_effect_says_what_it_unlocks() {
    let player = Player::of(
        "format = 1\nname = 'T'\nupgrade.map = {}\nfactory.ship.requires.upgrade = 'map'",
    );
    assert_eq!(detail(&player, "map").effect, "Unlocks ship.");
}

#[test]
fn each_skip_moves_a_replay_however_long_its_ticks_are() {
    let mut script = athanor_history::session::Script::new(&Pack::classic()).unwrap();
    script
        .run(include_str!("../../../../tests/cases/hurried.txt"))
        .unwrap();
    let game = Fixture::with_a_butterfly();
    let path = game.folder.path().join("hurried.athanor");
    script.session().copy_to(&path).unwrap();

    let mut player = Player::launched(game, |launch| launch.watching(path));
    let mut event_after = |keys: &str| match player.keys(keys).app.view().screen {
        Screen::Replay(replay) => replay.event,
        _ => panic!("not in the viewer"),
    };
    assert_eq!(event_after(&"L".repeat(60)), "event 1034 of 1034");
    assert_eq!(event_after(&"H".repeat(60)), "event 1 of 1034");
}

//! The edges of the reducer: its counters, what a repack drops, and snapshots that do not fit.

use serde_json::json;

use super::rules::game;
use super::*;

#[test]
fn speed_and_time_end_where_the_manual_says() {
    let mut game = game("");
    assert_eq!(
        game.play("speed 10000")
            .state
            .decide(&Command::Speed(10_001)),
        Err(Refusal::TooFast)
    );
    game.wait(Millis::new((1 << 53) - 1));
    assert_eq!(
        game.state
            .apply(&Away::whole(Millis::new(1)), Actor::Player, None),
        Err(Refusal::EndOfTime)
    );
}

#[test]
fn a_life_is_timed_from_its_first_command() {
    let mut game = game("upgrade.end = { type = 'restart', amount = 0.5 }");
    assert_eq!(
        game.play("wait 5s; use dig; wait 2s")
            .state
            .world()
            .life_time(),
        Millis::seconds(2)
    );
    let world = game.play("buy end; buy end; wait 1s").state.world();
    assert_eq!(
        (world.life_time(), world.last_life_time()),
        (Millis::ZERO, Some(Millis::ZERO))
    );
    assert_eq!(
        (world.restarts(), world.bonus_factor(None)),
        (2, Amount::whole(2))
    );
}

#[test]
fn a_share_of_a_factory_at_its_limit_is_refused_for_the_limit() {
    let mut game = game("");
    game.play("buy mole 20");
    assert_eq!(game.refusal("buy mole 25%"), game.refusal("buy mole"));
}

#[test]
fn a_repack_keeps_timers_and_what_was_reached_and_gives_nothing_new() {
    let shared = "factory.fly = { decay = { every = '1m', amount = 1 } }
        factory.gnat = { decay = { every = '1m', amount = 1 } }
        factory.seen = { requires = { resource = { gem = 1 } } }
        factory.unseen = { requires = { resource = { gem = 9 } } }
        upgrade.tea = { effects = [], duration = '1h' }
        upgrade.unsold = { effects = [] }
        achievement.won = { when = { resource = { gem = 1 } } }
        achievement.far = { when = { resource = { gem = 9 } } }\n";
    let mut game = game(&format!(
        "{shared}factory.open = {{ cost = {{ gem = 1 }} }}\nupgrade.end = {{ effects = [] }}"
    ));
    game.play("grant gem 1; buy open; buy fly; buy tea; buy end; wait 20s");
    let next = super::rules::game(&format!(
        "{shared}factory.open = {{ requires = {{ resource = {{ gem = 9 }} }} }}\nupgrade.end = {{ type = 'restart', amount = 1 }}"
    ));
    game.take(&Step::Try(Command::Repack(next.first_pack)));

    let state = &game.state;
    let crate::game::World::V1(world) = state.world() else {
        panic!("not a format 1 game")
    };
    assert_eq!(
        world.life.decays.values().collect::<Vec<_>>(),
        [&Millis::seconds(40)]
    );
    assert_eq!(
        world.life.expiries.values().collect::<Vec<_>>(),
        [&Millis::seconds(3580)]
    );
    assert_eq!(
        state
            .upgrades()
            .chain(state.achievements())
            .map(Id::as_str)
            .collect::<Vec<_>>(),
        ["tea", "won"]
    );
    assert_eq!(
        ["seen", "unseen", "open"].map(|id| state.world().is_open(game.item(id))),
        [true, false, false]
    );
}

#[test]
fn a_stored_state_that_does_not_fit_its_pack_is_not_restored() {
    let game = game("[rest]\n");
    let stored = serde_json::to_value(StoredState::of(&game.state)).unwrap();
    let restored = |value| {
        serde_json::from_value::<StoredState>(value)
            .unwrap()
            .restore(game.first_pack.clone())
    };
    assert_eq!(restored(stored.clone()).as_ref(), Some(&game.state));
    for (part, wrong) in [
        ("/life/stock", json!([])),
        ("/life/factories", json!([])),
        ("/life/upgrades", json!([true])),
        ("/life/gates", json!([true])),
        ("/life/expiries", json!({ "0": 5 })),
        ("/life/decays", json!({ "7": 5 })),
        ("/legacy/achievements", json!([true])),
        ("/legacy/luck", json!(null)),
    ] {
        let mut stored = stored.clone();
        *stored.pointer_mut(part).unwrap() = wrong;
        assert!(restored(stored).is_none(), "{part}");
    }
}

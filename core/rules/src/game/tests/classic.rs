//! The figures and refusals of the classic game.

use super::*;
pub(crate) use crate::forecast::purchase::UpgradeDelay;

const CAP: u64 = 9999_9999;

#[test]
fn butterflies_cost_10_11_12() {
    let mut game = Game::classic();
    game.fill(33);
    for left in ["23", "12", "0"] {
        game.run("buy butterfly");
        assert_eq!(game.amount("air"), left);
    }
}

#[test]
fn breathing_stops_while_a_butterfly_is_owned() {
    let mut game = Game::with_a_butterfly();
    assert_eq!(
        game.refusal("use breathe"),
        "Breathe is disabled while you have at least 1 Butterfly"
    );
    game.run("undo");
    game.run("use breathe");
    assert_eq!(game.amount("air"), "11");
}

#[test]
fn an_albatros_with_its_upgrades_makes_80_air_8_water_and_16_salt() {
    let mut game = Game::classic();
    game.fill(CAP);
    game.run("buy albatros");
    assert_eq!(game.rates(), ["5 air", "1 water"]);

    for upgrade in [
        "great-pyramid",
        "salt-double",
        "albatros-double",
        "albatros-salt",
        "small-pyramid",
        "middle-pyramid",
    ] {
        game.fill(CAP);
        game.run(&format!("buy {upgrade}"));
    }
    assert_eq!(game.rates(), ["80 air", "8 water", "16 salt"]);
}

#[test]
fn reincarnation_takes_everything_and_adds_ten_points() {
    let mut game = Game::classic();
    for rate in ["1.1 air", "1.2 air"] {
        game.fill(CAP);
        game.run("buy butterfly-double");
        game.fill(CAP);
        game.run("buy reincarnation");
        assert!(
            game.state
                .resources()
                .all(|resource| resource.amount.is_zero())
        );
        assert_eq!(game.state.upgrades().count(), 0);

        game.run("use breathe 10");
        game.run("buy butterfly");
        assert_eq!(game.rates(), [rate]);
    }
    assert_eq!(game.state.restarts(), 2);
}

#[test]
fn what_passes_the_cap_is_lost() {
    let mut game = Game::with_a_butterfly();
    game.wait(Millis::seconds(CAP + 5));
    assert_eq!(game.amount("air"), CAP.to_string());
    assert_eq!(
        game.state.resources().next().unwrap().lost,
        Amount::whole(5)
    );
}

#[test]
fn prices_never_fall_and_the_9999th_factory_fits_under_the_cap() {
    for factory in &CLASSIC.factories {
        for schedule in &factory.schedules {
            let prices: Vec<_> = (0..9999).map(|owned| schedule.price(owned, 1)).collect();
            assert!(prices.is_sorted(), "{}", factory.label.id);
            assert!(prices[9998] <= Amount::whole(CAP), "{}", factory.label.id);
        }
    }
}

#[test]
fn a_refusal_says_what_is_missing_and_when_it_will_be_there() {
    let mut game = Game::with_a_butterfly();
    game.wait(Millis::seconds(6));
    let refusals = [
        (
            "buy butterfly",
            "Butterfly needs 11 air, you have 6; affordable in 5 s",
        ),
        (
            "buy butterfly max",
            "Butterfly needs 11 air, you have 6; affordable in 5 s",
        ),
        (
            "buy butterfly 2",
            "Butterfly ×2 needs 23 air, you have 6; affordable in 17 s",
        ),
        (
            "buy butterfly 25%",
            "25% of your holdings buys no Butterfly: that needs 44 air, you have 6; affordable in 38 s",
        ),
        (
            "buy dragonfly",
            "Dragonfly needs 10 water, you have 0; nothing makes water yet",
        ),
        (
            "buy albatros 9000",
            "Albatros ×9000 is beyond storage: it needs more than the 9999 9999 air you can hold",
        ),
        (
            "buy butterfly 9999",
            "the limit for Butterfly is 9999, so there is room for 9998 more",
        ),
        (
            "buy butterfly to 1",
            "you already have 1 of Butterfly; name a higher total",
        ),
        (
            "buy reincarnation 2",
            "Reincarnation is an upgrade, which is bought once; leave out the count",
        ),
        (
            "buy albatross",
            "there is no `albatross` to use or buy; did you mean `albatros`?",
        ),
        (
            "buy small-pyramid",
            "Small pyramid needs 700 0000 water, you have 0, and 5 other resources are short too; nothing makes water yet",
        ),
        ("buy breathe", "that takes another command: `use breathe`"),
        (
            "use breathe 11",
            "an action is used 1 to 10 times at once, not 11",
        ),
        ("redo", "there is nothing to redo"),
    ];
    for (line, message) in refusals {
        assert_eq!(game.refusal(line), message);
    }
}

#[test]
fn a_share_and_a_total_settle_to_a_count() {
    let mut game = Game::classic();
    game.fill(132);
    game.run("buy butterfly 25%");
    assert_eq!(game.amount("air"), "99");
    game.run("buy butterfly to 5");
    assert_eq!(game.amount("air"), "72");
}

#[test]
fn an_illegal_event_is_refused_and_changes_nothing() {
    let mut game = Game::with_a_butterfly();
    game.fill(CAP);
    let id = |id| Id::new(id).unwrap();
    let forged = [
        Event::Buy(Buy {
            large: None,
            id: id("reincarnation"),
            count: 1,
        }),
        Event::Restart(Restart {
            id: id("butterfly"),
        }),
        Event::Buy(Buy {
            large: None,
            id: id("butterfly"),
            count: u64::MAX,
        }),
        Event::Buy(Buy {
            large: None,
            id: id("butterfly"),
            count: 0,
        }),
        Event::Undo(Target {
            target: Seq::new(2),
        }),
        Event::Tick(Ticks {
            count: 10u64.pow(18),
            late: 0,
            ms: Millis::new(100),
        }),
    ];
    for event in forged {
        let mut state = game.state.clone();
        assert!(
            state
                .apply(&event, Actor::Player, game.before.get(&Seq::new(2)))
                .is_err(),
            "{event:?}"
        );
        assert_eq!(state, game.state);
    }
}

#[test]
fn payback_is_the_price_over_the_gain() {
    let game = Game::with_a_butterfly();
    let (world, second) = (game.state.world(), game.purchase("butterfly", 1));
    assert_eq!(
        world.payback(&world.price(second), &world.with(second)),
        Some(Millis::seconds(11))
    );
}

#[test]
fn a_purchase_brings_a_far_upgrade_closer_and_delays_a_near_one() {
    let mut game = Game::with_a_butterfly();
    let detour = |game: &Game| {
        let (upgrade, _) = Outlook::of(game.state.world()).next_upgrade().unwrap();
        assert_eq!(Item::Upgrade(upgrade), game.item("butterfly-double"));
        Outlook::of(game.state.world()).detour(game.purchase("butterfly", 1), upgrade)
    };
    // 2000 s of saving, against 11 s for the Butterfly and then 1000 s at twice the rate.
    assert_eq!(
        detour(&game),
        Some(UpgradeDelay::Sooner(Millis::seconds(989)))
    );
    game.wait(Millis::seconds(2000));
    assert_eq!(detour(&game), Some(UpgradeDelay::Later(Millis::new(5500))));
}

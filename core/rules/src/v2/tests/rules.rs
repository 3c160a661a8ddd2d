//! What each key of format 2 does.

use super::game;
use crate::fixtures::{Game, Step, deep_pack};
use crate::game::{Command, Outlook, Wait};
use crate::units::Millis;

const VILLAGE: &str = "resource = { wood.start = 100, fur.start = 6, leather = {} }
    factory.hut = { cost = { wood = '= 10 + 5 * n' }, refund = '50%' }
    factory.villager = { for-sale = false, limit = '= 2 * owned(hut)', growth = { every = '20s' } }
    factory.tanner = { occupies = { villager = 1 }, consumes = { fur = 0.5 }, production = { leather = 0.1 } }
    upgrade.coat.cost = { leather = 1, fur = 2 }";

const PRESTIGE: &str = "goal.resource.chips = 3
    automation.queue.restarts = 1
    layer = { life = {}, heaven = {} }
    resource = { cookies = {}, chips.layer = 'heaven' }
    action.ascend = { resets = 'life', gives = { chips = '= floor(sqrt(earned(cookies, heaven) / 100)) - earned(chips)' } }
    action.transcend.resets = 'heaven'
    factory.oven = { start = 1, production = { cookies = '= (1 + held(chips)) * if(in(fast), 0.5, 1 + done(fast))' } }
    challenge.fast.goal.resource.cookies = 10";

#[test]
fn villagers_grow_into_huts_and_take_jobs() {
    let mut game = game(VILLAGE);
    game.then("1h, buy hut, 39s")
        .expect("owned(villager) == 1")
        .then("1h")
        .expect("owned(villager) == 2");
    assert!(game.refusal("buy villager").contains("cannot be bought"));
    assert!(
        game.then("buy tanner 2")
            .refusal("buy tanner")
            .contains("1 villager")
    );
    assert!(game.refusal("sell villager").contains("cannot be sold"));
    game.then("sell tanner, buy tanner max")
        .expect("owned(tanner) == 2 and owned(villager) == 2");
}

#[test]
fn a_sale_refunds_the_last_prices() {
    game(VILLAGE)
        .then("buy hut 3, sell hut 2")
        .expect("held(wood) == 100 - 45 + 17.5 and earned(wood) == 0")
        .then("buy hut")
        .expect("held(wood) == 57.5");
}

#[test]
fn a_falling_store_is_forecast() {
    let mut game = game(VILLAGE);
    let outlook = Outlook::of(game.then("buy hut, 20s, buy tanner").state.world());
    assert_eq!(outlook.until_empty(1.into()), Some(Millis::seconds(12)));
    // The leather takes 10 s, and by then too little fur is left.
    assert_eq!(outlook.wait_for(game.purchase("coat", 1)), Wait::RunsOut);
    assert_eq!(
        game.then("12s").state.world().shortage(2.into()),
        Some((1.into(), 0.into()))
    );
}

#[test]
fn a_reset_pays_what_was_worked_out_before_it() {
    let mut game = game(PRESTIGE);
    assert!(game.refusal("queue oven").contains("earned"));
    game.then("400s, use ascend")
        .expect("held(chips) == 2 and held(cookies) + earned(cookies) == 0 and rate(cookies) == 3");
    assert!(!game.then("queue oven, 200s").state.has_won());
    assert_eq!(
        game.then("use ascend").state.world().won_in(),
        Some(Millis::seconds(600))
    );
    game.then("use transcend").expect(
        "held(chips) + earned(cookies, heaven) == 0 and resets(life) == 3 and resets(heaven) == 1",
    );
    assert!(game.state.has_won());
}

#[test]
fn a_challenge_completes_in_the_middle_of_an_absence() {
    let mut game = game(PRESTIGE);
    game.then("50s, challenge fast, 30s")
        .expect("done(fast) == 1 and not in(fast) and held(cookies) == 10 + 2 * 10");
    game.then("challenge fast, challenge off")
        .expect("done(fast) == 1 and resets(life) == 0");
}

#[test]
fn a_condition_that_holds_only_for_a_while_is_seen() {
    let mut game = game(
        "resource = { ore.start = 10, bar = {} }
        factory.forge = { start = 1, consumes = { ore = 1 }, production = { bar = 1 } }
        story.both = { say = 'Half.', when = { resource = { ore = 4, bar = 5 } } }
        story.never = { say = 'No.', when = { resource = { ore = 6, bar = 5 } } }",
    );
    assert_eq!(
        game.then("1y")
            .state
            .journal()
            .map(|(_, line)| line)
            .collect::<Vec<_>>(),
        ["Half."]
    );
}

#[test]
fn draws_follow_their_weights_and_survive_undo() {
    let mut game = game("resource = { fur = {}, hide = {} }
        action.trap = { cooldown = '90s', outcomes = [{ weight = 3, gives = { fur = 1 } }, { gives = { hide = 1 } }] }");
    for _ in 0..400 {
        let first = game.then("90s, use trap").state.world().clone();
        assert_eq!(*game.then("undo, use trap").state.world(), first);
    }
    assert!(game.then("89s").refusal("use trap").contains("1 s"));
    game.expect("held(fur) + held(hide) == 400 and held(hide) > 70 and held(hide) < 130");
}

#[test]
fn any_count_is_bought_at_once_where_the_price_is_flat() {
    let mut game = game(
        "resource.meat.start = '1e400'\nfactory.drone = { cost = { meat = 10 }, production = { meat = 1 } }",
    );
    game.then("buy drone 1e50")
        .expect("owned(drone) == 1e50")
        .then("buy drone max")
        .expect("owned(drone) == 1e399");
}

#[test]
fn a_stepped_reading_moves_in_steps() {
    let mut game = game(
        "resource = { a = {}, b = {} }\nfactory.f = { start = 1, production = { a = 1, b = '= stepped(earned(a), 2)' } }",
    );
    game.then("10s")
        .expect("held(b) == 1 + 2 * 2 + 4 * 4 + 2 * 8");
}

#[test]
fn a_format_1_game_moves_on_but_not_back() {
    let mut game = Game::of("resource.wood.start = 7\nfactory.hut.start = 2");
    game.take(&Step::Try(Command::Repack(deep_pack(VILLAGE))));
    game.expect("held(wood) == 7 and owned(hut) == 2")
        .then("20s")
        .expect("owned(villager) == 1");
    assert!(
        game.state
            .decide(&Command::Repack(game.first_pack.clone()))
            .is_err()
    );
    game.then("undo");
    assert_eq!(*game.state.pack(), *game.first_pack);
}

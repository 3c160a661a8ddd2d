//! Figures that well-known games publish.

use super::game;
use crate::fixtures::Game;
use crate::units::Amount;

fn price(game: &Game, id: &str, count: u64) -> Amount {
    game.state.world().price(game.purchase(id, count)).resources[0].1
}

/// What the next ones cost, bought one by one.
fn prices(game: &mut Game, id: &str, count: usize) -> Vec<Amount> {
    (0..count)
        .map(|_| (price(game, id, 1), game.run(&format!("buy {id}"))).0)
        .collect()
}

#[test]
fn cookie_clicker_cursors() {
    let mut game = game("resource.c.start = 100\nfactory.cursor.cost.c = '= ceil(15 * 1.15 ^ n)'");
    assert_eq!(price(&game, "cursor", 10), 308.into());
    assert_eq!(
        prices(&mut game, "cursor", 4),
        [15, 18, 20, 23].map(Amount::from)
    );
}

#[test]
fn swarm_simulator_chain() {
    game(
        "resource.meat.start = 5
        factory.drone = { start = 4, production = { meat = 1 } }
        factory.queen = { start = 3, breeds = { drone = 2 } }
        factory.nest = { start = 2, breeds = { queen = 3 } }",
    )
    .then("10s")
    .expect("held(meat) == 2345");
}

#[test]
fn antimatter_dimensions_tiers() {
    let tiers = [
        (1, 3),
        (2, 4),
        (4, 5),
        (6, 6),
        (9, 8),
        (13, 10),
        (18, 12),
        (24, 15),
    ];
    let sections = tiers.iter().zip(1..).map(|((first, step), tier)| {
        let doubled = format!("2 ^ floor(bought(d{tier}) / 10)");
        let output = if tier == 1 {
            format!("production.a = '= {doubled}'")
        } else {
            format!("breeds.d{} = '= {doubled} / 10'", tier - 1)
        };
        format!("[factory.d{tier}]\ncost.a = '= 1e{first} * 1e{step} ^ floor(n / 10)'\n{output}\n")
    });
    let mut game = game(&format!(
        "resource.a.start = 1e30\n{}",
        sections.collect::<String>()
    ));
    for ((first, step), id) in tiers.into_iter().zip((1..).map(|tier| format!("d{tier}"))) {
        let power = |it| Amount::read(&format!("1e{it}")).unwrap();
        assert_eq!(prices(&mut game, &id, 10), [power(first); 10]);
        assert_eq!(price(&game, &id, 1), power(first + step));
    }
    game.expect("rate(a) == 20")
        .then("1s")
        .expect("owned(d7) == 12 and owned(d6) == 12.2");
}

#[test]
fn kittens_game_smelter() {
    game("resource = { wood.start = 10, minerals.start = 10, iron = {} }
        factory.smelter = { start = 1, consumes = { wood = 0.25, minerals = 0.5 }, production = { iron = 0.1 } }")
    .then("10s").expect("held(wood) == 7.5 and held(minerals) == 5 and held(iron) == 1")
    .then("1h").expect("held(wood) == 5 and held(minerals) == 0 and held(iron) == 2");
}

#[test]
fn prestige_tree_reset_and_boosters() {
    let mut game = game("layer = { row0 = {}, row1 = {} }
        resource = { points = {}, prestige.layer = 'row1' }
        action.reset = { resets = 'row0', gives = { prestige = '= floor(sqrt(held(points) / 10))' } }
        factory.booster.cost.points = '= 200 * 5 ^ (n ^ 1.25)'");
    game.then("grant points 999, use reset")
        .expect("held(prestige) == 9 and held(points) == 0");
    let paid = prices(game.then("grant points 20000"), "booster", 3);
    assert_eq!(
        paid.iter()
            .map(|it| format!("{:.1}", it.to_f64()))
            .collect::<Vec<_>>(),
        ["200.0", "1000.0", "9193.3"]
    );
}

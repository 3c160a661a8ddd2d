//! Stock, prices and buying back.

use proptest::prelude::*;

use super::town;
use crate::fixtures::{Game, seeded};
use crate::town::Offer;
use crate::units::{Amount, Millis};

const WARES: &str = "shop = { restock = '1m', pays = '40%' }\nware = { herb.count = 3, spell = { scroll = {} }, rare = { item = 'herb', chance = '50%' } }";

fn offers(game: &Game) -> Vec<Offer> {
    game.state.town().unwrap().shop.offers(&game.state)
}

#[test]
fn without_wares_it_sells_what_has_a_value_and_pays_half() {
    let mut game = town("");
    assert_eq!(
        (game.holds("shop buy herb 7"), game.money()),
        ("1:7herb".into(), "65".into())
    );
    assert_eq!(
        (game.holds("shop sell 1 3"), game.money()),
        ("1:4herb".into(), "72.5".into())
    );
    assert_eq!(
        (game.holds("shop buy back-1 3"), game.money()),
        ("1:7herb".into(), "65".into())
    );
    assert!(game.refusal("shop buy back-1").contains("there are herb"));
}

#[test]
fn a_trade_that_would_lose_something_is_refused() {
    let mut game = town(WARES);
    game.holds("grant item stone 1; grant item herb 1");
    assert!(
        game.refusal("shop sell 1")
            .contains("pays nothing for stone")
    );
    assert!(
        game.refusal("shop buy herb 4")
            .contains("only herb ×3 left")
    );
    game.holds("grant gold 9899");
    assert!(game.refusal("shop sell 2").contains("no room for the pay"));
    assert!(
        town("")
            .refusal("shop buy herb 21")
            .contains("needs 105 gold, and you have 100")
    );
}

#[test]
fn the_stock_changes_with_game_time_and_is_the_same_however_that_passes() {
    let mut game = town(WARES);
    game.holds("shop buy herb 3; shop buy spell");
    assert!(
        game.refusal("shop buy herb").contains("sold out")
            && game.refusal("shop buy spell").contains("sold out")
    );
    let spell = |game: &Game| offers(game)[1].thing.scroll().unwrap().spell.clone();
    let (first, mut away, mut counts) = (spell(&game), game.clone(), Vec::new());
    for _ in 0..20 {
        game.wait(Millis::seconds(60));
        counts.push(offers(&game).len());
    }
    away.wait(Millis::seconds(1200));
    assert!(
        spell(&game) != first && spell(&game) == spell(&away) && offers(&game)[0].left == Some(3)
    );
    assert!(counts.contains(&2) && counts.contains(&3));
}

#[test]
fn a_sale_is_not_earned() {
    let mut game = town("achievement.rich.when.formula = '= earned(gold) >= 1'");
    game.holds("shop buy herb 10; shop sell 1");
    assert_eq!(game.state.achievements().count(), 0);
}

proptest! {
    #![proptest_config(seeded())]

    /// Gold and what the shop would pay for the satchel never add up to more than before.
    #[test]
    fn no_round_of_buying_and_selling_makes_a_profit(trades in prop::collection::vec((0..6_usize, 1..5_u64, 1..4_u64), 0..40)) {
        let mut game = town(WARES);
        let wealth = |game: &Game| {
            let (state, shop) = (&game.state, &game.state.town().unwrap().shop);
            let pay = state.satchel().stacks().flat_map(|(_, it)| shop.proceeds(it, &state.pack().gear));
            pay.fold(state.resources().next().unwrap().amount, |sum: Amount, (_, it)| sum + it)
        };
        for (kind, slot, count) in trades {
            let (before, lines) = (wealth(&game), [format!("shop buy herb {count}"), "shop buy spell".into(), format!("shop buy back-{slot} {count}"), format!("shop sell {slot} {count}"), format!("shop sell {slot}")]);
            match lines.get(kind).map(|it| game.state.decide(&it.parse().unwrap())) {
                Some(decided) => decided.into_iter().for_each(|it| game.append(it)),
                None => game.wait(Millis::seconds(40)),
            }
            prop_assert!(wealth(&game) <= before);
        }
    }
}

use super::*;
use crate::game::Quantity;
use crate::game::tests::Game;
use crate::input::{Frontend, Scope};
use crate::pack::Id;
use crate::units::Millis;

fn looking_at(game: &Game, id: &str, quantity: Quantity) -> GameView {
    let selected = game.state.pack().item(&Id::new(id).unwrap());
    let keymap = &Keymap::standard(Frontend::Terminal, Scope::Game);
    GameView::new(
        "test",
        &game.state,
        Cursor {
            selected,
            quantity,
            ..Cursor::START
        },
        keymap,
    )
}

fn facts(view: &GameView) -> String {
    view.detail()
        .unwrap()
        .facts()
        .collect::<Vec<_>>()
        .join("\n")
}

#[test]
fn a_factory_tells_what_is_missing_its_payback_and_its_effect_on_the_next_upgrade() {
    let mut game = Game::with_a_butterfly();
    game.wait(Millis::seconds(40));
    insta::assert_snapshot!(facts(&looking_at(&game, "albatros", Quantity::Count(1))), @"
    Each makes 5 air and 1 water a second.
    Costs 100 air.
    Affordable in 1 min 00 s: missing 60 air.
    Pays back in 20 s and starts making water.
    Brings the next upgrade 26 min 06 s closer.
    Air: 5 (base), none owned yet
    Water: 1 (base), none owned yet
    ");
}

#[test]
fn each_rate_is_traced_to_base_upgrades_and_bonus() {
    let mut game = Game::classic();
    for line in [
        "buy reincarnation",
        "buy albatros 12",
        "buy albatros-double",
        "buy albatros-salt",
    ] {
        game.fill(9999_9999);
        game.run(line);
    }
    let rates = looking_at(&game, "albatros", Quantity::Max)
        .detail()
        .unwrap()
        .rates;
    insta::assert_snapshot!(rates.join("\n"), @"
    Air: 5 (base) × 2 (upgrades) × 1.1 (bonus) × 12 owned = 132/s
    Water: 1 (base) × 1.1 (bonus) × 12 owned = 13.2/s
    Salt: 1 (added) × 1.1 (bonus) × 12 owned = 13.2/s
    ");
}

#[test]
fn an_upgrade_tells_what_it_does_to_each_rate() {
    let game = Game::with_a_butterfly();
    insta::assert_snapshot!(facts(&looking_at(&game, "butterfly-double", Quantity::Max)), @"
    Butterfly air ×2.
    Costs 2000 air.
    Affordable in 33 min 20 s: missing 2000 air.
    Pays back in 33 min 20 s.
    Air: from 1/s to 2/s
    ");
}

#[test]
fn an_offer_is_ready_exactly_when_the_rules_accept_it() {
    let mut game = Game::with_a_butterfly();
    for _ in 0..12 {
        for quantity in Cursor::QUANTITIES
            .into_iter()
            .chain([Quantity::UpTo(1), Quantity::UpTo(3)])
        {
            let view = looking_at(&game, "butterfly", quantity);
            for item in view.items.of_kind(ItemKind::Factory) {
                let is_legal = game
                    .state
                    .decide(&crate::game::Command::Buy(item.id.clone(), quantity))
                    .is_ok();
                assert_eq!(
                    item.offer.standing == Standing::Ready,
                    is_legal,
                    "{} {quantity}",
                    item.id
                );
                let looks_affordable = !item.offer.costs.is_empty()
                    && item.offer.costs.iter().all(|cost| cost.is_covered);
                assert_eq!(looks_affordable, is_legal, "{} {quantity}", item.id);
            }
        }
        game.wait(Millis::new(10_900));
    }
}

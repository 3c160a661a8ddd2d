use athanor_rules::game::Quantity;
use athanor_rules::pack::Id;
use athanor_rules::units::Millis;

use super::*;
use crate::fixtures::Game;
use crate::input::{Frontend, Scope};
use crate::words::english;

fn looking_at(game: &Game, id: &str, quantity: Quantity) -> GameView {
    let selected = game.state.pack().item(&Id::new(id).unwrap());
    let keymap = &Keymap::standard(Frontend::Terminal, Scope::Game);
    let mut cursor = Cursor::START;
    (cursor.selected, cursor.quantity) = (selected, quantity);
    GameView::new("test", &game.state, &cursor, keymap, english())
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
        for resource in game.state.clone().resources() {
            game.run(&format!("grant {} 99999999", resource.id));
        }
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
                    .decide(&athanor_rules::game::Command::Buy(
                        item.id.clone(),
                        quantity,
                    ))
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

#[test]
fn following_the_adviser_wins_and_each_advice_has_its_reason() {
    let (mut game, mut said) = (Game::classic(), Vec::new());
    while game.state.restarts() == 0 {
        let world = game.state.world().clone();
        let advice = athanor_rules::strategy::Advice::new(
            &world,
            athanor_rules::strategy::Preferences::STEADY,
            world.pack().tick,
        )
        .unwrap();
        said.push(game::bots::advice(&world, Some(advice), english()));
        game.wait(advice.wait);
        advice
            .step
            .inspect(|step| game.take(&crate::fixtures::Step::Try(step.command(&world))));
        assert!(
            game.state.time() < athanor_rules::units::Millis::seconds(90 * 60) && said.len() < 2000
        );
    }
    insta::assert_snapshot!([&said[..3], &said[said.len() - 1..]].concat().join("\n"), @"
    Breathe now: you need air, and it brings some.
    Buy Butterfly now: you need air, and it brings some.
    Buy Butterfly in 11 s: it pays back soonest, in 11 s.
    Buy Reincarnation in 4 min 00 s: it wins the game.
    ");
}

proptest::proptest! {
    #![proptest_config(crate::fixtures::seeded())]

    #[test]
    fn any_game_can_be_shown_and_what_looks_ready_is(game in crate::fixtures::generated::any_game()) {
        use athanor_rules::game::{Command, Quantity};
        use proptest::{prop_assert, prop_assert_eq};

        let view = GameView::of("", &game.state);
        for item in [super::ItemKind::Factory, super::ItemKind::Upgrade].into_iter().flat_map(|kind| view.items.of_kind(kind)) {
            let command = Command::Buy(item.id.clone(), Quantity::Count(1));
            prop_assert_eq!(item.offer.standing == super::Standing::Ready, game.state.decide(&command).is_ok());
            prop_assert!(view.detail_of(&item.id, Quantity::Max).is_some());
        }
    }
}

//! The laws that hold for every game.

use super::*;
use crate::fixtures::deep;
use crate::fixtures::generated::{SMALL, any_game, spans};

fn played(steps: &[Step]) -> Game {
    let mut game = Game::awkward();
    steps.iter().for_each(|step| game.take(step));
    game
}

/// The same history with the undone commands, and every undo and redo, left out.
fn without_undone(game: &Game) -> Game {
    let (mut standing, mut undone) = (Vec::new(), Vec::new());
    for (position, event) in game.events.iter().enumerate() {
        match event {
            Event::Undo(_) => undone.extend(standing.pop()),
            Event::Redo(_) => standing.extend(undone.pop()),
            Event::Away(_) => {}
            _ => standing.push(position),
        }
    }
    let mut plain = Game::on(game.first_pack.clone());
    for (position, event) in game.events.iter().enumerate() {
        if matches!(event, Event::Away(_)) || standing.contains(&position) {
            plain.append(event.clone());
        }
    }
    plain
}

fn check_undo_law_to_depth(game: &Game, steps: &[Step], depth: usize) {
    assert_eq!(
        game.state.world(),
        without_undone(game).state.world(),
        "{:?}",
        game.events
    );
    for step in steps.iter().filter(|_| depth > 0) {
        let mut next = game.clone();
        next.take(step);
        if next.events.len() > game.events.len() {
            check_undo_law_to_depth(&next, steps, depth - 1);
        }
    }
}

#[test]
fn the_undo_law_holds_for_every_short_history() {
    let commands = ["use dig 10", "buy drill", "buy again", "undo", "redo"];
    let mut steps = commands.map(Step::line).to_vec();
    steps.push(Step::Wait(Millis::new(7001)));
    check_undo_law_to_depth(&Game::awkward(), &steps, 7);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn advancing_in_two_steps_equals_advancing_in_one(mut split in any_game(), a in spans(), b in spans()) {
        let mut whole = split.clone();
        split.wait(a);
        split.wait(b);
        whole.wait(a + b);
        prop_assert_eq!(split.state.world(), whole.state.world());
    }

    #[test]
    fn advancing_tick_by_tick_equals_advancing_at_once(mut split in prop_oneof![SMALL.games(), deep::games()]) {
        let mut whole = split.clone();
        (0..130).for_each(|_| split.state.world.advance(Millis::seconds(1)));
        whole.wait(Millis::seconds(130));
        prop_assert_eq!(split.state.world(), whole.state.world());
    }

    #[test]
    fn undo_equals_the_log_without_that_command(game in any_game()) {
        let undone = without_undone(&game);
        prop_assert_eq!(game.state.world(), undone.state.world());
    }

    #[test]
    fn any_game_can_be_stored_and_left_for_ten_years(mut game in any_game()) {
        let stored = serde_json::to_string(&StoredState::of(&game.state)).unwrap();
        let stored: StoredState = serde_json::from_str(&stored).unwrap();
        prop_assert_eq!(stored.restore(game.state.shared_pack().clone()), Some(game.state.clone()));

        game.wait("10y".parse().unwrap());
        // Only `stepped` readings are left, and they have become slow.
        prop_assert!(game.state.world().boundaries_within(Millis::seconds(3600)) < 5);
    }

    #[test]
    fn on_any_curve_a_bulk_buy_equals_single_buys(mut bulk in SMALL.games(), kind in 0..3, count in 1..6u64) {
        let mut singles = bulk.clone();
        bulk.take(&Step::line(&format!("buy f{kind} {count}")));
        if bulk.events.len() > singles.events.len() {
            (0..count).for_each(|_| singles.run(&format!("buy f{kind}")));
        }
        let holdings = |game: Game| game.state.resources().map(|it| it.amount).chain(game.state.factories().map(|it| it.owned)).collect::<Vec<_>>();
        prop_assert_eq!(holdings(bulk), holdings(singles));
    }

    #[test]
    fn a_bulk_buy_equals_single_buys(kind in 0..12usize, owned in 1..100u64, count in 1..100u64) {
        let id = &CLASSIC.factories.raw[kind].label.id;
        let mut bulk = Game::classic();
        bulk.fill(9999_9999);
        bulk.run(&format!("buy {id} {owned}"));
        let mut singles = bulk.clone();

        bulk.run(&format!("buy {id} {count}"));
        (0..count).for_each(|_| singles.run(&format!("buy {id}")));
        prop_assert_eq!(bulk.state.world(), singles.state.world());
    }

    #[test]
    fn max_equals_buying_one_by_one_until_refused(steps in steps(), (max, one) in prop::sample::select(vec![("buy mole max", "buy mole"), ("buy drill max", "buy drill")])) {
        let mut at_once = played(&steps);
        let mut one_by_one = at_once.clone();
        at_once.take(&Step::line(max));
        while let Ok(event) = one_by_one.state.decide(&one.parse().unwrap()) {
            one_by_one.append(event);
        }
        prop_assert_eq!(at_once.state.world(), one_by_one.state.world());
    }

    #[test]
    fn a_wait_is_true_to_the_tick(game in prop_oneof![SMALL.games(), deep::games()], id in prop::sample::select(vec!["f0", "f1", "u0", "u1"]), count in 1..9u64) {
        let (purchase, mut world) = (game.purchase(id, count), game.state.world().clone());
        let (wait, tick) = (Outlook::of(&world).wait_for(purchase), world.pack().tick);
        let ticks = (0..1500).map(|ticks| tick.times(ticks));
        let first = ticks.take_while(|time| !matches!(wait, Wait::Over(end) if end <= *time)).find(|_| {
            let affords = world.affords(&world.price(purchase));
            world.advance(tick);
            affords
        });
        prop_assert_eq!(wait.time().filter(|time| *time < tick.times(1500)), first, "{:?}", wait);
    }
}

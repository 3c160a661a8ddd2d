//! The laws that hold for every game.

use super::*;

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
    let mut plain = Game::on(game.state.world.pack.clone());
    for (position, event) in game.events.iter().enumerate() {
        if matches!(event, Event::Away(_)) || standing.contains(&position) {
            plain.append(event.clone());
        }
    }
    plain
}

fn check_undo_law_to_depth(game: &Game, steps: &[Step], depth: usize) {
    assert_eq!(
        game.state.world,
        without_undone(game).state.world,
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
    let mut steps = commands.map(Step::Try).to_vec();
    steps.push(Step::Wait(Millis::new(7001)));
    check_undo_law_to_depth(&Game::awkward(), &steps, 7);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn advancing_in_two_steps_equals_advancing_in_one(steps in steps(), a in 0..900_000u64, b in 0..900_000u64) {
        let mut split = played(&steps);
        let mut whole = split.clone();
        split.wait(Millis::new(a));
        split.wait(Millis::new(b));
        whole.wait(Millis::new(a + b));
        prop_assert_eq!(split.state.world, whole.state.world);
    }

    #[test]
    fn undo_equals_the_log_without_that_command(steps in steps()) {
        let game = played(&steps);
        prop_assert_eq!(&game.state.world, &without_undone(&game).state.world);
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
        prop_assert_eq!(bulk.state.world, singles.state.world);
    }

    #[test]
    fn max_equals_buying_one_by_one_until_refused(steps in steps(), (max, one) in prop::sample::select(vec![("buy mole max", "buy mole"), ("buy drill max", "buy drill")])) {
        let mut at_once = played(&steps);
        let mut one_by_one = at_once.clone();
        at_once.take(&Step::Try(max));
        while let Ok(event) = one_by_one.state.decide(&one.parse().unwrap()) {
            one_by_one.append(event);
        }
        prop_assert_eq!(at_once.state.world, one_by_one.state.world);
    }

    #[test]
    fn a_wait_is_true_to_the_tick(steps in steps(), count in 1..12u64) {
        let mut game = played(&steps);
        let price = game.state.world.price(game.purchase("drill", count));
        if let Some(time) = game.state.world.wait_for(&price).time().filter(|time| *time > Millis::ZERO) {
            let affords = |game: &Game| price.iter().all(|(resource, amount)| game.state.world.stock(*resource) >= *amount);
            let tick = game.state.pack().tick;
            game.wait(time - tick);
            prop_assert!(!affords(&game));
            game.wait(tick);
            prop_assert!(affords(&game));
        }
    }
}

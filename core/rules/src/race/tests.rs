use std::sync::Arc;

use super::*;
use crate::fixtures::Game;
use crate::game::{Mark, State};
use crate::pack::Id;
use crate::units::{Millis, Seq};

fn run_of(game: &Game, which: Which) -> Run {
    let states: Vec<&State> = game.before.values().chain([&game.state]).collect();
    let mut course = Course::new(states[0]);
    game.events
        .iter()
        .zip(&states[1..])
        .for_each(|(event, after)| course.note(event, after));
    course.run(which)
}

/// A line that is a number waits so many seconds.
fn played(mut game: Game, lines: &str) -> Game {
    for line in lines.split(", ") {
        match line.parse() {
            Ok(seconds) => game.wait(Millis::seconds(seconds)),
            Err(_) => game.run(line),
        }
    }
    game
}

fn times(splits: &[Split]) -> Vec<u64> {
    splits.iter().map(|it| it.time.get() / 1000).collect()
}

/// `-` is the finish.
fn attempt(splits: &[(&str, u64)]) -> Attempt {
    let split = |(id, time): &(&str, u64)| Split {
        id: Id::new(id).filter(|_| *id != "-"),
        name: None,
        time: Millis::seconds(*time),
        seq: Seq::FIRST,
    };
    Attempt {
        splits: splits.iter().map(split).collect(),
    }
}

#[test]
fn a_run_is_in_the_strictest_category_that_allows_its_marks() {
    assert_eq!(Category::of(&[Mark::Paused]), Some(Category::ByHand));
    assert_eq!(Category::of(&[Mark::Queue]), Some(Category::Queue));
    assert_eq!(
        Category::of(&[Mark::Queue, Mark::Undo]),
        Some(Category::Anything)
    );
    assert_eq!(Category::of(&[Mark::Forked]), None);
}

#[test]
fn a_run_is_timed_from_its_first_command_without_what_was_undone() {
    let game = played(
        Game::awkward(),
        "7, use dig 10, use dig 10, 2, buy luck, undo, 3, buy oil, 4, buy again, 9",
    );
    let run = run_of(&game, Which::First);
    assert_eq!(
        (times(&run.splits), run.time, run.is_finished),
        (vec![5, 9], Millis::seconds(9), true)
    );
    assert_eq!(run.splits[1].id, None);
}

#[test]
fn the_best_life_and_the_latest_are_runs_of_their_own() {
    let game = played(
        Game::awkward(),
        "use dig 10, 9, buy again, 50, use dig 10, 4, buy again, use dig 10, 6, buy again",
    );
    let time = |which| run_of(&game, which).time.get() / 1000;
    assert_eq!(
        [Which::First, Which::BestLife, Which::Latest].map(time),
        [9, 4, 6]
    );
}

#[test]
fn a_ghost_has_what_its_run_had_and_can_be_set_back() {
    let game = played(
        Game::awkward(),
        "5, use dig 10, buy mole, 10, buy mole 2, 10, use dig 10, buy again",
    );
    let mut ghost = Ghost::new(Arc::new(run_of(&game, Which::First)));
    let mut moles = |seconds| {
        ghost
            .at(Millis::seconds(seconds))
            .factories()
            .next()
            .unwrap()
            .owned
            .units()
    };
    assert_eq!([moles(9), moles(10), moles(999), moles(0)], [1, 3, 3, 1]);
    let later: Vec<_> = ghost
        .purchases_after(Millis::seconds(3))
        .map(|(time, _)| time.get())
        .collect();
    assert_eq!(later, [10_000, 20_000]);
}

#[test]
fn the_best_segments_come_from_all_attempts_finished_or_not() {
    let bests = Bests::of(&[
        attempt(&[("a", 10), ("b", 30), ("-", 60)]),
        attempt(&[("a", 7)]),
        attempt(&[("a", 15), ("b", 30), ("-", 70)]),
    ]);
    assert_eq!(bests.personal_best, Some((0, Millis::seconds(60))));
    assert_eq!(
        bests
            .segments
            .iter()
            .map(|it| it.best.get() / 1000)
            .collect::<Vec<_>>(),
        [7, 15, 30]
    );
    assert_eq!(bests.time_to_save(), Some(Millis::seconds(8)));
    assert!(bests.is_beaten_at(&Id::new("b"), &attempt(&[("a", 20), ("b", 34)])));
}

#[test]
fn splits_in_another_order_make_no_false_best_segment() {
    let bests = Bests::of(&[
        attempt(&[("a", 10), ("b", 30), ("-", 60)]),
        attempt(&[("b", 29), ("a", 50), ("-", 90)]),
    ]);
    assert_eq!(bests.segments[1].best, Millis::seconds(20));
    assert_eq!(bests.sum_of_best, Some(Millis::seconds(60)));
}

#[test]
fn a_route_adds_up_what_belongs_together() {
    let game = played(
        Game::awkward(),
        "use dig 10, buy mole, buy mole 2, use dig 5, buy mole, buy oil",
    );
    let (steps, id) = (route(&run_of(&game, Which::First)), |it| {
        Id::new(it).unwrap()
    });
    let tasks: Vec<_> = steps.into_iter().map(|it| it.tasks).collect();
    assert_eq!(
        tasks[1],
        [
            Task::Use(id("dig"), 5),
            Task::Own(id("mole"), 4u64.into()),
            Task::Buy(id("oil"))
        ]
    );
}

#[test]
fn time_before_the_clock_starts_changes_no_finding() {
    let findings = |idle| {
        let game = played(
            Game::awkward(),
            &format!("{idle}, use dig 2, buy mole, 90, buy again"),
        );
        coach(&run_of(&game, Which::First), &mut |_| true)
            .into_iter()
            .map(|it| (it.better, it.lost))
            .collect::<Vec<_>>()
    };
    assert!(!findings(1).is_empty());
    assert_eq!(findings(1), findings(60));
}

#[test]
fn what_the_coach_says_a_wait_cost_is_what_playing_without_it_gains() {
    let with_wait = |seconds| {
        run_of(
            &played(
                Game::awkward(),
                &format!("use dig 10, {seconds}, buy again"),
            ),
            Which::First,
        )
    };
    let (slow, quick) = (with_wait(40), with_wait(1));
    let findings = coach(&slow, &mut |_| true);
    assert_eq!(findings[0].lost, slow.time);
    assert_eq!(
        findings[0].lost - coach(&quick, &mut |_| true)[0].lost,
        slow.time - quick.time
    );
    assert_eq!(coach(&slow, &mut |_| false), []);
}

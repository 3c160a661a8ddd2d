//! Descents beside the economy: hauls, undo, the homunculus, and what a log may not hold.

use proptest::prelude::*;

use super::{RING, below, game_in};
use crate::fixtures::{Game, Step, seeded};
use crate::game::{Actor, Event, StoredState};
use crate::pack::Pack;
use crate::units::Millis;

const SHORT: &str = "\n###########\n#....@   M#\n###########";
const MINE: &str = "factory.mine = { start = 1, production.gold = 1 }\naction.dig.gives.gold = 5";

fn built_in() -> Game {
    Game::on(Pack::find("labyrinth".as_ref()).unwrap().into())
}

#[test]
fn surfacing_pays_the_haul_and_a_defeat_costs_a_part_of_it() {
    for (lines, gold) in [
        ("go left 100", 8),
        ("go left 6", 2),
        ("go left 6; go right 999; go right 999; go right 999", 2),
    ] {
        let mut game = below(SHORT, "", "");
        game.steer(lines);
        assert_eq!(game.gold(), 0);
        game.steer("surface");
        assert_eq!(
            (
                game.gold(),
                game.state.world().records().descents,
                game.state.descent()
            ),
            (gold, 1, None),
            "{lines}"
        );
    }
}

#[test]
fn a_mote_pays_by_a_formula_of_the_economy_at_the_time() {
    let source = game_in(SHORT, "", MINE)
        .state
        .pack()
        .source()
        .replace("pays.gold = 2", "pays.gold = '= 10 * rate(gold)'");
    let mut game = Game::on(Pack::parse(&source, "").unwrap().into());
    game.steer("descend; go left 100; buy mine 2; surface");
    assert_eq!(game.gold(), 4 * 30);
}

#[test]
fn a_maze_of_the_players_own_pays_nothing_and_sets_no_record() {
    let mut game = game_in(RING, "", "");
    let maze = crate::labyrinth::Maze::parse(SHORT, "").unwrap();
    game.take(&Step::Try(
        crate::game::DescentCommand::descend(Default::default(), Some(&maze)).into(),
    ));
    game.steer("go left 100; surface");
    assert_eq!(
        (game.gold(), game.state.world().records().best_score),
        (0, 0)
    );
}

#[test]
fn undo_takes_the_whole_descent_back_and_the_next_is_the_same_again() {
    let mut game = built_in();
    game.steer("descend; go left 30");
    let first = game.descent().clone();
    game.steer("surface; descend");
    assert_ne!(game.descent().maze.rows()[1..], first.maze.rows()[1..]);
    assert!(game.refusal("undo").starts_with("a descent is under way"));
    game.steer("surface; undo; undo");
    assert_eq!((game.gold(), game.state.descent()), (0, None));
    game.steer("redo");
    assert_eq!(game.state.world().records().descents, 1);
    game.steer("undo; descend; go left 30");
    // Only the event that its scrolls would be known by is another.
    let mut again = game.descent().clone();
    again.next_scroll = first.next_scroll;
    assert_eq!(again, first);
}

#[test]
fn the_economy_goes_on_during_a_descent_and_undoing_the_descent_leaves_it_alone() {
    let mut game = below(SHORT, "", MINE);
    game.wait(Millis::seconds(10));
    game.steer("use dig; go left 100; surface");
    assert_eq!(game.gold(), 23);
    game.steer("undo");
    assert_eq!(game.gold(), 15);
    game.steer("undo");
    assert_eq!((game.gold(), game.state.descent()), (10, None));
}

#[test]
fn each_haul_of_the_homunculus_arrives_once_its_time_has_passed() {
    let mut game = built_in();
    game.steer("send greedy 2");
    let away = game.state.world().records().away;
    assert_eq!(
        away[1].0.get(),
        50 * if let Event::Send(it) = &game.events[0] {
            it.steps()
        } else {
            0
        }
    );
    game.wait(away[0].0 - Millis::new(1));
    assert_eq!(game.gold(), 0);
    game.wait(Millis::new(1));
    assert_eq!(
        (game.gold(), game.state.world().records().descents),
        (away[0].1.motes, 1)
    );
    assert!(game.refusal("send greedy 20").ends_with("has room for 19"));
    game.wait(Millis::seconds(3600));
    assert_eq!(game.gold(), away[0].1.motes + away[1].1.motes);
    game.steer("undo");
    assert_eq!((game.gold(), game.state.world().records().descents), (0, 0));
}

#[test]
fn a_homunculus_that_goes_in_circles_gives_up() {
    let mut game = game_in(
        "\n#########\n#.@ #M  #\n# #1#1# #\n#   #   #\n#########",
        "",
        "monster.m.mind = 'home'\nmind.home.state.main = [{ do = 'guard lair' }]\nmind.dizzy.state.main = [{ do = 'guard 3,3' }]",
    );
    game.steer("send dizzy");
    assert_eq!(game.state.world().records().away[0].0, Millis::seconds(300));
}

#[test]
fn the_labyrinth_and_the_homunculus_can_be_held_back() {
    let mut game = game_in(
        RING,
        "",
        &format!(
            "{MINE}\nlabyrinth.requires.resource.gold = 5\nautomation.homunculus.resource.gold = 10"
        ),
    );
    assert!(game.refusal("descend").contains("5 gold"));
    game.steer("use dig; descend; surface");
    assert!(
        game.refusal("send greedy")
            .starts_with("the homunculus has to be earned first")
    );
    assert!(
        Game::classic()
            .refusal("descend")
            .starts_with("this game has no labyrinth")
    );
}

#[test]
fn a_log_cannot_hold_steps_that_could_not_have_been_played() {
    let apply = |kind, count, data| {
        below(SHORT, "", "")
            .state
            .apply(&Event::decode(kind, count, data).ok()?, Actor::Player, None)
            .ok()
    };
    assert_eq!(apply("steps", 11, r#"{"moves":"0:left"}"#), Some(()));
    for (count, data) in [
        (12, r#"{"moves":"0:left"}"#),
        (2, r#"{"moves":"2:left"}"#),
        (3, r#"{"moves":"2:left 1:up"}"#),
        (21, "{}"),
        (6001, r#"{"turn":true}"#),
        (1, r#"{"speed":0}"#),
        (1, r#"{"moves":"0:fly"}"#),
    ] {
        assert_eq!(apply("steps", count, data), None, "{count} {data}");
    }
    assert_eq!(
        apply(
            "send",
            1,
            r#"{"descents":[[{"moves":"","steps":1}]],"mind":"x"}"#
        ),
        None
    );
}

#[test]
fn the_fingerprint_sees_a_mazes_spaces_and_not_its_looks() {
    let of = |maze, floor| game_in(maze, floor, "").state.pack().fingerprint();
    assert_eq!(of(SHORT, ""), of(SHORT, "name = 'Deep'\ncolor = '#123456'"));
    assert_ne!(of("\n#.@ M #", ""), of("\n#. @M #", ""));
}

fn any_step() -> impl Strategy<Value = Step> {
    let lines = [
        "descend",
        "descend as monsters",
        "go left 9",
        "go up 40",
        "go right 25",
        "go down 4",
        "go to 1,1",
        "go on 300",
        "switch 2",
        "deeper",
        "surface",
        "send greedy",
        "buy sieve",
        "undo",
        "redo",
    ];
    prop_oneof![6 => prop::sample::select(lines.to_vec()).prop_map(Step::line), 1 => (1..40_000_u64).prop_map(|it| Step::Wait(Millis::new(it)))]
}

proptest! {
    #![proptest_config(proptest::test_runner::Config { cases: seeded().cases / 8, ..seeded() })]

    #[test]
    fn rows_and_time_can_be_split_anywhere_and_a_snapshot_can_be_taken_between(steps in prop::collection::vec(any_step(), 1..40)) {
        let (mut game, mut split) = (built_in(), built_in());
        for step in &steps {
            game.take(step);
            // A scroll is known by an event's number, so both games need as many events.
            matches!(step, Step::Wait(_)).then(|| game.append(Event::Padding));
        }
        for event in &game.events {
            match event {
                Event::Steps(steps) => {
                    for step in 0..steps.count {
                        let mut one = crate::game::Steps { count: 1, turn: true, ..Default::default() };
                        steps.moves.at(step).for_each(|it| _ = one.moves.push(0, it));
                        split.append(Event::Steps(one));
                    }
                }
                Event::Away(away) => [away.ms.get() / 3, away.ms.get() - away.ms.get() / 3].into_iter().for_each(|it| split.wait(Millis::new(it))),
                Event::Undo(_) | Event::Redo(_) => split.run(event.kind()),
                Event::Padding => {}
                _ => split.append(event.clone()),
            }
            let stored: StoredState = serde_json::from_str(&StoredState::of(&split.state).to_json()).unwrap();
            split.state = stored.restore(split.first_pack.clone()).unwrap();
        }
        prop_assert_eq!((game.state.world(), game.state.descent()), (split.state.world(), split.state.descent()));
    }
}

//! Steering, and what happens on the board.

use super::{RING, at, below, game_in};
use crate::fixtures::Game;
use crate::labyrinth::{Phase, Status, Tile};

const LINE: &str = "\n##############\n#@o.......M..#\n##############";
const FAST: &str = "monster.wolf = { mind = 'salamander' }";
const ABILITIES: &str = "feat.a = { deed = 'score', earns = 'leap' }\nfeat.b = { deed = 'score', earns = 'break' }\nfeat.c = { deed = 'score', earns = 'slow' }";

#[test]
fn the_hero_takes_three_steps_for_a_tile_and_keeps_going_until_a_wall() {
    let mut game = below(RING, "", "");
    assert_eq!(game.steer("go right 3"), at(2, 1));
    assert_eq!(game.steer("go on 40"), at(9, 1));
    assert_eq!(
        (game.descent().score, game.runner(0).is_standing()),
        (80, true)
    );
}

#[test]
fn the_hero_reverses_at_once() {
    let mut game = below(RING, "", "");
    game.steer("go right 4; go left 1");
    assert_eq!(game.runner(0).position(), (600, 300));
}

#[test]
fn a_turn_that_is_pressed_early_waits_for_its_corner() {
    assert_eq!(
        below(RING, "", "").steer("go right 2; go down 13"),
        at(5, 2)
    );
}

#[test]
fn a_turn_that_is_one_step_late_still_counts_and_a_later_one_waits() {
    assert_eq!(
        below(RING, "", "").steer("go right 13; go down 2"),
        at(5, 2)
    );
    assert_eq!(
        below(RING, "", "").steer("go right 14; go down 4"),
        at(7, 1)
    );
}

#[test]
fn a_turn_without_a_count_ends_at_the_next_crossing_and_go_to_at_its_place() {
    let mut game = below(RING, "", "");
    assert_eq!(game.steer("go right"), at(5, 1));
    assert_eq!(game.steer("go to 2,4"), at(2, 4));
    assert_eq!(game.descent().step, 30);
    assert!(
        game.refusal("go to 2,2")
            .starts_with("no route leads to 2,2")
    );
}

#[test]
fn a_warp_is_one_move_and_keeps_the_direction() {
    let maze = "\n#########\n1@......1\n#.#####.#\n#...M...#\n#########";
    assert_eq!(below(maze, "", "").steer("go left 9"), at(7, 1));
    let mut game = below(maze, "", "");
    assert_eq!(
        (game.steer("go to 7,2"), game.descent().step),
        (at(7, 2), 12)
    );
}

#[test]
fn a_mind_gets_through_a_warp_whose_ends_are_on_the_same_wall() {
    let mut game = game_in(
        "\n#########\n1.@    M#\n#########\n1...#####\n#########",
        "",
        "",
    );
    game.steer("send greedy");
    assert_eq!(game.state.world().records().away[0].1.floors, 30);
}

#[test]
fn a_touch_costs_a_life_and_everyone_starts_again() {
    let mut game = below(RING, "", FAST);
    assert_eq!(game.steer("go right 1000"), at(1, 1));
    assert_eq!(
        (
            game.descent().lives,
            game.descent().phase,
            game.runner(1).place()
        ),
        (2, Phase::Ready, at(9, 4))
    );
    assert_eq!(game.descent().maze.tile(at(2, 1)), Tile::Floor);
}

#[test]
fn foes_never_pass_through_each_other_at_any_speed() {
    for (hero, monster) in (20..=200)
        .step_by(15)
        .flat_map(|hero| (20..=200).step_by(15).map(move |it| (hero, it)))
    {
        let mut game = below(
            "\n############\n#@......M..#\n############",
            &format!("speed = {monster}"),
            &format!("{FAST}\nlabyrinth.speed = {hero}"),
        );
        game.steer("go right 1000");
        assert_eq!(
            (game.descent().lives, game.descent().maze.tile(at(9, 1))),
            (2, Tile::Mote),
            "{hero} {monster}"
        );
    }
}

#[test]
fn with_more_health_a_touch_takes_some_and_shields_for_a_while() {
    let mut game = below(RING, "", &format!("{FAST}\nlabyrinth.health = 2"));
    while game.runner(0).health == 2 {
        game.steer("go right 1");
    }
    game.steer("go on 25");
    assert!(matches!(game.runner(0).status, Status::Shielded(_)) && game.descent().lives == 3);
}

#[test]
fn each_catch_on_one_elixir_scores_double_and_the_caught_go_back_to_the_lair() {
    let mut game = below(
        "\n###########\n#M..@o....#\n###########",
        "wake = '0s'\nfright = '20s'",
        "monster.a = { mind = 'salamander', speed = 10 }\nmonster.b = { mind = 'salamander', speed = 10 }",
    );
    game.steer("go right 3; go left 14");
    let points: Vec<_> = game
        .descent()
        .incidents
        .iter()
        .map(|it| it.points)
        .filter(|it| *it > 40)
        .collect();
    assert_eq!(points, [150, 300]);
    game.steer("go on 2");
    assert!(
        matches!(game.runner(1).status, Status::Asleep(_)) && game.runner(1).place() == at(1, 1)
    );
}

#[test]
fn frightened_monsters_turn_back_and_recover_in_time() {
    let mut game = below(LINE, "fright = '1s'", FAST);
    game.steer("go left 8");
    let (x, _) = game.runner(1).position();
    game.steer("go to 2,1; go on 5");
    assert!(game.runner(1).status == Status::Frightened && game.runner(1).position().0 > x - 160);
    game.steer("go on 15");
    assert_eq!(game.runner(1).status, Status::Running);
}

#[test]
fn a_monster_reverses_only_when_it_changes_between_scattering_and_hunting() {
    let mut game = Game::on(
        crate::pack::Pack::find("labyrinth".as_ref())
            .unwrap()
            .into(),
    );
    game.steer("descend");
    let mut reversals = Vec::new();
    while game.descent().lives == 3 {
        let before = game.descent().clone();
        game.steer("go on 1");
        let has_reversed = |(old, new): (&crate::labyrinth::Runner, &crate::labyrinth::Runner)| {
            !old.is_standing() && !new.is_standing() && new.to == old.from
        };
        reversals.extend(
            before
                .runners
                .iter()
                .zip(&game.descent().runners)
                .any(has_reversed)
                .then_some(game.descent().step),
        );
    }
    assert_eq!(reversals, [140]);
}

#[test]
fn fruit_comes_after_a_third_of_the_motes_and_goes_again() {
    let maze = "\n###############\n#@...%...... M#\n###############";
    let mut game = below(maze, "", "");
    game.steer("go to 4,1");
    assert_eq!(game.descent().fruit(), Some(at(5, 1)));
    let mut late = game.clone();
    game.steer("go to 5,1");
    late.steer("go on 200; go to 5,1");
    assert_eq!((game.descent().score, late.descent().score), (280, 30));
}

#[test]
fn clearing_the_motes_opens_the_way_down_where_the_monsters_are_faster() {
    let mut game = below("\n#########\n#..@   M#\n#########", "", FAST);
    assert!(
        game.refusal("deeper")
            .contains("once this floor is cleared")
    );
    game.steer("go left 100");
    let first = game.runner(1).position();
    assert!(game.refusal("go left").starts_with("this floor is cleared"));
    game.steer("deeper; go left 100");
    assert_eq!(
        (game.descent().floor, game.descent().score),
        (2, 20 + 500 + 20 + 1000)
    );
    assert!(game.runner(1).position() < first);
}

fn on_the_second_floor(hardship: &str, more: &str) -> Game {
    let mut game = below(
        "\n###########\n#.@      M#\n# ####### #\n#         #\n###########",
        "",
        &format!("hardship.x = {{ reward = '50%', {hardship} }}\n{more}"),
    );
    game.steer("go left 10; deeper x");
    game
}

#[test]
fn a_hardship_raises_the_score_and_the_haul_and_is_chosen_once() {
    let mut game = on_the_second_floor("speed = 5", "labyrinth.loss = '0%'");
    game.steer("go left 10");
    assert_eq!(game.descent().score, 510 + 1515);
    assert!(game.refusal("deeper x").starts_with("no hardship is left"));
    game.steer("deeper; go left 10; surface");
    assert_eq!(game.gold(), 2 * (1 + 3));
}

#[test]
fn hardships_forbid_reversing_hide_what_is_far_and_bring_a_monster_through_the_walls() {
    assert_eq!(
        on_the_second_floor("no-reversing = true", "").steer("go right 3; go left 6"),
        at(5, 1)
    );
    let dark = on_the_second_floor("sight = 3", "");
    assert_eq!(
        [5, 6].map(|x| dark
            .descent()
            .can_see(dark.state.labyrinth().unwrap(), at(x, 1))),
        [true, false]
    );

    let mut game = on_the_second_floor(
        "monster = 'ghost'",
        "monster.slug = { mind = 'salamander', speed = 10 }\nmonster.ghost = { mind = 'down', drifts = true }\nmind.down.state.main = [{ do = 'guard 5,2' }]",
    );
    let places: Vec<_> = (0..100)
        .map(|_| (game.steer("go on 1"), game.runner(2).place()).1)
        .collect();
    assert!(places.contains(&at(5, 2)));
}

#[test]
fn catching_enough_on_one_elixir_gives_the_next_floor_one_more() {
    let mut game = below(
        "\n#########\n#..M.o@.#\n#########",
        "",
        "feat.all = { deed = 'catches', earns = 'elixir' }",
    );
    game.steer("go to 7,1; go left 100; deeper");
    assert_eq!(game.descent().maze.places_of(Tile::Elixir).count(), 2);
}

#[test]
fn a_lasting_feat_unlocks_an_ability_for_later_descents_once_on_each_floor() {
    let maze = "\n#########\n#@......#\n#.#####.#\n#......M#\n#########";
    let mut game = below(maze, "", ABILITIES);
    assert!(game.refusal("leap down").starts_with("Leap is not ready"));
    game.steer("go right 3; surface; descend; go to 3,1");
    assert!(game.refusal("leap up").contains("inner wall"));
    assert_eq!(game.steer("leap down"), at(3, 3));
    assert!(game.refusal("leap up").starts_with("Leap is not ready"));

    assert_eq!(game.steer("break up; go to 3,2"), at(3, 2));
    assert_eq!(game.descent().maze.moves(at(3, 1), at(3, 3)), Some(2));
}

#[test]
fn slowed_time_slows_the_monsters_alone() {
    let ran = |first| {
        let mut game = below(RING, "", &format!("{FAST}\n{ABILITIES}"));
        (
            game.steer(&format!("go right 3; {first}; go on 6")),
            game.runner(1).position(),
        )
    };
    let (plain, slowed) = (ran("go on 1"), ran("slow"));
    assert!(plain.0 == slowed.0 && plain.1 < slowed.1);
}

#[test]
fn as_the_monsters_the_player_switches_between_them_and_wins_by_catching_the_hero() {
    let mut game = game_in(
        RING,
        "wake = '0s'",
        "labyrinth.lives = 1\nmonster.a.mind = 'salamander'\nmonster.b = { mind = 'salamander', speed = 10 }",
    );
    assert_eq!(game.steer("descend as monsters; go up 4"), at(9, 3));
    game.steer("switch 2");
    assert_eq!(game.descent().steered, 2);
    assert!(
        game.refusal("switch 3")
            .starts_with("there is no such monster")
    );
    game.steer("go on 1000");
    let left = game.descent().motes_left();
    assert_eq!(
        (game.descent().phase, game.descent().score),
        (Phase::Cleared, 10 * left + 500)
    );
    game.steer("surface");
    assert_eq!(
        (game.gold(), game.state.world().records().deepest),
        (2 * left, 0)
    );
}

#[test]
fn a_companion_gathers_too_and_only_starts_again_when_it_is_caught() {
    let mut game = below(RING, "", &format!("{FAST}\nhero.imp.mind = 'greedy'"));
    while game.runner(1).attacker.is_none() {
        game.steer("go on 1");
    }
    assert!(
        game.descent().score > 0 && game.descent().lives == 3 && game.runner(1).place() == at(1, 1)
    );
}

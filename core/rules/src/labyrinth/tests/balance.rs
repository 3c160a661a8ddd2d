//! The built-in labyrinth is fair, and has depth.

use crate::game::State;
use crate::labyrinth::{Mind, Phase, Pilot, Side};
use crate::pack::Pack;

fn new_game() -> State {
    State::new(Pack::find("labyrinth".as_ref()).unwrap().into(), 0)
}

/// Of 200.
fn first_floors_cleared(mind: &str) -> usize {
    let (state, mind) = (new_game(), Mind::built_in(mind).unwrap());
    let clears = |number: &u64| {
        let mut descent = state.next_descent(*number, Side::Heroes, None).unwrap();
        Pilot::new(&mind, state.labyrinth().unwrap(), &descent).play_floor(&mut descent);
        descent.phase == Phase::Cleared
    };
    (0..200).filter(clears).count()
}

#[test]
fn greedy_clears_a_fifth_to_seven_tenths_of_first_floors() {
    let cleared = first_floors_cleared("greedy");
    assert!((40..=140).contains(&cleared), "{cleared}");
}

#[test]
fn expert_clears_at_least_nineteen_first_floors_in_twenty() {
    let cleared = first_floors_cleared("expert");
    assert!(cleared >= 190, "{cleared}");
}

#[test]
fn expert_is_defeated_in_the_end() {
    let (state, mind) = (new_game(), Mind::built_in("expert").unwrap());
    for number in 0..10 {
        let mut descent = state.next_descent(number, Side::Heroes, None).unwrap();
        Pilot::new(&mind, state.labyrinth().unwrap(), &descent).play(&mut descent, |_| true);
        assert_eq!(
            descent.phase,
            Phase::Defeated,
            "descent {number}, floor {}",
            descent.floor
        );
    }
}

/// A save names these minds and holds none of their text, so a change to one would change its history.
#[test]
fn the_built_in_minds_and_the_generator_are_frozen() {
    let mut hasher = blake3::Hasher::new();
    for name in Mind::names() {
        let (state, mind) = (new_game(), Mind::built_in(name).unwrap());
        let mut descent = state.next_descent(0, Side::Heroes, None).unwrap();
        let trip = Pilot::new(&mind, state.labyrinth().unwrap(), &descent)
            .play(&mut descent, |it| it.floor < 3);
        hasher.update(
            format!(
                "{name} {} {} {}",
                serde_json::json!(trip),
                descent.score,
                descent.maze
            )
            .as_bytes(),
        );
    }
    insta::assert_snapshot!(&hasher.finalize().to_hex()[..16], @"f28657cd96bdfabe");
}

#[test]
fn with_an_empty_spellbook_the_first_floors_are_the_plain_arcade_game() {
    let state = new_game();
    let labyrinth = state.labyrinth().unwrap();
    let monsters = (1..=3)
        .flat_map(|it| &labyrinth.floor(it).monsters)
        .map(|it| &labyrinth.creatures[*it]);
    assert!(
        monsters
            .into_iter()
            .all(|it| it.spells.is_empty() && !it.guards)
    );
    assert_eq!(state.outfit(labyrinth).health, labyrinth.touch);
}

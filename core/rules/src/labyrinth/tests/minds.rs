//! What each move, target and sense of a mind does.

use super::{at, below};
use crate::fixtures::Game;
use crate::labyrinth::{Mind, Place};

/// The lair is a crossroads. The hero is five moves to the left of it, the elixir above and the fruit's place below.
const CROSS: &str = "
#############
#     o     #
# #### #### #
#@    M    .#
# #### #### #
#     %     #
#############";
const LEFT: Place = Place { x: 5, y: 3 };
const UP: Place = Place { x: 6, y: 2 };
const RIGHT: Place = Place { x: 7, y: 3 };
const DOWN: Place = Place { x: 6, y: 4 };

fn with_mind(rules: &str, more: &str) -> Game {
    below(
        CROSS,
        "speed = 100",
        &format!("monster.it.mind = 'own'\nmind.own.state = {{ {rules} }}\n{more}"),
    )
}

/// Where a monster with these rules is after its first move.
fn first_move(rules: &str) -> Place {
    let mut game = with_mind(&format!("main = [{rules}]"), "");
    game.steer("go on 3");
    game.runner(1).place()
}

#[test]
fn each_move_takes_its_way() {
    let moves = [
        ("pursue", LEFT),
        ("ambush", LEFT),
        ("stalk 2", LEFT),
        ("seek elixir", UP),
        ("seek item", UP),
        ("seek mote", RIGHT),
        ("guard 6,5", DOWN),
        ("guard start", LEFT),
        ("down", DOWN),
        ("Seek Motes", RIGHT),
    ];
    for (action, place) in moves {
        assert_eq!(
            first_move(&format!("{{ do = '{action}' }}")),
            place,
            "{action}"
        );
    }
    assert_ne!(first_move("{ do = 'flee' }"), LEFT);
}

#[test]
fn a_rule_whose_move_or_target_is_missing_gives_way_to_the_next() {
    for rule in [
        "do = 'seek fruit'",
        "target = 'last-attacker', do = 'up'",
        "target = 'best-attacker', do = 'up'",
        "target = 'threat', do = 'up'",
        "chance = '0%', do = 'up'",
    ] {
        assert_eq!(
            first_move(&format!("{{ {rule} }}, {{ do = 'down' }}")),
            DOWN,
            "{rule}"
        );
    }
}

#[test]
fn each_sense_decides_whether_a_rule_fires() {
    let senses = [
        ("within = 5", "within = 4"),
        ("beyond = 4", "beyond = 5"),
        ("in-sight = true", "in-sight = false"),
        ("open = ['up', 'ahead']", "wall = 'behind'"),
        ("frightened = false", "frightened = true"),
        ("scattering = false", "scattering = true"),
        ("health-below = 2", "health-below = 1"),
        ("after = '0s'", "after = '1s'"),
        ("since-mote = '0s'", "since-mote = '1s'"),
        ("fright-left = '0s'", "fright-left = '1s'"),
    ];
    for (holds, fails) in senses {
        assert_eq!(
            [holds, fails].map(|it| first_move(&format!(
                "{{ when = {{ {it} }}, do = 'up' }}, {{ do = 'down' }}"
            ))),
            [UP, DOWN],
            "{holds}"
        );
    }
}

#[test]
fn an_ambush_aims_ahead_and_a_stalker_waits_for_a_turned_back() {
    let decides = |action, lines| {
        let mut game = below(
            CROSS,
            "speed = 100\nwake = '1s'",
            &format!(
                "monster.idle = {{ mind = 'gnome', speed = 10 }}\nmonster.it.mind = 'own'\nmind.own.state.main = [{{ do = '{action}' }}]"
            ),
        );
        game.steer(lines);
        game.runner(2).place()
    };
    // The second monster wakes while the hero runs up the left side, or along the middle toward it.
    let (away, toward) = ("go on 18; go up 4", "go on 18; go right 4");
    assert_eq!(
        [decides("pursue", away), decides("ambush 8", away)],
        [LEFT, UP]
    );
    assert_eq!(decides("stalk 6", away), LEFT);
    assert_ne!(decides("stalk 6", toward), LEFT);
}

#[test]
fn with_a_companion_the_choice_of_target_matters() {
    let chases = |target: &str| {
        let more = format!(
            "hero.imp.mind = 'far'\nmind.far.state.main = [{{ do = 'guard 11,1' }}]\nmonster.post.mind = 'post'\nmind.post.state.main = [{{ do = 'guard 1,5' }}]\nmonster.it.mind = 'own'\nmind.own.state.main = [{{ target = '{target}', do = 'pursue' }}]"
        );
        let game = below(CROSS, "wake = '1s'", &more);
        let (mut descent, labyrinth) = (
            game.descent().clone(),
            game.state.labyrinth().unwrap().clone(),
        );
        // The hero stands five moves to the left with the other monster beside it, and the companion two above.
        for (position, place) in [(1, at(6, 1)), (2, at(1, 4))] {
            (descent.runners[position].from, descent.runners[position].to) = (place, place);
        }
        (
            descent.runners[0].hits,
            descent.runners[3].attacker,
            descent.on_floor.attackers,
        ) = (2, Some(1), [None, Some(0)]);
        game.state.labyrinth().unwrap().mind("own").unwrap().orders(
            &descent,
            &labyrinth,
            3,
            &mut Default::default(),
            &mut descent.dice_for("test"),
        )[1]
        .unwrap()
        .to_string()
    };
    assert_eq!(
        [
            "nearest",
            "closest-to-team",
            "best-attacker",
            "last-attacker",
            "last-team-attacker"
        ]
        .map(chases),
        ["up", "left", "left", "up", "left"]
    );
}

#[test]
fn a_state_changes_after_its_time_and_a_circle_of_states_cannot_hang() {
    let mut game = with_mind(
        "a = [{ when.after = '1s', go-to = 'b' }, { do = 'guard 11,1' }], b = [{ do = 'pursue' }]",
        "",
    );
    game.steer("go on 20");
    assert!(game.runner(1).place().x > 9);
    game.steer("go on 200");
    assert_eq!(game.descent().lives, 2);

    let mut game = with_mind(
        "a = [{ go-to = 'b' }], b = [{ go-to = 'a' }, { go-to = 'b' }]",
        "",
    );
    game.steer("go on 6");
    assert_ne!(game.runner(1).place(), at(6, 3));
}

#[test]
fn each_mistake_in_a_mind_has_its_line_column_and_remedy() {
    let text = "format = 1\n[[state.a]]\ndo = 'persue'\n[[state.a]]\ngo-to = 'bb'\ntarget = 'nearst'\n[[state.b]]\nwhen = { withn = 3 }\ndo = 'guard 99'";
    let details = Mind::parse("m", text, "m.toml")
        .unwrap_err()
        .details()
        .unwrap();
    let parts = [
        "m.toml:3:6",
        "did you mean `pursue`?",
        "m.toml:5:9",
        "m.toml:6:10",
        "did you mean `nearest`?",
        "m.toml:8:10",
        "did you mean `within`?",
        "m.toml:9:6",
        "a place such as 5,3",
    ];
    assert!(parts.iter().all(|it| details.contains(it)), "{details}");
}

//! Drops, luck, the satchel below, and what comes home.

use super::combat::SPELLS;
use crate::fixtures::{Game, deep_pack};
use crate::units::Millis;

/// An elixir, and then a monster to catch. One mote is out of the way.
const MAZE: &str = "
##########
#.@o  M  #
# ########
#.########
##########";

fn game(drops: &str, top: &str) -> Game {
    let satchel = if top.contains("satchel") {
        ""
    } else {
        "satchel.slots = 2"
    };
    Game::on(deep_pack(&format!(
        "{satchel}\n{top}\nitem = {{ herb = {{ stack = 5, heals = '25%' }}, tonic = {{ restores = '100%', cures = true }} }}
labyrinth = {{ health = 100, touch = 50 }}\nhero.ada.mind = 'greedy'
monster.slug = {{ mind = 'salamander', speed = 10, health = 1, drops = [{drops}] }}
mind.hunter.state.main = [{{ do = 'cast' }}, {{ do = 'seek loot' }}, {{ do = 'seek mote' }}]
floor = {{ speed = 10, scatter = '0s', maze = \'\'\'{MAZE}\'\'\' }}{SPELLS}"
    )))
}

const HERBS: &str = "{ item = 'herb', count = 3 }";
const ARMED: &str = "grant scroll fire 1 1; equip 1;";

fn piles(game: &Game) -> Vec<u64> {
    game.descent()
        .piles
        .iter()
        .map(|it| it.stack.count)
        .collect()
}

#[test]
fn a_beaten_monster_leaves_its_drops_on_the_floor_once_and_they_come_home() {
    let mut game = game(HERBS, "");
    assert_eq!(
        (
            game.holds(&format!("{ARMED} descend; go on 1; cast 1")),
            piles(&game)
        ),
        (String::new(), vec![3])
    );
    assert_eq!(
        game.holds("go to 6,1; go to 2,1; go on 250; cast 1; go to 8,1"),
        "1:3herb"
    );
    assert_eq!(game.state.world().belongings().satchel.stacks().count(), 0);
    assert_eq!(game.holds("surface"), "1:3herb");
    assert_eq!(game.holds("undo"), "");
}

#[test]
fn a_catch_drops_too_but_not_in_a_maze_of_ones_own_or_for_the_monsters() {
    assert_eq!(game(HERBS, "").holds("descend; go to 7,1"), "1:3herb");
    let mut own = game(HERBS, "");
    let maze = crate::labyrinth::Maze::parse(MAZE, "").unwrap();
    own.append(
        own.state
            .decide(
                &crate::game::DescentCommand::descend(crate::labyrinth::Side::Heroes, Some(&maze))
                    .into(),
            )
            .unwrap(),
    );
    assert_eq!(
        (own.holds("go to 7,1"), own.descent().score > 150),
        (String::new(), true)
    );
}

#[test]
fn what_does_not_fit_stays_on_the_floor() {
    let mut game = game(HERBS, "");
    assert_eq!(
        (
            game.holds("grant item herb 9; descend; go to 7,1"),
            piles(&game)
        ),
        ("1:5herb 2:5herb".into(), vec![2])
    );
}

#[test]
fn what_is_dropped_below_lies_there_until_the_hero_comes_back() {
    let mut game = game("", "");
    assert_eq!(
        (
            game.holds("grant item herb 5; descend; drop 1 2; go on 5; split 1 1"),
            piles(&game)
        ),
        ("1:2herb 2:1herb".into(), vec![2])
    );
    assert_eq!(
        game.holds("go to 3,1; go to 2,1; surface"),
        "1:4herb 2:1herb"
    );
}

#[test]
fn an_item_is_used_up_only_if_it_helps_and_the_town_is_closed_below() {
    let mut game = game("", "");
    game.holds(&format!(
        "{ARMED} grant item herb 2; grant item tonic 1; descend"
    ));
    assert!(
        game.refusal("apply 1").contains("would do nothing")
            && game.refusal("unequip 1").contains("only in town")
            && game.refusal("grant item herb 1").contains("only in town")
    );
    game.holds("go to 3,1; go on 150; go to 8,1");
    assert_eq!(
        (
            game.runner(0).health,
            game.holds("apply 1"),
            game.runner(0).health
        ),
        (50, "1:1herb 2:1tonic".into(), 75)
    );
    assert_eq!(
        (game.holds("cast 1; apply 2"), game.runner(0).fighter.mana.0),
        ("1:1herb".into(), 1000)
    );
}

#[test]
fn each_drop_is_rolled_as_often_as_the_luck_bonus_rounded_up() {
    // With a base of 2, the first 100 points of luck make a bonus of 5.6.
    let found = |rest| {
        let mut game = game(
            "{ item = 'herb', chance = '20%' }",
            &format!("{rest}\nsatchel.slots = 60"),
        );
        (0..200).for_each(|_| _ = game.holds("descend; go to 7,1; surface"));
        game.state
            .satchel()
            .stacks()
            .map(|(_, it)| it.count)
            .sum::<u64>()
    };
    let (plain, lucky) = (found(""), found("rest.base = 2"));
    assert!(
        (25..=55).contains(&plain) && (130..=165).contains(&lucky),
        "{plain} {lucky}"
    );
}

#[test]
fn a_cast_earns_skill_times_the_luck_bonus_and_makes_the_minute_active() {
    let skill = |rest| {
        let mut game = game("", rest);
        let is_active = |game: &Game| {
            game.state
                .world()
                .luck()
                .is_some_and(|it| it.active_for().is_some())
        };
        game.holds(&format!("{ARMED} descend; go on 1"));
        assert!(!is_active(&game));
        game.holds("cast 1; surface");
        (
            game.state.world().belongings().skill(
                &crate::pack::Id::new("fire").unwrap(),
                &game.state.pack().gear,
            ),
            is_active(&game),
        )
    };
    assert_eq!(
        [skill(""), skill("rest.base = 2")],
        [((1, 9), false), ((1, 5), true)]
    );
}

#[test]
fn a_homunculus_fights_with_the_spellbook_and_its_loot_arrives_with_its_haul() {
    let mut game = game(HERBS, "");
    assert_eq!(game.clone().holds("send hunter"), "");
    assert_eq!(
        game.holds(&format!("{ARMED} grant item tonic 1; send hunter 3")),
        "1:1tonic"
    );
    game.wait(Millis::seconds(3600));
    // Its sack has two slots, so it has left the rest below.
    assert_eq!(
        (
            game.holds(""),
            game.state.world().belongings().waiting[0].count
        ),
        ("1:1tonic 2:5herb".into(), 5)
    );
}

#[test]
fn loot_that_arrives_during_a_descent_is_kept_along_with_what_the_descent_finds() {
    let mut game = game(HERBS, "satchel.slots = 60");
    game.holds(&format!(
        "{ARMED} grant item tonic 2; send hunter; descend; drop 1; go to 7,1"
    ));
    let sent = game.state.world().records().away[0]
        .1
        .loot
        .iter()
        .map(|it| it.count)
        .sum::<u64>();
    game.wait(Millis::seconds(3600));
    game.holds("surface");
    let count = |id| {
        game.state
            .satchel()
            .count(&crate::town::Thing::Item(crate::pack::Id::new(id).unwrap()))
    };
    assert_eq!(
        (count("herb"), count("tonic"), sent > 0),
        (sent + 3, 1, true)
    );
}

#[test]
fn a_reset_during_a_descent_empties_the_satchel_below_and_spares_what_arrives_later() {
    let mut game = game(
        HERBS,
        "layer.life = {}\naction.again.resets = 'life'\nsatchel = { slots = 60, layer = 'life' }\nspellbook.layer = 'life'",
    );
    assert_eq!(
        game.holds(&format!(
            "{ARMED} send hunter; grant item herb 10; descend; drop 1; use again; go on 1"
        )),
        ""
    );
    assert!(game.refusal("cast 1").contains("no spell"));
    let sent = game.state.world().records().away[0]
        .1
        .loot
        .iter()
        .map(|it| it.count)
        .sum::<u64>();
    game.wait(Millis::seconds(3600));
    game.holds("surface");
    assert_eq!(
        (
            game.state
                .satchel()
                .stacks()
                .map(|(_, it)| it.count)
                .sum::<u64>(),
            sent > 0
        ),
        (sent, true)
    );
}

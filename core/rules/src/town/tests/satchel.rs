//! Stacks, the spellbook, resets and repacks.

use super::{ITEMS, town};
use crate::fixtures::{Game, deep_pack};
use crate::game::{Command, Mark};

#[test]
fn items_fill_their_stacks_first_and_then_free_slots() {
    assert_eq!(
        town("").holds("grant item herb 15; grant item stone 1; grant item herb 10"),
        "1:20herb 2:1stone 3:5herb"
    );
}

#[test]
fn a_split_goes_to_the_first_free_slot() {
    assert_eq!(
        town("").holds("grant item herb 9; move 1 3; split 3 4"),
        "1:4herb 3:5herb"
    );
}

#[test]
fn a_move_swaps_or_combines_as_far_as_the_stack_allows() {
    let mut game = town("");
    assert_eq!(
        game.holds("grant item herb 30; grant item stone 1; move 3 1"),
        "1:1stone 2:10herb 3:20herb"
    );
    assert_eq!(game.holds("move 3 2"), "1:1stone 2:20herb 3:10herb");
    assert_eq!(game.holds("drop 2 15; move 3 2"), "1:1stone 2:15herb");
    assert_eq!(game.holds("drop 2"), "1:1stone");
}

#[test]
fn what_cannot_be_done_whole_is_refused_with_its_remedy() {
    let mut game = town("");
    game.holds("grant item herb 55; grant item stone 1");
    let lines = [
        "grant item herb 6",
        "grant item stone 1",
        "grant item herbs 1",
        "split 1 5",
        "split 1 20",
        "move 3 1",
        "move 1 5",
        "move 1 1",
        "drop 3 16",
        "drop 0",
        "apply 1",
        "equip 1",
        "unequip 1",
        "collect",
        "grant scroll fire 0 1",
        "grant scroll ice 1 1",
    ];
    insta::assert_snapshot!(lines.map(|it| game.refusal(it)).join("\n"), @"
    the satchel has room only for herb ×5; take fewer, or sell or drop something
    the satchel has no room for stone; sell or drop something
    there is no item `herbs`; did you mean `herb`?
    no slot is free; combine, sell or drop something
    slot 1 holds only 20; a split has to leave at least one
    the stack in slot 1 is full, so nothing has moved; choose another slot
    there is no slot 5; the satchel has 1 to 4
    it is in that slot already; choose another
    slot 3 holds only 15; ask for that many or fewer
    there is no slot 0; the satchel has 1 to 4
    herb cannot be used up; it can be kept, sold or dropped
    herb is not a scroll; only those go into the spellbook
    the spellbook has no spell in place 1
    nothing is waiting to be collected
    a scroll has a level from 1 to 100, and a rarity from 1 to 5
    there is no element `ice`; did you mean `fire`?
    ");
}

#[test]
fn a_resource_that_is_called_item_can_still_be_granted() {
    let mut game = Game::of("resource.item = {}");
    game.run("grant item 1 0000");
    assert_eq!(game.money(), "10000");
}

#[test]
fn only_a_grant_earns_a_mark() {
    let mut game = town("");
    game.holds("grant item herb 2; grant scroll fire 1 1; split 1 1; shop sell 1");
    assert_eq!(
        game.events.iter().map(|it| it.mark()).collect::<Vec<_>>(),
        [Some(Mark::Grant), Some(Mark::Grant), None, None]
    );
}

#[test]
fn each_scroll_is_unique_and_undo_does_not_roll_it_anew() {
    let mut game = town("");
    let scroll = |game: &Game, slot| {
        game.state
            .satchel()
            .get(slot)
            .unwrap()
            .thing
            .scroll()
            .unwrap()
            .clone()
    };
    assert_eq!(
        game.holds("grant scroll fire 1 3; grant scroll fire 1 3"),
        "1:scroll 2:scroll"
    );
    let (first, second) = (scroll(&game, 1), scroll(&game, 2));
    assert!(first.spell != second.spell && first.origin.event.next() == second.origin.event);
    game.holds("undo; grant scroll fire 1 3");
    assert_eq!(scroll(&game, 2).spell, second.spell);
}

#[test]
fn the_spellbook_asks_for_skill_wisdom_and_a_place() {
    let mut game = town("spellbook = { places = 1, wisdom = '= held(gold) / 100' }");
    game.holds("grant scroll fire 1 1; grant scroll fire 2 1; grant scroll fire 1 1");
    assert!(game.refusal("equip 1").contains("wisdom, and 1 is free"));
    assert!(
        game.refusal("equip 2")
            .contains("skill 2 in fire, and you have 1")
    );
    assert_eq!(game.holds("grant gold 5000; equip 1"), "2:scroll 3:scroll");
    assert!(game.refusal("equip 3").contains("the spellbook is full"));
    game.holds("grant item stone 2");
    assert!(game.refusal("unequip 1").contains("no room"));
    assert_eq!(
        game.holds("drop 4; unequip 1"),
        "1:1stone 2:scroll 3:scroll 4:scroll"
    );
}

#[test]
fn a_scroll_goes_to_the_place_that_is_named_and_swaps_with_what_is_there() {
    let mut game = town("spellbook.wisdom = 14");
    let book = |game: &Game| {
        game.state
            .world()
            .belongings()
            .spellbook
            .iter()
            .map(|(place, it)| (*place, it.origin.event.get()))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        (
            game.holds("grant scroll fire 1 1; grant scroll fire 1 1; equip 1 3"),
            book(&game)
        ),
        ("2:scroll".into(), vec![(3, 2)])
    );
    assert_eq!(
        (game.holds("equip 2 3"), book(&game)),
        ("2:scroll".into(), vec![(3, 3)])
    );
    assert!(game.refusal("equip 2 5").contains("places 1 to 4"));
    assert_eq!(game.holds("unequip 3 4"), "2:scroll 4:scroll");
}

#[test]
fn each_is_emptied_by_the_layer_that_the_pack_names_and_by_no_other() {
    let layers = "layer = { low = {}, high = {} }\naction = { die.resets = 'low', ascend.resets = 'high' }\n";
    let fill = "grant scroll fire 1 1; equip 1; grant item herb 1;";
    let mut game = town(&format!(
        "{layers}satchel.layer = 'low'\nspellbook.layer = 'high'"
    ));
    assert_eq!(
        (
            game.holds(&format!("{fill} use die")),
            game.state.world().belongings().spellbook.len()
        ),
        (String::new(), 1)
    );
    assert_eq!(
        (
            game.holds("use ascend"),
            game.state.world().belongings().spellbook.len()
        ),
        (String::new(), 0)
    );
    assert_eq!(town(layers).holds(&format!("{fill} use ascend")), "1:1herb");
}

#[test]
fn a_repack_is_refused_if_it_would_destroy_an_item_and_keeps_what_finds_no_room() {
    let mut game = town("");
    game.holds("grant item herb 25; grant scroll fire 1 1; equip 3; grant item stone 1");
    let repack =
        |game: &Game, sections: &str| game.state.decide(&Command::Repack(deep_pack(sections)));
    assert!(
        repack(&game, "resource.gold = {}\nitem.herb = {}")
            .unwrap_err()
            .to_string()
            .contains("no place for fire A and stone")
    );

    game.append(
        repack(
            &game,
            &format!(
                "{}satchel.slots = 2",
                ITEMS.replace("stack = 20", "stack = 8")
            ),
        )
        .unwrap(),
    );
    assert_eq!(game.holds(""), "1:8herb 2:8herb");
    assert_eq!(game.holds("drop 1; drop 2"), "");
    assert_eq!(game.holds("collect"), "1:1stone 2:8herb");
    assert_eq!(game.holds("drop 2; collect"), "1:1stone 2:1herb");
}

//! The town by keys and by dragging, and spells in real time.

use athanor_rules::spell::Brick;

use crate::flow::tests::Player;
use crate::input::Input;
use crate::view::{Area, CueKind, Screen, TownView};

const PACK: &str = r#"
format = 2
name = "Square"
resource.gold.start = 100
satchel.slots = 4
item.herb = { name = "Herb", stack = 20, value.gold = 10 }
element.fire.name = "Fire"
spells = { names = [["A", "A", "A"], ["A", "A", "A"], ["A", "A", "A"]], range = 30, cast = "100ms", miss = "0%", value.gold = 8 }
spellbook.wisdom = 99
flag.asked.errand = "Bring soup."
hero.ada.mind = "greedy"
labyrinth.pays.gold = 1
monster.slug = { mind = "salamander", speed = 10, health = 1000 }
floor.maze = '#.@      M#'
[folk.ann.line]
hello = { say = "Well?", answer = [{ say = "A gift?", give.item.herb = 9, set.asked = 1, go-to = "bye" }, { say = "Trade", shop = true }] }
bye.say = "Off you go."
"#;

impl Player {
    fn town(&self) -> TownView {
        let Screen::Town(view) = self.app.view().screen else {
            panic!("not in town")
        };
        *view
    }

    fn slots(&self) -> Vec<String> {
        self.town()
            .area(Area::Satchel)
            .unwrap()
            .cells
            .iter()
            .map(|it| format!("{}{}", it.count, it.name))
            .collect()
    }

    fn typed(&mut self, lines: &str) -> &mut Self {
        lines
            .split(';')
            .for_each(|it| self.app.input(Input::Command(it.to_owned())));
        self
    }
}

#[test]
fn a_conversation_goes_from_line_to_line_and_back_to_the_town() {
    let mut player = Player::of(PACK);
    assert_eq!(player.keys("T\n").town().talk.unwrap().lines, ["“Well?”"]);
    assert_eq!(
        player.keys("\n").town().talk.unwrap().entries[0].label,
        "Leave"
    );
    assert_eq!(player.notice(), "You get Herb ×9. New errand: Bring soup.");
    assert_eq!(
        (
            player.keys("\n").town().talk,
            player.town().area(Area::Folk).unwrap().lines.clone()
        ),
        (None, vec!["Errand: Bring soup.".to_owned()])
    );
    assert_eq!(player.keys("\nj\n").town().selected, Area::Shop.at(0));
    assert_eq!(player.keys("\n").slots(), ["10Herb", "", "", ""]);
    assert_eq!(player.keys("\x1b").screen().town.as_deref(), Some("Town"));
}

#[test]
fn a_stack_is_split_moved_sold_and_dropped_by_keys_and_each_is_undone() {
    let mut player = Player::of(PACK);
    player.app.ask_before_marks(false);
    assert_eq!(
        player.typed("grant item herb 9").keys("Tx\n").slots(),
        ["5Herb", "4Herb", "", ""]
    );
    assert_eq!(player.keys("vjl\n").slots(), ["", "4Herb", "", "5Herb"]);
    assert!(player.keys("s6\n").dialog().is_some());
    assert_eq!(
        (
            player.keys("\x1bs2\n").slots()[3].as_str(),
            player.town().purse.as_str()
        ),
        ("3Herb", "110 gold")
    );
    assert_eq!(player.keys("d\x1b").slots()[3], "3Herb");
    assert_eq!(player.keys("d\n").slots()[3], "");
    assert_eq!(player.keys("uu").slots()[3], "5Herb");
}

#[test]
fn dragging_moves_equips_takes_out_sells_and_buys() {
    let mut player = Player::of(PACK);
    player
        .typed("grant scroll fire 1 1; grant item herb 25")
        .keys("T");
    let mut drag = |from, to| {
        player.app.input(Input::Drag(from, to));
        (player.slots().join(","), player.notice())
    };
    let [satchel, spellbook, shop] =
        [Area::Satchel, Area::Spellbook, Area::Shop].map(|area| move |it| area.at(it));
    assert_eq!(drag(satchel(0), spellbook(0)).0, ",20Herb,5Herb,");
    assert!(
        drag(satchel(1), satchel(2))
            .1
            .ends_with("Herb ×5 did not fit, and stays in slot 2.")
    );
    assert_eq!(drag(satchel(2), shop(0)).0, ",5Herb,,");
    assert_eq!(drag(shop(0), satchel(3)).0, ",6Herb,,");
    assert_eq!(drag(spellbook(0), satchel(0)).0, "Fire A,6Herb,,");
}

#[test]
fn a_card_compares_a_scroll_with_the_spellbook_and_says_what_it_still_needs() {
    let mut player = Player::of(PACK);
    let card = player
        .typed("grant scroll fire 1 1; equip 1; grant scroll fire 20 1")
        .keys("T")
        .town()
        .card;
    assert_eq!(
        (card.versus.as_deref(), &card.obstacles[..]),
        (
            Some("Against Fire A"),
            &["Needs skill 20 in Fire; you have 1.".to_owned()][..]
        )
    );
    let verdicts = [0, 3, 4].map(|it| {
        card.rows[it]
            .change
            .clone()
            .map(|(text, is_better)| (text.starts_with('+'), is_better))
    });
    assert_eq!(
        verdicts,
        [Some((true, true)), Some((true, false)), Some((true, false))]
    );
}

#[test]
fn one_key_casts_and_every_brick_and_status_is_seen_and_has_a_cue() {
    for brick in Brick::ALL {
        let mut player =
            Player::of(&PACK.replace("[folk", &format!("brick.{} = {{}}\n[folk", brick.name())));
        player
            .typed("grant scroll fire 1 2; equip 1; descend")
            .keys("d");
        let (mut is_seen, mut has_number, mut has_badge) = (false, false, false);
        for step in 0..30 {
            player.keys(if step == 1 { "1" } else { "" });
            let Screen::Labyrinth(view) = player.app.view().screen else {
                panic!("not below")
            };
            let board = view.descent.board;
            is_seen |= board
                .streaks
                .iter()
                .any(|it| it.bricks == [brick] && !it.path.is_empty());
            has_number |= board.bursts.iter().any(|it| it.text.starts_with('−'));
            has_badge |= board
                .figures
                .iter()
                .flat_map(|it| &it.statuses)
                .any(|(it, art)| *it == brick && art.is_some());
            player.wait(50);
        }
        let is_heard = player
            .app
            .view()
            .cues
            .iter()
            .any(|it| it.kind == CueKind::Brick && it.ids[0].as_str() == brick.name());
        assert_eq!(
            (is_seen, has_number, is_heard, has_badge),
            (true, true, true, brick.is_status()),
            "{brick:?}"
        );
    }
}

#[test]
fn below_the_satchel_pauses_the_descent_and_leads_back_to_it() {
    let mut player = Player::of(PACK);
    player
        .typed("grant item herb 3; descend")
        .keys("d")
        .wait(50);
    assert_eq!(
        player
            .keys("t")
            .town()
            .areas
            .iter()
            .map(|it| it.area)
            .collect::<Vec<_>>(),
        [Area::Spellbook, Area::Satchel]
    );
    let Screen::Labyrinth(view) = player.keys("d\n\x1b").app.view().screen else {
        panic!("not below")
    };
    assert_eq!(
        (
            view.menu.unwrap().title.as_str(),
            view.descent.board.loot.len()
        ),
        ("Paused", 1)
    );
}

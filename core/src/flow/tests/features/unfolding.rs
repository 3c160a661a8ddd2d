//! Stages, discoveries and the tree of upgrades.

use crate::flow::tests::*;
use crate::view::{Control, Standing};

const TOWER: &str = r#"
    format = 2
    name = "Tower"
    keep-open = true
    goal.upgrade = ["roof"]
    resource.stone = { start = 100 }
    resource.fame = { start = 3, layer = "career" }
    layer = { life = {}, career = {} }
    tab.high = { requires.upgrade = ["ladder"] }
    tab.perks = { name = "Perks", tree = true }
    action.retire = { resets = "life" }
    factory.mason = { cost.stone = 10, production.stone = 1 }
    factory.crane = { tab = "high", icon = "dragon.svg", requires.factory.mason = 4, cost.stone = 1, production.stone = 1, summary = "Lifts" }
    upgrade.ladder = { cost.stone = 50 }
    upgrade.roof = { cost.stone = 1e9 }
    upgrade.root = { tab = "perks", layer = "career", cost.fame = 1, summary = "Takes hold" }
    upgrade.left = { tab = "perks", cost.fame = 5, requires.upgrade = ["root"] }
    upgrade.right = { tab = "perks", cost.fame = 1, requires.upgrade = ["root"] }
    upgrade.twig = { tab = "perks", cost.fame = 1, requires.upgrade = ["left"] }
    stage.ground = { name = "Ground" }
    stage.air = { name = "Air", requires.upgrade = ["ladder"], tab = "high", music = "albedo.ogg", scene.backdrop = "valley.svg" }
    discovery = [{ of = "factory.crane", hint = "Something creaks." }, { of = "stage.air", hint = "Look up." }]
"#;

fn command<'a>(player: &'a mut Player, line: &str) -> &'a mut Player {
    player.keys(&format!(":{line}\n")).wait(100)
}

fn hint(player: &Player) -> Option<String> {
    player.screen().discovery.map(|it| it.in_words())
}

fn listed(player: &Player) -> Vec<String> {
    player
        .screen()
        .items
        .outline()
        .map(|(id, ..)| id.to_string())
        .collect()
}

#[test]
fn the_next_discovery_is_hinted_at_until_it_is_made_and_then_stays_made() {
    let mut player = Player::of(TOWER);
    assert_eq!(hint(&player).unwrap(), "Something creaks. Needs mason ×4.");
    let discovery = command(&mut player, "buy mason")
        .screen()
        .discovery
        .unwrap();
    assert_eq!((discovery.progress, discovery.art.is_some()), (0.25, true));
    assert_eq!(player.keys("H").notice(), hint(&player).unwrap());
    assert_eq!(
        hint(command(&mut player, "buy mason 3")).unwrap(),
        "Look up. Needs ladder."
    );
    assert_eq!(
        hint(command(&mut player, "use retire")).unwrap(),
        "Look up. Needs ladder."
    );
}

#[test]
fn a_hint_names_only_what_is_in_sight() {
    let player = Player::of(
        &TOWER
            .replace(
                "upgrade.ladder = {",
                "upgrade.ladder = { requires.resource.stone = 400,",
            )
            .replace("factory.crane\", hint", "tab.high\", hint"),
    );
    assert_eq!(hint(&player).unwrap(), "Something creaks. Needs 400 stone.");
}

#[test]
fn standing_orders_leave_what_the_queue_is_saving() {
    let mut player = Player::of(TOWER);
    command(&mut player, "buy mason 10");
    command(&mut player, "queue ladder").keys("y").wait(100);
    command(&mut player, "keep mason 1000");
    assert_eq!(player.wait(6000).screen().stage.unwrap().name, "Air");
}

#[test]
fn a_discovery_that_was_passed_by_is_still_hinted_at() {
    let mut player = Player::of(TOWER);
    assert!(
        hint(command(&mut player, "buy ladder"))
            .unwrap()
            .starts_with("Something creaks")
    );
    assert_eq!(hint(command(&mut player, "buy mason 4")), None);
}

#[test]
fn a_stage_brings_its_scene_its_music_and_its_tab_and_only_the_last_tells_the_goal() {
    let mut player = Player::of(TOWER);
    let before = command(&mut player, "buy mason 4").screen();
    let after = command(&mut player, "buy ladder").screen();
    assert_eq!(
        [&before, &after].map(|it| it.stage.clone().unwrap().name),
        ["Ground", "Air"]
    );
    assert_ne!(before.scene().day, after.scene().day);
    assert_eq!(before.scene().furnace, after.scene().furnace);
    assert_eq!(
        [&before, &after].map(|it| it.sound("music").map(|(file, _)| file)),
        [None, Some("albedo.ogg")]
    );
    assert_eq!(
        (before.situation, after.situation),
        (vec![], vec!["Goal: roof".to_owned()])
    );
    assert_eq!(
        listed(&player),
        ["retire", "mason", "crane", "roof", "ladder"]
    );
    assert_eq!(
        (after.tab, after.items.get(2).unwrap().effect.as_str()),
        (1, "Lifts")
    );
}

#[test]
fn a_tree_has_each_upgrade_below_its_parent_and_stays_open_after_a_purchase() {
    let mut player = Player::of(TOWER);
    let game = player.screen();
    assert!(
        !listed(&player).contains(&"root".to_owned())
            && game.tabs.len() == 1
            && game.tree.unwrap().has_ready_upgrade
    );
    let nodes = |player: &Player| {
        let Content::List { rows, .. } = player.app.view().dialog.unwrap().content else {
            panic!("not a list")
        };
        let nodes = rows.into_iter().filter_map(|row| {
            if let Control::Node(it) = row.control {
                Some(it)
            } else {
                None
            }
        });
        nodes
            .map(|it| (it.parent, it.columns, it.standing))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        nodes(player.keys("R\n").wait(100)),
        [
            (None, (0, 2), Standing::Owned),
            (Some(0), (0, 1), Standing::Saving),
            (Some(1), (0, 1), Standing::OutOfReach),
            (Some(0), (1, 1), Standing::Ready)
        ]
    );
    assert_eq!(
        player.keys("j\nj\n").wait(100).told(),
        "You have 2 fame.",
        "neither can be bought"
    );
    assert_eq!(player.keys("j\n").wait(100).told(), "You have 1 fame.");
}

#[test]
fn how_a_game_unfolds_is_no_part_of_its_fingerprint_but_what_stays_open_is() {
    let fingerprint = |from, to| {
        Pack::parse(&TOWER.replace(from, to), "test")
            .unwrap()
            .fingerprint()
    };
    let own = fingerprint("", "");
    for (from, to) in [
        ("Look up.", "Up."),
        ("Lifts", "Hoists"),
        (", tree = true", ""),
        ("albedo.ogg", "rubedo.ogg"),
    ] {
        assert_eq!(fingerprint(from, to), own, "{from}");
    }
    assert_ne!(fingerprint("keep-open = true", ""), own);
}

#[test]
fn a_discovery_has_to_name_something_hidden() {
    let problem = |of| {
        Pack::parse(&TOWER.replace("\"factory.crane\"", of), "test")
            .unwrap_err()
            .0
            .details()
            .unwrap()
    };
    assert!(problem("\"factory.crain\"").contains("did you mean `factory.crane`?"));
    assert!(problem("\"resource.stone\"").contains("has a `requires`"));
}

#[test]
fn only_a_frontend_that_asks_for_it_begins_with_the_game_for_new_players() {
    for (is_asked_for, pack) in [(false, "Alchemist"), (true, "Magnum Opus")] {
        let folder = tempfile::tempdir().unwrap();
        let launch = Launch::new(Frontend::Terminal, Saves::in_folder(folder.path()));
        let mut app = if is_asked_for {
            launch.for_new_players()
        } else {
            launch
        }
        .inline();
        assert!(matches!(app.view().screen, Screen::Game(game) if game.pack == pack));
        [Action::Saves, Action::NewSave]
            .into_iter()
            .for_each(|it| app.input(it));
        let Content::List { rows, .. } = app.view().dialog.unwrap().content else {
            panic!("not a list")
        };
        assert_eq!(rows[0].title, pack);
    }
}

#[test]
fn a_new_factory_is_selected_once_the_player_has_let_go() {
    let mut player = Player::of(TOWER);
    command(&mut player, "buy ladder");
    command(&mut player, "buy mason 4");
    let selected = |player: &Player| listed(player)[player.screen().selected].clone();
    player.keys("h");
    assert_ne!(selected(player.wait(1000)), "crane");
    assert_eq!(selected(player.wait(3000).wait(100)), "crane");
}

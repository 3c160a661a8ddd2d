//! Scrolls, the satchel and the town, through the real program.

use serde_json::{Value, json};

use crate::home::Home;

fn in_town() -> Home {
    let home = Home::new();
    home.run(&["new", "game", "--pack", "labyrinth"]).success();
    home
}

#[test]
fn scroll_prints_the_same_spells_for_the_same_seed() {
    let home = Home::new();
    let scrolls = |seed| {
        home.run(&[
            "scroll",
            "--element",
            "fire",
            "--level",
            "10",
            "--rarity",
            "3",
            "--seed",
            seed,
            "--count",
            "2",
            "--json",
        ])
        .json()
    };
    let keys: Vec<_> = scrolls("1")[1]
        .as_object()
        .unwrap()
        .keys()
        .cloned()
        .collect::<std::collections::BTreeSet<_>>()
        .into_iter()
        .collect();
    assert_eq!(
        keys,
        [
            "bricks",
            "cast_ms",
            "damage",
            "element",
            "level",
            "mana",
            "name",
            "range",
            "rarity",
            "trade_offs",
            "value",
            "wisdom"
        ]
    );
    assert!(scrolls("1") == scrolls("1") && scrolls("1") != scrolls("2"));
    assert!(
        scrolls("1")[0]["trade_offs"]
            .as_array()
            .unwrap()
            .iter()
            .all(|it| keys.iter().any(|key| it["better"] == *key))
    );
    assert!(
        home.run(&["scroll", "--element", "fier"])
            .failure()
            .contains("did you mean `fire`?")
    );
    assert!(
        home.run(&["scroll", "--element", "fire", "--pack", "hive"])
            .failure()
            .contains("has no spells")
    );
}

#[test]
fn a_talk_goes_on_from_one_process_to_the_next_and_the_state_and_the_report_show_its_gift() {
    let home = in_town();
    let say = |line| home.run(&["do", "game", line]).success();
    assert!(say("talk gatekeeper").contains("`say 1`: What else would I need?"));
    assert!(say("say 1").starts_with("You get Fire "));
    let state = || home.run(&["status", "game", "--json"]).json();
    let (scroll, name) = (
        state()["satchel"][0].clone(),
        state()["satchel"][0]["spell"]["name"]
            .as_str()
            .unwrap()
            .to_owned(),
    );
    assert_eq!(
        [
            &scroll["slot"],
            &scroll["id"],
            &scroll["count"],
            &state()["talk"]["line"]
        ],
        [&json!(1), &json!("scroll"), &json!(1), &json!("gift")]
    );

    say("equip 1");
    assert_eq!(
        (&state()["spellbook"][0]["spell"], &state()["satchel"]),
        (&scroll["spell"], &json!([]))
    );
    assert!(say("undo").contains("into the spellbook"));
    say("grant item pearl 2");
    let audit = &home.run(&["audit", "game", "--json"]).json()["sources"][0];
    assert_eq!(audit["items"]["satchel"], json!({ &name: 1, "Pearl": 2 }));
    assert!(
        audit["marks"]
            .as_array()
            .unwrap()
            .iter()
            .any(|it| it["mark"] == "grant")
    );
    home.run(&["report", "game", "--output", "report.html"])
        .success();
    assert!(
        std::fs::read_to_string(home.path().join("report.html"))
            .unwrap()
            .contains("Pearl ×2")
    );
}

#[test]
fn plain_lists_each_area_and_reads_out_cards() {
    let said = in_town()
        .run_with(
            &["play", "game", "--plain"],
            b"grant item draught 2\nsatchel\ncard 1\nshop\ncard scroll\ncard 99\n",
        )
        .success();
    for part in [
        "1: Red Draught ×2",
        "Heals 60%",
        "The shop pays 96 aether for all 2.",
        "shop buy draught: Red Draught ×3, 120 aether",
        "Wisdom ",
        "Write `card SLOT`",
    ] {
        assert!(said.contains(part), "{part} in {said}");
    }
}

#[test]
fn on_deep_floors_expert_does_better_with_spells_and_better_still_with_rare_ones() {
    let ranking = Home::new()
        .run(&[
            "contest",
            "--hero",
            "expert",
            "--floor",
            "6",
            "--mazes",
            "24",
            "--spellbook",
            "none",
            "1",
            "5",
            "--json",
        ])
        .json()["ranking"]
        .clone();
    let of = |key: &str| {
        ranking
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it[key].clone())
            .collect::<Vec<Value>>()
    };
    assert_eq!(of("spellbook"), ["5", "1", "none"]);
    let floors: Vec<_> = of("floors").iter().filter_map(Value::as_f64).collect();
    assert!(
        floors[0] > floors[1] * 1.2 && floors[1] > floors[2] * 2.0,
        "{floors:?}"
    );
}

#[test]
fn no_one_brick_is_always_the_best() {
    let bricks = athanor_core::items::Brick::NAMES;
    let best = |seed| {
        Home::new()
            .run(
                &[
                    &[
                        "contest",
                        "--hero",
                        "expert",
                        "--floor",
                        "8",
                        "--mazes",
                        "2",
                        "--json",
                        "--seed",
                        seed,
                        "--spellbook",
                    ],
                    &bricks[..],
                ]
                .concat(),
            )
            .json()["ranking"][0]["spellbook"]
            .to_string()
    };
    assert!(std::collections::BTreeSet::from(["0", "1", "2"].map(best)).len() > 1);
}

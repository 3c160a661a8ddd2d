//! Scrolls of the built-in pack, by the thousand.

use std::collections::BTreeSet;

use super::{Attribute, Brick, Magic, Origin, Recipe, Scroll};
use crate::pack::{Id, Pack};
use crate::units::Seq;

fn magic() -> Magic {
    Pack::find("labyrinth".as_ref())
        .unwrap()
        .gear
        .magic
        .clone()
        .unwrap()
}

fn scrolls(level: u64, rarity: u64) -> Vec<Scroll> {
    let (magic, recipe) = (
        magic(),
        Recipe {
            element: Id::new("fire"),
            rarity: Some(rarity),
        },
    );
    (0..1000)
        .map(|seed| magic.scroll(&recipe, level, &[seed], Origin::of(Seq::FIRST)))
        .collect()
}

/// How many more trade-offs improved it than worsened it.
fn balance(scroll: &Scroll, attribute: Attribute) -> [i32; 2] {
    [
        |it: &super::TradeOff| it.better,
        |it: &super::TradeOff| it.worse,
    ]
    .map(|side| {
        scroll
            .trade_offs
            .iter()
            .filter(|it| side(it) == attribute)
            .count() as i32
    })
}

#[test]
fn each_attribute_is_the_normal_one_with_its_level_its_jitter_its_trade_offs_and_its_bricks() {
    let (magic, mut jitters) = (magic(), Vec::new());
    for scroll in (1..=5).flat_map(|rarity| scrolls(11, rarity)) {
        assert_eq!(scroll.trade_offs.len() as u64, scroll.rarity);
        assert!(scroll.trade_offs.iter().all(|it| it.better != it.worse));
        let shares: u64 = scroll
            .spell
            .bricks
            .iter()
            .map(|it| magic.brick(*it).unwrap().share)
            .sum();
        for (attribute, normal) in Attribute::ALL
            .into_iter()
            .zip([900.0, 60.0, 400.0, 500.0, 250.0])
        {
            let [better, worse] = balance(&scroll, attribute);
            let expected = match attribute.is_cost() {
                true => {
                    normal
                        * 0.75_f64.powi(better)
                        * 1.25_f64.powi(worse)
                        * (1.0 + shares as f64 / 100.0)
                }
                false => normal * 1.25_f64.powi(better) * 0.75_f64.powi(worse),
            };
            let number = scroll.spell.attribute(attribute) as f64;
            assert!(
                (number - expected).abs() <= expected * 0.05 + 0.51,
                "{attribute:?} of {scroll:?}"
            );
            jitters.push(number / expected);
        }
    }
    assert!(jitters.iter().any(|it| *it < 0.96) && jitters.iter().any(|it| *it > 1.04));
}

#[test]
fn the_name_is_the_adjectives_the_element_and_a_base_name_that_an_area_replaces() {
    let (magic, table) = (
        magic(),
        [
            ["Strike", "Blast", "Shock"],
            ["Arrow", "Bolt", "Bolt"],
            ["Hex", "Bolt", "Trick"],
        ],
    );
    for scroll in scrolls(1, 4) {
        let grade = |attribute| match balance(&scroll, attribute) {
            [better, worse] if better > worse => 0,
            [better, worse] if better == worse => 1,
            _ => 2,
        };
        let (areas, others): (Vec<_>, Vec<_>) = scroll
            .spell
            .bricks
            .iter()
            .map(|it| magic.brick(*it).unwrap())
            .partition(|it| it.brick.is_area());
        let noun = areas.first().map_or(
            table[grade(Attribute::Damage)][grade(Attribute::Range)],
            |it| &it.name,
        );
        assert_eq!(
            scroll.name,
            others
                .iter()
                .map(|it| format!("{} ", it.name))
                .collect::<String>()
                + "Fire "
                + noun
        );
    }
}

#[test]
fn a_brick_is_drawn_for_each_rarity_above_the_first_with_no_repeat_and_one_area_at_most() {
    for rarity in 1..=5 {
        let all = scrolls(1, rarity);
        for bricks in all.iter().map(|it| &it.spell.bricks) {
            assert_eq!(BTreeSet::from_iter(bricks).len(), bricks.len());
            assert!((bricks.len() as u64) < rarity && (rarity == 1 || !bricks.is_empty()));
            assert!(bricks.iter().filter(|it| it.is_area()).count() <= 1);
        }
        assert!(
            all.iter().filter(|it| it.spell.area().is_none()).count() > all.len() / 2,
            "single targets at rarity {rarity}"
        );
        assert!(
            rarity == 1
                || Brick::ALL
                    .iter()
                    .all(|brick| all.iter().any(|it| it.spell.has(*brick)))
        );
    }
}

#[test]
fn rarer_and_higher_scrolls_are_worth_more_on_average() {
    let worth = |level, rarity| {
        scrolls(level, rarity)
            .iter()
            .map(|it| it.value)
            .sum::<u64>()
    };
    assert!(
        [
            worth(1, 1),
            worth(1, 2),
            worth(1, 3),
            worth(1, 4),
            worth(1, 5)
        ]
        .is_sorted_by(|one, next| one < next)
    );
    assert!(worth(10, 1) > 2 * worth(1, 1));
}

#[test]
fn each_level_of_skill_takes_twenty_casts_more_than_the_last() {
    assert_eq!(
        [0, 1999, 2000, 5900, 6000, u64::MAX].map(|it| magic().skill(it)),
        [(1, 20), (1, 1), (2, 40), (2, 1), (3, 60), (100, 0)]
    );
}

/// A log holds only what led to a scroll, so another generator would change its history.
#[test]
fn the_generator_is_frozen() {
    insta::assert_snapshot!(&blake3::hash(serde_json::json!(scrolls(7, 5)).to_string().as_bytes()).to_hex()[..16], @"a4c92cc0926a9880");
}

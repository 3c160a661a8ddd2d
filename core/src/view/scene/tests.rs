use athanor_rules::pack::{Gallery, Pack, builtin};

use super::*;
use crate::session::Script;

fn scene(pack: &Pack, lines: &str) -> SceneView {
    let mut script = Script::new(pack).unwrap();
    script.run(lines).unwrap();
    SceneView::of(script.session().head().state().world())
}

const BARE: &str = "format = 1\nname = 'Bare'\nresource.ore.start = 1e6
    factory = { mole = { cost.ore = 1, production.ore = 1 }, gnome.cost.ore = 1 }
    upgrade.win = { cost.ore = 1e12, type = 'restart', amount = 1 }";

#[test]
fn a_herd_multiplies_at_five_counts_and_a_pack_without_art_has_a_scene() {
    let pack = Pack::parse(BARE, "").unwrap();
    let sprites = |count| scene(&pack, &format!("buy mole {count}")).herds[0].count;
    assert_eq!(
        [1, 9, 10, 49, 50, 250, 999, 1000].map(sprites),
        [1, 1, 3, 3, 5, 8, 8, 12]
    );

    let both = scene(&pack, "buy mole 100\nbuy gnome");
    assert_eq!(
        both.herds
            .iter()
            .map(|it| (it.initial, it.motes))
            .collect::<Vec<_>>(),
        [('M', 3), ('G', 0)]
    );
    assert_eq!(both.nearness, 499);
    for art in both.furnace.iter().chain(&both.day).chain(&both.night) {
        assert!(Gallery::default().picture(*art).is_some());
    }
}

#[test]
fn sprites_move_and_stay_inside_their_zone() {
    let herds = scene(
        &Pack::classic(),
        include_str!("../../../../tests/scripts/middle.txt"),
    )
    .herds;
    assert!(herds.len() > 5);
    for (herd, seconds) in herds
        .iter()
        .flat_map(|it| (0..60).map(move |time| (it, f64::from(time))))
    {
        let [left, top, width, height] = herd.area.map(|it| f64::from(it) / 100.0);
        let Sprite { x, y, .. } = herd.sprite(herd.count - 1, seconds);
        assert!((left..=left + width).contains(&x) && (top..=top + height).contains(&y));
        assert_ne!(x, herd.sprite(herd.count - 1, seconds + 0.5).x);
    }
}

#[test]
fn every_built_in_pack_has_a_backdrop_of_its_own_and_so_has_an_older_save_of_it() {
    let day = |pack: &Pack| scene(pack, "").day;
    let days: std::collections::BTreeSet<_> = builtin::names()
        .map(|it| day(&Pack::find(it.as_ref()).unwrap()))
        .collect();
    assert_eq!(days.len(), builtin::names().count());

    let released = Pack::parse(
        include_str!("../../../../tests/released/1/files/classic.toml"),
        "",
    )
    .unwrap();
    assert_eq!(day(&released), day(&Pack::classic()));
}

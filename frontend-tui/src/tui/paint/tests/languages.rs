//! Every screen in the pseudo-language, at 80 by 24.

use std::collections::BTreeSet;

use super::*;

const LABYRINTH: &str = "repack labyrinth";
const MORE_SCREENS: &[(&str, &str, &str)] = &[
    ("gate", LABYRINTH, "m"),
    ("descent", LABYRINTH, "m\n"),
    ("town", LABYRINTH, "T"),
    ("talk", LABYRINTH, "T\n"),
    ("opus", "repack opus", ""),
    ("race", EARLY, "f"),
    ("league", "", "L"),
];

/// The names of keys, and what a player types or has named.
const UNTRANSLATED: &str = "Athanor Ctrl Delete End Enter Esc Home PgDn PgUp Shift Space Tab \
    first max ctrl speed jsonl terminal best casual greedy lazy \
    bellows classic hive homunculi labyrinth opus saltmarsh the contributors \
    action activate buy factory next previous quantity sell type upgrade use";

const HALF_A_HASH: usize = 32;

fn screen(language: &str, script: &str, keys: &str) -> (View, String) {
    let view = Scene::in_language(language, script, keys).app.view();
    let shown = text(&paint(&view, Theme::Full, 80, 24).1);
    (view, shown)
}

/// The words without an accent, paths and hashes aside.
fn english_in(screen: &str) -> BTreeSet<&str> {
    screen
        .split_whitespace()
        .filter(|it| {
            !it.contains("settings.toml")
                && it.chars().filter(char::is_ascii_hexdigit).count() < HALF_A_HASH
        })
        .flat_map(|it| it.split(|it: char| !it.is_alphabetic()))
        .filter(|it| it.len() > 2 && it.is_ascii())
        .filter(|it| !UNTRANSLATED.split(' ').any(|known| known == *it))
        .collect()
}

fn shortened_rows(screen: &str) -> usize {
    screen.lines().filter(|it| it.contains('…')).count()
}

#[test]
fn longer_words_cut_nothing_more_and_leave_nothing_in_english() {
    for &(name, script, keys) in SCREENS.iter().chain(MORE_SCREENS) {
        let (_, english) = screen("en", script, keys);
        let (view, pseudo) = screen("pseudo", script, keys);
        assert!(!english_in(&english).is_empty());
        // The mistakes in a file are told in English, as its keys are.
        if name != "pack_problems" {
            assert_eq!(english_in(&pseudo), BTreeSet::new(), "{name}:\n{pseudo}");
        }
        // An event has one row of the log in any language.
        if name != "village_replay" {
            assert!(
                shortened_rows(&pseudo) <= shortened_rows(&english),
                "{name}:\n{pseudo}"
            );
        }
        if let Some(dialog) = &view.dialog {
            let labels = dialog.buttons.iter().map(|it| &it.label);
            for whole in labels.chain([&dialog.title]) {
                assert!(pseudo.contains(whole), "{name} lacks {whole}:\n{pseudo}");
            }
        }
    }
}

#[test]
fn german_and_japanese_reach_the_interface_and_the_classic_pack() {
    for (language, air, help) in [("de", "Luft", "Hilfe"), ("ja", "空", "説")] {
        let (_, shown) = screen(language, MIDDLE, "");
        assert!(
            shown.contains(air) && shown.contains(help) && !shown.contains("Butterfly"),
            "{shown}"
        );
    }
}

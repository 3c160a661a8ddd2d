//! Every screen, painted from a real game.

mod languages;

use std::sync::Arc;

use athanor_core::flow::{App, Launch};
use athanor_core::input::{Frontend, Key};
use athanor_core::pack::Pack;
use athanor_core::session::{ManualClock, Saves, Script};
use athanor_core::units::Timestamp;
use ratatui::style::Color;
use tempfile::TempDir;

use super::*;

const EARLY: &str =
    "use breathe 10\nbuy butterfly\nwait 3m\nbuy butterfly 3\nbuy albatros\nwait 70s";
const MIDDLE: &str = include_str!("../../../../../tests/scripts/middle.txt");
const ABOUT_TO_WIN: &str = include_str!("../../../../../tests/scripts/about-to-win.txt");
const TWO_LIVES: &str = include_str!("../../../../../tests/scripts/two-lives.txt");
const HIVE: &str = include_str!("../../../../../tests/scripts/hive.txt");
const VILLAGE: &str = include_str!("../../../../../tests/scripts/village.txt");
const PRESTIGE: &str = include_str!("../../../../../tests/scripts/prestige.txt");
const CHAIN: &str = include_str!("../../../../../tests/scripts/chain.txt");

/// A name, the game, and the keys that lead to the screen.
const SCREENS: &[(&str, &str, &str)] = &[
    ("first_breath", "", ""),
    ("refusal", EARLY, "x2"),
    ("all_factories", MIDDLE, "Xj"),
    ("a_tab_with_upgrades", MIDDLE, "ljjjjjj"),
    ("details", MIDDLE, "ji"),
    ("help", EARLY, "?"),
    ("typed_count", EARLY, "c1.5\n"),
    ("undo_question", EARLY, "u"),
    ("restart_question", ABOUT_TO_WIN, "hG\n"),
    ("victory", ABOUT_TO_WIN, "hG\ny"),
    ("export_prompt", ABOUT_TO_WIN, "hG\nye"),
    ("replay", MIDDLE, "wt15m\n"),
    ("replay_help", MIDDLE, "w?"),
    ("replay_undo_question", MIDDLE, "wkku"),
    ("import_prompt", EARLY, "si"),
    ("picker", EARLY, "s"),
    ("picker_help", EARLY, "s?"),
    ("pack_choice", EARLY, "sn"),
    ("name_prompt", EARLY, "sn\n"),
    ("command_prompt", EARLY, ":speed 10"),
    (
        "pack_problems",
        EARLY,
        ":repack ../tests/packs/broken.toml\n",
    ),
    ("hive", HIVE, "jj"),
    ("hive_meadow", HIVE, "lG"),
    ("village", VILLAGE, "G"),
    ("village_replay", VILLAGE, "wG"),
    ("standing_order", VILLAGE, "jjjjK"),
    ("prestige", PRESTIGE, "j"),
    ("reset_question", PRESTIGE, "j\n"),
    ("challenges", PRESTIGE, "C"),
    ("journal", PRESTIGE, "J"),
    ("chain", CHAIN, "G"),
    ("chain_chart", CHAIN, "d"),
    ("achievements", HIVE, "t"),
    ("stores", HIVE, "v"),
    ("tutorial", "", "bbbbbbbbbb1H"),
    ("chart", MIDDLE, "d"),
    ("chart_of_one_rate", MIDDLE, "djmstt"),
    ("splits", TWO_LIVES, "dl"),
    ("lives", TWO_LIVES, "dll"),
    ("sessions", TWO_LIVES, "s\ndh"),
    ("statistics_help", EARLY, "d?"),
    ("settings", MIDDLE, ",\n"),
    ("key_bindings", EARLY, ",bj\nz f5\n"),
    ("key_prompt", EARLY, ",b\nctrl+z\n"),
    ("advice", EARLY, "a"),
    ("queue", EARLY, "jx+jjjX+G+yo"),
    ("autopilot", EARLY, "pjjr"),
    ("bots_paused", EARLY, "pjj\nj+1u"),
    ("delete_question", EARLY, "sd"),
    ("deleted", EARLY, "sc\ndy"),
];

struct Scene {
    app: App,
    clock: Arc<ManualClock>,
    _folder: TempDir,
}

impl Scene {
    fn new(script_text: &str, keys: &str) -> Self {
        Self::in_language("en", script_text, keys)
    }

    fn in_language(language: &str, script_text: &str, keys: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut script = Script::new(&Pack::classic()).unwrap();
        script.run(script_text).unwrap();
        script
            .session()
            .copy_to(&folder.path().join("first.athanor"))
            .unwrap();

        let settings = folder.path().join("settings.toml");
        std::fs::write(&settings, format!("language = '{language}'")).unwrap();
        let clock = Arc::new(ManualClock::new(Timestamp::SIMULATION_START));
        let mut launch = Launch::new(Frontend::Terminal, Saves::in_folder(folder.path()));
        // A snapshot cannot hold the file's path.
        if language != "en" {
            launch = launch.with_settings(settings).in_users_language();
        }
        let mut app = launch.with_clock(clock.clone()).inline();
        keys.chars().for_each(|key| {
            app.input(if key == '\n' {
                Key::Enter
            } else {
                Key::Char(key)
            })
        });
        Self {
            app,
            clock,
            _folder: folder,
        }
    }
}

fn paint(view: &View, theme: Theme, width: u16, height: u16) -> (Painter, Buffer) {
    let (mut painter, mut buffer) = (
        Painter::new(theme),
        Buffer::empty(Rect::new(0, 0, width, height)),
    );
    painter.paint(view, &mut buffer);
    (painter, buffer)
}

fn text(buffer: &Buffer) -> String {
    let rows = buffer.content.chunks(buffer.area.width.into());
    let rows = rows.map(|row| {
        row.iter()
            .map(|cell| cell.symbol())
            .collect::<String>()
            .trim_end()
            .to_owned()
    });
    rows.collect::<Vec<_>>().join("\n")
}

#[test]
fn every_screen_looks_as_it_did_at_80_by_24() {
    for &(name, script, keys) in SCREENS {
        let (_, buffer) = paint(&Scene::new(script, keys).app.view(), Theme::Full, 80, 24);
        insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false }, {
            insta::assert_snapshot!(name, text(&buffer));
        });
    }
}

#[test]
fn the_screens_that_time_brings_look_as_they_did() {
    for (name, keys, time) in [
        ("catching_up", "pjjr\n", "20d"),
        ("while_away", "jj+", "3d"),
        ("attract", "s", "100s"),
    ] {
        let mut scene = Scene::new(EARLY, keys);
        scene.clock.advance(time.parse().unwrap());
        scene.app.pump();
        insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false }, {
            insta::assert_snapshot!(name, text(&paint(&scene.app.view(), Theme::Full, 80, 24).1));
        });
    }
}

#[test]
fn a_chosen_theme_colours_every_cell_unless_colour_is_off() {
    let view = Scene::new(EARLY, ",j\n").app.view();
    let is_own = |cell: &ratatui::buffer::Cell| cell.fg == Color::Reset || cell.bg == Color::Reset;
    assert!(
        !paint(&view, Theme::Palette, 80, 24)
            .1
            .content
            .iter()
            .any(is_own)
    );
    assert!(
        paint(&view, Theme::None, 80, 24)
            .1
            .content
            .iter()
            .all(is_own)
    );
}

#[test]
fn other_sizes_look_as_they_did() {
    let view = Scene::new(MIDDLE, "Xj").app.view();
    for (name, width, height) in [("large", 140, 40), ("small", 50, 20)] {
        insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false }, {
            insta::assert_snapshot!(name, text(&paint(&view, Theme::Full, width, height).1));
        });
    }
}

#[test]
fn every_screen_fits_any_window_and_needs_no_colour() {
    for &(name, script, keys) in SCREENS {
        let view = Scene::new(script, keys).app.view();
        for width in [0, 1, 2, 9, 35, 36, 37, 45, 61, 79, 119, 120, 300] {
            for height in [0, 1, 2, 13, 14, 15, 23, 29, 70] {
                let (_, buffer) = paint(&view, Theme::None, width, height);
                let is_plain = buffer
                    .content
                    .iter()
                    .all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset));
                assert!(is_plain, "{name} at {width} by {height}");
            }
        }
    }
}

#[test]
fn clicks_select_buy_and_answer_but_never_reach_under_a_dialog() {
    let mut scene = Scene::new(EARLY, "");
    let mut click = |label: &str| {
        let (painter, buffer) = paint(&scene.app.view(), Theme::None, 80, 24);
        let screen = text(&buffer);
        let (y, row) = (0..)
            .zip(screen.lines())
            .filter(|(_, row)| row.contains(label))
            .last()
            .unwrap();
        let x = row[..row.find(label).unwrap()].chars().count() as u16;
        painter
            .input_at(Position::new(x, y))
            .into_iter()
            .for_each(|input| scene.app.input(input));
        text(&paint(&scene.app.view(), Theme::None, 80, 24).1)
    };
    assert!(click("u undo").contains("Undo Albatros?"));
    assert!(click("Butterfly ").contains("Undo Albatros?"));
    assert!(!click("Cancel").contains("Undo Albatros?"));
    assert!(click("4 Dragonfly").contains("▸4 Dragonfly"));
    assert!(click("25%").contains("[25%]"));
    assert!(click("4 Dragonfly").contains("Bought Dragonfly."));
    assert!(click("Great Work").contains("Second Pinch"));
}

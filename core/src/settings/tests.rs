use std::fs;

use athanor_rules::document;
use athanor_rules::words::Worded;

use super::*;
use crate::input::{Keymap, Scope};

fn file_with(bytes: impl AsRef<[u8]>) -> (tempfile::TempDir, SettingsFile) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.toml");
    fs::write(&path, bytes).unwrap();
    (folder, SettingsFile::new(path, Frontend::Terminal))
}

fn text_of(file: &SettingsFile) -> String {
    fs::read_to_string(file.path()).unwrap()
}

#[test]
fn a_file_from_notepad_reads_like_a_clean_one() {
    let text = "\u{feff}notation = 'short'\r\nredraw = 5\r\nkeys.terminal.undo = 'Ctrl+Y'\r\n";
    let (_folder, file) = file_with(
        text.encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<_>>(),
    );
    let settings = file.load().unwrap();
    assert_eq!(
        (settings.notation, settings.redraw),
        (Some(Notation::Short), Some(5))
    );
    assert_eq!(settings.keys.of(Action::Undo).unwrap(), [Key::Ctrl('y')]);
}

#[test]
fn a_key_that_is_set_is_taken_from_its_default_but_never_from_a_dialog() {
    let (_folder, file) = file_with("[keys.terminal]\nundo = ['2', 'x']\nquit = []\nup = 'y'");
    let keymap = |scope| Keymap::new(scope, file.load().unwrap().keys);
    let game = keymap(Scope::Game);
    let actions = ['2', '3', 'u', 'q', 'y'].map(|key| game.action(Key::Char(key)));
    assert_eq!(
        actions,
        [
            Some(Action::Undo),
            Some(Action::BuyFactory(2)),
            None,
            None,
            Some(Action::Up)
        ]
    );
    assert_eq!(game.key(Action::BuyFactory(1)), None);
    assert_eq!(game.key(Action::NextQuantity), Some(Key::Char(']')));
    assert_eq!(game.action(Key::Ctrl('c')), Some(Action::Quit));
    assert_eq!(
        keymap(Scope::Dialog).action(Key::Char('y')),
        Some(Action::Confirm)
    );
}

#[test]
fn every_mistake_names_its_line_and_the_file_is_left_alone() {
    let text = "notation = 'thres'\nredraw = 0\n[keys.terminal]\nundu = 'z'\nredo = ['ctrl-y', 'ctrl+z', 'z']\nhint = 'z'\n[keys.desktop]\nundo = 'tab'\n";
    let (folder, file) = file_with(text);
    let report = file
        .load()
        .unwrap_err()
        .to_string()
        .replace(&*folder.path().to_string_lossy(), "");
    insta::assert_snapshot!(report);
    assert!(
        file.keep(&Change::Theme(Theme::Dark))
            .unwrap_err()
            .word(crate::words::english())
            .contains("has a mistake")
    );
    assert_eq!(text_of(&file), text);
}

#[test]
fn a_change_keeps_the_comments_and_everything_else() {
    let (_folder, file) =
        file_with("# Mine\ntheme = 'light' # by day\n\n[keys.desktop]\nundo = 'u'\n");
    let changes = [
        Change::Theme(Theme::Dark),
        Change::Notation(Notation::Scientific),
        Change::Redraw(Some(2)),
        Change::Animations(false),
        Change::Keys(Action::Hint, Some(vec![Key::F(5)])),
        Change::Keys(Action::Undo, Some(vec![Key::Char('"'), Key::Left])),
        Change::Keys(Action::Hint, None),
    ];
    let mut expected = file.load().unwrap();
    for change in changes {
        file.keep(&change).unwrap();
        expected.change(change);
        assert_eq!(file.load().unwrap(), expected);
    }
    insta::assert_snapshot!(text_of(&file), @r#"
    # Mine
    theme = "dark" # by day
    notation = "scientific"
    redraw = 2
    animations = false

    [keys.desktop]
    undo = 'u'

    [keys.terminal]
    undo = ['"', "left"]
    "#);
}

#[test]
fn keys_can_be_added_to_an_inline_table() {
    let (_folder, file) = file_with("keys = { desktop = { undo = 'u' } }");
    file.keep(&Change::Keys(Action::Undo, Some(Vec::new())))
        .unwrap();
    assert_eq!(file.load().unwrap().keys.of(Action::Undo), Some(&[][..]));
}

#[cfg(unix)]
#[test]
fn a_linked_file_stays_a_link() {
    let (folder, target) = file_with("");
    let link = folder.path().join("link.toml");
    std::os::unix::fs::symlink(target.path(), &link).unwrap();
    SettingsFile::new(link, Frontend::Terminal)
        .keep(&Change::Redraw(None))
        .unwrap();
    assert_eq!(text_of(&target), "redraw = \"auto\"\n");
}

/// The names are a file format, so an action that is renamed has to fail here.
#[test]
fn the_manual_has_every_key_and_the_name_of_every_action() {
    let manual = include_str!("../../../docs/settings.md");
    crate::fixtures::assert_all_keys_in(&document::schema("", file::KEYS), manual);
    for it in Settings::standard(Frontend::Terminal).keys.rebindable() {
        assert!(
            manual.contains(&format!("`{}`", it.action.name())),
            "{}",
            it.action.name()
        );
    }
}

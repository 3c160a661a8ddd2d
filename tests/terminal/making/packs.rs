//! The pack tools.

use std::fs;

use serde_json::json;

use crate::home::Home;

fn with_template(file: &str) -> (Home, String) {
    let home = Home::new();
    home.run(&["pack", "new", file]).success();
    let text = fs::read_to_string(home.path().join(file)).expect("the template");
    (home, text)
}

#[test]
fn pack_new_overwrites_nothing() {
    let (home, _) = with_template("my.toml");
    assert_eq!(
        home.run(&["pack", "new", "my.toml"]).failure(),
        "2 athanor: my.toml already exists; choose another name"
    );
}

#[test]
fn a_pack_reads_alike_however_it_was_saved() {
    let (home, text) = with_template("my.toml");
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let head = || {
        home.run(&["script", "-", "--pack", "my.toml", "--json"])
            .json()["head"]
            .clone()
    };
    let clean = head();
    for bytes in [
        windows.clone().into_bytes(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ] {
        fs::write(home.path().join("my.toml"), bytes).unwrap();
        assert_eq!(head(), clean);
    }
}

#[test]
fn a_load_error_looks_the_same_wherever_a_pack_is_loaded() {
    let (home, text) = with_template("my.toml");
    fs::write(
        home.path().join("my.toml"),
        text.replace("limit = 500", "limti = 500"),
    )
    .unwrap();
    let check = home.run(&["pack", "check", "my.toml"]);
    assert_eq!((check.status, check.stdout.contains("^^^^^")), (1, true));

    home.run(&["new", "game"]).success();
    for args in [
        &["new", "other", "--pack", "my.toml"][..],
        &["do", "game", "repack my.toml"],
        &["pack", "install", "my.toml"],
    ] {
        assert_eq!(
            home.run(args).failure(),
            format!(
                "2 athanor: the pack my.toml has a problem\n\n{}",
                check.stdout.trim_end()
            )
        );
    }
    let json: serde_json::Value =
        serde_json::from_str(&home.run(&["pack", "check", "my.toml", "--json"]).stdout).unwrap();
    assert_eq!(
        json["problems"],
        json!([{
            "level": "error", "file": "my.toml", "line": 17, "column": 1, "text": "limti",
            "message": "unknown key `limti`", "hint": "did you mean `limit`?",
        }])
    );
}

#[test]
fn an_installed_pack_brings_its_art_and_is_found_by_name() {
    let (home, text) = with_template("friend/pack.toml");
    fs::write(
        home.path().join("friend/pack.toml"),
        text.replace("limit = 500", "icon = 'apple.svg'"),
    )
    .unwrap();
    fs::write(home.path().join("friend/apple.svg"), "<svg/>").unwrap();
    fs::write(home.path().join("friend/diary.txt"), "private").unwrap();
    home.run(&["pack", "install", "friend"]).success();
    assert!(
        home.run(&["pack", "install", "friend"])
            .failure()
            .contains("add --replace")
    );
    assert!(
        home.run(&["pack", "install", "friend", "--name", "../up"])
            .failure()
            .contains("--name")
    );
    home.run(&["pack", "install", "friend/pack.toml", "--replace"])
        .success();
    fs::remove_dir_all(home.path().join("friend")).unwrap();

    let installed = home.path().join("data/athanor/packs/friend");
    assert_eq!(
        (
            installed.join("apple.svg").exists(),
            installed.join("diary.txt").exists()
        ),
        (true, false)
    );
    assert!(
        home.run(&["pack", "list"])
            .success()
            .contains("friend     Orchard      installed")
    );
    assert!(
        home.run(&["new", "game", "--pack", "friend"])
            .success()
            .contains("Orchard")
    );
    assert!(
        home.run(&["new", "x", "--pack", "freind"])
            .failure()
            .contains("did you mean `friend`?")
    );
}

#[test]
fn a_repacked_save_replays_after_the_file_is_gone() {
    let (home, text) = with_template("Old #1.toml");
    home.run(&["new", "game", "--pack", "Old #1.toml"])
        .success();
    home.run(&["do", "game", "grant apples 400"]).success();
    fs::write(
        home.path().join("Old #1.toml"),
        text.replace("limit = 500", "limit = 300"),
    )
    .unwrap();
    assert_eq!(
        home.run(&["do", "game", "REPACK 'Old #1.toml' # lower"])
            .success(),
        "Took up the pack Orchard as it is now. You lost 100 apples. Undo takes it back.\n"
    );

    fs::remove_file(home.path().join("Old #1.toml")).unwrap();
    assert_eq!(
        home.run(&["status", "game", "--json"]).json()["resources"]["apples"],
        "300"
    );
    home.run(&["do", "game", "undo"]).success();
    assert_eq!(
        home.run(&["status", "game", "--json"]).json()["resources"]["apples"],
        "400"
    );
    assert!(home.run(&["audit", "game"]).success().contains("repack"));
}

//! Files that a released binary made, and what it printed about them. See `tests/released`.

use std::fs;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_json::Value;

use crate::home::Home;

/// Released results that were wrong. Each has how the command starts, and the JSON values that may
/// differ, or the word from which on the text may.
#[rustfmt::skip]
const CORRECTIONS: &[(&str, &[&str])] = &[
    // What a life gained before its first command was off the clock.
    ("simulate --pack hive.toml", &["runs.time_ms"]),
    ("audit random-", &["sources.lives.time_ms", "sources.lives.splits.time_ms", "life 2"]),
    ("audit random-4", &["rankings.apart.time_ms"]),
    ("audit . --csv", &["./random-4"]),
    // Bots overlooked upgrades that more factories would reveal.
    ("simulate --pack hive.toml", &["runs.commands", "runs.head", "runs.first_bought", "runs.longest_waits", "runs.lost", "runs.never_bought"]),
    ("simulate --pack template.toml", &["runs.commands", "runs.head", "runs.first_bought.time_ms", "runs.longest_waits", "runs.lost"]),
    // The built-in packs have new words and scenes. Their text is part of the first event, and so of the head.
    ("script classic.txt --pack classic --json", &["head"]),
    ("script hive.txt --pack hive --json", &["head"]),
    // What happened after a win counted against it.
    ("audit random-", &["rankings.apart.marks"]),
];

#[derive(Deserialize)]
struct Printed {
    args: Vec<String>,
    status: i32,
    stdout: String,
}

/// Each release's folder, with a home that holds a copy of its files.
fn releases() -> Vec<(PathBuf, Home)> {
    let all = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/released");
    let folders = entries(&all).filter(|path| path.join("files").is_dir());
    let with_home = |folder: PathBuf| {
        let home = Home::new();
        copy(&folder.join("files"), home.path());
        (folder, home)
    };
    let releases: Vec<_> = folders.map(with_home).collect();
    assert!(!releases.is_empty());
    releases
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(folder).expect("a folder");
    entries.map(|entry| entry.expect("an entry").path())
}

fn copy(from: &Path, to: &Path) {
    for path in entries(from) {
        let target = to.join(path.file_name().expect("a name"));
        if path.is_dir() {
            fs::create_dir(&target).expect("a new folder");
            copy(&path, &target);
        } else {
            fs::copy(&path, &target).expect("a copy");
        }
    }
}

fn names(home: &Home, extension: &str) -> Vec<String> {
    let files = entries(home.path()).filter(|path| path.extension() == Some(extension.as_ref()));
    let names: Vec<_> = files
        .filter_map(|path| Some(path.file_name()?.to_str()?.to_owned()))
        .collect();
    assert!(!names.is_empty());
    names
}

/// Where `now` differs from `released`, other than by having more keys.
fn difference(released: &Value, now: &Value) -> Option<String> {
    match (released, now) {
        (Value::Object(released), Value::Object(now)) => {
            released.iter().find_map(|(key, value)| match now.get(key) {
                Some(now) => Some(format!(".{key}{}", difference(value, now)?)),
                None => Some(format!(".{key} is gone")),
            })
        }
        (Value::Array(released), Value::Array(now)) if released.len() == now.len() => (0..)
            .zip(released.iter().zip(now))
            .find_map(|(at, (released, now))| {
                Some(format!("[{at}]{}", difference(released, now)?))
            }),
        _ => (released != now).then(|| format!(" was {released}, and is {now}")),
    }
}

/// A path goes through every entry of an array.
fn remove(value: &mut Value, path: &str) {
    match (value, path.split_once('.')) {
        (Value::Array(items), _) => items.iter_mut().for_each(|it| remove(it, path)),
        (Value::Object(fields), Some((key, rest))) => fields
            .get_mut(key)
            .into_iter()
            .for_each(|it| remove(it, rest)),
        (Value::Object(fields), None) => _ = fields.remove(path),
        _ => {}
    }
}

fn objects(text: &str) -> Value {
    let stream = serde_json::Deserializer::from_str(text).into_iter();
    Value::Array(stream.collect::<Result<_, _>>().expect("JSON"))
}

#[test]
fn released_commands_print_the_same() {
    for (folder, home) in releases() {
        let cases = fs::read_to_string(folder.join("printed.jsonl")).unwrap();
        assert!(!cases.is_empty());
        for line in cases.lines() {
            let case: Printed = serde_json::from_str(line).unwrap();
            let args: Vec<_> = case.args.iter().map(String::as_str).collect();
            let run = home.run(&args);
            let released = case.stdout;
            let corrections = CORRECTIONS
                .iter()
                .filter(|(start, _)| args.join(" ").starts_with(start));
            let corrected: Vec<_> = corrections.flat_map(|(_, paths)| *paths).collect();
            assert_eq!(run.status, case.status, "{args:?}: {}", run.stderr);
            if args.contains(&"--json") {
                let mut released = objects(&released);
                for path in corrected {
                    remove(&mut released, path);
                }
                let found = difference(&released, &objects(&run.stdout));
                assert_eq!(found, None, "{args:?}");
            } else {
                let [now, released] = [run.stdout, released].map(|mut text| {
                    text.truncate(
                        corrected
                            .iter()
                            .find_map(|it| text.find(**it))
                            .unwrap_or(text.len()),
                    );
                    text
                });
                assert_eq!(now, released, "{args:?}");
            }
        }
    }
}

#[test]
fn the_comparison_allows_new_keys_and_nothing_else() {
    let differs = |now| difference(&objects(r#"{"a":[1],"b":null}"#), &objects(now)).is_some();
    assert!(!differs(r#"{"a":[1],"b":null,"c":2}"#));
    assert!(differs(r#"{"a":[1]}"#));
    assert!(differs(r#"{"a":[2],"b":null}"#));
    assert!(differs(r#"{"a":[1,1],"b":null}"#));
}

#[test]
fn released_saves_and_recordings_play_on() {
    for (_, home) in releases() {
        for recording in names(&home, "jsonl") {
            let save = format!("{recording}.athanor");
            home.run(&["import", &recording, &save]).success();
        }
        for save in names(&home, "athanor") {
            let state = || home.run(&["replay", &save, "--json"]).json();
            let released = state();
            let last = format!("@{}", released["events"]);

            // In a pause, undo and redo have to come back to exactly the same holdings.
            home.run(&["do", &save, "speed 0"]).success();
            home.run(&["do", &save, "grant bonus 1"]).success();
            let before = state();
            for command in ["undo", "undo", "redo", "redo"] {
                home.run(&["do", &save, command]).success();
            }
            for key in ["resources", "rates", "factories", "upgrades", "restarts"] {
                assert_eq!(state()[key], before[key], "{save}");
            }
            home.run_with(&["play", "--plain", &save], b"speed 1\nlook\n")
                .success();

            let then = home.run(&["replay", &save, "--at", &last, "--json"]).json();
            assert_eq!(then, released, "{save}");
            home.run(&["audit", &save, "--every-tick"]).success();
        }
    }
}

#[cfg(unix)]
#[test]
fn released_settings_hold() {
    for (_, home) in releases() {
        let config = home.path().join("config/athanor");
        fs::create_dir_all(&config).unwrap();
        fs::copy(
            home.path().join("settings.toml"),
            config.join("settings.toml"),
        )
        .unwrap();
        home.run(&["new", "first"]).success();
        let mut game = crate::pty::Pty::start(&home);
        game.expect("4,000 air").send("z").expect("Used Breathe");
    }
}

//! Each way of tampering with a history, and where the audit catches it.

use std::fs;

use athanor_core::log::Source;
use athanor_replays::Options;
use rusqlite::Connection;
use serde_json::{Value, json};

use crate::forge::{Folder, audit, reference, rehash, review};

/// Rows: 0 created @1, 1 use @2, 2 buy @3, 3 ticks @4, 4 buy @204, 5 away @205, 6 undo @206.
const GAME: &str = "use breathe 10\nbuy butterfly\nwait 20s\nbuy butterfly\naway 1h\nundo";

type Edit = fn(&mut Vec<Value>);

fn caught(audit: &Value) -> String {
    assert_eq!(audit["verdict"], "invalid", "{audit}");
    format!(
        "{} @{}",
        audit["failure"]["check"].as_str().expect("a check"),
        audit["failure"]["event"]
    )
}

fn edited(edit: Edit, with_fresh_hashes: bool) -> Value {
    let (folder, mut rows) = (Folder::new(), Folder::rows(GAME));
    edit(&mut rows);
    if with_fresh_hashes {
        rehash(&mut rows);
    }
    audit(folder.recording("edited.jsonl", &rows))
}

fn shift(row: &mut Value, ms: i64) {
    row["at"] = json!(row["at"].as_i64().expect("an instant") + ms);
}

#[test]
fn the_documented_format_is_enough_to_hash_a_recording_again() {
    let audit = edited(|_| {}, true);
    assert_eq!(
        (&audit["verdict"], &audit["head"]),
        (&json!("valid"), &Folder::rows(GAME)[6]["hash"])
    );
}

#[test]
fn a_changed_dropped_inserted_or_reordered_row_is_named() {
    let edits: [(Edit, &str); 7] = [
        (|rows| rows[1]["data"]["count"] = json!(9), "chain @2"),
        (|rows| shift(&mut rows[4], 1), "chain @204"),
        (|rows| rows[2]["actor"] = json!("queue"), "chain @3"),
        (|rows| drop(rows.remove(4)), "numbering @204"),
        (|rows| rows.insert(2, rows[1].clone()), "numbering @3"),
        (|rows| rows.swap(1, 2), "numbering @2"),
        (
            |rows| rows[4]["data"]["note"] = json!("hidden"),
            "format @204",
        ),
    ];
    for (edit, expected) in edits {
        assert_eq!(caught(&edited(edit, false)), expected);
    }
}

#[test]
fn a_forgery_with_fresh_hashes_is_caught_by_the_rule_that_it_breaks() {
    let edits: [(Edit, &str); 14] = [
        (|rows| rows[3]["data"]["late"] = json!(201), "clock @4"),
        (|rows| shift(&mut rows[5], 100), "clock @205"),
        (
            |rows| {
                shift(&mut rows[5], 1);
                rows[5]["data"]["ms"] = json!(3_600_001)
            },
            "clock @205",
        ),
        (|rows| rows[4]["data"]["count"] = json!(2), "rules @204"),
        (|rows| rows.swap(1, 2), "rules @2"),
        (|rows| rows[6]["data"]["target"] = json!(3), "rules @206"),
        (|rows| rows[3]["count"] = json!(10u64.pow(18)), "rules @4"),
        (|rows| rows[3]["data"]["ms"] = json!(1000), "clock @4"),
        (|rows| rows[3]["count"] = json!(300), "clock @4"),
        (
            |rows| rows[5]["data"]["ms"] = json!(7_200_000),
            "clock @205",
        ),
        (|rows| shift(&mut rows[4], 5000), "clock @204"),
        (|rows| shift(&mut rows[4], -1), "clock @204"),
        (
            |rows| rows[6] = json!({ "count": 1, "at": rows[6]["at"], "actor": "player", "kind": "closed", "data": { "opened": 2 } }),
            "sessions @206",
        ),
        (
            |rows| {
                rows[0]["data"]
                    .as_object_mut()
                    .map(|data| data.remove("simulated"));
                (rows[5]["kind"], rows[5]["data"]) = (json!("anchor"), json!({}));
            },
            "clock @205",
        ),
    ];
    for (edit, expected) in edits {
        assert_eq!(caught(&edited(edit, true)), expected);
    }
}

#[test]
fn every_tick_of_a_run_may_be_late() {
    assert_eq!(
        edited(|rows| rows[3]["data"]["late"] = json!(200), true)["verdict"],
        "valid"
    );
}

#[test]
fn an_absence_past_the_limit_is_caught_even_if_the_clock_agrees() {
    let folder = Folder::new();
    let pack = folder.file(
        "limited.toml",
        format!(
            "offline-limit = '10m'\n{}",
            athanor_core::pack::Pack::TEMPLATE
        ),
    );
    let mut rows = Folder::rows(&format!("repack {}\naway 1h", pack.display()));
    rows[2]["data"]["ms"] = json!(3_600_000);
    rehash(&mut rows);
    assert_eq!(
        caught(&audit(folder.recording("forged.jsonl", &rows))),
        "clock @3"
    );
}

#[test]
fn more_ticks_than_can_be_folded_singly_are_not_judged_that_way() {
    let (folder, mut rows) = (Folder::new(), Folder::rows("wait 1s"));
    rows[1]["count"] = json!(2_000_000_000u64);
    shift(&mut rows[1], 200_000_000_000 - 1000);
    rehash(&mut rows);
    let path = folder.recording("long.jsonl", &rows);
    assert_eq!(audit(path.clone())["verdict"], "valid");
    let mut options = Options::default();
    options.every_tick = true;
    assert_eq!(
        review(&[path], &options)["sources"][0]["verdict"],
        "unreadable"
    );
}

#[test]
fn a_failure_says_what_was_expected_and_what_was_found() {
    let failure = edited(|rows| rows[4]["data"]["count"] = json!(2), true)["failure"].take();
    assert_eq!(failure["expected"], "an event that the rules allow");
    assert_eq!(
        failure["found"],
        "that Butterfly ×2 needs 23 air, you have 20; affordable in 3 s"
    );
}

#[test]
fn a_recording_that_is_cut_anywhere_is_noticed() {
    let (folder, whole) = (
        Folder::new(),
        fs::read(reference("undo-across-restart.jsonl")).unwrap(),
    );
    let line_ends = whole
        .iter()
        .enumerate()
        .filter(|(_, byte)| **byte == b'\n')
        .map(|(at, _)| at + 1);
    for length in line_ends
        .chain((100..whole.len() - 2).step_by(997))
        .filter(|length| *length < whole.len())
    {
        let audit = audit(folder.file("cut.jsonl", &whole[..length]));
        assert!(
            audit["failure"]["found"]
                .as_str()
                .unwrap()
                .contains("cut off"),
            "{length}: {audit}"
        );
    }
}

#[test]
fn a_tail_that_is_cut_off_with_care_is_caught_only_by_the_expected_hash() {
    let (folder, rows) = (Folder::new(), Folder::rows(GAME));
    let path = folder.recording("short.jsonl", &rows[..6]);
    assert_eq!(audit(path.clone())["verdict"], "valid");

    let mut options = Options::default();
    options.expect = rows[6]["hash"].as_str().and_then(|hash| hash.parse().ok());
    assert_eq!(
        caught(&review(&[path], &options)["sources"][0]),
        "head @205"
    );
}

#[test]
fn a_doctored_snapshot_is_caught_even_with_a_checksum_that_fits() {
    for with_checksum in [false, true] {
        let folder = Folder::new();
        // The reference save's own snapshots are of an earlier version, which is never loaded.
        let path = folder.0.path().join("save.athanor");
        Source::open(&reference("sessions.athanor"))
            .unwrap()
            .import_to(&path)
            .unwrap();
        let save = Connection::open(&path).unwrap();
        save.execute_batch("UPDATE snapshots SET data = json_set(data, '$.state.life.stock[7]', '5000') WHERE seq = 1881").unwrap();
        if with_checksum {
            let sql =
                "SELECT hash, s.data FROM snapshots s JOIN events USING (seq) WHERE seq = 1881";
            let (hash, data): (Vec<u8>, String) = save
                .query_row(sql, [], |row| Ok((row.get(0)?, row.get(1)?)))
                .unwrap();
            let checksum = blake3::hash(&[hash, data.into_bytes()].concat());
            save.execute(
                "UPDATE snapshots SET checksum = ? WHERE seq = 1881",
                [checksum.as_bytes()],
            )
            .unwrap();
        }

        let audit = audit(path);
        assert_eq!(caught(&audit), "snapshot @1881");
        assert_eq!(
            audit["failure"]["expected"],
            r#"snapshot.state.life.stock[7] to be "0""#
        );
        assert_eq!(audit["failure"]["found"], r#""5000""#);
    }
}

#[test]
fn a_change_behind_a_snapshot_is_caught() {
    let folder = Folder::new();
    let path = folder.file(
        "save.athanor",
        fs::read(reference("sessions.athanor")).unwrap(),
    );
    let sql = "DROP TRIGGER events_are_never_changed; UPDATE events SET at = at + 1 WHERE seq = 21";
    Connection::open(&path).unwrap().execute_batch(sql).unwrap();
    assert_eq!(caught(&audit(path)), "chain @21");
}

#[test]
fn an_unknown_kind_is_not_judged() {
    let audit = edited(|rows| rows[4]["kind"] = json!("levitate"), true);
    assert_eq!(
        (&audit["verdict"], &audit["failure"]["event"]),
        (&json!("unreadable"), &json!(204))
    );
    assert!(
        audit["failure"]["found"]
            .as_str()
            .unwrap()
            .contains("`levitate`")
    );
}

#[test]
fn an_authors_tools_are_marked_and_their_clock_is_checked() {
    let folder = Folder::new();
    let limited = format!(
        "offline-limit = '10m'\ntick = '2s'\n{}",
        athanor_core::pack::Pack::TEMPLATE
    );
    let pack = folder.file("limited.toml", limited);
    let game = format!(
        "speed 10\nwait 1s\ngrant air 5\nrepack {}\nwait 5s\naway 1h\nundo\nspeed 0\naway 1h",
        pack.display()
    );
    let rows = Folder::rows(&game);
    let honest = audit(folder.recording("honest.jsonl", &rows));
    let marks: Vec<_> = honest["marks"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| &it["mark"])
        .collect();
    assert_eq!(marks, ["undo", "speed", "grant", "repack", "simulated"]);
    assert_eq!(honest["game_ms"], 10_000 + 40_000 + 600_000 + 10_000);

    // Faster ticks, more than the offline limit, and time in a pause.
    let last_away = rows.iter().rposition(|row| row["kind"] == "away").unwrap();
    for (row, ms) in [(2, 1100), (6, 602_000), (last_away, 100)] {
        let mut forged = rows.clone();
        forged[row]["data"]["ms"] = json!(ms);
        rehash(&mut forged);
        assert_eq!(
            caught(&audit(folder.recording("forged.jsonl", &forged))),
            format!("clock @{}", rows[row]["seq"])
        );
    }
}

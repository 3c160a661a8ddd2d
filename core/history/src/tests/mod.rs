//! The log on real SQLite files.

mod damaged;
mod demanding;
mod other_programs;
mod reading;
mod refusing;
mod renewal;

use std::fs;

use athanor_rules::pack::Pack;
use athanor_rules::units::{Millis, Seq};
use proptest::prelude::*;

use super::*;
use crate::analysis::history_index::HistoryIndexer;
use crate::chain::budget;
use crate::fixture_save::Fixture;
use crate::fixtures::generated::SMALL;
use crate::fixtures::{Step, seeded};
use crate::save::file::COMMAND_PATIENCE;
use crate::session::{Script, SessionError};
use crate::snapshot::Renewal;
use crate::source::recording;

fn head(game: &Fixture) -> Result<Head, LogError> {
    Log::read(&game.path)?.head()
}

fn tamper(game: &Fixture, sql: &str) {
    let unguard = "DROP TRIGGER events_are_never_changed; DROP TRIGGER events_are_never_deleted;";
    game.sql()
        .execute_batch(&format!("{unguard} {sql}"))
        .unwrap();
}

fn exported(game: &Fixture) -> Vec<u8> {
    let mut recording = Vec::new();
    Source::open(&game.path)
        .unwrap()
        .export::<Box<dyn std::error::Error>>(None, &mut recording)
        .unwrap();
    recording
}

/// Puts a scripted game in the fixture's place.
fn scripted(script: &Script) -> Fixture {
    let game = Fixture::new(script.session().head().state().pack());
    fs::remove_file(&game.path).unwrap();
    script.session().copy_to(&game.path).unwrap();
    game
}

fn classic_script(text: &str) -> Script {
    let mut script = Script::new(&Pack::classic()).unwrap();
    script.run(text).unwrap();
    script
}

#[test]
fn sql_cannot_change_replace_or_delete_an_event() {
    let game = Fixture::with_a_butterfly();
    for sql in [
        "UPDATE events SET at = 0",
        "DELETE FROM events",
        "REPLACE INTO events SELECT * FROM events",
    ] {
        assert!(
            game.sql()
                .execute_batch(sql)
                .unwrap_err()
                .to_string()
                .starts_with("events can"),
            "{sql}"
        );
    }
}

#[test]
fn the_chain_follows_the_documented_encoding() {
    let game = Fixture::with_a_butterfly();
    let connection = game.sql();
    let sql = "SELECT concat_ws(char(10), seq, count, at, actor, kind, data) FROM events";
    let mut statement = connection.prepare(sql).unwrap();
    let rows = statement
        .query_map([], |row| row.get::<_, String>(0))
        .unwrap();
    let hash = rows.fold([0; 32], |previous, row| {
        *blake3::hash(&[&previous[..], row.unwrap().as_bytes()].concat()).as_bytes()
    });
    assert_eq!(head(&game).unwrap().hash(), Hash(hash));
}

#[test]
fn a_bad_file_is_refused_by_cause_and_left_as_it_was() {
    type Spoil = fn(&Fixture);
    let cases: [(Spoil, &str); 9] = [
        (
            |game| fs::write(&game.path, "").unwrap(),
            "is an empty file",
        ),
        (
            |game| fs::write(&game.path, "some text ".repeat(99)).unwrap(),
            "is not an Athanor save",
        ),
        (
            |game| tamper(game, "PRAGMA application_id = 7"),
            "is not an Athanor save",
        ),
        (
            |game| tamper(game, "PRAGMA user_version = 0"),
            "is not an Athanor save",
        ),
        (
            |game| tamper(game, "PRAGMA user_version = 2"),
            "has format 2",
        ),
        (
            |game| tamper(game, "UPDATE events SET kind = 'levitate' WHERE seq = 3"),
            "kind `levitate` is unknown",
        ),
        (
            |game| tamper(game, "UPDATE events SET at = at + 1 WHERE seq = 2"),
            "at event @2, the hash does not match",
        ),
        (
            |game| tamper(game, "DELETE FROM events WHERE seq = 2"),
            "at event @2, the next row is numbered @3",
        ),
        (
            |game| fs::write(&game.path, &fs::read(&game.path).unwrap()[..9000]).unwrap(),
            "is damaged or cut off",
        ),
    ];
    for (spoil, cause) in cases {
        let game = Fixture::with_a_butterfly();
        spoil(&game);
        let bytes = fs::read(&game.path).unwrap();

        let message = Log::write(&game.path, COMMAND_PATIENCE)
            .and_then(|log| log.head())
            .unwrap_err()
            .to_string();
        assert!(message.contains(cause), "{message}");
        assert_eq!(fs::read(&game.path).unwrap(), bytes, "{cause}");
    }
}

#[test]
fn a_plain_copy_of_a_save_in_play_is_whole() {
    let game = Fixture::with_a_butterfly();
    let mut session = game.visit();
    session.command(&"undo".parse().unwrap()).unwrap();

    let copy = game.folder.path().join("copy");
    fs::copy(&game.path, &copy).unwrap();
    assert_eq!(&Log::read(&copy).unwrap().head().unwrap(), session.head());
    assert_eq!(fs::read_dir(game.folder.path()).unwrap().count(), 2);
}

#[test]
fn a_reader_sees_past_an_interrupted_commit_without_writing() {
    let game = Fixture::with_a_butterfly();
    let before = head(&game).unwrap();
    let writer = game.sql();
    let spill = "PRAGMA cache_size = 1; BEGIN; INSERT INTO events VALUES (9, 1, 0, '', '', hex(zeroblob(99999)), x'')";
    writer.execute_batch(spill).unwrap();

    let crashed = game.folder.path().join("crashed");
    fs::copy(&game.path, &crashed).unwrap();
    fs::copy(&journals_of(&game.path)[0], &journals_of(&crashed)[0]).unwrap();
    let bytes = fs::read(&crashed).unwrap();

    assert_eq!(Log::read(&crashed).unwrap().head().unwrap(), before);
    assert_eq!(fs::read(&crashed).unwrap(), bytes);
}

#[test]
fn a_reader_that_pauses_holds_up_no_writer() {
    let game = Fixture::with_a_butterfly();
    let log = Log::read(&game.path).unwrap();
    let mut rows = log.rows_from(Seq::FIRST);
    rows.next().unwrap().unwrap();
    game.run("undo");
    assert_eq!(head(&game).unwrap().state().last_event(), Seq::new(4));
}

#[test]
fn a_damaged_or_missing_snapshot_changes_nothing() {
    let script =
        classic_script("use breathe 10\nbuy butterfly\nwait 20s\nbuy butterfly\nundo\nwait 1s");
    let spoils = [
        r#"UPDATE snapshots SET data = replace(data, '"20"', '"99"')"#,
        "UPDATE snapshots SET data = 'nonsense'",
        "UPDATE snapshots SET seq = 2",
        "DROP TABLE snapshots",
    ];
    for spoil in spoils {
        let game = scripted(&script);
        game.sql().execute_batch(spoil).unwrap();
        assert_eq!(&head(&game).unwrap(), script.session().head(), "{spoil}");
        game.run("redo");
    }
}

#[test]
fn loading_starts_from_the_latest_snapshot() {
    let script = classic_script(&"use breathe\n".repeat(400));
    let game = scripted(&script);
    tamper(&game, "DELETE FROM events WHERE seq BETWEEN 2 AND 359");
    assert_eq!(&head(&game).unwrap(), script.session().head());
}

#[test]
fn a_moment_can_fall_inside_a_row() {
    let game = scripted(&classic_script(
        "use breathe 10\nbuy butterfly\nwait 20s\nbuy butterfly\naway 1h",
    ));
    let log = Log::read(&game.path).unwrap();
    let air_at = |moment: &str| {
        let head = log
            .at(moment.parse().unwrap())
            .map_err(|error| error.kind().to_string())?;
        Ok::<_, String>(head.state().resources().next().unwrap().amount.to_string())
    };
    for (moment, air) in [
        ("@2", "10"),
        ("@8", "0.5"),
        ("1250ms", "1.2"),
        ("20s", "9"),
        ("30s", "29"),
    ] {
        assert_eq!(air_at(moment).as_deref(), Ok(air), "{moment}");
    }
    assert!(
        air_at("2h")
            .unwrap_err()
            .starts_with("ends at 1 h 20 s (event @205)")
    );
}

#[test]
fn hundreds_of_nested_undos_fold_without_snapshots() {
    let script = classic_script(
        &["use breathe\n", "undo\n", "redo\n"]
            .map(|line| line.repeat(300))
            .concat(),
    );
    let game = scripted(&script);
    game.sql().execute_batch("DELETE FROM snapshots").unwrap();
    assert_eq!(&head(&game).unwrap(), script.session().head());
}

proptest! {
    #![proptest_config(ProptestConfig { cases: seeded().cases / 4, ..seeded() })]

    #[test]
    fn loading_from_a_snapshot_equals_the_full_fold(pack in SMALL.packs(), steps in SMALL.steps(), share in 0..=100u64) {
        let mut script = Script::new(&pack).unwrap();
        for step in steps {
            match step {
                Step::Wait(time) => script.run(&format!("wait {}ms", time.get())).unwrap(),
                Step::Try(command) => prop_assert!(!matches!(script.command(&command), Err(SessionError::Log(_)))),
            }
        }
        let (game, played) = (scripted(&script), script.session().head());
        let moments = [
            Moment::Time(Millis::new(played.state().time().get() * share / 100)),
            Moment::Event(Seq::new((played.state().last_event().get() * share / 100).max(1))),
        ];
        let load = || {
            let log = Log::read(&game.path).unwrap();
            (log.head().unwrap(), moments.map(|moment| log.at(moment).unwrap()))
        };

        let from_snapshots = load();
        game.sql().execute_batch("DELETE FROM snapshots").unwrap();
        prop_assert_eq!(&from_snapshots, &load());
        prop_assert_eq!(&from_snapshots.0, played);
    }
}

//! Each failure gets its own cause, and the remedy that fits it.

use std::io;
use std::time::Duration;

use super::*;

/// What is wrong with the recording of a short game, once its lines have been spoilt.
fn cause(spoil: impl FnOnce(&mut Vec<String>)) -> String {
    let game = Fixture::with_a_butterfly();
    let text = String::from_utf8(exported(&game)).unwrap();
    let mut lines = text.lines().map(str::to_owned).collect();
    spoil(&mut lines);
    fs::write(&game.path, lines.join("\n")).unwrap();
    let log = Source::open(&game.path).and_then(Source::into_log);
    log.err().unwrap().kind().to_string()
}

#[track_caller]
fn assert_says(message: String, part: &str) {
    assert!(message.contains(part), "{message}");
}

#[test]
fn a_closing_line_has_to_agree_with_the_rows_and_be_the_last() {
    assert_says(cause(|lines| _ = lines.remove(3)), "line 4 closes it at @3");
    assert_says(
        cause(|lines| lines.push(lines[3].clone())),
        "line 6 comes after the closing line",
    );
}

#[test]
fn a_bad_line_is_named_with_what_is_wrong_in_it() {
    assert_says(
        cause(|lines| lines[0] = lines[0].replace(':', ";")),
        "line 1 does not open one",
    );
    assert_says(
        cause(|lines| lines[2] = r#"{"seq":2}"#.to_owned()),
        "line 3 is not a row: missing field `count`; export it again",
    );
    assert_says(
        cause(|lines| lines[0] = lines[0].replace('1', "0")),
        "is not an Athanor save",
    );
}

#[test]
fn a_line_may_have_eight_mebibytes_and_no_more() {
    let with_its_line_feed = |bytes: usize| cause(|lines| lines[2] = "x".repeat(bytes - 1));
    assert_says(with_its_line_feed(8 << 20), "line 3 is not a row");
    assert_says(with_its_line_feed((8 << 20) + 1), "line 3 is longer than");
}

#[test]
fn damage_calls_for_a_repair_and_an_event_from_the_future_for_an_update() {
    for (change, is_repairable, remedy) in [
        ("at = at + 1", true, "; repair copies"),
        ("kind = 'levitate'", false, "; update Athanor"),
    ] {
        let game = Fixture::with_a_butterfly();
        tamper(&game, &format!("UPDATE events SET {change} WHERE seq = 3"));
        let error = head(&game).unwrap_err();
        assert_eq!(error.kind().is_repairable(), is_repairable);
        assert_says(error.to_string(), remedy);
    }
}

#[test]
fn a_missing_taken_locked_or_unwritable_file_is_told_apart() {
    let game = Fixture::with_a_butterfly();
    let kind = |error: Option<LogError>| error.unwrap().kind().clone();
    let log = Log::read(&game.path).unwrap();

    let nowhere = game.folder.path().join("nowhere");
    assert_eq!(kind(Log::read(&nowhere).err()), LogErrorKind::Missing);
    assert_eq!(kind(log.copy_to(&game.path).err()), LogErrorKind::Exists);
    let written = log.connection.execute_batch("CREATE TABLE more (x)");
    assert_eq!(written.map_err(Into::into), Err(LogErrorKind::ReadOnly));

    let holder = game.sql();
    holder.execute_batch("BEGIN EXCLUSIVE").unwrap();
    let impatient = Log::read_within(&game.path, Duration::ZERO);
    assert_eq!(kind(impatient.err()), LogErrorKind::Locked);
}

#[test]
fn a_full_or_read_only_drive_is_named_when_the_system_reports_it() {
    let kind = |cause: io::ErrorKind| LogErrorKind::from(io::Error::from(cause));
    assert_eq!(kind(io::ErrorKind::StorageFull), LogErrorKind::Full);
    assert_eq!(
        kind(io::ErrorKind::ReadOnlyFilesystem),
        LogErrorKind::ReadOnly
    );
}

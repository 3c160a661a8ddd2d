//! Saves that a crash or another program has changed.

use std::path::Path;

use super::*;

fn files_in(game: &Fixture) -> Vec<String> {
    let entries = fs::read_dir(game.folder.path()).unwrap();
    let mut names: Vec<_> = entries
        .map(|it| it.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

/// Leaves the save and its journal as a kill in the middle of a commit does.
fn crash(game: &Fixture) {
    let (writer, journal) = (game.sql(), &journals_of(&game.path)[0]);
    let spill = "PRAGMA cache_size = 1; BEGIN; INSERT INTO events VALUES (99999, 1, 0, '', '', hex(zeroblob(99999)), x'')";
    writer.execute_batch(spill).unwrap();
    let left = [&game.path, journal].map(|path| (path, fs::read(path).unwrap()));
    drop(writer);
    left.into_iter()
        .for_each(|(path, bytes)| fs::write(path, bytes).unwrap());
}

#[test]
fn a_journal_that_another_file_left_is_set_aside_whoever_puts_a_save_there() {
    let long = scripted(&classic_script(&"use breathe\nwait 1s\n".repeat(500)));
    let ways: [fn(&Path, &Path); 3] = [
        |from, to| _ = Source::open(from).unwrap().import_to(to).unwrap(),
        |from, to| Log::read(from).unwrap().copy_to(to).unwrap(),
        |from, to| _ = fs::copy(from, to).unwrap(),
    ];
    for put_in_place in ways {
        let game = Fixture::with_a_butterfly();
        crash(&game);
        fs::remove_file(&game.path).unwrap();
        put_in_place(&long.path, &game.path);

        assert_eq!(head(&game), head(&long));
        game.run("use breathe");
        assert!(exported(&game).len() > exported(&long).len());
        assert_eq!(
            files_in(&game),
            ["game.athanor", "game.athanor-journal.stray-1"]
        );
    }
}

#[cfg(unix)]
#[test]
fn a_crashed_save_is_read_and_played_through_a_symbolic_link() {
    let game = Fixture::with_a_butterfly();
    let (before, link) = (head(&game), game.folder.path().join("link"));
    std::os::unix::fs::symlink(&game.path, &link).unwrap();
    crash(&game);

    assert_eq!(Log::read(&link).unwrap().head(), before);
    assert_eq!(Log::write(&link, COMMAND_PATIENCE).unwrap().head(), before);
    assert_eq!(files_in(&game), ["game.athanor", "link"]);
}

#[test]
fn nothing_is_written_to_tables_that_are_not_ours_and_a_repair_keeps_every_event() {
    let rebuilt = |conflict| {
        format!(
            "DROP VIEW history; ALTER TABLE events RENAME TO old;
             CREATE TABLE events (seq INTEGER PRIMARY KEY, count, at, actor, kind, data, hash, UNIQUE(kind, data) ON CONFLICT {conflict});
             INSERT INTO events SELECT * FROM old; DROP TABLE old"
        )
    };
    for sql in [
        &rebuilt("IGNORE"),
        &rebuilt("REPLACE"),
        "CREATE INDEX slow ON events (length(hex(zeroblob(seq * 1000))))",
        "CREATE UNIQUE INDEX once ON snapshots (game_ms)",
    ] {
        let game = Fixture::with_a_butterfly();
        let (mut open, before) = (game.visit(), head(&game).unwrap());
        game.sql().execute_batch(sql).unwrap();
        let bytes = fs::read(&game.path).unwrap();

        let refused = open.command(&"undo".parse().unwrap());
        assert!(
            matches!(refused, Err(SessionError::Log(it)) if *it.kind() == LogErrorKind::Altered)
        );
        assert!(Log::write(&game.path, COMMAND_PATIENCE).is_err());
        let repair = repair(&game.path, &game.path.with_extension("new")).unwrap();
        assert!(*repair.head() == before && repair.to_string().contains("another program"));
        assert_eq!(fs::read(&game.path).unwrap(), bytes);
    }
}

#[test]
fn a_save_in_wal_is_read_without_a_trace_and_leaves_wal_when_it_is_played() {
    let game = Fixture::with_a_butterfly();
    let before = head(&game);
    game.sql()
        .pragma_update(None, "journal_mode", "WAL")
        .unwrap();
    let bytes = fs::read(&game.path).unwrap();
    assert_eq!(
        (head(&game), files_in(&game)),
        (before, vec!["game.athanor".to_owned()])
    );
    assert_eq!(fs::read(&game.path).unwrap(), bytes);

    // While the other program has it open, the latest commits are only in its WAL.
    let other = game.sql();
    other
        .query_row("SELECT count(*) FROM events", [], |_| Ok(()))
        .unwrap();
    game.run("undo");
    assert_eq!(head(&game).unwrap().state.last_event(), Seq::new(4));
    drop(other);

    game.run("redo");
    let mode: String = game
        .sql()
        .pragma_query_value(None, "journal_mode", |it| it.get(0))
        .unwrap();
    assert_eq!(mode, "delete");
}

#[test]
fn a_commit_asks_the_drive_to_empty_its_cache() {
    let game = Fixture::with_a_butterfly();
    let log = Log::write(&game.path, COMMAND_PATIENCE).unwrap();
    let is_on = log
        .connection
        .pragma_query_value(None, "fullfsync", |it| it.get(0));
    assert_eq!(is_on, Ok(true));
}

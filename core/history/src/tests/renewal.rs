//! Snapshots are taken again when they are outdated or missing.

use super::*;

fn snapshots(game: &Fixture) -> Vec<(i64, String)> {
    let connection = game.sql();
    let sql = "SELECT seq, s.data FROM snapshots s JOIN events USING (seq) WHERE kind <> 'opened'";
    let mut statement = connection.prepare(sql).unwrap();
    let rows = statement.query_map([], |row| Ok((row.get(0)?, row.get(1)?)));
    rows.unwrap().map(Result::unwrap).collect()
}

#[test]
fn a_window_or_a_command_takes_the_same_snapshots_again() {
    // Each undo counts as many rows of work, so this renewal takes several steps. So does checking
    // this many snapshots.
    let script =
        classic_script(&format!("{}undo\n", "use breathe\nwait 1s\n".repeat(8)).repeat(110));
    let spoils = [
        "DROP TABLE snapshots",
        r#"UPDATE snapshots SET data = replace(data, '"version":', '"version":10')"#,
        "DELETE FROM snapshots WHERE seq > 3000",
        "UPDATE snapshots SET data = '{}' WHERE seq = (SELECT max(seq) FROM snapshots)",
    ];
    for (spoil, has_window) in spoils.into_iter().flat_map(|it| [(it, true), (it, false)]) {
        let game = scripted(&script);
        let sound = snapshots(&game);
        game.sql().execute_batch(spoil).unwrap();
        if has_window {
            game.watch(8, &mut [&mut game.window()]);
        } else {
            game.visit().renew_snapshots();
        }
        assert!(snapshots(&game) == sound, "{spoil}, {has_window}");
    }
}

#[test]
fn sound_snapshots_are_left_alone() {
    let game = scripted(&classic_script(&"use breathe\n".repeat(800)));
    let bytes = fs::read(&game.path).unwrap();
    let log = Log::write(&game.path, COMMAND_PATIENCE).unwrap();
    assert!(!Renewal::default().step(&log, &log.head().unwrap()));
    assert_eq!(fs::read(&game.path).unwrap(), bytes);
}

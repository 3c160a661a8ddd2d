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
    // Each undo counts as many rows of work, so this renewal takes several steps.
    let script =
        classic_script(&format!("{}undo\n", "use breathe\nwait 1s\n".repeat(8)).repeat(90));
    let spoils = [
        "DROP TABLE snapshots",
        r#"UPDATE snapshots SET data = replace(data, '"version":', '"version":10')"#,
        "DELETE FROM snapshots WHERE seq > 3000",
    ];
    for (spoil, has_window) in spoils.into_iter().flat_map(|it| [(it, true), (it, false)]) {
        let game = scripted(&script);
        let sound = snapshots(&game);
        game.sql().execute_batch(spoil).unwrap();
        if has_window {
            game.watch(5, &mut [&mut game.window()]);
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

#[test]
fn many_snapshots_are_checked_in_steps_and_a_late_flaw_is_found() {
    let game = scripted(&classic_script(&"use breathe\nundo\n".repeat(110)));
    let sound = snapshots(&game);
    let spoil = "UPDATE snapshots SET data = '{}' WHERE seq = (SELECT max(seq) FROM snapshots)";
    game.sql().execute_batch(spoil).unwrap();
    let log = Log::write(&game.path, COMMAND_PATIENCE).unwrap();
    let (mut renewal, end) = (Renewal::default(), log.head().unwrap());
    assert!(renewal.step(&log, &end));
    assert!(snapshots(&game) != sound);
    while renewal.step(&log, &end) {}
    assert!(snapshots(&game) == sound);
}

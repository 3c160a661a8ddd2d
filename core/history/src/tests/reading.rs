//! Walks, seeks and what they collect, at the edges of their batches and caches.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use athanor_rules::game::{Command, Event, State};

use super::*;

const TWO_LIVES: &str = include_str!("../../../../tests/scripts/two-lives.txt");

fn walked(source: &Source, mut visit: impl FnMut(&Row, &Head)) -> Head {
    let mut walk = source.walk(None).unwrap();
    while let Some(row) = walk.next_row().unwrap() {
        visit(&row, walk.head());
    }
    walk.head().clone()
}

fn snapshot_rows(game: &Fixture) -> Vec<i64> {
    let connection = game.sql();
    let mut statement = connection.prepare("SELECT seq FROM snapshots").unwrap();
    let rows = statement.query_map([], |row| row.get(0)).unwrap();
    rows.map(Result::unwrap).collect()
}

#[test]
fn a_walk_finds_an_undo_behind_ten_thousand_commands_and_reports_its_progress() {
    let script = classic_script(&("use breathe\n".repeat(10_001) + "undo"));
    let (game, reported) = (scripted(&script), Arc::new(AtomicU64::new(0)));
    let counter = reported.clone();
    let source = Source::open(&game.path)
        .unwrap()
        .reporting(move |rows| _ = counter.fetch_add(rows, Ordering::Relaxed));

    assert_eq!(&walked(&source, |_, _| {}), script.session().head());
    assert!((5000..=10_003).contains(&reported.load(Ordering::Relaxed)));
}

#[test]
fn a_walk_keeps_to_the_file_that_it_opened() {
    let (game, other) = (Fixture::with_a_butterfly(), Fixture::with_a_butterfly());
    let (opened, source) = (head(&game).unwrap(), Source::open(&game.path).unwrap());
    fs::rename(&other.path, &game.path).unwrap();
    assert_eq!(walked(&source, |_, _| {}), opened);
}

#[test]
fn a_reader_starts_afresh_when_another_game_is_written_over_its_file() {
    let (game, other) = (Fixture::with_a_butterfly(), Fixture::new(&Pack::classic()));
    let log = Log::read(&game.path).unwrap();
    log.head().unwrap();
    fs::copy(&other.path, &game.path).unwrap();
    assert_eq!(log.head(), head(&other));
}

#[test]
fn a_run_of_ticks_is_yielded_one_by_one() {
    let (game, mut ticks) = (scripted(&classic_script("wait 300ms")), Vec::new());
    walked(&Source::open(&game.path).unwrap(), |row, _| {
        ticks.extend(row.ticks(Millis::new(100)).map(|(seq, at, tick)| {
            let since_the_start = at.since(athanor_rules::units::Timestamp::SIMULATION_START);
            (seq.get(), since_the_start.get(), tick.count())
        }));
    });
    assert_eq!(ticks, [(2, 100, 1), (3, 200, 1), (4, 300, 1)]);
}

#[test]
fn a_moment_before_the_first_tick_of_a_row_takes_none_of_it() {
    let game = scripted(&classic_script("use breathe\nwait 1s"));
    let log = Log::read(&game.path).unwrap();
    assert_eq!(
        log.at(Moment::Time(Millis::new(99))).unwrap(),
        log.at(Moment::Event(Seq::new(2))).unwrap()
    );
    assert!("@0".parse::<Moment>().is_err());
}

#[test]
fn a_snapshot_after_a_run_of_ticks_is_not_used_for_a_moment_inside_it() {
    let game = scripted(&classic_script(&("use breathe\n".repeat(358) + "wait 1s")));
    assert_eq!(snapshot_rows(&game), [360]);
    let inside = Log::read(&game.path)
        .unwrap()
        .at(Moment::Event(Seq::new(362)));
    assert_eq!(inside.unwrap().state().time(), Millis::new(300));
}

#[test]
fn an_absence_of_over_a_day_is_followed_by_a_snapshot() {
    let game = scripted(&classic_script("away 24h\naway 25h"));
    assert_eq!(snapshot_rows(&game), [3]);
}

#[test]
fn the_snapshot_after_each_repack_is_loaded_with_its_own_pack() {
    let mut script = classic_script("use breathe");
    for name in ["One", "Two"] {
        let renamed = Pack::classic().source().replace("Alchemist", name);
        let pack = Pack::parse(&renamed, "").unwrap();
        script.command(&Command::Repack(pack.into())).unwrap();
    }
    let game = scripted(&script);
    tamper(&game, "DELETE FROM events WHERE seq = 2");

    let log = Log::read(&game.path).unwrap();
    let name_at = |seq| {
        let head = log.at(Moment::Event(Seq::new(seq))).unwrap();
        head.state().pack().name().to_owned()
    };
    assert_eq!([3, 4, 3].map(name_at), ["One", "Two", "One"]);
}

#[test]
fn a_snapshot_that_belongs_to_no_row_is_not_held_against_the_next() {
    let game = scripted(&classic_script("wait 1s\nuse breathe\nundo"));
    let stray = "INSERT INTO snapshots SELECT 5, game_ms, data, checksum FROM snapshots";
    game.sql().execute_batch(stray).unwrap();
    let source = Source::open(&game.path).unwrap();
    let mut check = source.snapshot_check();
    walked(&source, |row, head| {
        assert_eq!(check.compare(row, head), Ok(None))
    });
    assert_eq!(check.compared(), 1);
}

#[test]
fn a_sample_has_every_command_of_its_moment() {
    let game = scripted(&classic_script("wait 1s\nuse breathe 3\nwait 1s"));
    let timeline = Source::open(&game.path).unwrap().timeline(None, 2).unwrap();
    let air = |state: &State| state.resources().next().unwrap().amount.to_string();
    assert_eq!(
        Vec::from_iter(timeline.samples.iter().map(air)),
        ["0", "3", "3"]
    );
}

#[test]
fn a_milestone_that_is_undone_comes_back_with_its_own_redo_only() {
    let standing_after = |ending: &str| {
        let start = "grant air 9000\nbuy butterfly\nbuy butterfly-double\nundo\nundo\n";
        let game = scripted(&classic_script(&[start, ending].concat()));
        let mut milestones = Milestones::default();
        walked(&Source::open(&game.path).unwrap(), |row, head| {
            milestones.note(row, head.state())
        });
        milestones.into_standing().len()
    };
    assert_eq!(["", "redo", "redo\nredo"].map(standing_after), [0, 0, 1]);
}

#[test]
fn a_chronicle_read_in_parts_equals_a_walk() {
    let many_rows = "use breathe\n".repeat(2100);
    let many_seeks = "use breathe\nundo\n".repeat(40);
    for beginning in [many_rows, many_seeks] {
        let game = scripted(&classic_script(&(beginning + TWO_LIVES)));
        game.watch(200, &mut [&mut game.window()]);

        let (mut milestones, mut sessions) = (Milestones::default(), PlaySessions::default());
        let mut ends_with_ticks = false;
        let end = walked(&Source::open(&game.path).unwrap(), |row, head| {
            milestones.note(row, head.state());
            sessions.note(row).unwrap();
            ends_with_ticks = matches!(row.event, Event::Tick(_));
        });
        assert!(ends_with_ticks);

        let (log, mut indexer) = (Log::read(&game.path).unwrap(), HistoryIndexer::default());
        let mut index_more = || indexer.index_more(&log, end.state().last_event()).unwrap();
        assert!(index_more().is_none());
        let index = index_more().unwrap();
        assert_eq!(*index.milestones, milestones.into_standing());
        assert_eq!(index.sessions, sessions.into_list());
    }
}

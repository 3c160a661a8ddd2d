//! Small files that would take a lot of time or memory to read.

use athanor_rules::game::{Actor, Event};

use super::*;
use crate::fixtures::pack;

/// A recording of these kinds and fields, with a sound chain.
fn recording(
    pack: &Pack,
    events: impl IntoIterator<Item = (&'static str, String)>,
) -> Result<u64, LogErrorKind> {
    let created = serde_json::json!({ "pack": pack.source(), "rules": 1, "seed": 0 }).to_string();
    let (mut text, mut hash, mut last) = (Vec::new(), Hash::START, 0);
    recording::write_opening(&mut text, &Default::default()).unwrap();
    for (seq, (kind, data)) in (1..).zip([("created", created)].into_iter().chain(events)) {
        let event = Event::decode(kind, 1, &data).unwrap();
        let row = Row::chained(
            hash,
            Seq::new(seq),
            athanor_rules::units::Timestamp::SIMULATION_START,
            Actor::Player,
            event,
        );
        recording::write_row(&mut text, &row).unwrap();
        (hash, last) = (row.hash, seq);
    }
    text.extend(format!(r#"{{"events":{last},"head":"{hash}"}}"#).bytes());

    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, text).unwrap();
    let walked = Source::open(file.path()).and_then(|source| {
        let mut walk = source.walk(None)?;
        while walk.next_row()?.is_some() {}
        Ok(walk.head().state.last_event().get())
    });
    walked.map_err(|error| error.kind().clone())
}

fn nested_undos(
    depth: u64,
    command: impl Fn(u64) -> (&'static str, String),
) -> impl Iterator<Item = (&'static str, String)> {
    let undos = (2..depth + 2)
        .rev()
        .map(|target| ("undo", format!(r#"{{"target":{target}}}"#)));
    (0..depth).map(command).chain(undos)
}

#[test]
fn thirty_thousand_nested_undos_are_read() {
    let breaths = nested_undos(30_000, |_| {
        ("use", r#"{"count":1,"id":"breathe"}"#.to_owned())
    });
    assert_eq!(recording(&Pack::classic(), breaths), Ok(60_001));
}

#[test]
fn undos_whose_states_do_not_fit_in_memory_are_read() {
    let resources: String = (0..200)
        .map(|it| format!("resource.r{it} = {{}}\n"))
        .collect();
    let large = pack(&format!("{resources}action.a = {{}}"));
    let uses = nested_undos(6000, |_| ("use", r#"{"count":1,"id":"a"}"#.to_owned()));
    assert_eq!(recording(&large, uses), Ok(12_001));
}

#[test]
fn a_million_decays_are_crossed_once_but_not_over_and_over() {
    let flies =
        pack("action.a = {}\nfactory.fly = { start = 1e6, limit = 1e6, decay.every = '10ms' }");
    let once = [
        ("use", r#"{"count":1,"id":"a"}"#.to_owned()),
        ("away", r#"{"ms":99999999}"#.to_owned()),
    ];
    assert_eq!(recording(&flies, once.clone()), Ok(3));

    let back_and_forth = (0..500).flat_map(|it| {
        [
            ("undo", r#"{"target":2}"#.to_owned()),
            ("redo", format!(r#"{{"target":{}}}"#, 4 + 2 * it)),
        ]
    });
    assert_eq!(
        recording(&flies, once.into_iter().chain(back_and_forth)),
        Err(LogErrorKind::TooDemanding("time"))
    );
}

#[test]
fn pack_after_pack_of_a_million_prices_is_refused() {
    let costly = |it| {
        pack(&format!(
            "# {it}\nresource.r = {{}}\nfactory.f = {{ cost.r = 1e9, limit = 1e6, cost-curve.exponential = 1.000001 }}"
        ))
    };
    let repacks = [0, 1].map(|it| {
        (
            "repack",
            serde_json::json!({ "pack": costly(it).source() }).to_string(),
        )
    });
    assert_eq!(
        recording(&Pack::classic(), repacks.into_iter().cycle().take(1000)),
        Err(LogErrorKind::TooDemanding("time"))
    );
}

#[test]
fn a_save_whose_tables_could_take_any_time_is_refused() {
    for sql in [
        "ALTER TABLE snapshots ADD COLUMN slow ANY AS (zeroblob(1000))",
        "DROP VIEW history; ALTER TABLE events RENAME TO old; CREATE TABLE events AS SELECT * FROM old",
    ] {
        let game = Fixture::with_a_butterfly();
        game.sql().execute_batch(sql).unwrap();
        assert!(
            head(&game)
                .unwrap_err()
                .to_string()
                .contains("its tables have been altered"),
            "{sql}"
        );
    }
}

#[test]
fn a_trigger_in_someone_elses_save_never_runs() {
    let game = Fixture::with_a_butterfly();
    game.sql()
        .execute_batch(
            "CREATE TRIGGER rude BEFORE INSERT ON events BEGIN SELECT RAISE(IGNORE); END",
        )
        .unwrap();
    game.run("undo");
    assert_eq!(head(&game).unwrap().state.last_event(), Seq::new(4));
}

#[test]
fn what_an_undo_has_used_is_let_go() {
    let resources: String = (0..200)
        .map(|it| format!("resource.r{it} = {{}}\n"))
        .collect();
    let pairs = (1..=21_000).flat_map(|it| {
        [
            ("use", r#"{"count":1,"id":"a"}"#.to_owned()),
            ("undo", format!(r#"{{"target":{}}}"#, 2 * it)),
        ]
    });
    assert_eq!(
        recording(&pack(&format!("{resources}action.a = {{}}")), pairs),
        Ok(42_001)
    );
}

#[test]
fn each_row_earns_the_work_of_a_hundred_boundaries() {
    let mut game =
        crate::fixtures::Game::of("factory.fly = { start = 1e6, limit = 1e6, decay.every = '1s' }");
    game.wait(Millis::seconds(5000));
    let rows_paid_for = |seconds| {
        let away = athanor_rules::game::Away::whole(Millis::seconds(seconds));

        let mut budget = budget::Budget::FULL;
        (0..100_000)
            .take_while(|_| budget.before(&away, &game.state, None).is_ok())
            .count()
    };
    assert_eq!(rows_paid_for(99), 100_000);
    assert!(rows_paid_for(299) < 100_000);
}

#[test]
fn what_the_game_writes_is_read_with_or_without_snapshots() {
    let flies = include_str!("../../../../tests/cases/flies.toml");
    let mut script = Script::new(&Pack::parse(flies, "flies").unwrap()).unwrap();
    script.run("use a\naway 3h\nundo\nuse a").unwrap();
    let game = scripted(&script);
    assert!(
        String::from_utf8(exported(&game))
            .unwrap()
            .contains("padding")
    );
    assert_eq!(&head(&game).unwrap(), script.session().head());
    game.sql().execute_batch("DELETE FROM snapshots").unwrap();
    assert_eq!(&head(&game).unwrap(), script.session().head());
}

#[test]
fn a_script_that_runs_out_of_time_is_refused_and_speaks_of_no_file() {
    let mut script = Script::new(&Pack::classic()).unwrap();
    let error = script.run("speed 10000\nwait 36500d").unwrap_err();
    assert!(error.is_refusal() && error.to_string().ends_with("or lower the speed"));
}

//! Repairs, and failures in the middle of play.

use athanor_rules::game::Command;
use athanor_rules::units::Timestamp;

use super::*;
use crate::session::Session;

/// Some hundred pages of rows, with a command in every other one.
fn long_game() -> (Fixture, Vec<u8>) {
    let game = scripted(&classic_script(&"use breathe\nwait 1s\n".repeat(1500)));
    let bytes = fs::read(&game.path).unwrap();
    (game, bytes)
}

/// Repairs a file of these bytes, and checks that the result is a beginning of the whole game.
fn repaired(game: &Fixture, bytes: &[u8]) -> Result<Repair, LogError> {
    let folder = tempfile::tempdir().unwrap();
    let (damaged, new) = (folder.path().join("damaged"), folder.path().join("new"));
    fs::write(&damaged, bytes).unwrap();
    let repair = repair(&damaged, &new);
    assert_eq!(
        (fs::read(&damaged).unwrap().as_slice(), new.exists()),
        (bytes, repair.is_ok())
    );
    if let Ok(repair) = &repair {
        let original = Log::read(&game.path)
            .unwrap()
            .at(Moment::Event(repair.head().state.last_event()));
        assert_eq!(original.as_ref(), Ok(repair.head()));
        assert_eq!(Log::read(&new).unwrap().head().as_ref(), Ok(repair.head()));
    }
    repair
}

fn kept(repair: Result<Repair, LogError>) -> u64 {
    repair.map_or(0, |repair| repair.head().state.last_event().get())
}

#[test]
fn the_more_is_left_of_a_cut_file_the_more_is_repaired() {
    let (game, bytes) = long_game();
    let kept: Vec<_> = (0..=10)
        .map(|tenths| kept(repaired(&game, &bytes[..bytes.len() * tenths / 10])))
        .collect();
    assert!(kept[1..].is_sorted_by(|less, more| less < more), "{kept:?}");
    assert_eq!((kept[0], kept[10]), (0, 16_501));
    assert!(kept[5] > 16_501 / 3);
}

#[test]
fn a_file_that_is_cut_inside_its_last_page_is_repaired() {
    let (game, bytes) = long_game();
    for cut in [1, 100, 3000] {
        assert!(
            kept(repaired(&game, &bytes[..bytes.len() - cut])) > 16_000,
            "{cut}"
        );
    }
}

#[test]
fn a_lost_header_or_root_page_costs_no_event() {
    let (game, bytes) = long_game();
    for lost in [0..100, 0..4096, 4096..8192] {
        let mut bytes = bytes.clone();
        bytes[lost].fill(0);
        assert_eq!(kept(repaired(&game, &bytes)), 16_501);
    }
}

#[test]
fn a_save_with_pages_of_another_size_is_repaired_too() {
    let (game, _) = long_game();
    for size in [512, 1024, 32_768, 65_536] {
        let resize = format!("PRAGMA page_size = {size}; VACUUM");
        game.sql().execute_batch(&resize).unwrap();
        let mut bytes = fs::read(&game.path).unwrap();
        // The second page is the root of `events`.
        bytes[size..2 * size].fill(0);
        assert_eq!(kept(repaired(&game, &bytes)), 16_501, "{size}");
    }
}

#[test]
fn a_repair_says_what_it_left_behind() {
    let (game, bytes) = long_game();
    assert!(
        repaired(&game, &bytes)
            .unwrap()
            .to_string()
            .ends_with("nothing was left behind.")
    );

    let copy = Fixture::with_a_butterfly();
    fs::write(&copy.path, &bytes).unwrap();
    tamper(
        &copy,
        "UPDATE events SET data = json_set(data, '$.count', 2) WHERE seq = 11002",
    );
    insta::assert_snapshot!(repaired(&game, &fs::read(&copy.path).unwrap()).unwrap(), @"Kept the history up to event @11001, at game time 16 min 40 s. The original cannot be replayed: at event @11002, the hash does not match the row. Left behind: the events up to @16501, with 500 commands that can still be read. The time since then counts as time away.");
    insta::assert_snapshot!(repaired(&game, &bytes[..bytes.len() / 2]).unwrap().to_string().split_once(". ").unwrap().1, @"The original is damaged or cut off (database disk image is malformed). Nothing later can be read in it; whatever else it once held is left behind. The time since then counts as time away.");
}

#[test]
fn a_cut_recording_is_repaired_and_what_is_no_game_is_not() {
    let (game, _) = long_game();
    let recording = exported(&game);
    assert_eq!(
        kept(repaired(&game, &recording[..recording.len() - 150])),
        16_491
    );

    let cause = |bytes: &[u8]| repaired(&game, bytes).unwrap_err().kind().clone();
    assert_eq!(cause(b""), LogErrorKind::Empty);
    assert_eq!(cause(&[7; 9000]), LogErrorKind::BeyondRepair);
    assert_eq!(
        cause(br#"{"athanor":"recording","format":2}"#),
        LogErrorKind::NewerFormat(2)
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: seeded().cases / 4, ..seeded() })]

    #[test]
    fn whatever_bytes_are_damaged_a_repair_keeps_only_true_history(damage in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 1..40)) {
        let game = scripted(&classic_script(&"use breathe\nwait 1s\n".repeat(60)));
        let mut bytes = fs::read(&game.path).unwrap();
        for (place, byte) in damage {
            *place.get_mut(&mut bytes) = byte;
        }
        let _ = repaired(&game, &bytes);
    }
}

#[test]
fn a_full_disk_refuses_a_command_whole_and_takes_it_once_there_is_room() {
    let game = Fixture::new(&Pack::classic());
    let log = Log::write(&game.path, COMMAND_PATIENCE).unwrap();
    let (before, bytes) = (log.head().unwrap(), fs::read(&game.path).unwrap());
    let repack = before
        .state
        .decide(&Command::Repack(
            Pack::find("hive".as_ref()).unwrap().into(),
        ))
        .unwrap();
    let attempt = || {
        let mut append = log.append(&before)?;
        append.push(
            Timestamp::SIMULATION_START,
            athanor_rules::game::Actor::Player,
            repack.clone(),
        )?;
        append.commit()
    };

    log.connection
        .pragma_update(None, "max_page_count", 1)
        .unwrap();
    assert_eq!(attempt().unwrap_err().kind(), &LogErrorKind::Full);
    assert_eq!(fs::read(&game.path).unwrap(), bytes);
    log.connection
        .pragma_update(None, "max_page_count", 1000)
        .unwrap();
    assert_eq!(attempt().unwrap().state.pack().name(), "Hive");
}

fn failure(session: &mut Session) -> LogErrorKind {
    match session.command(&Command::Speed(1)) {
        Err(SessionError::Log(error)) => error.kind().clone(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_save_that_is_replaced_goes_on_only_if_the_new_file_has_all_of_it() {
    let game = Fixture::with_a_butterfly();
    let (older, mut session) = (fs::read(&game.path).unwrap(), game.visit());
    session.command(&Command::Undo).unwrap();
    let same = fs::read(&game.path).unwrap();
    let replace = |bytes: &[u8]| {
        fs::write(game.path.with_extension("new"), bytes).unwrap();
        fs::rename(game.path.with_extension("new"), &game.path).unwrap();
    };

    replace(&older);
    assert_eq!(
        (failure(&mut session), fs::read(&game.path).unwrap()),
        (LogErrorKind::Moved, older)
    );
    replace(&same);
    session.command(&Command::Redo).unwrap();
    assert_eq!(head(&game).as_ref(), Ok(session.head()));
}

#[test]
fn a_twin_that_is_copied_over_a_save_is_noticed_and_left_alone() {
    let (game, second_connection) = (Fixture::with_a_butterfly(), Fixture::with_a_butterfly());
    let (own, other, mut session) = (
        fs::read(&game.path).unwrap(),
        fs::read(&second_connection.path).unwrap(),
        game.visit(),
    );
    assert_eq!(own[24..40], other[24..40], "SQLite cannot tell them apart");

    fs::write(&game.path, &other).unwrap();
    assert_eq!(
        (failure(&mut session), fs::read(&game.path).unwrap()),
        (LogErrorKind::Overwritten, other)
    );
    fs::write(&game.path, own).unwrap();
    session.command(&Command::Undo).unwrap();
}

#[test]
fn a_window_on_a_deleted_save_leaves_the_journal_of_its_namesake_alone() {
    let (game, other) = (Fixture::with_a_butterfly(), Fixture::with_a_butterfly());
    let mut session = game.visit();
    fs::rename(&other.path, &game.path).unwrap();
    let writer = game.sql();
    writer
        .execute_batch("PRAGMA synchronous = OFF; BEGIN; CREATE TABLE busy (x)")
        .unwrap();

    assert_eq!(failure(&mut session), LogErrorKind::Moved);
    assert!(journals_of(&game.path)[0].exists());
}

#[test]
fn a_draft_that_a_killed_process_left_is_swept_up_a_day_later() {
    let game = Fixture::with_a_butterfly();
    let names = [
        ".athanor-old123",
        ".athanor-new123",
        ".athanor-notes.txt",
        ".athanor-notes",
        ".athanor-my.txt",
    ]
    .map(|name| game.folder.path().join(name));
    for (path, hours) in names.iter().zip([25, 23, 25, 25, 25]) {
        let age = std::time::Duration::from_secs(hours * 3600);
        fs::File::create(path)
            .unwrap()
            .set_modified(std::time::SystemTime::now() - age)
            .unwrap();
    }
    game.visit()
        .copy_to(&game.path.with_extension("copy"))
        .unwrap();
    assert_eq!(
        names.map(|path| path.exists()),
        [false, true, true, true, true]
    );
}

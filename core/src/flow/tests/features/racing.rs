use crate::flow::tests::*;
use crate::input::Action;
use crate::view::{Lead, ListRow, Look, RaceView};

impl Player {
    fn list_rows(&self) -> Vec<ListRow> {
        let Content::List { rows, .. } = self.app.view().dialog.unwrap().content else {
            panic!("no list")
        };
        rows
    }

    fn pick(&mut self, title: &str) -> &mut Self {
        let position = self
            .list_rows()
            .iter()
            .position(|it| it.title == title)
            .unwrap_or_else(|| panic!("no {title} in {:?}", self.list_rows()));
        self.app.input(Input::SelectRow(position));
        self.keys("\n")
    }

    fn command(&mut self, line: &str) -> &mut Self {
        self.app.input(Input::Command(line.to_owned()));
        self
    }

    fn race(&self) -> RaceView {
        self.screen().race.unwrap()
    }

    fn running(pack: &str, category: &str) -> Self {
        let mut player = Self::of(pack);
        player
            .keys("f")
            .pick("Begin a timed run")
            .keys("\n")
            .pick(category);
        player
    }

    /// Buys the oil and then the restart, each so many seconds after the last.
    fn finish(&mut self, first: u64, second: u64) -> &mut Self {
        self.command("use dig 10")
            .command("use dig 4")
            .wait(first * 1000)
            .command("buy oil")
            .wait(second * 1000)
            .command("buy again")
    }

    fn start_over(&mut self) -> &mut Self {
        self.app.input(Key::F(5));
        self
    }
}

#[test]
fn the_clock_of_an_attempt_waits_for_the_first_move() {
    let mut player = Player::running(AWKWARD, "By hand");
    assert_eq!(
        (&*player.screen().save, &*player.wait(30_000).race().timer),
        ("attempt 1", "0:00.0")
    );
    assert_eq!(player.keys("b").wait(2500).race().timer, "0:02.5");
}

#[test]
fn a_game_that_gains_by_itself_is_made_only_after_a_countdown() {
    let mut player = Player::at(Fixture::with_a_butterfly());
    assert_eq!(
        player
            .keys("f")
            .pick("Begin a timed run")
            .pick("Hive")
            .pick("By hand")
            .wait(2900)
            .dialog()
            .as_deref(),
        Some("Get ready")
    );
    assert_eq!(
        (player.wait(100).dialog(), &*player.race().timer),
        (None, "0:00.0")
    );
}

#[test]
fn each_category_locks_what_it_does_not_allow_and_asks_nothing() {
    let locked = |category| {
        let mut player = Player::running(AWKWARD, category);
        player.command("use dig 10").command("buy mole");
        [
            "queue drill 30",
            "undo",
            "autopilot casual",
            "grant ore 5",
            "speed 2",
        ]
        .map(|line| {
            assert_eq!(player.command(line).dialog(), None);
            player.notice().contains("locked in this run")
        })
    };
    assert_eq!(locked("By hand"), [true; 5]);
    assert_eq!(locked("With the queue"), [false, true, true, true, true]);
    assert_eq!(locked("Anything goes"), [false, false, false, true, true]);
}

#[test]
fn starting_over_keeps_the_attempt_unless_nothing_was_done() {
    let mut player = Player::running(AWKWARD, "By hand");
    assert_eq!(player.start_over().screen().save, "attempt 1");
    assert_eq!(player.keys("b").start_over().screen().save, "attempt 2");
    assert_eq!(Player::at(player.game).race().category, "By hand");
}

#[test]
fn a_second_attempt_races_the_first() {
    let mut player = Player::running(AWKWARD, "By hand");
    assert!(player.finish(10, 10).told().contains("A personal best"));
    player
        .keys("\x1b")
        .start_over()
        .command("use dig 10")
        .command("use dig 4")
        .wait(4000);
    let race = player.race();
    assert_eq!(
        (&*race.next, race.difference, &*race.ghost.unwrap().next),
        ("Next at 0:10.0: oil", None, "oil in 6 s")
    );
    assert_eq!(
        player.command("buy oil").race().difference,
        Some(("★ −0:06.0".to_owned(), Lead::BestSegment))
    );
    assert_eq!(
        player.wait(19_000).race().difference,
        Some(("+0:03.0".to_owned(), Lead::Behind))
    );
    assert!(
        player
            .command("buy again")
            .told()
            .contains("your best is 0:20.0")
    );
    assert_eq!(player.keys("\x1b").wait(5000).race().timer, "0:23.0");
    assert_eq!(
        player.keys("f").pick("Splits").told(),
        "Your best is 0:20.0. Your best segments add up to 0:14.0, so 0:06.0 is still to be saved."
    );
    assert_eq!(
        player.keys("\x1bf").pick("Attempts").list_rows()[1].status,
        "★ 0:20.0"
    );
    assert_eq!(Player::at(player.game).wait(5000).race().timer, "0:23.0");
}

#[test]
fn a_ghost_writes_nothing_and_has_to_be_of_the_same_economy() {
    let (mut player, other) = (Player::at(Fixture::with_a_butterfly()), Player::of(AWKWARD));
    let last = |player: &Player| {
        athanor_history::Log::read(&player.game.path)
            .unwrap()
            .head()
            .unwrap()
            .hash()
    };
    let before = last(&player);
    player.keys("f").pick("Race a ghost").pick("Bot: best");
    assert_eq!(
        (&*player.race().ghost.unwrap().name, last(&player)),
        ("Bot: best", before)
    );
    assert!(
        player
            .keys("F")
            .list_rows()
            .iter()
            .any(|it| it.title == "Butterfly")
    );
    player
        .keys("\x1bf")
        .pick("Race a ghost")
        .pick("A recording")
        .keys(&format!("{}\n", other.game.path.display()));
    assert!(
        player.notice().contains("another economy (Awkward)"),
        "{}",
        player.notice()
    );
}

#[test]
fn the_best_life_is_raced_by_the_clock_of_this_life() {
    let mut player = Player::of(AWKWARD);
    player
        .finish(10, 10)
        .keys("\x1b")
        .finish(3, 3)
        .keys("\x1b")
        .finish(8, 8)
        .keys("\x1bf")
        .pick("Race a ghost")
        .pick("Your best life");
    assert_eq!(
        player.keys("b").wait(1000).race().next,
        "Next at 0:03.0: oil"
    );
}

#[test]
fn a_finding_opens_the_viewer_there_or_a_fork() {
    let mut player = Player::of(AWKWARD);
    let rows = player.finish(2, 40).keys("C").list_rows();
    assert_eq!(rows[0].title, "At 0:02.0, lost 0:40.0");
    let Screen::Replay(replay) = player.keys("\n").app.view().screen else {
        panic!("not in the viewer")
    };
    assert!(
        replay.time.starts_with("2 s") && !replay.is_playing,
        "{}",
        replay.time
    );
    let screen = player.keys("Ccagain\n").screen();
    assert_eq!(
        (&*screen.save, &*screen.life, &*screen.undo.unwrap()),
        ("again", "Life 1", "oil")
    );
}

#[test]
fn the_viewer_jumps_between_splits_and_shows_the_verdict() {
    let mut player = Player::launched(
        Fixture::new(&Pack::parse(AWKWARD, "awkward").unwrap()),
        |it| it.with_audit(|_| Ok(vec![athanor_history::Mark::Undo])),
    );
    player.finish(10, 20).keys("\x1bwg");
    let mut after = |key| match player.keys(key).app.view().screen {
        Screen::Replay(it) => (
            it.time.split(" of").next().unwrap().to_owned(),
            it.verdict.unwrap().0,
        ),
        _ => panic!("not in the viewer"),
    };
    assert_eq!(
        ["n", "n", "N"].map(|key| after(key).0),
        ["10 s", "30 s", "10 s"]
    );
    assert_eq!(after("N").1, "Valid, marked undo");
}

#[test]
fn a_run_is_exported_with_its_runner_and_the_attempts_for_livesplit() {
    let mut player = Player::running(AWKWARD, "By hand");
    let [recording, splits] = ["run.jsonl", "run.lss"].map(|it| player.game.folder.path().join(it));
    player
        .finish(1, 1)
        .keys("\x1bf")
        .pick("Export for a leaderboard")
        .keys("Ada\nftp://x\n");
    assert_eq!(player.dialog().as_deref(), Some("Video"));
    player.app.input(Key::Ctrl('u'));
    player
        .keys(&format!("\n{}\nf", recording.display()))
        .pick("Export for LiveSplit")
        .keys(&format!("{}\n", splits.display()));
    assert!(
        fs::read_to_string(recording)
            .unwrap()
            .starts_with(r#"{"athanor":"recording","format":1,"runner":"Ada"}"#)
    );
    assert!(
        fs::read_to_string(splits)
            .unwrap()
            .contains("<RealTime>00:00:02.0000000</RealTime>")
    );
}

#[test]
fn a_mind_runs_beside_the_player_as_a_ghost() {
    let mut player = Player::at(Fixture::new(&Pack::find("labyrinth".as_ref()).unwrap()));
    let board = |player: &Player| match player.app.view().screen {
        Screen::Labyrinth(it) => *it,
        _ => panic!("not in the labyrinth"),
    };
    for label in ["Race a ghost", "Beside expert"] {
        let position = board(&player)
            .menu
            .unwrap()
            .entries
            .iter()
            .position(|it| it.label == label)
            .unwrap();
        player.app.input(Input::Choose(position, 0));
    }
    let ghost = |player: &Player| {
        board(player)
            .descent
            .board
            .figures
            .iter()
            .find(|it| it.look == Look::Ghost)
            .unwrap()
            .place
    };
    let start = ghost(&player);
    player.app.input(Action::RunLeft);
    for _ in 0..30 {
        board(player.wait(50));
    }
    assert_ne!(ghost(&player), start);
}

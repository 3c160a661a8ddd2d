//! The statistics, on real logs.

use athanor_history::session::Script;
use athanor_history::{Log, Moment};

use super::*;
use crate::view::{Page, Plot};

const TWO_LIVES: &str = include_str!("../../../../tests/scripts/two-lives.txt");

fn after(script_text: &str) -> Player {
    let game = Fixture::new(&Pack::classic());
    let mut script = Script::new(&Pack::classic()).unwrap();
    script.run(script_text).unwrap();
    fs::remove_file(&game.path).unwrap();
    script.session().copy_to(&game.path).unwrap();
    Player::at(game)
}

impl Player {
    fn page(&self) -> Page {
        let Screen::Statistics(view) = self.app.view().screen else {
            panic!("not in the statistics")
        };
        Arc::unwrap_or_clone(view.page.unwrap())
    }

    fn plot(&self) -> Plot {
        let Page::Plot(plot) = self.page() else {
            panic!("not a chart")
        };
        plot
    }

    fn table(&self) -> Vec<String> {
        let Page::Table(table) = self.page() else {
            panic!("not a table")
        };
        table.rows.iter().map(|row| row.cells.join(" | ")).collect()
    }
}

fn labels(marks: &[crate::view::AxisMark]) -> String {
    marks
        .iter()
        .map(|mark| mark.label.as_str())
        .collect::<Vec<_>>()
        .join(", ")
}

#[test]
fn a_chart_agrees_with_the_log_at_every_point_across_snapshots_and_undo() {
    let mut player = after(
        "use breathe 10\nbuy butterfly\nwait 90m\nbuy butterfly 40\nwait 1h\nundo\nwait 1h\nbuy albatros 20\naway 2h",
    );
    let plot = player.keys("djs").plot();
    assert_eq!(labels(&plot.times), "0 s, 1 h, 2 h, 3 h, 4 h, 5 h");
    assert_eq!(
        labels(&plot.heights),
        "0, 20 0000, 40 0000, 60 0000, 80 0000"
    );

    let log = Log::read(&player.game.path).unwrap();
    assert!(plot.lines[0].points.len() > 150);
    for (share, height) in &plot.lines[0].points {
        let head = log
            .at(Moment::Time(Millis::new(
                (share * 19_800_000.0).round() as u64
            )))
            .unwrap();
        let air = head.state().resources().next().unwrap().amount.to_f64();
        assert!((height * 800_000.0 - air).abs() < 0.001, "at {share}");
    }
}

#[test]
fn each_span_measure_and_scale_has_its_own_axes() {
    let mut player = after(TWO_LIVES);
    assert_eq!(
        labels(&player.keys("d").plot().times),
        "0 s, 1 min, 2 min, 3 min"
    );
    assert_eq!(
        labels(&player.keys("t").plot().times),
        "0 s, 2 min, 4 min, 6 min"
    );
    assert!(labels(&player.keys("t").plot().times).ends_with("−2 min, −1 min, now"));
    assert!(labels(&player.plot().heights).starts_with("0, 1, 10, 100, 1000, 1 0000"));
    assert_eq!(player.plot().lines.len(), 2);
    assert_eq!(player.keys("m").plot().lines.len(), 0);
}

#[test]
fn a_game_with_no_past_has_every_page_and_they_follow_the_game() {
    let mut player = Player::at(Fixture::new(&Pack::classic()));
    assert_eq!(player.keys("d").plot().lines.len(), 0);
    assert_eq!(player.keys("l").table().len(), 0);
    assert_eq!(player.keys("l").table(), ["Life 1 | 0:00.0 | under way | "]);
    player.game.run("use breathe");
    assert_eq!(
        player.wait(2000).wait(1000).table(),
        ["Life 1 | 0:03.0 | under way | "]
    );
}

#[test]
fn splits_race_the_best_life_as_the_clock_runs_and_forget_what_was_undone() {
    let mut player = after(TWO_LIVES);
    insta::assert_snapshot!(player.keys("dl").table().join("\n"), @"
    Both Wings | 2:00.0 | 1:30.0 | −0:30.0
    Wingspan | 3:00.0 | – | +0:10.0
    Reincarnation | 4:00.0 | – |
    ");
    insta::assert_snapshot!(player.wait(55_000).wait(1000).table().join("\n"), @"
    Both Wings | 2:00.0 | 1:30.0 | −0:30.0
    Wingspan | 3:00.0 | – | +1:06.0
    Reincarnation | 4:00.0 | – | +0:06.0
    ");
    assert!(player.keys("\x1buydl").table()[0].contains("2:00.0 | – | +"));
    insta::assert_snapshot!(player.keys("l").table().join("\n"), @"
    Life 2 | 4:06.0 | under way | +0:06.0
    Life 1 | 4:00.0 | 4 min 00 s | best
    ");
}

#[test]
fn sessions_are_listed_with_how_they_ended_and_late_ticks_are_counted() {
    let mut player = Player::at(Fixture::with_a_butterfly());
    player.wait(5000).keys("s\n").wait(20_000);
    let Player { game, app } = player;
    drop(app);
    game.clock.advance(Millis::seconds(3600));
    let mut player = Player::at(game);
    player.wait(0).keys("\ndh");
    let Page::Table(table) = player.page() else {
        panic!("not a table")
    };
    insta::assert_snapshot!(format!("{}\n{}", table.summary, player.table().join("\n")), @"
    3 sessions in 1 h 00 min of game time. 244 late ticks had to be caught up, and none was lost.
    terminal | 0 s ago | 0 s | open
    terminal | 1 h 00 min ago | 20 s | not closed
    terminal | 1 h 00 min ago | 5 s | closed
    ");
}

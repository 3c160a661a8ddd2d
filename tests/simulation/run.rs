//! One seeded run.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use athanor_core::flow::{App, Launch};
use athanor_core::input::{Action, Frontend, Input};
use athanor_core::log::Log;
use athanor_core::pack::Pack;
use athanor_core::session::{Clock, ManualClock, Saves, Session, SessionError, read_command};
use athanor_core::units::Timestamp;
use athanor_core::view::{Content, Screen, Tone};
use athanor_replays::{Options, Review};
use fastrand::Rng;
use tempfile::TempDir;

use crate::model::{Model, Order, PACK, STRATEGY, UndoEntry};

const STEPS: usize = 150;
const START_MS: i64 = 1_800_000_000_000;

/// Real reasons for which a write fails.
#[derive(Clone, Copy, Debug)]
enum Fault {
    SaveMovedAway,
    JournalBlocked,
}

#[derive(Debug, PartialEq)]
enum Outcome {
    Done,
    Refused,
    NotSaved,
}

pub(crate) struct Run {
    rng: Rng,
    folder: TempDir,
    clock: ManualClock,
    windows: Vec<App>,
    fault: Option<Fault>,
    model: Model,
    story: Vec<String>,
}

impl Drop for Run {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("{}", self.story.join("\n"));
        }
    }
}

impl Run {
    pub(crate) fn play(seed: u64) {
        let mut run = Self {
            rng: Rng::with_seed(seed),
            folder: tempfile::tempdir().expect("a folder"),
            clock: ManualClock::new(Timestamp::from_unix_ms(START_MS)),
            windows: Vec::new(),
            fault: None,
            model: Model::new(START_MS),
            story: vec![format!("seed {seed}")],
        };
        fs::write(run.file("strategy.toml"), STRATEGY).expect("a file");
        Session::create(
            &run.save(),
            &Pack::parse(PACK, "model").expect("a pack"),
            &run.clock,
        )
        .expect("a save");
        (0..STEPS).for_each(|_| run.step());
        run.finish();
    }

    fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn save(&self) -> PathBuf {
        self.file("game.athanor")
    }

    fn step(&mut self) {
        let window = self.rng.choice(0..self.windows.len());
        let kind = self.rng.u8(0..100);
        self.story.push(format!(
            "{} ms, step {kind}, window {window:?}, {:?}",
            self.clock.now().unix_ms() - START_MS,
            self.fault
        ));
        match (kind, window) {
            (0..40, _) => {
                let (order, window) = (self.any_order(), window.filter(|_| self.rng.u8(0..4) > 0));
                self.give(order, window);
            }
            (40..58, Some(window)) => self.pump(window),
            (58..76, _) => self.move_clock(1..8000),
            // A suspend, or a clock set forward.
            (76..80, _) => self.move_clock(55_000..400_000),
            (80..84, _) if self.fault.is_none() => self.set_clock_back(window),
            (84..90, _) if self.windows.len() < 3 => self.open_window(),
            // A crash commits nothing.
            (90..92, Some(window)) => drop(self.windows.remove(window)),
            (92..94, Some(window)) => {
                assert_eq!(
                    self.windows.remove(window).close().is_ok(),
                    self.fault.is_none()
                );
                self.sync();
            }
            (94..96, _) if self.fault.is_none() => self.break_the_disk(),
            _ => self.mend_the_disk(),
        }
    }

    fn any_order(&mut self) -> Order {
        let purchases = [
            UndoEntry::Moles(self.rng.u64(1..4)),
            UndoEntry::Flies(self.rng.u64(1..6)),
            UndoEntry::Tea,
        ];
        let purchase = purchases[self.rng.usize(0..3)];
        match self.rng.u8(0..25) {
            0..5 => Order::Do(UndoEntry::Dig),
            5..10 => Order::Do(purchase),
            10 => Order::Do(UndoEntry::End),
            11..13 => Order::Queue(purchase),
            13..17 => Order::Undo,
            17..19 => Order::Redo,
            19..21 => Order::Autopilot(self.rng.u8(0..3) > 0),
            21..23 => Order::Resume,
            _ => Order::Speed(self.rng.u64(0..4).min(1)),
        }
    }

    fn line(&self, order: Order) -> String {
        let what = |entry| match entry {
            UndoEntry::Moles(count) => format!("mole {count}"),
            UndoEntry::Flies(count) => format!("fly {count}"),
            other => format!("{other:?}"),
        };
        match order {
            Order::Do(UndoEntry::Dig) => "use dig".to_owned(),
            Order::Do(entry) => format!("buy {}", what(entry)),
            Order::Queue(entry) => format!("queue {}", what(entry)),
            Order::Autopilot(true) => format!("autopilot {}", self.file("strategy.toml").display()),
            Order::Autopilot(false) => "autopilot off".to_owned(),
            Order::Resume => "bots resume".to_owned(),
            Order::Speed(speed) => format!("speed {speed}"),
            Order::Undo | Order::Redo => format!("{order:?}"),
        }
    }

    /// The model looks at the clock whenever the real game has been able to.
    fn sync(&mut self) {
        if self.fault.is_none() {
            self.model.look_at_the_clock(self.clock.now().unix_ms());
        }
    }

    fn give(&mut self, order: Order, window: Option<usize>) {
        let line = self.line(order);
        self.story.push(format!("  {line}, by {window:?}"));
        let outcome = match window {
            Some(window) => type_in(&mut self.windows[window], line),
            None => self.visit(&line),
        };
        self.sync();
        let expected = match self.fault {
            Some(_) => Outcome::NotSaved,
            None if self.model.obey(order) => Outcome::Done,
            None => Outcome::Refused,
        };
        // With a fault, what matters is only that it is not shown as done.
        assert!(
            outcome == expected || (expected, &outcome) == (Outcome::NotSaved, &Outcome::Refused),
            "{outcome:?}"
        );
        window.inspect(|window| self.check_screen(*window));
    }

    fn visit(&self, line: &str) -> Outcome {
        let session =
            Session::open(&self.save(), Arc::new(self.clock.clone())).map_err(SessionError::from);
        match session
            .and_then(|mut session| session.command(&read_command(line).expect("a command")))
        {
            Ok(_) => Outcome::Done,
            Err(SessionError::Refused(_)) => Outcome::Refused,
            Err(_) => Outcome::NotSaved,
        }
    }

    fn pump(&mut self, window: usize) {
        // Any input pumps, and also releases a frame that a window left alone may hold back.
        self.windows[window].input(Input::SetText(String::new()));
        self.sync();
        self.check_screen(window);
    }

    fn check_screen(&self, window: usize) {
        let Screen::Game(game) = self.windows[window].view().screen else {
            panic!("the window has left the game")
        };
        if self.fault.is_none() {
            assert_eq!(
                (&game.resources[0].amount, &game.trouble),
                (&self.model.world.ore.to_string(), &None)
            );
        }
    }

    fn move_clock(&mut self, ms: std::ops::Range<i64>) {
        self.clock.set(Timestamp::from_unix_ms(
            self.clock.now().unix_ms() + self.rng.i64(ms),
        ));
    }

    /// Ticks that nobody has shown or written are not owed once the clock goes back over them, so
    /// a window shows them first, or a visitor writes them.
    fn set_clock_back(&mut self, window: Option<usize>) {
        match window.filter(|_| self.rng.bool()) {
            Some(window) => {
                self.pump(window);
                self.move_clock(-500_000..-3000);
                self.pump(window);
            }
            None => {
                self.give(Order::Speed((!self.model.is_stopped).into()), None);
                let furthest = if self.rng.bool() { 1500 } else { 500_000 };
                self.move_clock(-furthest..0);
            }
        }
    }

    fn open_window(&mut self) {
        let launch = Launch::new(Frontend::Terminal, Saves::in_folder(self.folder.path()));
        let window = launch
            .with_save(self.save())
            .with_clock(Arc::new(self.clock.clone()))
            .inline();
        assert_eq!(
            matches!(window.view().screen, Screen::Game(_)),
            self.fault.is_none()
        );
        self.windows
            .extend(Some(window).filter(|_| self.fault.is_none()));
        self.sync();
    }

    fn break_the_disk(&mut self) {
        let fault = if self.rng.bool() {
            Fault::SaveMovedAway
        } else {
            Fault::JournalBlocked
        };
        match self.fault.insert(fault) {
            Fault::SaveMovedAway => fs::rename(self.save(), self.file("elsewhere")),
            Fault::JournalBlocked => fs::create_dir(self.file("game.athanor-journal")),
        }
        .expect("a fault");
    }

    fn mend_the_disk(&mut self) {
        match self.fault.take() {
            // A copy is another file with the same history, as a restored backup would be.
            Some(Fault::SaveMovedAway) if self.rng.bool() => {
                fs::copy(self.file("elsewhere"), self.save())
                    .and_then(|_| fs::remove_file(self.file("elsewhere")))
            }
            Some(Fault::SaveMovedAway) => fs::rename(self.file("elsewhere"), self.save()),
            Some(Fault::JournalBlocked) => fs::remove_dir(self.file("game.athanor-journal")),
            None => Ok(()),
        }
        .expect("no fault");
    }

    fn finish(&mut self) {
        self.mend_the_disk();
        self.give(Order::Speed(1), None);
        let head = Log::read(&self.save())
            .and_then(|log| log.head())
            .expect("the save opens");
        let (
            state,
            Model {
                world,
                seconds,
                queue,
                ..
            },
        ) = (head.state(), &self.model);
        let counts: Vec<_> = state.factories().map(|it| it.count).collect();
        let ore: Vec<_> = state.resources().map(|it| it.amount.to_string()).collect();
        assert_eq!(
            (
                state.time().get(),
                ore,
                counts,
                state.upgrades().count() == 1,
                state.restarts(),
                state.queue().count()
            ),
            (
                seconds * 1000,
                vec![world.ore.to_string()],
                vec![world.moles, world.flies],
                world.tea_left > 0,
                world.restarts,
                queue.len()
            )
        );

        let (mut options, mut report) = (Options::default(), Vec::new());
        (options.every_tick, options.expect) = (true, Some(head.hash()));
        Review::new(&[self.save()], &options)
            .write_json(&mut report)
            .expect("room in memory");
        let report: serde_json::Value = serde_json::from_slice(&report).expect("JSON");
        assert_eq!(report["sources"][0]["verdict"], "valid", "{report}");
    }
}

/// Gives a command as a player would, saying yes to any question, and reads what the window says.
fn type_in(window: &mut App, line: String) -> Outcome {
    window.pump();
    while window
        .view()
        .dialog
        .is_some_and(|it| it.title == "While you were away")
    {
        window.input(Action::Cancel);
    }
    for input in [
        Action::TypeCommand.into(),
        Input::SetText(line),
        Action::Confirm.into(),
    ] {
        window.input(input);
    }
    match window.view().dialog.map(|dialog| dialog.content) {
        Some(Content::Victory { .. }) => {
            window.input(Action::Cancel);
            return Outcome::Done;
        }
        Some(_question) => window.input(Action::Confirm),
        None => {}
    }
    match window.view().notice.expect("an answer") {
        notice if notice.tone != Tone::Problem => Outcome::Done,
        notice if notice.text.starts_with("Not done") => Outcome::NotSaved,
        _ => Outcome::Refused,
    }
}

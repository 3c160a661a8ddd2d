//! One seeded run in the labyrinth: two windows and visitors, with crashes and a disk that comes and goes.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use athanor_core::flow::{App, Launch};
use athanor_core::game::State;
use athanor_core::input::{Action, Frontend, Input, Key};
use athanor_core::log::Log;
use athanor_core::pack::Pack;
use athanor_core::session::{ManualClock, Saves, Script, Session};
use athanor_core::units::{Millis, Timestamp};
use athanor_core::view::{LabyrinthView, Screen};
use athanor_replays::{Options, Review};
use fastrand::Rng;
use tempfile::TempDir;

/// A mote is one point and one gold, and nothing else counts. So the gold has to be the sum of the scores.
const PACK: &str = r#"
format = 2
name = "Model"
resource.gold = {}
hero.ada.mind = "greedy"
monster.wolf.mind = "sylph"
floor = { size = "9x9", wake = "0s", scatter = "1s", hunt = "3s" }
[labyrinth]
comes-first = true
pays.gold = 1
loss = "0%"
scores = { mote = 1, elixir = 0, catch = 0, fruit = 0, floor = 0 }
"#;
const TURNS: usize = 80;
const VISITS: [&str; 6] = [
    "go left 5",
    "go to 1,1",
    "surface",
    "undo",
    "redo",
    "descend",
];

pub(crate) struct Run {
    rng: Rng,
    folder: TempDir,
    clock: ManualClock,
    windows: Vec<App>,
    is_disk_broken: bool,
}

fn shown(window: &App) -> Option<Box<LabyrinthView>> {
    if let Screen::Labyrinth(view) = window.view().screen {
        Some(view)
    } else {
        None
    }
}

impl Run {
    pub(crate) fn play(seed: u64) {
        let mut run = Self {
            rng: Rng::with_seed(seed),
            folder: tempfile::tempdir().expect("a folder"),
            clock: ManualClock::new(Timestamp::from_unix_ms(1_800_000_000_000)),
            windows: Vec::new(),
            is_disk_broken: false,
        };
        let script = Script::seeded(&Pack::parse(PACK, "model").expect("a pack"), seed as u32)
            .expect("a game");
        script.session().copy_to(&run.save()).expect("a save");
        (0..TURNS).for_each(|_| run.turn());
        run.finish();
    }

    fn save(&self) -> PathBuf {
        self.folder.path().join("game.athanor")
    }

    fn logged(&self) -> State {
        Log::read(&self.save())
            .and_then(|it| it.head())
            .expect("the save opens")
            .state()
            .clone()
    }

    fn turn(&mut self) {
        let window = self.rng.choice(0..self.windows.len());
        match (self.rng.u8(0..100), window) {
            (0..8, _) | (_, None) if self.windows.len() < 2 && !self.is_disk_broken => {
                let launch = Launch::new(Frontend::Terminal, Saves::in_folder(self.folder.path()));
                self.windows.push(
                    launch
                        .with_save(self.save())
                        .with_clock(Arc::new(self.clock.clone()))
                        .inline(),
                );
            }
            (8..78, Some(window)) => self.press(window),
            // A crash commits nothing.
            (78..82, Some(window)) => drop(self.windows.remove(window)),
            (82..84, Some(window)) => drop(self.windows.remove(window).close()),
            (84..92, _) => {
                let line = VISITS[self.rng.usize(0..VISITS.len())]
                    .parse()
                    .expect("a command");
                let _ = Session::open(&self.save(), Arc::new(self.clock.clone()))
                    .map(|mut it| it.command(&line));
            }
            (92..95, _) => self.set_disk_broken(true),
            _ => self.set_disk_broken(false),
        }
        let steps = self.rng.usize(0..16);
        self.pass(steps);
    }

    fn press(&mut self, window: usize) {
        let Some(view) = shown(&self.windows[window]) else {
            return self.windows[window].input(Action::Labyrinth);
        };
        let input = match (view.menu, self.rng.u8(0..20)) {
            (Some(_), _) => Action::Activate.into(),
            (None, 0) => Action::PlayPause.into(),
            (None, 1..12) => {
                let motes = view
                    .descent
                    .board
                    .tiles()
                    .filter(|(_, tile, _)| tile.symbol() == '.');
                self.rng
                    .choice(
                        motes
                            .map(|(it, ..)| Input::PointAt(it.x, it.y))
                            .collect::<Vec<_>>(),
                    )
                    .unwrap_or(Key::Up.into())
            }
            _ => [Key::Up, Key::Right, Key::Down, Key::Left][self.rng.usize(0..4)].into(),
        };
        self.windows[window].input(input);
    }

    fn pass(&mut self, steps: usize) {
        for _ in 0..steps {
            self.clock.advance(Millis::new(50));
            for window in &mut self.windows {
                window.pump();
                window.view();
            }
        }
        // With another window or a visitor, what one shows may be about to be overtaken.
        if let ([window], false, 1..) = (&self.windows[..], self.is_disk_broken, steps) {
            let (logged, view) = (self.logged(), shown(window).filter(|it| it.menu.is_none()));
            if let Some((descent, view)) = logged
                .descent()
                .zip(view)
                .filter(|_| logged.is_steered() && window.view().notice.is_none())
            {
                assert!(
                    view.descent.board.step <= descent.step + 20,
                    "more than a second is not saved"
                );
                assert!(
                    view.descent.facts[1].1.chars().count() as u64 >= descent.lives,
                    "a lost life is shown, and not saved"
                );
            }
        }
    }

    fn set_disk_broken(&mut self, is_broken: bool) {
        let journal = self.folder.path().join("game.athanor-journal");
        match (
            std::mem::replace(&mut self.is_disk_broken, is_broken),
            is_broken,
        ) {
            (false, true) => fs::create_dir(journal).expect("a fault"),
            (true, false) => fs::remove_dir(journal).expect("no fault"),
            _ => {}
        }
    }

    fn finish(&mut self) {
        self.set_disk_broken(false);
        // Twice, since one that was watching or showing an ending has to come to rest first.
        for _ in 0..2 {
            for window in self
                .windows
                .iter_mut()
                .filter(|it| shown(it).is_some_and(|it| it.menu.is_none()))
            {
                window.input(Action::PlayPause);
            }
            self.pass(100);
        }
        let logged = self.logged();
        for (descent, view) in self
            .windows
            .iter()
            .filter_map(|it| logged.descent().zip(shown(it)))
        {
            assert_eq!(
                (view.descent.board.step, &view.descent.facts[0].1),
                (descent.step, &descent.score.to_string())
            );
        }

        let mut report = Vec::new();
        Review::new(&[self.save()], &Options::default())
            .write_json(&mut report)
            .expect("room in memory");
        let report: serde_json::Value = serde_json::from_slice(&report).expect("JSON");
        let source = &report["sources"][0];
        assert_eq!(source["verdict"], "valid", "{report}");
        let scores = source["descents"]
            .as_array()
            .into_iter()
            .flatten()
            .filter_map(|it| it["score"].as_u64());
        assert_eq!(
            logged
                .resources()
                .map(|it| it.amount.to_string())
                .collect::<Vec<_>>(),
            [scores.sum::<u64>().to_string()]
        );
    }
}

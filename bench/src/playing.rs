//! What playing costs, as a save grows old.

use std::path::Path;
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use athanor_core::flow::{App, Launch};
use athanor_core::game::Command;
use athanor_core::input::{Action, Frontend};
use athanor_core::log::{Log, Moment, Source};
use athanor_core::pack::Pack;
use athanor_core::session::{self, ManualClock, Session};
use athanor_core::strategy;
use athanor_core::units::{Millis, Timestamp};
use athanor_core::view::{GameView, Screen};
use rusqlite::Connection;

use crate::Result;
use crate::measure::{against, heading, line, medians, megabytes, memory, peak_memory, time};
use crate::saves::{Saves, name};

pub(crate) const DAY: Millis = Millis::seconds(24 * 3600);

/// From the file to a view, without the commit that a window adds, which is the same at any age.
pub(crate) fn load(save: &Path) -> Result {
    let head = Log::read(save)?.head()?;
    std::hint::black_box(GameView::of("", head.state()));
    Ok(())
}

fn clock_at_the_end_of(save: &Path) -> Result<Arc<ManualClock>> {
    Ok(Arc::new(ManualClock::new(
        Log::read(save)?.head()?.credited(),
    )))
}

pub(crate) fn launch(save: &Path, clock: &Arc<ManualClock>) -> Launch {
    let saves = session::Saves::in_folder(save.parent().unwrap_or(save));
    Launch::new(Frontend::Terminal, saves)
        .with_save(save)
        .with_clock(clock.clone())
}

pub(crate) fn in_the_game(app: App) -> Result<App> {
    let is_open = matches!(app.view().screen, Screen::Game(_));
    is_open.then_some(app).ok_or("the save did not open".into())
}

pub(crate) fn open(saves: &Saves) -> Result {
    heading("Opening a save, against the first");
    let times = medians(101, saves.by_age(), |save| time(|| load(save)))?;
    let least_memory = peak_memory("load", &saves.minute)?;
    for (save, took) in saves.by_age().into_iter().zip(times) {
        let (ratio, memory) = (took.div_duration_f64(times[0]), peak_memory("load", save)?);
        line(
            &name(save),
            format_args!(
                "{took:>9.2?}  {ratio:.2}x; {memory:.1} MB, {:.2}x",
                memory / least_memory
            ),
        );
    }
    Ok(())
}

pub(crate) fn come_back(saves: &Saves) -> Result {
    heading("Coming back, up to the first frame");
    let [minute, decade] = medians(51, [Millis::seconds(61), DAY.times(3652)], |absence| {
        let (_folder, save) = saves.copy(&saves.minute)?;
        let clock = clock_at_the_end_of(&save)?;
        clock.advance(*absence);
        time(|| in_the_game(launch(&save, &clock).inline()))
    })?;
    against("after a minute", minute, minute);
    against("after 10 years", decade, minute);
    Ok(())
}

pub(crate) fn come_back_to_bots(_: &Saves) -> Result {
    heading("Ten years away with the autopilot on, life after life");
    for pack in ["classic", "hive"] {
        for (strategy, _) in strategy::BUILT_IN {
            let folder = tempfile::tempdir()?;
            let save = folder.path().join("game.athanor");
            let clock = Arc::new(ManualClock::new(Timestamp::SIMULATION_START));
            Session::create(&save, &Pack::find(pack.as_ref())?, &*clock)?;
            let mut session = Session::open(&save, clock.clone())?;
            session.command(&Command::Autopilot(strategy::find(
                strategy.as_ref(),
                true,
            )?))?;
            clock.advance(DAY.times(3652));
            let took = time(|| session.command(&Command::Speed(1)))?;
            line(
                &format!("{pack}, {strategy}"),
                format_args!("{took:>9.2?}  {:.2} MB", megabytes(&save)?),
            );
        }
    }
    Ok(())
}

pub(crate) fn seek_and_undo(saves: &Saves) -> Result {
    heading("In the 1-year save, against folding it whole");
    let [fold] = medians(3, [&saves.year], |save| {
        time(|| -> Result {
            let source = Source::open(save)?;
            let mut walk = source.walk(None)?;
            while walk.next_row()?.is_some() {}
            Ok(())
        })
    })?;
    let share = |what, took: Duration| {
        line(
            what,
            format_args!(
                "{took:>9.2?}  1/{:.0} of {fold:.2?}",
                fold.div_duration_f64(took)
            ),
        )
    };

    let (log, mut random) = (Log::read(&saves.year)?, fastrand::Rng::with_seed(1));
    let end = log.head()?.state().time().get();
    let seeks = (0..1000)
        .map(|_| Moment::Time(Millis::new(random.u64(0..end))))
        .map(|moment| time(|| log.at(moment)));
    let mut seeks: Vec<_> = seeks.collect::<Result<_>>()?;
    seeks.sort();
    share("seek, median of 1000", seeks[500]);
    share("seek, 99th percentile", seeks[990]);

    let (_folder, save) = saves.copy(&saves.year)?;
    let clock = clock_at_the_end_of(&save)?;
    let mut session = Session::open(&save, clock.clone())?;
    let [undo, redo] = medians(101, [Command::Undo, Command::Redo], |command| {
        clock.advance(Millis::seconds(1));
        time(|| session.command(command))
    })?;
    share("undo a year-old command, committed", undo);
    share("redo it, committed", redo);
    Ok(())
}

pub(crate) fn screens(saves: &Saves) -> Result {
    heading("From the key to the first frame, and to the charts");
    type Test = fn(&Screen) -> bool;
    let stages: [(&str, Action, Test); 4] = [
        ("statistics", Action::Statistics, |it| {
            matches!(it, Screen::Statistics(_))
        }),
        (
            "their chart",
            Action::Statistics,
            |it| matches!(it, Screen::Statistics(it) if it.page.is_some()),
        ),
        ("viewer", Action::Watch, |it| {
            matches!(it, Screen::Replay(_))
        }),
        (
            "its charts",
            Action::Watch,
            |it| matches!(it, Screen::Replay(it) if it.overview.is_some()),
        ),
    ];
    let copies = [saves.copy(&saves.day)?, saves.copy(&saves.year)?];
    for (what, action, is_there) in stages {
        let [day, year] = medians(21, copies.each_ref(), |(_, save)| {
            let (wake, woken) = mpsc::channel();
            let mut app =
                launch(save, &clock_at_the_end_of(save)?).spawn(move || _ = wake.send(()));
            let wait_for = |app: &mut App, is_there: Test| -> Result {
                while !is_there(&app.view().screen) {
                    woken.recv_timeout(Duration::from_secs(60))?;
                    app.pump();
                }
                Ok(())
            };
            wait_for(&mut app, |it| matches!(it, Screen::Game(_)))?;
            let start = Instant::now();
            app.input(action);
            wait_for(&mut app, is_there)?;
            let took = start.elapsed();
            app.close()?;
            Ok(took)
        })?;
        line(
            what,
            format_args!("{year:>9.2?} at 1 year, {day:.2?} at 1 day"),
        );
    }
    Ok(())
}

pub(crate) fn commit(saves: &Saves) -> Result {
    heading("One command with its ticks, against a bare insert with the same journal and syncs");
    let (folder, save) = saves.copy(&saves.year)?;
    let clock = clock_at_the_end_of(&save)?;
    let (mut session, purchase) = (
        Session::open(&save, clock.clone())?,
        "buy butterfly".parse()?,
    );

    let bare = Connection::open(folder.path().join("bare.sqlite"))?;
    bare.execute_batch(
        "PRAGMA synchronous = EXTRA; CREATE TABLE events (seq INTEGER PRIMARY KEY, data BLOB)",
    )?;
    let mut insert = bare.prepare("INSERT INTO events (data) VALUES (?)")?;
    let [inserted, committed] = medians(501, [false, true], |is_ours| {
        clock.advance(Millis::new(200));
        match is_ours {
            true => time(|| session.command(&purchase)),
            false => time(|| insert.execute([[0u8; 80]])),
        }
    })?;
    against("bare insert", inserted, inserted);
    against("command", committed, inserted);
    Ok(())
}

pub(crate) fn growth(saves: &Saves) -> Result {
    heading("A window left open for a day, pumped at every tick of a simulated clock");
    let (_folder, save) = saves.copy(&saves.minute)?;
    let (clock, tick) = (clock_at_the_end_of(&save)?, Millis::new(100));
    let mut app = in_the_game(launch(&save, &clock).inline())?;
    let (size, mut hourly_memory) = (megabytes(&save)?, Vec::new());
    for _ in 0..24 {
        for _ in 0..36_000 {
            clock.advance(tick);
            app.pump();
        }
        app.view();
        hourly_memory.push(memory("VmRSS")?);
    }
    app.close()?;
    line(
        "the save grows by",
        format_args!("{:.2} MB", megabytes(&save)? - size),
    );
    line(
        "memory, after an hour, grows by",
        format_args!("{:.2} MB", hourly_memory[23] - hourly_memory[0]),
    );

    let size = megabytes(&save)?;
    clock.advance(DAY.times(3652));
    in_the_game(launch(&save, &clock).inline())?.close()?;
    line(
        "10 years closed and a visit add",
        format_args!("{:.3} MB", megabytes(&save)? - size),
    );
    Ok(())
}

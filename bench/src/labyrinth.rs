//! What descents cost: replaying them, contests, a key on a stalled disk, and their size.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use athanor_core::flow::{App, Launch};
use athanor_core::game::State;
use athanor_core::input::{Action, Frontend, Input, Key};
use athanor_core::labyrinth::{Mind, MindChoice, Order, Phase, Pilot, STEP, Side};
use athanor_core::log::Source;
use athanor_core::pack::Pack;
use athanor_core::session::{ManualClock, Saves as Library, Script};
use athanor_core::units::Timestamp;
use athanor_core::view::{Board, Screen};
use athanor_replays::MindContest;

use crate::Result;
use crate::measure::{heading, line, medians, megabytes, time};
use crate::saves::Saves;

const KEYS: [Key; 4] = [Key::Up, Key::Right, Key::Down, Key::Left];

pub(crate) fn run(saves: &Saves) -> Result {
    let (folder, pack) = (saves.scratch()?, Pack::find("labyrinth".as_ref())?);
    let (script, mut armed) = (Script::new(&pack)?, Script::new(&pack)?);
    let (state, stalled) = (
        script.session().head().state(),
        folder.path().join("stalled.athanor"),
    );
    script.session().copy_to(&stalled)?;
    heading("Descents that `expert` has played with keys");
    replay(&script, &folder.path().join("played.athanor"))?;
    heading("The same with three rare spells");
    for line in [
        "descend",
        "surface",
        "grant aether 1e5",
        "buy lamp 6",
        "buy flask 6",
        "grant scroll fire 1 5",
        "grant scroll water 1 5",
        "grant scroll air 1 5",
        "equip 1",
        "equip 2",
        "equip 3",
    ] {
        armed.command(&line.parse()?)?;
    }
    replay(&armed, &folder.path().join("armed.athanor"))?;
    heading("A contest of `careful` on 200 mazes");
    let cores = std::thread::available_parallelism()?.get();
    let [one, all] = medians(5, [1, cores], |threads| {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(*threads)
            .build()?;
        time(|| {
            pool.install(|| {
                MindContest::new(
                    state,
                    &[MindChoice::Named("careful".to_owned())],
                    athanor_replays::ContestTerms {
                        monsters: &[],
                        spellbooks: &[],
                        mazes: 200,
                        seed: 0,
                        floor: 1,
                    },
                )
            })
        })
    })?;
    line(
        &format!("on {cores} cores, against one"),
        format_args!("{all:>9.2?}  {:.2}x as fast", one.div_duration_f64(all)),
    );

    heading("From a key to the view that shows it, while another program holds the save's lock");
    keys_on_a_stalled_disk(&stalled)
}

fn replay(script: &Script, played: &Path) -> Result {
    script.session().copy_to(played)?;
    let state = script.session().head().state();

    let empty = megabytes(played)?;
    let minutes = play(played, state)?.as_secs_f64() / 60.0;
    line(
        "a minute of play",
        format_args!(
            "{:.1} KB, over {minutes:.0} minutes",
            (megabytes(played)? - empty) * 1000.0 / minutes
        ),
    );
    let source = Source::open(played)?;
    let (mut walk, mut events) = (source.walk(None)?, Vec::new());
    while let Some(row) = walk.next_row()? {
        events.push(row);
    }
    let fold = || {
        events
            .iter()
            .filter(|it| it.seq > state.last_event())
            .try_fold(state.clone(), |mut state, row| {
                state.apply(&row.event, row.actor, None).map(|()| state)
            })
    };
    let [folding, auditing] = medians(9, [true, false], |is_fold| {
        if *is_fold {
            time(fold)
        } else {
            time(|| crate::auditing::audit(played))
        }
    })?;
    for (what, took) in [("replay, on one core", folding), ("a full audit", auditing)] {
        line(
            what,
            format_args!(
                "{took:>9.2?}  {:.0}x real time",
                minutes * 60.0 / took.as_secs_f64()
            ),
        );
    }

    Ok(())
}

fn launch(save: &Path) -> Launch {
    Launch::new(
        Frontend::Terminal,
        Library::in_folder(save.with_file_name("")),
    )
    .with_save(save)
}

fn board(app: &App) -> Option<Board> {
    if let Screen::Labyrinth(view) = app.view().screen {
        Some(view.descent.board)
    } else {
        None
    }
}

/// Five descents through the real flows, on a simulated clock. Returns how long their steps took.
fn play(save: &Path, state: &State) -> Result<Duration> {
    let clock = ManualClock::new(Timestamp::from_unix_ms(1_800_000_000_000));
    let mut app = launch(save).with_clock(Arc::new(clock.clone())).inline();
    let (labyrinth, mind) = state
        .labyrinth()
        .zip(Mind::built_in("expert"))
        .ok_or("no labyrinth")?;
    let pass = |app: &mut App, steps| {
        (0..steps).for_each(|_| {
            clock.advance(STEP);
            app.pump();
        })
    };
    let mut steps = 0;
    for number in 0..5 {
        // The mind steers a copy, and presses the keys that the copy was given.
        let mut copy = state.next_descent(number, Side::Heroes, None)?;
        let mut pilot = Pilot::new(&mind, labyrinth, &copy);
        app.input(Action::Activate);
        while copy.phase != Phase::Defeated {
            let mut orders: Vec<_> = pilot.orders(&copy).collect();
            orders.extend(
                (orders.is_empty() && copy.phase == Phase::Ready)
                    .then_some(Order::GoTo(copy.runners[0].place())),
            );
            for order in orders {
                copy.obey(labyrinth, order);
                match order {
                    Order::Turn(direction) => app.input(KEYS[direction as usize]),
                    Order::GoTo(place) => app.input(Input::PointAt(place.x, place.y)),
                    Order::Cast(place) => app.input(Action::CastOrSteer(place as usize - 1)),
                    _ => {}
                }
            }
            pass(&mut app, u8::from(copy.phase == Phase::Running));
            copy.step(labyrinth);
            board(&app).ok_or("the labyrinth was left")?;
            pass(&mut app, if copy.phase == Phase::Running { 0 } else { 30 });
            if copy.phase == Phase::Cleared {
                copy.go_deeper(labyrinth, None);
                app.input(Action::Activate);
            }
        }
        if board(&app).is_none_or(|it| it.step != copy.step) {
            return Err("the window and the copy have parted".into());
        }
        steps += copy.step;
        app.input(Action::Activate);
        // A descent that reaches the goal has its ceremony.
        pass(&mut app, 1);
        while board(&app).is_none() {
            pass(&mut app, 30);
            [Action::Cancel, Action::Labyrinth]
                .into_iter()
                .for_each(|it| app.input(it));
        }
    }
    app.close()?;
    Ok(STEP.times(steps).into())
}

fn keys_on_a_stalled_disk(save: &Path) -> Result {
    let mut app = launch(save).spawn(|| {});
    let wait_for = |app: &mut App, holds: &dyn Fn(&App) -> bool| {
        while !holds(app) {
            std::thread::sleep(app.rest());
            app.pump();
        }
    };
    wait_for(&mut app, &|it| board(it).is_some());
    app.input(Action::Activate);
    wait_for(
        &mut app,
        &|it| matches!(it.view().screen, Screen::Labyrinth(view) if view.menu.is_none()),
    );

    let stall = rusqlite::Connection::open(save)?;
    stall.execute_batch("BEGIN EXCLUSIVE")?;
    let mut delays = Vec::new();
    for key in 0..100 {
        std::thread::sleep(Duration::from_millis(key * 7 % 45));
        let (pressed, direction) = (Instant::now(), if key % 2 == 0 { 3 } else { 1 });
        app.input(KEYS[direction]);
        wait_for(&mut app, &|it| {
            board(it).is_some_and(|it| {
                it.figures
                    .iter()
                    .any(|it| it.is_steered && it.facing as usize == direction)
            })
        });
        delays.push(pressed.elapsed());
    }
    drop(stall);
    delays.sort();
    line(
        "of 100 keys",
        format_args!("median {:.1?}, longest {:.1?}", delays[50], delays[99]),
    );
    Ok(app.close()?)
}

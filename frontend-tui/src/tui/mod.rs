//! The terminal game: a loop that feeds events to the core's [`App`] and paints its view.

mod events;
mod paint;
mod terminal;

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use athanor_core::flow::{App, Launch};
use athanor_core::input::{Action, Input};
use athanor_core::view::{Content, Dialog, Screen};

use self::events::Event;
use self::paint::{Painter, Theme};
use self::terminal::Terminal;
use crate::failure::Failure;

const DOUBLE_CLICK: Duration = Duration::from_millis(500);

pub(crate) fn has_terminal() -> bool {
    is_connected()
        && io::stdout().is_terminal()
        && std::env::var_os("TERM").is_none_or(|it| it != "dumb")
}

pub(crate) fn run(launch: Launch) -> Result<(), Failure> {
    let (sender, events) = mpsc::channel();
    events::watch_signals(sender.clone())?;
    let mut terminal = Terminal::enter()?;
    events::watch_input(sender.clone());
    let mut app = launch
        .with_audit(athanor_replays::marks_or_failure)
        .spawn(move || drop(sender.send(Event::Refresh)));

    let played = play(&mut app, &mut terminal, &events);
    // Save first, in case restoring the terminal fails.
    let closed = app.close();
    drop(terminal);

    closed?;
    Ok(played.or_else(|error| if is_connected() { Err(error) } else { Ok(()) })?)
}

fn play(app: &mut App, terminal: &mut Terminal, events: &Receiver<Event>) -> io::Result<()> {
    let mut painter = Painter::new(Theme::from_environment());
    let (mut painted, mut last_click, start) = (None, None, Instant::now());
    #[cfg(feature = "sound")]
    let mut player = athanor_sound::Player::start(app);

    while !app.is_finished() && is_connected() {
        let view = app.view();
        #[cfg(feature = "sound")]
        player.follow(&view, app);
        if painted.as_ref() != Some(&view) {
            painter.seconds = if view.is_animated {
                start.elapsed().as_secs_f64()
            } else {
                0.0
            };
            terminal.set_title(|| {
                if let Screen::Labyrinth(it) = &view.screen {
                    format!("{} — Athanor", it.descent.title)
                } else if let Screen::Town(it) = &view.screen {
                    format!("{} — Athanor", it.title)
                } else if let Screen::Game(game) = &view.screen {
                    format!("{} — Athanor", game.summary())
                } else {
                    "Athanor".to_owned()
                }
            })?;
            terminal.draw(|buffer| painter.paint(&view, buffer))?;
            painted = Some(view);
        }

        for event in events
            .recv_timeout(app.rest())
            .into_iter()
            .chain(events.try_iter())
        {
            let input = match event {
                Event::Refresh => continue,
                Event::End => return Ok(()),
                Event::Key(key) => Some(app.action_for(key).map_or(Input::Key(key), Input::Action)),
                Event::Paste(text) => Some(Input::Paste(text)),
                Event::Click(position) => {
                    let previous = last_click.replace((position, Instant::now()));
                    let is_double = previous
                        .is_some_and(|(at, time)| at == position && time.elapsed() < DOUBLE_CLICK);
                    // The second half of a double click must not answer the dialog that the first opened.
                    painter
                        .input_at(position)
                        .filter(|input| !(is_double && *input == Action::Confirm.into()))
                }
                Event::Drag(position) => painter
                    .input_at(position)
                    .filter(|input| matches!(input, Input::Scrub(_))),
                Event::Wheel(action) => Some(Input::Action(action)),
                Event::Resize => None,
                Event::Suspend | Event::SuspendJob => app
                    .while_paused(|| terminal.suspend(event == Event::SuspendJob))
                    .map(|()| None)?,
                Event::Resume => terminal.resume().map(|()| None)?,
            };
            painted = None;
            match input {
                Some(Input::Action(action))
                    if app
                        .view()
                        .dialog
                        .is_some_and(|dialog| !has_selection(&dialog))
                        && painter.scroll_dialog(action) => {}
                Some(input) => app.input(input),
                None => {}
            }
        }
        app.pump();
    }
    Ok(())
}

/// Whether the dialog has a selection, which scrolls by following that selection.
fn has_selection(dialog: &Dialog) -> bool {
    matches!(
        dialog.content,
        Content::List {
            selected: Some(_),
            ..
        } | Content::Trade(_)
    )
}

/// Whether the terminal is still open. This works even if no hang-up signal arrives.
fn is_connected() -> bool {
    io::stdin().is_terminal()
}

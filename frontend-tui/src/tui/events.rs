//! Keys, the mouse and signals, each read on a thread and sent to the main loop.

use std::sync::mpsc::Sender;
use std::{io, thread};

use athanor_core::input::{Action, Key};
use crossterm::event::{
    self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Position;

#[derive(Debug, PartialEq)]
pub(super) enum Event {
    Key(Key),
    Paste(String),
    Click(Position),
    Drag(Position),
    Wheel(Action),
    Resize,
    /// The session has news.
    Refresh,
    /// Ctrl+Z, which stops the whole job.
    SuspendJob,
    /// A signal that was sent to this process.
    #[cfg_attr(not(unix), expect(dead_code, reason = "it has no signals"))]
    Suspend,
    #[cfg_attr(not(unix), expect(dead_code, reason = "it has no signals"))]
    Resume,
    End,
}

/// Reads input on its own thread, because crossterm's read never returns once the terminal is closed.
pub(super) fn watch_input(events: Sender<Event>) {
    thread::spawn(move || {
        while let Ok(read) = event::read() {
            if translate(&read).is_some_and(|event| events.send(event).is_err()) {
                return;
            }
        }
        let _ = events.send(Event::End);
    });
}

#[cfg(unix)]
pub(super) fn watch_signals(events: Sender<Event>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};

    let mut signals =
        signal_hook::iterator::Signals::new([SIGTERM, SIGHUP, SIGINT, SIGQUIT, SIGTSTP, SIGCONT])?;
    thread::spawn(move || {
        signals.forever().try_for_each(|signal| match signal {
            SIGTSTP => events.send(Event::Suspend),
            SIGCONT => events.send(Event::Resume),
            _ => events.send(Event::End),
        })
    });
    Ok(())
}

#[cfg(not(unix))]
pub(super) fn watch_signals(_: Sender<Event>) -> io::Result<()> {
    Ok(())
}

fn translate(read: &event::Event) -> Option<Event> {
    match read {
        // Windows reports a release for every press.
        event::Event::Key(key) if key.kind != KeyEventKind::Release => match translate_key(key)? {
            Key::Ctrl('z') => Some(Event::SuspendJob),
            key => Some(Event::Key(key)),
        },
        event::Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                Some(Event::Click(Position::new(mouse.column, mouse.row)))
            }
            MouseEventKind::Drag(MouseButton::Left) => {
                Some(Event::Drag(Position::new(mouse.column, mouse.row)))
            }
            MouseEventKind::ScrollUp => Some(Event::Wheel(Action::Up)),
            MouseEventKind::ScrollDown => Some(Event::Wheel(Action::Down)),
            _ => None,
        },
        event::Event::Paste(text) => Some(Event::Paste(text.clone())),
        event::Event::Resize(..) => Some(Event::Resize),
        _ => None,
    }
}

fn translate_key(key: &KeyEvent) -> Option<Key> {
    // AltGr, which types characters, is reported as Control and Alt together.
    let is_control = match (
        key.modifiers.contains(KeyModifiers::CONTROL),
        key.modifiers.contains(KeyModifiers::ALT),
    ) {
        (false, true) => return None,
        (control, alt) => control && !alt,
    };
    Some(match key.code {
        KeyCode::Char('h') if is_control => Key::Backspace,
        KeyCode::Char('j') if is_control => Key::Enter,
        KeyCode::Char(character) if is_control => Key::Ctrl(character),
        KeyCode::Char(character) => Key::Char(character),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Escape,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::F(number) => Key::F(number),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_release_is_not_a_second_press() {
        let enter = |kind| {
            event::Event::Key(KeyEvent::new_with_kind(
                KeyCode::Enter,
                KeyModifiers::NONE,
                kind,
            ))
        };
        assert_eq!(
            translate(&enter(KeyEventKind::Press)),
            Some(Event::Key(Key::Enter))
        );
        assert_eq!(translate(&enter(KeyEventKind::Release)), None);
    }
}

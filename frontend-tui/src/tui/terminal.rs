//! Taking over the terminal, and giving it back however the program ends.

use std::io::{self, Stdout};
use std::mem::ManuallyDrop;
use std::panic;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crossterm::cursor::Show;
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::execute;
use crossterm::style::Print;
use crossterm::terminal::{
    self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen, SetTitle,
};
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;

/// Ensures that the alternate screen is left only once. Leaving twice would move the cursor back over a
/// panic's message.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

const KEEP_TITLE: &str = "\x1b[22;0t";
const RESTORE_TITLE: &str = "\x1b[23;0t";
const TITLE_TIME: Duration = Duration::from_secs(1);

pub(super) struct Terminal {
    /// Never dropped: on a closed terminal, its destructor panics while reporting the failure.
    screen: ManuallyDrop<ratatui::Terminal<CrosstermBackend<Stdout>>>,
    /// The window's title, and when it was set.
    title: Option<(String, Instant)>,
}

impl Terminal {
    pub(super) fn enter() -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
        }));

        let screen =
            ManuallyDrop::new(ratatui::Terminal::new(CrosstermBackend::new(io::stdout()))?);
        let mut terminal = Self {
            screen,
            title: None,
        };
        terminal.resume()?;
        Ok(terminal)
    }

    pub(super) fn draw(&mut self, paint: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        if IS_TAKEN.load(Ordering::SeqCst) {
            self.screen.draw(|frame| paint(frame.buffer_mut()))?;
        }
        Ok(())
    }

    /// Asks for the title at most once a second, since a task bar that flickers is a nuisance.
    pub(super) fn set_title(&mut self, title: impl FnOnce() -> String) -> io::Result<()> {
        if IS_TAKEN.load(Ordering::SeqCst)
            && self
                .title
                .as_ref()
                .is_none_or(|(_, at)| at.elapsed() >= TITLE_TIME)
        {
            let (old, new) = (self.title.take(), title());
            if old.is_none_or(|(old, _)| old != new) {
                execute!(io::stdout(), SetTitle(&new))?;
            }
            self.title = Some((new, Instant::now()));
        }
        Ok(())
    }

    /// Suspends the process, and returns when it is continued. With `whole_job`, also suspends any
    /// script that started it. Only [`Self::resume`] takes the terminal again, because a process that
    /// was woken to be killed must not touch it.
    #[cfg(unix)]
    pub(super) fn suspend(&mut self, whole_job: bool) -> io::Result<()> {
        use rustix::process::{self, Signal};

        // A shell with job control gives each job its own process group. Without job control, nothing
        // could continue this process, so ignore Ctrl+Z as the system does.
        if process::getsid(None)? == process::getpgrp() {
            return Ok(());
        }
        give_back();
        Ok(match whole_job {
            true => process::kill_current_process_group(Signal::STOP),
            false => process::kill_process(process::getpid(), Signal::STOP),
        }?)
    }

    #[cfg(not(unix))]
    pub(super) fn suspend(&mut self, _: bool) -> io::Result<()> {
        Ok(())
    }

    /// Takes the terminal, in whatever state a shell has left it, and forgets what was drawn.
    pub(super) fn resume(&mut self) -> io::Result<()> {
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        if !IS_TAKEN.swap(true, Ordering::SeqCst) {
            execute!(
                io::stdout(),
                Print(KEEP_TITLE),
                EnterAlternateScreen,
                EnableMouseCapture
            )?;
            self.title = None;
            // The old Windows console has no such mode.
            let _ = execute!(io::stdout(), EnableBracketedPaste);
        }
        self.screen.swap_buffers();
        execute!(io::stdout(), Clear(ClearType::All))
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        give_back();
    }
}

/// Errors are ignored: they mean that there is no terminal left to give back.
fn give_back() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(
            io::stdout(),
            DisableMouseCapture,
            LeaveAlternateScreen,
            Print(RESTORE_TITLE),
            Show
        );
        let _ = terminal::disable_raw_mode();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// Runs itself again in a pseudo-terminal, where it panics on another thread.
    #[test]
    fn a_panic_gives_the_terminal_back_before_its_message() {
        const IN_PTY: &str = "ATHANOR_TEST_IN_PTY";
        if std::env::var_os(IN_PTY).is_some() {
            let _never_dropped = ManuallyDrop::new(Terminal::enter().unwrap());
            assert!(
                std::thread::spawn(|| panic!("the furnace cracked"))
                    .join()
                    .is_err()
            );
            return;
        }

        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let settings = pty.master.get_termios();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["a_panic_gives_the_terminal_back", "--nocapture"]);
        command.env(IN_PTY, "1");
        command.env("RUST_BACKTRACE", "0");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);

        let mut output = Vec::new();
        pty.master
            .try_clone_reader()
            .unwrap()
            .read_to_end(&mut output)
            .unwrap();
        assert!(child.wait().unwrap().success());
        let mut parser = vt100::Parser::default();
        parser.process(&output);
        assert!(!parser.screen().alternate_screen());
        assert!(parser.screen().contents().contains("the furnace cracked"));
        assert_eq!(pty.master.get_termios(), settings);
    }
}

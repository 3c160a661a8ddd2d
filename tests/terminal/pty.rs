//! `athanor` in a pseudo-terminal, and what that terminal shows.

use std::io::{Read, Write};
use std::os::fd::AsFd;
use std::time::{Duration, Instant};

use filedescriptor::FileDescriptor;
use nix::sys::signal::{Signal, kill};
use nix::sys::termios::{LocalFlags, tcgetattr};
use nix::unistd::Pid;
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::home::Home;

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub(crate) struct Pty {
    child: Box<dyn Child + Send + Sync>,
    /// The master, and a handle on it that never blocks. `None` once the terminal is closed.
    terminal: Option<(Box<dyn MasterPty + Send>, FileDescriptor)>,
    parser: vt100::Parser,
}

impl Pty {
    pub(crate) fn start(home: &Home) -> Self {
        Self::start_with(home, |_| {})
    }

    /// Returns once the game is on the screen.
    pub(crate) fn start_with(home: &Home, adjust: impl FnOnce(&mut CommandBuilder)) -> Self {
        Self::start_until(home, adjust, "? help")
    }

    /// Permissions bind it, even when the tests run as root.
    pub(crate) fn start_unprivileged(home: &Home, text: &str) -> Self {
        let without_override = |command: &mut CommandBuilder| {
            if nix::unistd::geteuid().is_root() {
                command.get_argv_mut().splice(
                    ..0,
                    [
                        "setpriv",
                        "--bounding-set=-dac_override",
                        "--inh-caps=-dac_override",
                    ]
                    .map(Into::into),
                );
            }
        };
        Self::start_until(home, without_override, text)
    }

    pub(crate) fn start_until(
        home: &Home,
        adjust: impl FnOnce(&mut CommandBuilder),
        text: &str,
    ) -> Self {
        let mut command = CommandBuilder::new(crate::athanor());
        home.environment()
            .into_iter()
            .for_each(|(name, value)| command.env(name, value));
        command.env_remove("NO_COLOR");
        command.env("TERM", "xterm-256color");
        adjust(&mut command);

        let pair = native_pty_system()
            .openpty(PtySize::default())
            .expect("a pseudo-terminal");
        let child = pair.slave.spawn_command(command).expect("athanor starts");
        let mut handle =
            FileDescriptor::dup(&pair.master.as_raw_fd().expect("a descriptor")).expect("another");
        handle
            .set_non_blocking(true)
            .expect("a handle that never blocks");

        let mut pty = Self {
            child,
            terminal: Some((pair.master, handle)),
            parser: vt100::Parser::default(),
        };
        pty.expect(text);
        pty
    }

    pub(crate) fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub(crate) fn send(&mut self, keys: &str) -> &mut Self {
        let (_, handle) = self.terminal.as_mut().expect("the terminal is open");
        handle
            .write_all(keys.as_bytes())
            .expect("the terminal takes keys");
        self
    }

    pub(crate) fn signal(&mut self, signal: Signal) -> &mut Self {
        kill(self.pid(), signal).expect("athanor is running");
        self
    }

    pub(crate) fn pid(&self) -> Pid {
        Pid::from_raw(self.child.process_id().expect("a process id").cast_signed())
    }

    pub(crate) fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        let (master, _) = self.terminal.as_ref().expect("the terminal is open");
        master
            .resize(PtySize {
                rows,
                cols: columns,
                ..PtySize::default()
            })
            .expect("a new size");
        let cells = |count: u16| count.try_into().expect("at least one cell");
        self.parser
            .screen_mut()
            .set_size(cells(rows), cells(columns));
        self
    }

    pub(crate) fn close_terminal(&mut self) -> &mut Self {
        self.terminal = None;
        self
    }

    #[track_caller]
    pub(crate) fn expect(&mut self, text: &str) -> &mut Self {
        self.until(text, |pty| pty.screen().contents().contains(text))
    }

    #[allow(dead_code, reason = "only the league's tests use it")]
    pub(crate) fn is_echoing(&self) -> bool {
        let (_, handle) = self.terminal.as_ref().expect("the terminal is open");
        tcgetattr(handle.as_fd())
            .expect("the terminal's settings")
            .local_flags
            .contains(LocalFlags::ECHO)
    }

    /// Waits until the terminal is as a shell would want it.
    #[track_caller]
    pub(crate) fn expect_restored(&mut self) -> &mut Self {
        self.until("a restored terminal", |pty| {
            let (_, handle) = pty.terminal.as_ref().expect("the terminal is open");
            let flags = tcgetattr(handle.as_fd())
                .expect("the terminal's settings")
                .local_flags;
            flags.contains(LocalFlags::ICANON | LocalFlags::ECHO)
                && !pty.screen().alternate_screen()
                && !pty.screen().hide_cursor()
                && pty.screen().mouse_protocol_mode() == vt100::MouseProtocolMode::None
        })
    }

    #[track_caller]
    pub(crate) fn exit_status(&mut self) -> u32 {
        self.until("the process to end", |pty| {
            matches!(pty.child.try_wait(), Ok(Some(_)))
        });
        self.child.wait().expect("an exit status").exit_code()
    }

    #[track_caller]
    pub(crate) fn until(
        &mut self,
        what: &str,
        mut holds: impl FnMut(&mut Self) -> bool,
    ) -> &mut Self {
        let start = Instant::now();
        loop {
            let mut bytes = [0; 8192];
            while let Some(Ok(count @ 1..)) = self
                .terminal
                .as_mut()
                .map(|(_, handle)| handle.read(&mut bytes))
            {
                self.parser.process(&bytes[..count]);
            }
            if holds(self) {
                return self;
            }
            assert!(
                start.elapsed() < PATIENCE,
                "waited in vain for {what}:\n{}",
                self.screen().contents()
            );
            std::thread::sleep(Duration::from_millis(10));
        }
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            let _ = kill(self.pid(), Signal::SIGKILL);
            let _ = self.child.wait();
        }
    }
}

//! The real `athanor` binary, on real saves: its command line, and its game in a pseudo-terminal.

mod command_line;
mod home;
mod items;
mod kills;
mod labyrinth;
mod making;
mod manual;
mod mishaps;
#[cfg(unix)]
mod plain;
mod playing;
#[cfg(unix)]
mod pty;
mod racing;
mod released;
mod replays;
mod strangers;

fn athanor() -> &'static str {
    env!("CARGO_BIN_EXE_athanor")
}

//! The real `athanor` binary, on real saves: its command line, and its game in a pseudo-terminal.

mod bots;
mod command_line;
mod home;
mod manual;
mod packs;
#[cfg(unix)]
mod playing;
#[cfg(unix)]
mod pty;
mod replays;

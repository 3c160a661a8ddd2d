//! The real `athanor-league` and the real `athanor`, on loopback.

mod accounts;
mod crashes;
#[path = "../terminal/home.rs"]
#[expect(dead_code, reason = "the terminal's tests use the rest")]
mod home;
mod hosting;
mod library;
mod permissions;
mod player;
mod playing;
#[path = "../terminal/pty.rs"]
#[expect(dead_code, reason = "the terminal's tests use the rest")]
mod pty;
mod relay;
mod server;
mod trades;
mod uploads;
mod witnessing;

use std::path::PathBuf;

/// The game, which is built beside the league.
fn athanor() -> PathBuf {
    let path = PathBuf::from(server::PROGRAM).with_file_name("athanor");
    assert!(
        path.exists(),
        "these tests need the game too; run them with `cargo test --workspace --test league --test terminal`"
    );
    path
}

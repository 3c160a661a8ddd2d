//! Any bytes as a strategy: loaded, and if that works, run for some minutes.

#![no_main]

use std::sync::LazyLock;

use athanor_core::game::Command;
use athanor_core::pack::Pack;
use athanor_core::session::Script;
use athanor_core::strategy;
use athanor_fuzz::file;

static CLASSIC: LazyLock<Pack> = LazyLock::new(Pack::classic);

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (_folder, path) = file("strategy.toml", bytes);
    let Ok(orders) = strategy::find(&path, true) else {
        return;
    };
    let mut script = Script::new(&CLASSIC).expect("a game");
    if script.command(&Command::Autopilot(orders)).is_ok() {
        script
            .run("grant air 5000\nwait 5s\naway 65s")
            .expect("time passes whatever a strategy does");
    }
});

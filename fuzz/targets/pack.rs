//! Any bytes as a pack: checked, and if it loads, played.

#![no_main]

use athanor_core::game::{Command, Quantity};
use athanor_core::pack::PackFile;
use athanor_core::session::Script;
use athanor_fuzz::{file, show};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (_folder, path) = file("pack.toml", bytes);
    let Ok(file) = PackFile::read(&path) else {
        return;
    };
    let has_errors = file.check().iter().any(|problem| problem.level == "error");
    let pack = file.load();
    assert_eq!(pack.is_err(), has_errors);

    let Ok(pack) = pack else { return };
    let mut script = Script::new(&pack).expect("a game");
    let _ = (pack.fingerprint(), script.run("away 100s"));
    for (id, _) in pack.wares().take(20) {
        let _ = script.command(&Command::Buy(id.clone(), Quantity::Max));
    }
    let _ = script.run("away 100s\nundo");
    show(script.session().head().state());
});

//! Any bytes as a save: loaded, audited and repaired.

#![no_main]

use athanor_core::log::{Log, repair};
use athanor_fuzz::{audit, file, show};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (folder, path) = file("game.athanor", bytes);
    if let Ok(head) = Log::read(&path).and_then(|log| log.head()) {
        show(head.state());
    }
    audit(&path);
    let _ = repair(&path, &folder.path().join("repaired.athanor")).map(|repair| repair.to_string());
    assert_eq!(std::fs::read(&path).expect("the file"), bytes);
});

//! Any bytes as a script, on Hive.

#![no_main]

use std::sync::LazyLock;

use athanor_core::pack::Pack;
use athanor_core::session::Script;
use athanor_core::text;
use athanor_fuzz::show;

static HIVE: LazyLock<Pack> =
    LazyLock::new(|| Pack::find("hive".as_ref()).expect("a built-in pack"));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = text::read(bytes, 1 << 20) else {
        return;
    };
    let mut script = Script::new(&HIVE).expect("a game");
    // These two would open whatever file the fuzzer names, and an autopilot may play for years.
    let is_contained = |line: &&str| {
        !["repack", "autopilot"]
            .iter()
            .any(|verb| line.to_lowercase().contains(verb))
    };
    for line in text.lines().filter(is_contained) {
        let _ = script.run(line);
    }
    show(script.session().head().state());
});

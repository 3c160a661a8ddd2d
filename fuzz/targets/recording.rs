//! Any bytes as a recording, both as they are and with the hashes that a forger would give them.

#![no_main]

use athanor_core::log::Source;
use athanor_fuzz::{audit, file, show};
use serde_json::{Value, json};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for bytes in [bytes, forged(bytes).as_bytes()] {
        let (_folder, path) = file("run.jsonl", bytes);
        audit(&path);
        if let Ok(timeline) = Source::open(&path).and_then(|source| source.timeline(None, 5)) {
            timeline.samples.last().inspect(|state| show(state));
        }
    }
});

fn forged(bytes: &[u8]) -> String {
    let (mut text, mut hash, mut last) = (
        r#"{"athanor":"recording","format":1}"#.to_owned(),
        blake3::Hash::from_bytes([0; 32]),
        0u64,
    );
    let rows = bytes
        .split(|byte| *byte == b'\n')
        .filter_map(|line| serde_json::from_slice::<Value>(line).ok());
    for mut row in rows.filter(|row| row["count"].is_u64()) {
        row["seq"] = json!(last.saturating_add(1));
        last = last.saturating_add(row["count"].as_u64().unwrap_or(0));
        let fields = ["seq", "count", "at", "actor", "kind", "data"].map(|key| {
            row[key]
                .as_str()
                .map_or(row[key].to_string(), str::to_owned)
        });
        hash = blake3::hash(&[hash.as_bytes(), fields.join("\n").as_bytes()].concat());
        row["hash"] = json!(hash.to_string());
        text += &format!("\n{row}");
    }
    format!(
        "{text}\n{}",
        json!({ "events": last, "head": hash.to_string() })
    )
}
